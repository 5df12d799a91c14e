"""Bitmaps of yes and no, worked on by SciPy. Only a child process imports this."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage
from shapely import LineString, Polygon

from worksheet.uploads.trace.extremes import bounds

Mask = NDArray[np.bool_]
Labels = NDArray[np.int32]


def grow(mask: Mask, radius: float) -> Mask:
    """Everything within `radius` of the mask."""
    grown = mask.copy()
    if mask.any() and not mask.all():
        # Nothing changes far from both the mask and its gaps.
        reach = int(radius) + 1
        near = min(bounds(mask, reach), bounds(~mask, reach), key=lambda part: mask[part].size)
        grown[near] = _under_discs(mask[near], radius)
    return grown


def _under_discs(mask: Mask, radius: float) -> Mask:
    """Return the mask stamped with a disc, row by row. SciPy's distances take far longer."""
    steps = np.arange(int(radius) + 1)
    half_widths = (np.sqrt(steps[:, None] ** 2 + steps**2) <= radius).sum(axis=1) - 1
    grown, wide, widened = np.zeros_like(mask), mask.copy(), 0
    for rise in reversed(steps.tolist()):
        while widened < half_widths[rise]:
            widened += 1
            wide[:, widened:] |= mask[:, :-widened]
            wide[:, :-widened] |= mask[:, widened:]
        rows = max(0, len(mask) - rise)
        grown[rise:] |= wide[:rows]
        grown[:rows] |= wide[rise:]
    return grown


def shrink(mask: Mask, radius: float) -> Mask:
    return ~grow(~mask, radius)


def thick_parts(mask: Mask, radius: float) -> Mask:
    """What a disc of this radius can cover without leaving the mask."""
    return grow(shrink(mask, radius), radius)


def label(mask: Mask) -> Labels:
    """Numbers the connected pieces from 1. The rest is 0."""
    labels: Labels = ndimage.label(mask)[0]
    return labels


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
    kept = mask.copy()
    if mask.any():
        near = bounds(mask)
        labels = label(mask[near])
        kept[near] &= (areas(labels) >= least_area).take(labels)
    return kept


def pieces_touching(mask: Mask, other: Mask) -> Mask:
    labels, count = ndimage.label(mask)
    touches = np.zeros(count + 1, bool)
    touches[labels[other & mask]] = True
    return np.asarray(touches.take(labels))


def border(shape: tuple[int, ...], width: int = 1) -> Mask:
    frame = np.ones(shape[:2], bool)
    frame[width:-width, width:-width] = False
    return frame


def fill_holes(mask: Mask) -> Mask:
    """One labelling. SciPy's `binary_fill_holes` floods, which takes several times as long."""
    filled = mask.copy()
    if mask.any():
        # Nothing beyond the mask's own rows and columns can be a hole.
        near = bounds(mask, 1)
        filled[near] = ~pieces_touching(~mask[near], border(mask[near].shape))
    return filled


def picked(colours: NDArray[Any], mask: Mask, step: int = 1) -> NDArray[Any]:
    """Return `colours[mask][::step]`, several times as fast."""
    return colours.reshape(mask.size, -1).take(np.flatnonzero(mask)[::step], axis=0)


def sampled(colours: NDArray[Any], mask: Mask) -> NDArray[Any]:
    """Return enough of the colours under the mask to judge by."""
    return picked(colours, mask, 7)


def hull(mask: Mask) -> Polygon:
    rows = np.flatnonzero(mask.any(axis=1))
    lefts = mask[rows].argmax(axis=1)
    rights = mask.shape[1] - mask[rows, ::-1].argmax(axis=1)
    corners = np.column_stack([np.concatenate([lefts, rights]), np.tile(rows, 2)])
    return LineString(corners).convex_hull


def inside(polygon: Polygon, shape: tuple[int, ...]) -> Mask:
    drawn = Image.new("1", (shape[1], shape[0]))
    ImageDraw.Draw(drawn).polygon(list(polygon.exterior.coords), fill=1)
    return np.asarray(drawn)
