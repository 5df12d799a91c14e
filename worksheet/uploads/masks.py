"""Operations on bitmaps of yes and no. Their cost depends on the size, not on the picture."""

import math

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Labels = NDArray[np.intp]


def grow(mask: Mask, radius: float) -> Mask:
    """Everything within `radius` of the mask."""
    grown, widened, reach = mask.copy(), mask.copy(), 0
    height = len(mask)
    # A disc is a stack of rows that get wider towards the middle.
    for rise in range(min(int(radius), height - 1), -1, -1):
        half_width = int(math.sqrt(radius**2 - rise**2))
        for shift in range(reach + 1, half_width + 1):
            widened[:, shift:] |= mask[:, :-shift]
            widened[:, :-shift] |= mask[:, shift:]
        reach = half_width
        grown[rise:] |= widened[: height - rise]
        grown[: height - rise] |= widened[rise:]
    return grown


def shrink(mask: Mask, radius: float) -> Mask:
    return ~grow(~mask, radius)


def thick_parts(mask: Mask, radius: float) -> Mask:
    """What a disc of this radius can cover without leaving the mask."""
    return grow(shrink(mask, radius), radius)


def label(mask: Mask) -> Labels:
    """Numbers the connected pieces from 1. The rest is 0."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    runs = np.cumsum(starts).reshape(mask.shape) * mask
    meetings = mask[:-1] & mask[1:] & (starts[:-1] | starts[1:])
    above, below = runs[:-1][meetings], runs[1:][meetings]

    # Union-find over horizontal runs, all at once. Two rounds at least halve the unjoined groups.
    roots = np.arange(np.count_nonzero(starts) + 1)
    doublings = len(roots).bit_length()
    for _ in range(2 * doublings):
        upper, lower = roots[above], roots[below]
        if np.array_equal(upper, lower):
            break
        np.minimum.at(roots, np.maximum(upper, lower), np.minimum(upper, lower))
        for _ in range(doublings):
            roots = roots[roots]
    numbers: Labels = np.unique(roots, return_inverse=True)[1][runs]
    return numbers


def areas(labels: Labels, within: Mask | None = None) -> NDArray[np.intp]:
    """How many pixels each piece has, by its number. Number 0 has none."""
    counted = labels.ravel() if within is None else labels[within]
    counts = np.bincount(counted, minlength=labels.max() + 1)
    counts[0] = 0
    return counts


def largest_pieces(mask: Mask, count: int) -> list[Mask]:
    labels = label(mask)
    sizes = areas(labels)
    return [labels == n for n in np.argsort(-sizes, kind="stable")[:count] if sizes[n]]


def without_specks(mask: Mask, least_area: float) -> Mask:
    labels = label(mask)
    return mask & (areas(labels) >= least_area)[labels]


def pieces_touching(mask: Mask, other: Mask) -> Mask:
    labels = label(mask)
    return (areas(labels, within=other) > 0)[labels]


def border(shape: tuple[int, ...], width: int = 1) -> Mask:
    frame = np.ones(shape[:2], bool)
    frame[width:-width, width:-width] = False
    return frame


def fill_holes(mask: Mask) -> Mask:
    return ~pieces_touching(~mask, border(mask.shape))


def cropped(mask: Mask) -> Mask:
    """A mask that is not empty, cut down to its bounds."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
