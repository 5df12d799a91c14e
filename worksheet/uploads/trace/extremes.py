"""The greatest and the least of nearby values, and a mask's bounds. SciPy is far slower."""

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


def bounds(mask: NDArray[np.bool_], margin: int = 0) -> tuple[slice, slice]:
    """The rows and columns that a mask takes up. It must not be empty."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return (
        slice(max(0, int(rows[0]) - margin), int(rows[-1]) + 1 + margin),
        slice(max(0, int(columns[0]) - margin), int(columns[-1]) + 1 + margin),
    )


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
