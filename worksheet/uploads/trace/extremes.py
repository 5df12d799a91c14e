"""The greatest and the least of nearby values. SciPy and NumPy give the same, far more slowly."""

from functools import reduce
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Pixels = TypeVar("Pixels", bound=NDArray[Any])


def greatest_near(pixels: Pixels, side: int) -> Pixels:
    """Return the greatest in the square round each pixel, for each colour."""
    return _in_squares(pixels, side, np.maximum)


def least_near(pixels: Pixels, side: int) -> Pixels:
    return _in_squares(pixels, side, np.minimum)


def greatest_channel(colours: NDArray[Any]) -> NDArray[Any]:
    """Return each pixel's greatest channel."""
    return np.asarray(reduce(np.maximum, np.moveaxis(colours, -1, 0)))


def _in_squares(pixels: Pixels, side: int, better: np.ufunc) -> Pixels:
    margins = [(side // 2, (side - 1) // 2)] * 2 + [(0, 0)] * (pixels.ndim - 2)
    best: Any = np.pad(pixels, margins, mode="edge")
    covered = 1
    while covered < side:
        # Each round doubles the square that a pixel stands for.
        step = min(covered, side - covered)
        best = better(best[step:], best[:-step])
        best = better(best[:, step:], best[:, :-step])
        covered += step
    found: Pixels = best
    return found
