"""Decides what a picture's subject is.

The plain reading comes first, because printed codes depend on it. It gives way only to a reading
that both knows what misled it and finds a clearly different shape.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from worksheet.base.i18n import Phrase
from worksheet.uploads.trace import masks
from worksheet.uploads.trace.checkerboard import off_checkerboard
from worksheet.uploads.trace.edge_to_edge import whole_drawing
from worksheet.uploads.trace.extremes import bounds, greatest_channel
from worksheet.uploads.trace.fill_ink import InkShape, silhouette_of
from worksheet.uploads.trace.flat_colours import LEAST_DIFFERENCE
from worksheet.uploads.trace.ink import ink_on_transparency, without_dust
from worksheet.uploads.trace.lighting import Surfaces
from worksheet.uploads.trace.masks import Mask
from worksheet.uploads.trace.paper_photo import (
    PaperDrawing,
    drawing_in,
    is_four_sided,
    is_sheet_shaped,
)
from worksheet.uploads.trace.plain_background import FRAME_WARNING, plain_subject
from worksheet.uploads.trace.white import on_white

LEAST_SIDE = 64  # Pixels. A narrower strip has no room for a background.
MOST_DIFFERENCE = 0.1  # Of a shape's area, not counting the width of a pen.
CLEARANCE = 12  # Pixels from the edge of a sheet.
LEAST_CLEAR_EDGE = 0.75  # Of an outline on a checkerboard.
LEAST_SUBJECT = 0.01  # Of the picture's area.

CHEQUERED = Phrase("The chequered background was left out.")
BLENDS_IN = Phrase(
    "The picture is the same colour as the squares behind it, so its outline may be ragged. "
    "If it is, look for a copy with a plain or truly transparent background."
)
RULED = Phrase("The lines printed on the paper were left out.")
SHADED = Phrase("A shadow on the paper was left out.")
CROSSED = Phrase("Something that reaches the edge of the paper was left out.")
RUNS_OFF = Phrase(
    "The outline reaches the edge, so it may take in a shadow or a hand. "
    "If it does, take the photo again with bare paper all round the drawing."
)
ONLY_PAPER = Phrase(
    "The outline has four straight sides, so it may be the paper and not the drawing. "
    "If it is, take the photo from closer, or go over the drawing in a darker pen."
)


class Foreground(NamedTuple):
    shape: InkShape
    cleaned: Image.Image


def find_foreground(picture: Image.Image) -> Foreground | None:
    """`picture` is RGBA."""
    opaque = on_white(picture)
    plain = plain_subject(picture, opaque)
    as_it_is = Foreground(plain, picture) if plain else None
    if min(picture.size) < LEAST_SIDE or ink_on_transparency(picture) is not None:
        return as_it_is
    if plain and _stands_alone(plain, opaque):
        return as_it_is

    if found := _on_checkerboard(opaque):
        return found._replace(shape=plain) if plain and agree(plain, found.shape) else found
    scene = Surfaces(opaque)
    drawing = drawing_in(scene)
    if drawing and plain and agree(plain, drawing.shape):
        found = Foreground(plain, picture if _is_artwork(drawing) else drawing.cleaned)
    elif drawing and (not plain or _was_misled(plain.within(picture.size), drawing)):
        found = Foreground(_with_causes(drawing), drawing.cleaned)
    else:
        found = as_it_is
    taken = found.shape.within(picture.size) if found else np.zeros(scene.surfaces.shape, bool)
    if found and _is_flat_around(taken, opaque):
        return found
    if _may_be_cut(drawing) and (whole := whole_drawing(scene, taken)):
        return Foreground(_with_causes(whole), whole.cleaned)
    if found and found.cleaned is picture:
        found = found._replace(cleaned=_without_surroundings(picture, taken))
    return found and found._replace(shape=_with_doubts(found.shape, taken))


def agree(plain: InkShape, better: InkShape) -> bool:
    """Whether two readings of a picture found much the same shape."""
    size = (
        max(each.corner[0] + each.mask.shape[1] for each in (plain, better)),
        max(each.corner[1] + each.mask.shape[0] for each in (plain, better)),
    )
    first, second = plain.within(size), better.within(size)
    spans = [bounds(mask) for mask in (first, second)]
    for wide, narrow in zip(*spans, strict=True):
        if wide.stop - wide.start > (1 + 2 * MOST_DIFFERENCE) * (narrow.stop - narrow.start):
            return False  # A stray line has no area, but it makes the maze smaller on the page.
    return bool(masks.thick_parts(first ^ second, 2).sum() <= MOST_DIFFERENCE * second.sum())


def _stands_alone(plain: InkShape, picture: Image.Image) -> bool:
    """On one even colour, as clip art is. That spares it the slow search for paper and shadows."""
    taken = plain.within(picture.size)
    if (taken & masks.border(taken.shape, 2)).any() or is_sheet_shaped(masks.hull(taken)):
        return False
    around = masks.picked(np.asarray(picture), ~masks.grow(taken, 2)).astype(np.int16)
    return bool(len(around) and (greatest_channel(np.abs(around - around[0])) <= 2).mean() > 0.98)


def _on_checkerboard(picture: Image.Image) -> Foreground | None:
    front = off_checkerboard(picture)
    if front is None or not (ink := without_dust(front.mask)).any():
        return None
    shape = silhouette_of(ink)
    if shape.mask.sum() < LEAST_SUBJECT * ink.size:
        return None
    taken = shape.within(picture.size)
    edge = taken & ~masks.shrink(taken, 1)
    if masks.grow(front.coloured, 3)[edge].mean() < LEAST_CLEAR_EDGE:
        shape = shape.warned(BLENDS_IN)
    cleaned = picture.convert("RGBA")
    cleaned.putalpha(Image.fromarray(ink).convert("L"))
    return Foreground(shape.warned(CHEQUERED), cleaned)


def _was_misled(plain: Mask, drawing: PaperDrawing) -> bool:
    if _is_artwork(drawing) or _took_pale_parts(plain, drawing):
        return False
    sheet = drawing.sheet.area
    if _is_on_table(drawing):
        # Unless the plain reading found a thing with a white panel in it, such as a signpost.
        strays = (plain & ~sheet).sum() > 0.25 * plain.sum()
        return drawing.is_ruled or not strays or bool((plain & masks.border(plain.shape, 8)).any())
    return drawing.is_ruled or drawing.is_shaded or drawing.is_framed


def _took_pale_parts(plain: Mask, drawing: PaperDrawing) -> bool:
    """Whether what else it took is sharply edged and well inside the paper, as no shadow is."""
    sheet, drawn = drawing.sheet, drawing.shape.within(plain.shape[::-1])
    if drawing.is_ruled or drawing.is_framed or (plain & ~sheet.inset(CLEARANCE)).any():
        return False
    extra, missed = (
        masks.thick_parts(a & ~b, 2).sum() for a, b in [(plain, drawn), (drawn, plain)]
    )
    if extra <= missed or (extra > drawn.sum() and is_four_sided(plain)):
        return False
    edge = masks.grow(plain, 1) & ~masks.fill_holes(plain) & ~masks.grow(drawn, 4)
    return sheet.scene.sharp_share(edge) >= 0.6


def _is_artwork(drawing: PaperDrawing) -> bool:
    """Made on a computer: the light on real paper is never even, and a shadow's edge is soft."""
    sheet = drawing.sheet
    levels = masks.sampled(sheet.light, sheet.bare & (sheet.scene.surfaces > 0))[:, 1]
    is_white = np.percentile(sheet.light[sheet.rim][:, 1], 10) > 250
    return bool((_is_flat(levels.round(), 0.97) or is_white) and not drawing.is_ruled)


def _may_be_cut(drawing: PaperDrawing | None) -> bool:
    """Return False for a drawing with bare paper all round it, which needs no second look."""
    return not drawing or drawing.runs_off or drawing.is_crossed or _is_on_table(drawing)


def _is_on_table(drawing: PaperDrawing) -> bool:
    return bool(drawing.sheet.area.mean() < 0.85)


def _with_causes(drawing: PaperDrawing) -> InkShape:
    causes = {
        RUNS_OFF: drawing.runs_off,
        CROSSED: drawing.is_crossed,
        RULED: drawing.is_ruled,
        SHADED: drawing.is_shaded,
        FRAME_WARNING: drawing.is_framed or _is_on_table(drawing),
    }
    warnings = (warning for warning, applies in causes.items() if applies)
    return drawing.shape._replace(warnings=(*warnings, *drawing.shape.warnings))


def _is_flat_around(taken: Mask, picture: Image.Image) -> bool:
    return _is_flat(np.asarray(picture.getchannel("G"))[~masks.grow(taken, 4)], 0.9)


def _without_surroundings(picture: Image.Image, taken: Mask) -> Image.Image:
    """Return a photograph with paper over whatever comes in from its edge, such as a table."""
    pixels = np.array(picture)
    paper = np.median(masks.picked(pixels, ~taken), axis=0).astype(np.int16)
    unlike = masks.grow(greatest_channel(np.abs(pixels - paper)) > LEAST_DIFFERENCE, 2)
    outside = masks.pieces_touching(unlike, masks.border(taken.shape))
    pixels[outside & ~masks.grow(taken, 2)] = paper
    return Image.fromarray(pixels)


def _with_doubts(shape: InkShape, taken: Mask) -> InkShape:
    """In a photograph, these are the signs of having taken something besides the drawing."""
    if is_four_sided(shape.mask):
        return shape.warned(ONLY_PAPER)
    return shape.warned(RUNS_OFF) if (taken & masks.border(taken.shape, 8)).any() else shape


def _is_flat(levels: np.ndarray, share: float) -> bool:
    """Whether so many of them are one of three values."""
    return bool(np.sort(np.bincount(levels.astype(int)))[-3:].sum() >= share * len(levels))
