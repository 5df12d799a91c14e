"""The subject on a background that is transparent, flat or smooth, looking past any frame.

Printed codes hold the fingerprints of these outlines, so none of them may move by a pixel.
"""

import numpy as np
from PIL import Image

from worksheet.base.i18n import Phrase
from worksheet.uploads.trace import masks
from worksheet.uploads.trace.fill_ink import InkShape, silhouette_of
from worksheet.uploads.trace.ink import (
    ink_on_flat_colour,
    ink_on_paper,
    ink_on_transparency,
    smooth_areas,
)
from worksheet.uploads.trace.masks import Mask

# Faint pencil shows at the first. Ruled lines and chequered backgrounds vanish at the later ones.
CONTRASTS = (8, 18, 34)

# Shares of the picture's area.
LEAST_SHEET = 0.25
LEAST_BACKDROP = 0.8
LEAST_SUBJECT = 0.025

# How much of the tightest rectangle around it a rectangle fills, by how it is seen.
SQUARE_ON = 0.97
AT_A_SLANT = 0.88

SHEET_INSET = 4  # Pixels, to keep clear of the sheet's own edge.
SHEET_MARGIN = 14  # Pixels. Ink that lies mostly in here is a shadow, a thumb or a binding.
MOST_CONTACT = 0.05  # Of a sheet's edge. Whatever covers more is scenery.

FRAME_WARNING = Phrase("The frame or background around the picture was left out.")


def plain_subject(picture: Image.Image, on_white: Image.Image) -> InkShape | None:
    """`picture` is RGBA, and `on_white` is the same in RGB."""
    ink = ink_on_transparency(picture)
    if ink is None:
        ink = ink_on_flat_colour(on_white)
    if ink is None or not ink.any():
        return _subject_on_paper(on_white, framed=False)

    subject = silhouette_of(ink)
    if _is_sheet(subject.mask, ink.size) and (inner := _subject_on_paper(on_white, framed=True)):
        return inner.warned(FRAME_WARNING)
    # A rectangle in a few colours is a shape. In many, it is a photograph with a margin.
    is_rectangle = _spans_rectangle(subject.mask, ink.size, SQUARE_ON)
    return None if is_rectangle and _has_many_colours(np.asarray(on_white)[ink]) else subject


def _subject_on_paper(picture: Image.Image, *, framed: bool) -> InkShape | None:
    """Tries the largest smooth areas as the background, from the outside in."""
    area = picture.width * picture.height
    for contrast in CONTRASTS:
        # Only paper is forgiven a pattern. Fur and grass would pass for a patterned backdrop.
        any_colour = not framed and contrast == CONTRASTS[0]
        candidates = masks.largest_pieces(smooth_areas(picture, contrast), 3)
        for bare in sorted(candidates, key=lambda candidate: -masks.hull(candidate).area):
            if _could_be_background(np.asarray(picture), bare, any_colour=any_colour):
                subject = _subject_within(picture, bare, contrast)
                if subject and not _is_sheet(subject.mask, area):
                    return subject
    return None


def _could_be_background(pixels: np.ndarray, bare: Mask, *, any_colour: bool) -> bool:
    colours = masks.picked(pixels, bare)
    if _is_pale(colours) and _spans_rectangle(bare, bare.size, AT_A_SLANT):
        return _is_one_surface(colours)
    is_backdrop = masks.hull(bare).area >= LEAST_BACKDROP * bare.size
    return any_colour and is_backdrop and _is_one_surface(colours)


def _subject_within(picture: Image.Image, bare: Mask, contrast: int) -> InkShape | None:
    drawn = masks.inside(masks.hull(bare), bare.shape)
    sheet = masks.shrink(drawn & ~masks.border(bare.shape), SHEET_INSET)
    edge = sheet & ~masks.shrink(sheet, 1)

    labels = masks.label(ink_on_paper(picture, bare, contrast) & sheet)
    central = masks.areas(labels, within=masks.shrink(sheet, SHEET_MARGIN))
    ink = (central > masks.areas(labels) / 2)[labels]
    if not ink.any() or (ink & edge).sum() > MOST_CONTACT * edge.sum():
        return None
    subject = silhouette_of(ink)
    largest_part = masks.areas(masks.label(subject.mask)).max()
    return subject if largest_part >= LEAST_SUBJECT * ink.size else None


def _is_sheet(shape: Mask, picture_area: int) -> bool:
    """Whether a silhouette is only the page, card or frame that the real subject is on."""
    solid = masks.fill_holes(shape).sum() >= 0.97 * masks.hull(shape).area
    return bool(solid) and _spans_rectangle(shape, picture_area, AT_A_SLANT)


def _spans_rectangle(mask: Mask, picture_area: int, squareness: float) -> bool:
    hull = masks.hull(mask)
    if hull.area < LEAST_SHEET * picture_area:
        return False
    return bool(hull.area >= squareness * hull.minimum_rotated_rectangle.area)


def _is_one_surface(colours: np.ndarray) -> bool:
    """Whether uneven light could explain these colours. Scenery blends from black to white."""
    darkest, lightest = np.percentile(colours.mean(axis=1), (3, 97))
    return bool(darkest > lightest / 2.5 - 25)


def _is_pale(colours: np.ndarray) -> bool:
    """Light and nearly grey, as paper is, allowing for dim, yellow light."""
    colour = colours.mean(axis=0)
    return bool(colour.max() > 120 and colour.min() > 0.6 * colour.max())


def _has_many_colours(colours: np.ndarray) -> bool:
    counts = np.bincount((colours // 16) @ (256, 16, 1))
    return bool(np.sort(counts)[-4:].sum() < 0.8 * len(colours))
