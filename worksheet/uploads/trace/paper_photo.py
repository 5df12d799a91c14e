"""The drawing in a photograph or scan of a sheet of paper."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image

from worksheet.uploads.trace import masks
from worksheet.uploads.trace.extremes import greatest_channel, greatest_near, least_near
from worksheet.uploads.trace.fill_ink import GAP_RADII, THICKENED, InkShape, silhouette_of
from worksheet.uploads.trace.ink import without_dust
from worksheet.uploads.trace.lighting import (
    LEAST_SHEET,
    Levels,
    PaperSurface,
    Surfaces,
    could_be_sheet,
)
from worksheet.uploads.trace.masks import Mask
from worksheet.uploads.trace.ruled_lines import ruling_of

FAINTEST_INK = 0.06  # The share of the light that it takes.
WIDEST_GAP = 0.07  # A radius, as a share of the drawing's side.
SHADOW = 0.85  # Of the lit paper's brightness.

LEAST_DRAWING = 0.008  # Of the picture's area.
LEAST_SHARP = 0.1  # Of the ink's outline. Even out of focus, a drawing has more.

# Shares of the sheet.
LEAST_BARE = 0.25
MARGIN = 0.09  # Of its side. What lies mostly in here is a thumb, a binding or a punched hole.
MOST_CLUTTER = 0.2  # Of its rim, under marks of any kind.
MOST_CONTACT = 0.04  # Of its rim, under the drawing.
MOST_EDGES = 0.08  # Of the paper round the drawing. A hard shadow has a few.


class PaperDrawing(NamedTuple):
    shape: InkShape
    cleaned: Image.Image
    sheet: PaperSurface
    is_ruled: bool
    is_shaded: bool
    is_framed: bool
    is_crossed: bool
    """Something that comes in over the sheet's edge was left out."""
    runs_off: bool
    """The shape itself reaches the sheet's edge."""


def drawing_in(scene: Surfaces) -> PaperDrawing | None:
    """From the first likely sheet that has a drawing all to itself, or else the best of them."""
    doubtful = []
    for sheet in scene.sheets:
        if drawing := _drawing_on(sheet):
            if not any(_doubts(drawing)):
                return drawing
            doubtful.append(drawing)
    return min(doubtful, key=_doubts, default=None)


def is_four_sided(mask: Mask) -> bool:
    """Whether its largest part could be a sheet of paper."""
    part = masks.fill_holes(masks.largest_pieces(mask, 1)[0])
    hull = masks.hull(part)
    return bool(part.sum() > 0.92 * hull.area and is_sheet_shaped(hull))


def is_sheet_shaped(hull: shapely.Polygon) -> bool:
    return could_be_sheet(hull) and _has_few_corners(hull)


def _doubts(drawing: PaperDrawing) -> tuple[bool, ...]:
    return is_four_sided(drawing.shape.mask), drawing.runs_off, drawing.is_crossed


def _drawing_on(sheet: PaperSurface, *, must_be_ruled: bool = False) -> PaperDrawing | None:
    if sheet.bare.sum() <= LEAST_BARE * sheet.area.sum():
        return None
    darkness = darkness_on(sheet)
    ruling = ruling_of(darkness, sheet.bare)
    if must_be_ruled and ruling is None:
        return None
    marks = marks_on(darkness, ruling, sheet)
    if (marks & sheet.rim).sum() > MOST_CLUTTER * sheet.rim.sum():
        return None

    if ruling is None and marks.any():
        # On a table as pale as itself, a ruled sheet shows only as a block of lines.
        block = masks.hull(marks)
        if block.area > LEAST_SHEET * marks.size and could_be_sheet(block):
            inner = PaperSurface(sheet.scene, block, sheet.colour)
            if drawing := _drawing_on(inner, must_be_ruled=True):
                return drawing

    labels = masks.label(masks.grow(marks, 2))
    middle = sheet.inset(MARGIN * sheet.hull.area**0.5)
    central = masks.areas(labels, within=middle) > masks.areas(labels) / 2
    frames = _frames(labels, central, sheet)
    crossing = central & ~frames & (masks.areas(labels, within=sheet.rim) > 0)
    for kept in (central & ~frames & ~crossing, central & ~frames, central):
        ink = marks & kept[labels]
        left_out = marks & (crossing & ~kept)[labels]
        if not ink.any():
            continue
        shape = _shape_of(ink, is_ruled=ruling is not None)
        largest = masks.areas(masks.label(shape.mask)).max()
        if largest < LEAST_DRAWING * ink.size or _is_within(ink, left_out):
            continue
        if _is_scenery(ink, sheet):
            return None
        dim, lit = np.percentile(masks.sampled(sheet.light, sheet.bare)[:, 1], (2, 90))
        return PaperDrawing(
            shape,
            cleaned(sheet, ink, is_ruled=ruling is not None),
            sheet,
            is_ruled=ruling is not None,
            is_shaded=bool(dim < SHADOW * lit),
            is_framed=bool((frames & ~kept).any()),
            is_crossed=bool(left_out.any()),
            runs_off=bool((crossing & kept).any()),
        )
    return None


def darkness_on(sheet: PaperSurface) -> Levels:
    darkness: Levels = 1 - sheet.scene.colours / sheet.light
    return darkness - np.percentile(masks.sampled(darkness, sheet.bare), 30, axis=0).astype(
        np.float32
    )


def marks_on(darkness: Levels, ruling: Levels | None, sheet: PaperSurface) -> Mask:
    """Faint marks count where they carry on from clear ones, as a pencil line does."""
    # Paint may be lighter than the paper.
    darkest = greatest_channel(darkness)
    strength = np.where(sheet.bare, darkest, greatest_channel(np.abs(darkness))) * sheet.area
    excess = strength
    if ruling is not None:
        excess = np.where(sheet.bare, greatest_channel(darkness - 1.15 * ruling), strength)
    # Grain is the same in shadow as in light, so it hides more there.
    light = sheet.light[..., 1]
    lower, middle = np.percentile((darkest * light)[sheet.bare][::7], (5, 25))
    faint = np.maximum(FAINTEST_INK, 5 * (middle - lower) / light)
    boldest = np.percentile((strength * (excess > faint))[sheet.area], 99.8)
    least = boldest / 7  # Bold ink comes with JPEG haloes.
    if ruling is not None:
        # What is left of a printed line is no darker than the line was.
        least = max(least, min(boldest / 2.5, 1.2 * np.percentile(ruling[sheet.bare][::7], 98)))
    marks = (excess > faint) & (strength > least)
    clear = (excess > 1.6 * faint) & (strength > 1.4 * least)
    return without_dust(marks & masks.pieces_touching(masks.grow(marks, 1), clear))


def _shape_of(ink: Mask, *, is_ruled: bool) -> InkShape:
    shape = silhouette_of(ink)
    if is_ruled and THICKENED in shape.warnings:
        # A faint stroke is lost for as long as it runs along a printed line.
        shape = silhouette_of(ink, (*GAP_RADII, WIDEST_GAP))
    # A hair that stands alone is a crease, or the edge of the sheet.
    bodies = masks.pieces_touching(shape.mask, least_near(shape.mask, 6))
    return shape._replace(mask=bodies)


def _frames(labels: masks.Labels, central: Mask, sheet: PaperSurface) -> Mask:
    """Which pieces are only a few long straight lines, as a white sheet's edge on white is."""
    frames = np.zeros_like(central)
    sizes = masks.areas(labels) * central
    for number in np.argsort(-sizes)[:6]:
        if sizes[number]:
            piece = labels == number
            hull = masks.hull(piece)
            is_long = hull.length > 1.2 * sheet.hull.area**0.5
            if is_long and _has_few_corners(hull):
                core = hull.buffer(-10)
                is_hollow = core.is_empty or (
                    (piece & masks.inside(core, piece.shape)).sum() < 0.05 * sizes[number]
                )
                others = np.argwhere(central[labels] & ~piece)[::20, ::-1]
                around = hull.minimum_rotated_rectangle
                holds_others = 20 * shapely.contains_xy(around, others).sum() > sizes[number] / 4
                frames[number] = is_hollow and (core.is_empty or holds_others)
    return frames


def _has_few_corners(hull: shapely.Polygon) -> bool:
    """Whether four of them give nearly all of its area."""
    corners = hull.simplify(0.004 * hull.length).exterior.coords[1:]
    fours = (shapely.Polygon(four) for four in combinations(corners, 4))
    return len(corners) <= 10 and max((f.area for f in fours), default=hull.area) > 0.93 * hull.area


def _is_within(ink: Mask, left_out: Mask) -> bool:
    """Whether the ink is only the eyes and buttons of a drawing that runs off the sheet."""
    if not left_out.any():
        return False
    around = masks.inside(masks.hull(left_out), ink.shape)
    return bool((ink & around).sum() > ink.sum() / 2 and left_out.sum() > ink.sum())


def _is_scenery(ink: Mask, sheet: PaperSurface) -> bool:
    """Whether the paper is really a sky or a wall, with the world going on round it."""
    around = sheet.area & ~masks.fill_holes(greatest_near(ink, 15))
    edges = around & (sheet.scene.surfaces == 0)
    touches = (ink & sheet.rim).sum() > MOST_CONTACT * sheet.rim.sum()
    is_shading = sheet.scene.sharp_share(ink & ~masks.shrink(ink, 1)) < LEAST_SHARP
    return bool(touches or is_shading or edges.sum() > MOST_EDGES * around.sum())


def cleaned(sheet: PaperSurface, ink: Mask, *, is_ruled: bool) -> Image.Image:
    evenly_lit = np.asarray(sheet.scene.picture) / sheet.light * 255
    paint = sheet.area & ~sheet.bare
    # A finger or a strip of table comes in over the rim, and is no part of the drawing.
    intruders = masks.pieces_touching(paint, sheet.rim) & ~masks.pieces_touching(paint, ink)
    shown = greatest_near(ink, 3 if is_ruled else 5) | (paint & ~intruders)
    return Image.fromarray(np.where(shown[..., None], evenly_lit.clip(0, 255), 255).astype("uint8"))
