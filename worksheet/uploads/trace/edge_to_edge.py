"""A drawing that reaches the edges of its photograph, and so cuts the paper into pieces.

The other readings take one of those pieces for the sheet, and lose the rest. Lengths are in pixels.
"""

import numpy as np
import shapely
from scipy import ndimage

from worksheet.uploads.trace import masks
from worksheet.uploads.trace.extremes import greatest_near
from worksheet.uploads.trace.fill_ink import InkShape, silhouette_of
from worksheet.uploads.trace.lighting import SHEET_INSET, PaperSurface, Surfaces
from worksheet.uploads.trace.masks import Mask
from worksheet.uploads.trace.paper_photo import (
    LEAST_BARE,
    MOST_EDGES,
    PaperDrawing,
    cleaned,
    darkness_on,
    is_four_sided,
    marks_on,
)
from worksheet.uploads.trace.ruled_lines import ruling_of

LEAST_PAPER = 0.7  # Of the photograph's edge.
TABLE = 0.8  # Of the brightest paper. An edge that is darker all round is a table.
NEAR_EDGE = 12
LEAST_SHAPE = 0.05  # Of the picture's area.
LEAST_SHARP = 0.5  # Of the ink's outline.
MOST_INK = 0.6  # Of a shape that was drawn round with a pen. A hand or a pencil is solid.
LEAST_GAIN = 1.2  # The whole drawing's area, over what another reading found.
WIDEST_CUT = 0.45  # Of the edge that cuts a limb off.
WIDEST_PEN = 24
STRIP = 0.85  # Of the tightest rectangle round it.


def whole_drawing(scene: Surfaces, found: Mask) -> PaperDrawing | None:
    """Return the drawing at the edge, if `found` is only a piece of it or is empty."""
    if not (sheet := _as_one_sheet(scene)):
        return None
    darkness = darkness_on(sheet)
    ruling = ruling_of(darkness, sheet.bare)
    marks = marks_on(darkness, ruling, sheet)
    edge = masks.border(marks.shape, NEAR_EDGE)
    joined = masks.grow(marks, 2)
    outer = masks.pieces_touching(joined, edge)
    if not outer.any():
        return None
    cuts = _cuts(marks)
    largest = masks.largest_pieces(masks.fill_holes(outer | cuts), 1)[0]
    main, closed = marks & largest, (marks | cuts) & largest
    body = silhouette_of(closed).within(scene.picture.size)
    carries_on = (body & found).sum() > found.sum() / 2
    if body.mean() < LEAST_SHAPE or not (carries_on or main.sum() < MOST_INK * body.sum()):
        return None
    if _is_part_of_the_paper(body):
        return None

    ink = main | (marks & ~outer)
    shape = silhouette_of(ink | closed)
    if not _is_better(shape, found, scene) or not _is_on_bare_paper(ink, body, scene):
        return None
    is_ruled = ruling is not None
    return PaperDrawing(
        shape,
        cleaned(sheet, ink, is_ruled=is_ruled),
        sheet,
        is_ruled=is_ruled,
        is_shaded=False,
        is_framed=False,
        is_crossed=bool((marks & ~ink).any()),
        runs_off=False,
    )


def _as_one_sheet(scene: Surfaces) -> PaperSurface | None:
    """Return the whole picture as a sheet, if it has paper nearly all round its edge."""
    edge = scene.unmarked[masks.border(scene.surfaces.shape, 3)]
    colour = np.percentile(edge, 75, axis=0).astype(np.float32)
    if colour.max() <= 100 or colour.min() <= 0.45 * colour.max():
        return None
    if np.percentile(edge[:, 1], 90) < TABLE * np.percentile(scene.unmarked[::4, ::4, 1], 90):
        return None
    if scene.tinted_like(colour)[masks.border(scene.surfaces.shape, 3)].mean() < LEAST_PAPER:
        return None
    hull = shapely.box(0, 0, *scene.picture.size).buffer(SHEET_INSET, join_style="mitre")
    sheet = PaperSurface(scene, hull, colour)
    return sheet if sheet.bare.mean() > LEAST_BARE else None


def _is_part_of_the_paper(body: Mask) -> bool:
    """Return whether it is a sheet on a pale table, or the strip between two creases."""
    around = masks.hull(body).minimum_rotated_rectangle
    return bool(is_four_sided(body) or body.sum() > STRIP * around.area)


def _is_better(shape: InkShape, found: Mask, scene: Surfaces) -> bool:
    """Return whether it has much more, not counting lines such as a crease or the paper's edge."""
    gained = masks.thick_parts(shape.within(scene.picture.size) & ~found, 4)
    return bool(gained.sum() > (LEAST_GAIN - 1) * found.sum())


def _is_on_bare_paper(ink: Mask, body: Mask, scene: Surfaces) -> bool:
    around = ~greatest_near(masks.fill_holes(ink) | body, 15)
    is_bare = (around & (scene.surfaces == 0)).sum() <= MOST_EDGES * around.sum()
    is_sharp = scene.sharp_share(ink & ~masks.shrink(ink, 1)) >= LEAST_SHARP
    return bool(is_bare and is_sharp and ink[masks.border(ink.shape)].mean() < 1 - LEAST_PAPER)


def _cuts(ink: Mask) -> Mask:
    """Return lines along the picture's edges that close the limbs which those edges cut off."""
    cuts = np.zeros_like(ink)
    for turns in range(4):
        outermost = np.rot90(ink, turns)
        strokes = ndimage.find_objects(masks.label(outermost[0] | outermost[1]))
        crossing = [span for (span,) in strokes if span.stop - span.start <= WIDEST_PEN]
        edge = np.rot90(cuts, turns)[:2]
        # Each limb has two sides, so the paper between two limbs stays open.
        for left, right in zip(crossing[::2], crossing[1::2], strict=False):
            if len(crossing) % 2 == 0 and right.start - left.stop < WIDEST_CUT * edge.shape[1]:
                edge[:, left.start : right.stop] = True
    return cuts
