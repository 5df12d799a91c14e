"""A picture's colours, as they are printed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.engine.geometry import Line, Ornament, middle
from worksheet.engine.polygons import linestrings, rounded, table_of

SAME_PLACE = 20
LOOSE_PART = "#808080"

Bounds = Sequence[float]
"""The left, top, right and bottom of a box."""


class Patch(NamedTuple):
    area: shapely.Geometry
    colour: str
    role: str = "body"
    """body, paint, hole, feature (an edged shape), line (a feature that is a stroke) or loose."""


class Flourish(NamedTuple):
    """Decoration with its colour."""

    line: Line
    filled: bool
    colour: str


@dataclass(frozen=True)
class Painting:
    shape: shapely.MultiPolygon
    patches: tuple[Patch, ...]
    """The areas of colour from the bottom up, all within the shape's outer boundary."""
    flourishes: tuple[Flourish, ...] = ()
    is_lettering: bool = False
    """Whether it is a word.

    Its maze outside the shape is then ribbon, and loose parts are black.
    """

    @classmethod
    def plain(cls, shape: shapely.MultiPolygon, colour: str = "#8ecae6") -> "Painting":
        return cls(shape, (Patch(shape, colour),))

    def coloured(self, ornaments: Sequence[Ornament]) -> list[Flourish]:
        """Return the ornaments with their colours.

        They were trimmed, so each is matched by its place.
        """
        if self.is_lettering:
            return [Flourish(line, filled, "#000000") for line, filled in ornaments]
        own = linestrings([each.line for each in self.flourishes])
        found = []
        for line, filled in ornaments:
            apart = (
                shapely.distance(own, shapely.Point(middle(line)))
                if len(own)
                else np.array([np.inf])
            )
            colour = (
                self.flourishes[apart.argmin()].colour if apart.min() < SAME_PLACE else LOOSE_PART
            )
            found.append(Flourish(line, filled, colour))
        return found

    def fitted(self, bounds: Bounds, mirrored: bool = False) -> "Painting":
        """Return the painting, stretched until its shape has these bounds."""
        low, high = np.reshape(self.shape.bounds, (2, 2))
        start, end = np.array(bounds, dtype=float).reshape(2, 2)
        if mirrored:
            start[0], end[0] = end[0], start[0]

        def move(points: np.ndarray) -> np.ndarray:
            return np.asarray(start + (points - low) * (end - start) / (high - low))

        def moved(line: Line) -> Line:
            return rounded(move(table_of(line)))

        shape, *areas = shapely.transform([self.shape, *(each.area for each in self.patches)], move)
        return Painting(
            shape,
            tuple(each._replace(area=area) for each, area in zip(self.patches, areas, strict=True)),
            tuple(each._replace(line=moved(each.line)) for each in self.flourishes),
            self.is_lettering,
        )
