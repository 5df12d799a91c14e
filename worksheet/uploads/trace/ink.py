"""Tells ink from background, for each kind of background."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from worksheet.uploads.trace import masks
from worksheet.uploads.trace.extremes import greatest_channel
from worksheet.uploads.trace.masks import Mask

Colours = NDArray[np.int16]

LEAST_MARK = 30  # Pixels.
FAINTEST_INK = 16  # Levels out of 255.
FLAT_SPREAD = 6
PAPER_BLOCK = 8  # Pixels over which the light hardly changes.


def ink_on_transparency(picture: Image.Image) -> Mask | None:
    """None unless the background is transparent."""
    alpha = np.asarray(picture.getchannel("A"))
    ink = alpha > 0.35 * alpha.max()  # Low enough for a hairline, too high for a drop shadow.
    if ink[masks.border(ink.shape)].mean() > 0.9:
        return None
    return without_dust(ink)


def ink_on_flat_colour(picture: Image.Image) -> Mask | None:
    """None unless the background is one colour, even where the subject hides some of it."""
    colours = _colours(picture)
    border = masks.border(colours.shape, 2)
    background = np.median(colours[border], axis=0).astype(np.int16)
    distance = _distance(colours, background)
    ink = distance > _threshold(distance, FAINTEST_INK)
    flat = distance <= FLAT_SPREAD
    # Shading has many levels between the two; a flat background has hardly any.
    if flat[border].mean() < 0.5 or flat[~ink].mean() < 0.85:
        return None
    return without_dust(ink)


def smooth_areas(picture: Image.Image, contrast: int) -> Mask:
    """Where the colour changes no faster than light and shadow do."""
    colours = _colours(picture.filter(ImageFilter.GaussianBlur(0.8)))
    padded = np.pad(colours, ((2, 2), (2, 2), (0, 0)), mode="edge")
    smooth = np.ones(colours.shape[:2], bool)
    for neighbours in (padded[4:, 2:-2], padded[:-4, 2:-2], padded[2:-2, 4:], padded[2:-2, :-4]):
        smooth &= _distance(colours, neighbours) < contrast
    return smooth


def ink_on_paper(picture: Image.Image, bare: Mask, contrast: int) -> Mask:
    """What differs from the paper nearby, however that is lit. `bare` is known to be paper."""
    distance = _distance(_colours(picture), _colours(bare_paper(picture, bare)))
    return without_dust(distance > _threshold(distance, 2 * contrast))


def bare_paper(picture: Image.Image, bare: Mask) -> Image.Image:
    """The picture without its subject: ever coarser averages of the paper show through the gaps."""
    known = picture.copy()
    known.putalpha(Image.fromarray(bare).convert("L"))
    layers = [known.reduce(PAPER_BLOCK)]
    for _ in range(max(layers[0].size).bit_length()):
        layers.append(layers[-1].reduce(2))
    paper = layers.pop().convert("RGB")
    for layer in reversed(layers):
        paper = paper.resize(layer.size, Image.Resampling.BILINEAR)
        paper.paste(layer, mask=layer)
    return paper.resize(picture.size, Image.Resampling.BILINEAR)


def without_dust(ink: Mask) -> Mask:
    """Growing first joins up a hairline, whose pixels meet only at their corners."""
    return ink & masks.without_specks(masks.grow(ink, 1), LEAST_MARK)


def _threshold(distance: Colours, least: int) -> int:
    """Bold ink comes with JPEG haloes, so the bolder it is, the more is ignored."""
    return max(least, int(distance.max()) // 10)


def _colours(picture: Image.Image) -> Colours:
    return np.asarray(picture).astype(np.int16)


def _distance(colours: Colours, others: Colours) -> Colours:
    return greatest_channel(np.abs(colours - others))
