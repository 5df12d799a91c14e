"""Takes away the grey squares that stand for transparency in a picture saved from a web page."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from worksheet.uploads.trace import masks
from worksheet.uploads.trace.extremes import greatest_channel
from worksheet.uploads.trace.masks import Mask

Levels = NDArray[np.float32]

# Levels out of 255.
LEAST_STEP, MOST_STEP = 6, 140  # Black and white squares are a flag or a chessboard.
MOST_TINT = 40
TOLERANCE = 12

LEAST_CORNERS = 6
LEAST_SQUARES = 4  # Along each side.
LEAST_SPAN = 0.6  # Of the picture's area. A smaller pattern is part of the subject.
LEAST_FIT = 0.45  # Small squares are mostly blur.


class Front(NamedTuple):
    mask: Mask
    coloured: Mask
    """The part of it that no square could be mistaken for."""


def off_checkerboard(picture: Image.Image) -> Front | None:
    """What lies in front of the squares. None unless the background is chequered."""
    colours = np.asarray(picture, np.float32)
    found = _corners(colours)
    if found is None:
        return None
    corners, dark, light = found
    step = (light - dark).mean()
    # From -1 on a dark square to 1 on a light one.
    tone = _grey(colours - (dark + light) / 2) / (step / 2)
    blend = dark + (light - dark) * (tone.clip(-1, 1)[..., None] + 1) / 2
    between = greatest_channel(np.abs(colours - blend)) <= TOLERANCE + step / 10

    down, across = _stripes(np.where(between, tone.clip(-1, 1), 0))
    expected = np.outer(np.sign(down), np.sign(across))
    if not _are_squares(down, across):
        return None
    on_row_edge, on_column_edge = _unsure(down)[:, None], _unsure(across)[None, :]
    if (on_row_edge & on_column_edge)[corners].mean() < LEAST_FIT:
        return None
    sure = ~(on_row_edge | on_column_edge)
    fits = between & (~sure | (tone * expected > 0))

    # A white subject fits every other square, but those do not lead on to dark ones.
    crossings = on_row_edge & on_column_edge & sure.any()
    labels = masks.label(fits & ~crossings)
    seen = [masks.areas(labels, within=side * tone > 0.3) for side in (1, -1)]
    shown = (np.minimum(*seen) > 0.1 * masks.areas(labels))[labels]
    shown |= masks.pieces_touching(fits & crossings, masks.grow(shown, 1))
    if not shown.any() or masks.hull(shown).area < LEAST_SPAN * shown.size:
        return None
    if (tone.clip(-1, 1) * expected)[shown].mean() < LEAST_FIT:
        return None
    # A plain margin round the squares is background too.
    beyond = ~masks.inside(masks.hull(shown), shown.shape) | masks.border(shown.shape, 3)
    return Front(~(shown | (between & beyond)), ~between)


def _grey(colours: Levels) -> Levels:
    """Return each pixel's mean. NumPy is slow to average along so short an axis."""
    return np.asarray((colours[..., 0] + colours[..., 1] + colours[..., 2]) / 3)


def _corners(colours: Levels) -> tuple[Mask, Levels, Levels] | None:
    """The places where four squares meet, and the darker and the lighter colour there."""
    grey = _grey(colours)
    for reach in (5, 3, 2):
        a, b, c, d = (
            grey[:-reach, :-reach],
            grey[:-reach, reach:],
            grey[reach:, :-reach],
            grey[reach:, reach:],
        )
        step = np.abs(a + d - b - c) / 2
        corners = (step >= LEAST_STEP) & (np.abs(a - d) + np.abs(b - c) < step / 3)
        if masks.label(corners).max(initial=0) < LEAST_CORNERS:
            continue
        if masks.hull(corners).area < LEAST_SPAN / 3 * grey.size:
            continue
        samples = colours[:-reach, :-reach]
        dark, light = (samples[corners & side] for side in (a < b, a > b))
        if min(len(dark), len(light)) >= LEAST_CORNERS:
            dark, light = np.median(dark, axis=0), np.median(light, axis=0)
            is_grey = max(np.ptp(dark), np.ptp(light)) <= MOST_TINT
            if is_grey and LEAST_STEP <= (light - dark).mean() <= MOST_STEP:
                return np.pad(corners, (reach // 2, reach - reach // 2)), dark, light
    return None


def _stripes(tone: Levels) -> tuple[Levels, Levels]:
    """Squares are stripes down times stripes across, whatever their size and however resized."""
    across = tone[np.abs(np.diff(tone, axis=1)).sum(axis=1).argmax()]
    for _ in range(4):
        # Taking out the mean keeps a plain margin or subject from passing for a wide stripe.
        down = tone @ (np.sign(across) - np.sign(across).mean())
        across = (np.sign(down) - np.sign(down).mean()) @ tone
    return down, across


def _are_squares(down: Levels, across: Levels) -> bool:
    heights, widths = (np.diff(np.flatnonzero(np.diff(each > 0))) for each in (down, across))
    if min(len(heights), len(widths)) < LEAST_SQUARES - 2:
        return False
    sides = np.concatenate([heights, widths])
    usual = np.median(sides)
    return bool(sides[np.abs(sides - usual) <= 1 + usual / 10].sum() > 0.6 * sides.sum())


def _unsure(stripes: Levels) -> Mask:
    """Where one stripe blurs into the next."""
    turns: Mask = ndimage.maximum_filter1d(stripes, 5) * ndimage.minimum_filter1d(stripes, 5) <= 0
    return turns
