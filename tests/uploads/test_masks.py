"""The short cuts that we take through SciPy give what the long way gives."""

import numpy as np
import pytest
from scipy import ndimage

from worksheet.uploads.trace import extremes, masks


def noise(density, shape=(90, 70)):
    return np.random.default_rng(1).random(shape) < density


@pytest.mark.parametrize("radius", [0.5, 1, 1.5, 2.9, 4, 7.3, 100])
def test_growing_and_shrinking_reach_exactly_their_radius(radius):
    patch = np.pad(ndimage.maximum_filter(noise(0.004), 21), ((0, 30), (40, 20)))
    assert np.array_equal(
        masks.grow(patch, radius), ndimage.distance_transform_edt(~patch) <= radius
    )
    assert np.array_equal(
        masks.shrink(patch, radius), ndimage.distance_transform_edt(patch) > radius
    )


def test_nothing_grows_from_nothing():
    assert not masks.grow(noise(0), 5).any()


@pytest.mark.parametrize("shape", [(90, 70), (1, 50), (50, 1)])
@pytest.mark.parametrize("density", [0, 0.3, 0.6, 0.9, 1])
def test_holes_are_filled(density, shape):
    mask = noise(density, shape)
    assert np.array_equal(masks.fill_holes(mask), ndimage.binary_fill_holes(mask))


@pytest.mark.parametrize("side", [3, 6, 13, 17])
@pytest.mark.parametrize("shape", [(40, 30), (4, 30, 3)])
def test_the_extremes_of_a_square_are_scipys(side, shape):
    levels, size = np.random.default_rng(1).random(shape), (side, side, 1)[: len(shape)]
    assert np.array_equal(extremes.least_near(levels, side), ndimage.minimum_filter(levels, size))
    assert np.array_equal(
        extremes.greatest_near(levels, side), ndimage.maximum_filter(levels, size)
    )
