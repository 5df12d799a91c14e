"""Our few bitmap operations, against SciPy's."""

import numpy as np
import pytest
from scipy import ndimage

from worksheet.uploads import masks


def noise(density, shape=(90, 70)):
    return np.random.default_rng(1).random(shape) < density


@pytest.mark.parametrize("radius", [0.5, 1, 1.5, 4, 7.3, 100])
def test_growing_reaches_exactly_its_radius(radius):
    mask = noise(0.004)
    assert np.array_equal(masks.grow(mask, radius), ndimage.distance_transform_edt(~mask) <= radius)


@pytest.mark.parametrize("shape", [(90, 70), (1, 50), (50, 1)])
@pytest.mark.parametrize("density", [0, 0.3, 0.6, 0.9, 1])
def test_pieces_and_holes_are_found(density, shape):
    mask = noise(density, shape)
    assert np.array_equal(masks.label(mask), ndimage.label(mask)[0])
    assert np.array_equal(masks.fill_holes(mask), ndimage.binary_fill_holes(mask))
