"""From ink to a solid shape: line art is filled in, while a logo keeps its holes.

Lengths are shares of the ink's longer side.
"""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from worksheet.base.i18n import Phrase
from worksheet.engine.subjects.upload_warnings import SMALL_PARTS_LEFT_OUT
from worksheet.uploads.trace import masks
from worksheet.uploads.trace.extremes import bounds
from worksheet.uploads.trace.masks import Mask

GAP_RADII = (0.006, 0.012, 0.024, 0.04)
ROOM_TO_GAP = 2.5  # A space this many radii across was meant to be enclosed; a nook was not.
CRACK_RADIUS = 0.005
THIN_RADIUS = 0.012  # No passage fits in anything thinner.
THICKENING = 0.022
MARGIN = 0.08  # Space for all of this growing.

SOLID_RADIUS = 0.04  # Of the square root of a part's area. Thinner ink is a pen stroke.
SOLID_SHARE = 0.85  # How much of a real hole's edge is solid ink.
LEAST_HOLE = 0.004  # Of its part's area.

MAX_PARTS = 24
LEAST_PART = 0.015  # Of the largest part's area.
NOTICEABLE_LOSS = 0.003  # Of the whole area.

THICKENED = Phrase("The lines were made thicker so that a maze fits inside them.")


class InkShape(NamedTuple):
    mask: Mask
    corner: tuple[int, int]
    """Where the mask's left and top lie in the picture."""
    warnings: tuple[Phrase, ...]

    def within(self, size: tuple[int, int]) -> Mask:
        """The mask in the picture's own frame."""
        frame = Image.new("1", size)
        frame.paste(Image.fromarray(self.mask), self.corner)
        return np.asarray(frame)

    def warned(self, warning: Phrase) -> "InkShape":
        return self._replace(warnings=tuple(dict.fromkeys((warning, *self.warnings))))


def silhouette_of(ink: Mask, gaps: tuple[float, ...] = GAP_RADII) -> InkShape:
    """The shape that some ink stands for, in a mask of its own size with a clear margin."""
    rows, columns = bounds(ink)
    side = max(ink[rows, columns].shape)
    margin = math.ceil(MARGIN * side) + 4
    ink = np.pad(ink[rows, columns], margin)
    warnings = []

    filled = _filled(ink, side, gaps)
    if masks.thick_parts(filled, THIN_RADIUS * side).sum() < filled.sum() / 2:
        filled = masks.fill_holes(masks.grow(filled, THICKENING * side))
        warnings.append(THICKENED)

    parts = masks.largest_pieces(filled, MAX_PARTS)
    least_area = LEAST_PART * parts[0].sum()
    parts = [part for part in parts if part.sum() >= least_area]
    if sum(part.sum() for part in parts) < (1 - NOTICEABLE_LOSS) * filled.sum():
        warnings.append(SMALL_PARTS_LEFT_OUT)

    shape = np.zeros_like(ink)
    for part in parts:
        shape |= part & ~_real_holes(part, ink)
    return InkShape(shape, (columns.start - margin, rows.start - margin), tuple(warnings))


def _filled(ink: Mask, side: int, gaps: tuple[float, ...]) -> Mask:
    """Bridges a gap only where that encloses something, so other corners stay sharp."""
    filled = masks.fill_holes(ink)
    for share in gaps:
        radius = max(1.5, share * side)
        grown = masks.grow(filled, radius)
        enclosed = masks.fill_holes(grown)
        rooms = masks.without_specks(enclosed & ~grown, (ROOM_TO_GAP * radius) ** 2)
        if rooms.any():
            bridged = masks.shrink(enclosed, radius) & masks.grow(rooms, 3 * radius)
            filled = masks.fill_holes(filled | bridged)
    crack = CRACK_RADIUS * side
    return masks.fill_holes(masks.shrink(masks.grow(filled, crack), crack))


def _real_holes(part: Mask, ink: Mask) -> Mask:
    """The spaces in a filled part that are cut out of solid ink, not drawn round with a pen."""
    area = part.sum()
    radius = SOLID_RADIUS * math.sqrt(area)
    spaces = masks.without_specks(part & ~ink, LEAST_HOLE * area)
    if not spaces.any():
        return spaces
    solid = masks.thick_parts(part & ink, radius)
    labels = masks.label(spaces)
    edges = spaces & masks.grow(ink, 1)
    solid_edges = masks.areas(labels, within=edges & masks.grow(solid, 2 + radius / 2))
    is_cut_out = solid_edges > SOLID_SHARE * masks.areas(labels, within=edges)
    wide_areas = masks.areas(labels, within=masks.thick_parts(spaces, 0.6 * radius))
    is_white_line = wide_areas < masks.areas(labels) / 2
    return (is_cut_out & ~is_white_line)[labels]
