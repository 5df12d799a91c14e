"""Finds the sheets of paper in a photograph, and how brightly each part of them is lit."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from shapely import Polygon

from worksheet.uploads.trace import masks
from worksheet.uploads.trace.extremes import bounds, greatest_channel, greatest_near, least_near
from worksheet.uploads.trace.ink import bare_paper
from worksheet.uploads.trace.masks import Mask

Levels = NDArray[np.float32]

WIDEST_STROKE = 13  # Pixels. Anything broader is paint, a shadow or the table.
WIDEST_RULING = 7
LEAST_EDGE = 0.014  # The share by which the light changes from one pixel to the next.
SHARPNESS = 1.6  # How much steeper an edge looks from near than from far. A shadow's does not.
MOST_TINT = 0.22  # How far a shadow shifts the logarithms of the ratios between colours.
DEEPEST_SHADOW = 0.22  # Of the lit paper's brightness.

LEAST_SHEET = 0.06  # Of the picture's area.
SHEET_INSET = 5  # Pixels, to keep clear of the sheet's own edge.
MOST_SHEETS = 4


class Surfaces:
    """A picture without its pen strokes, divided along its sharp edges into surfaces."""

    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture
        self.colours: Levels = ndimage.gaussian_filter(
            np.asarray(picture, np.float32), (0.7, 0.7, 0)
        )
        closed = least_near(greatest_near(self.colours, WIDEST_STROKE), WIDEST_STROKE)
        # In some colours a line is lighter than its paper, as blue ruling is on yellow.
        self.unmarked: Levels = greatest_near(least_near(closed, WIDEST_RULING), WIDEST_RULING)
        self._logs = np.log(self.unmarked + 20)
        near, far = (_steepness(self._logs, blur) for blur in (1, 4))
        edges: Mask = np.logical_or.reduce((near > LEAST_EDGE) & (near > SHARPNESS * far))
        self.surfaces = masks.label(~masks.grow(edges, 1))

    @cached_property
    def sheets(self) -> list["PaperSurface"]:
        """Whatever could be the paper, outermost first: a pale table looks like paper too."""
        found: list[tuple[Polygon, Levels]] = []
        outer = masks.pieces_touching(self.surfaces > 0, masks.border(self.surfaces.shape))
        for surface in masks.largest_pieces(self.surfaces > 0, 4):
            if surface.mean() < LEAST_SHEET / 3:
                break
            colour = np.percentile(masks.sampled(self.unmarked, surface), 75, axis=0).astype(
                np.float32
            )
            if colour.max() > 100 and colour.min() > 0.45 * colour.max():
                # A hard shadow cuts a sheet into several surfaces of one tint.
                alike = self.tinted_like(colour)
                for paper in (alike, alike & ~masks.grow(outer, 2), surface):
                    broad = least_near(paper, 5)
                    if (joined := masks.pieces_touching(broad, surface)).any():
                        found.append((masks.hull(joined), colour))
        sheets: list[PaperSurface] = []
        for hull, colour in sorted(found, key=lambda each: -each[0].area):
            is_new = all((hull ^ other.hull).area > 0.04 * hull.area for other in sheets)
            if is_new and hull.area > LEAST_SHEET * outer.size and could_be_sheet(hull):
                sheets.append(PaperSurface(self, hull, colour))
        return sheets[:MOST_SHEETS]

    def sharp_share(self, outline: Mask) -> float:
        """How much of an outline lies on a sharp edge, rather than in a gradual change."""
        if not outline.any():
            return 1
        box = bounds(outline, 4)
        colours, on_it = self.colours[box], outline[box]
        near, far = (
            greatest_channel(greatest_near(colours, side)[on_it] - least_near(colours, side)[on_it])
            for side in (5, 9)
        )
        return np.count_nonzero(near > 0.7 * far) / len(near)

    def tinted_like(self, paper: Levels) -> Mask:
        """What could be this paper, in light or in shadow."""
        red, green, blue = np.moveaxis(self._logs - np.log(paper + 20), -1, 0)
        tint = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
        alike: Mask = (tint < MOST_TINT) & (self.unmarked[..., 1] > DEEPEST_SHADOW * paper[1])
        return alike


class PaperSurface:
    def __init__(self, scene: Surfaces, hull: Polygon, colour: Levels) -> None:
        self.scene, self.hull, self.colour = scene, hull, colour

    def inset(self, pixels: float) -> Mask:
        inner = self.hull.buffer(-pixels)
        shape = self.scene.surfaces.shape
        return np.zeros(shape, bool) if inner.is_empty else masks.inside(inner, shape)

    @cached_property
    def area(self) -> Mask:
        return self.inset(SHEET_INSET)

    @cached_property
    def rim(self) -> Mask:
        inner = self.inset(SHEET_INSET + 3) & ~masks.border(self.area.shape, 3)
        return self.area & ~inner

    @cached_property
    def bare(self) -> Mask:
        """Where there is no paint. A shadow comes in from outside, so it reaches the rim."""
        alike = self.scene.tinted_like(self.colour) & self.area
        labels = masks.label(alike & (self.scene.surfaces > 0))
        sizes = masks.areas(labels)
        levels = np.bincount(labels.ravel(), self.scene.unmarked[..., 1].ravel()) / sizes.clip(1)
        is_paper = masks.areas(labels, within=self.rim) > 0
        for outer in np.argsort(-sizes * is_paper)[: min(3, is_paper.sum())]:
            # The tip of a shadow that crosses paint comes out on the far side, as dark as the rest.
            is_tip = (np.abs(levels / levels[outer] - 1) < 0.12) & (sizes < sizes[outer] / 4)
            is_paper |= is_tip & (sizes > 0) & (levels[outer] < 0.8 * self.colour[1])
        paper = is_paper[labels]
        # What is left is paint, and the narrow edges of hard shadows.
        cores = least_near(self.area & ~paper, WIDEST_STROKE - 2)
        bare: Mask = self.area & ~greatest_near(cores, WIDEST_STROKE + 4)
        return bare

    @cached_property
    def light(self) -> Levels:
        """The colour that the paper would have if nothing were drawn on it."""
        unmarked = Image.fromarray(self.scene.unmarked.round().astype(np.uint8))
        guessed = np.asarray(bare_paper(unmarked, self.bare), np.float32)
        return np.where(self.bare[..., None], self.scene.unmarked, guessed).clip(1, None)


def could_be_sheet(hull: Polygon) -> bool:
    """Four-sided, give or take perspective and the corners that the picture cuts off."""
    around = hull.minimum_rotated_rectangle
    is_strip = around.area < 0.045 * around.length**2  # Over three times as long as it is wide.
    return bool(hull.area > 0.8 * around.area and not is_strip)


def _steepness(logs: Levels, blur: float) -> Levels:
    """For each of red, green and blue in turn."""
    planes = ndimage.gaussian_filter(np.moveaxis(logs, -1, 0).copy(), (0, blur, blur), truncate=3)
    down, across = np.gradient(planes, axis=(1, 2))
    steepness: Levels = np.sqrt(down**2 + across**2)
    return steepness
