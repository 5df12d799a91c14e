"""A picture as a few flat colours, each with its polygons. Lengths are in pixels."""

from collections.abc import Iterator
from functools import cached_property
from typing import cast

import numpy as np
import shapely
from contourpy import FillType, contour_generator
from PIL import Image, ImageFilter

from worksheet.uploads.trace.extremes import bounds, greatest_channel, greatest_near, least_near

MOST_COLOURS = 8
LEAST_DIFFERENCE = 42
"""Between two colours, as a distance in RGB."""
LEAST_PIXELS = 25
"""Of one colour."""
NEARBY = 5
"""The side of the square round a pixel in which an edge mixes its colours."""
OFF_THE_BLEND = 40
"""A pixel that is so far from any mix of its neighbours has a colour of its own."""
MOST_RAW_POINTS, MOST_RAW_RINGS = 60_000, 1200

Colour = tuple[int, int, int]


class Poster:
    """A pixel on an edge is a mix of the darkest and the lightest colour near it. Sharing it
    between those two keeps fine lettering smooth, and free of haloes in a third colour."""

    def __init__(self, picture: Image.Image, subject: Image.Image) -> None:
        """`picture` is RGBA, and `subject` marks what is known not to be background."""
        is_around = ~np.asarray(subject)
        around = (np.asarray(band)[is_around] for band in picture.split())
        red, green, blue, alpha = map(np.median, around) if is_around.any() else (0, 0, 0, 0)
        self._is_clear = alpha < 128
        self.paper: Colour = (255,) * 3 if self._is_clear else (int(red), int(green), int(blue))
        self._alpha = np.asarray(picture.getchannel("A"))
        flat = Image.alpha_composite(Image.new("RGBA", picture.size, self.paper), picture)
        self._pixels = np.asarray(flat.convert("RGB"))

    @cached_property
    def ink(self) -> np.ndarray:
        """How much of each pixel is not background, from 0 to 1."""
        apart = greatest_channel(np.abs(self._pixels - np.array(self.paper, np.int16)))
        strength = self._alpha if self._is_clear else apart
        peak = np.maximum(greatest_near(strength, NEARBY), 2 * LEAST_DIFFERENCE)
        return np.asarray(strength / peak, np.float32)

    @cached_property
    def layers(self) -> list[tuple[Colour, np.ndarray]]:
        """Each colour but the paper's with its share of each pixel, the lightest first."""
        dark, light, share = _mixes(self._pixels)
        palette = _palette(np.where(share[..., None] < 0.5, dark, light), self.paper)
        darker, lighter = (_nearest(each, palette) for each in (dark, light))
        layers, above = [], np.zeros_like(share)
        for number in sorted(range(1, len(palette)), key=lambda n: _brightness(palette[n])):
            own = (1 - share) * (darker == number) + share * (lighter == number)
            # As in printing, a colour runs on under the next, so that no gap shows between them.
            layers.append((palette[number], own + above * greatest_near(own > 0.5, NEARBY)))
            above = above + own
        return layers[::-1]


def areas(shares: np.ndarray, blur: float) -> shapely.MultiPolygon | None:
    """Where the shares pass a half, without specks. None if that is too intricate."""
    if not (is_shown := shares > 0).any():
        return shapely.MultiPolygon()
    # Pillow blurs in three passes, each of which reaches a pixel past its radius at most.
    rows, columns = bounds(is_shown, 3 * (int(blur) + 2))
    window = np.rint(255 * shares[rows, columns].clip(0, 1)).astype(np.uint8)
    blurred = Image.fromarray(np.pad(window, 1)).filter(ImageFilter.GaussianBlur(blur))
    smooth = np.pad(np.asarray(blurred)[1:-1, 1:-1], 1)
    x, y = columns.start + np.arange(smooth.shape[1]), rows.start + np.arange(smooth.shape[0])
    generator = contour_generator(x, y, smooth, fill_type=FillType.OuterOffset)
    # Just under a half, so that a slanting hairline stays in one piece.
    points, offsets = cast(tuple[list[np.ndarray], list[np.ndarray]], generator.filled(118.5, 256))
    if (
        sum(map(len, points)) > MOST_RAW_POINTS
        or sum(len(each) - 1 for each in offsets) > MOST_RAW_RINGS
    ):
        return None
    least = (0.8 + 1.5 * blur) ** 2
    parts = (
        list(_sizeable(np.split(xy - 0.5, ends[1:-1]), least))
        for xy, ends in zip(points, offsets, strict=True)
    )
    return shapely.MultiPolygon([shapely.Polygon(rings[0], rings[1:]) for rings in parts if rings])


def _sizeable(rings: list[np.ndarray], least_area: float) -> Iterator[np.ndarray]:
    for ring in rings:
        if abs(ring[:-1, 0] @ ring[1:, 1] - ring[1:, 0] @ ring[:-1, 1]) >= 2 * least_area:
            yield ring


def _brightness(colour: Colour) -> int:
    return 3 * colour[0] + 6 * colour[1] + colour[2]


def _mixes(pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each pixel: a dark colour, a light one, and its share of the light one."""
    alpha_is_brightness = Image.fromarray(pixels)
    alpha_is_brightness.putalpha(alpha_is_brightness.convert("L"))
    # Read as one number, a pixel then sorts by its brightness and brings its colour along.
    keys = np.asarray(alpha_is_brightness).view("<u4")[..., 0]
    dark, light = (
        np.ascontiguousarray(best(keys, NEARBY), "<u4")[..., None].view(np.uint8)[..., :3]
        for best in (least_near, greatest_near)
    )
    span, own = (each.astype(np.float32) - dark for each in (light, pixels))
    share = (_dot(own, span) / np.maximum(_dot(span, span), 1)).clip(0, 1)
    error = own - share[..., None] * span
    is_mix = (_dot(error, error) < OFF_THE_BLEND**2)[..., None]
    return np.where(is_mix, dark, pixels), np.where(is_mix, light, pixels), share


def _dot(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.asarray(np.einsum("...c,...c->...", one, other))


def _palette(pixels: np.ndarray, paper: Colour) -> list[Colour]:
    """The paper, and then whichever colour most lessens the error, again and again."""
    reduced = Image.fromarray(pixels).quantize(64, Image.Quantize.FASTOCTREE).convert("RGB")
    counts, found = zip(*(reduced.getcolors() or ()), strict=True)
    colours = np.array(found, float)
    apart = np.linalg.norm(colours[:, None] - colours, axis=2)
    is_common = (apart < LEAST_DIFFERENCE) @ counts >= LEAST_PIXELS
    palette, errors = [paper], np.linalg.norm(colours - paper, axis=1)
    while len(palette) <= MOST_COLOURS:
        gains = (errors - apart).clip(0) @ counts * (is_common & (errors > LEAST_DIFFERENCE))
        if not gains.any():
            break
        palette.append(cast(Colour, found[gains.argmax()]))
        errors = np.minimum(errors, apart[gains.argmax()])
    return palette


def _nearest(pixels: np.ndarray, palette: list[Colour]) -> np.ndarray:
    colours = Image.new("P", (1, 1))
    colours.putpalette([level for colour in palette for level in colour])
    return np.asarray(Image.fromarray(pixels).quantize(palette=colours, dither=Image.Dither.NONE))
