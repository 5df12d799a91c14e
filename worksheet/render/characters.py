"""The small pictures that stand at the start and at the goal."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.engine.geometry import Line
from worksheet.engine.polygons import linestrings
from worksheet.engine.shapes.catalogue import newest
from worksheet.engine.shapes.svg_drawing import read_painting
from worksheet.render.colours import detail_marks, edges, flourish_marks
from worksheet.render.marks import Mark, Stroke

RADIUS = 1000
"""The radius of the circle round a character, in its own units."""
OUTLINE = 34


class Character(NamedTuple):
    marks: tuple[Mark, ...]
    """Its marks, measured from the middle of its circle."""
    corners: Line
    side: float
    """The longer side of its body."""


def character(name: str, colour: str, faces: str = "front", outline: int = OUTLINE) -> Character:
    """Return a picture as a character, mirrored if it would otherwise face away."""
    picture = newest(name)
    return _drawn(picture.file, colour, {picture.facing, faces} == {"left", "right"}, outline)


@lru_cache(maxsize=128)
def _drawn(file: Path, colour: str, mirrored: bool, outline: int) -> Character:
    painting = read_painting(file, "medium")
    lines = linestrings([each.line for each in painting.flourishes])
    ink = shapely.GeometryCollection([painting.shape, *lines])
    centre = shapely.get_coordinates(shapely.minimum_bounding_circle(ink).centroid)[0]
    scale = (RADIUS - OUTLINE / 2) / shapely.minimum_bounding_radius(ink)

    def placed(geometry: shapely.Geometry) -> np.ndarray:
        corners = (np.reshape(geometry.bounds, (2, 2)) - centre) * (
            -scale if mirrored else scale,
            scale,
        )
        return np.sort(corners, axis=0)

    painting = painting.fitted(placed(painting.shape).ravel().tolist(), mirrored)
    areas = [painting.shape, *(patch.area for patch in painting.patches)]
    # Only small pictures have a heavier outline, and their corners cannot be seen.
    tolerance = outline / (5 if outline > OUTLINE else 8)
    shape, *areas = shapely.simplify(areas, tolerance, preserve_topology=False)
    patches = [each._replace(area=area) for each, area in zip(painting.patches, areas, strict=True)]
    marks = (
        *detail_marks(patches, colour, outline / 2),
        Stroke(edges(shape), outline),
        *flourish_marks(painting.flourishes, colour, 0.7 * outline),
    )
    corners = np.rint(placed(ink) + np.array([[-OUTLINE], [OUTLINE]]) / 2).astype(int)
    side = np.ptp(np.reshape(painting.shape.bounds, (2, 2)), axis=0).max()
    return Character(marks, tuple(map(tuple, corners.tolist())), side)
