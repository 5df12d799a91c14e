"""The shapes of one of our SVG drawings, as lines of integers and the areas that they paint."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import shapely
import svgelements

from worksheet.engine.geometry import PAST_HALF, Line
from worksheet.engine.polygons import areas_of, rounded, thick_line
from worksheet.engine.shapes.svg_curves import samples, subpaths_of

ROLES = ("body", "hole", "decoration", "paint", "feature")
SCALE = 100
"""Integer coordinates in one unit of the drawing's 100 x 100 view box."""
CACHED_FILES = 176
"""A booklet goes through most of the pictures, and comes back to them for its characters."""


class Element:
    """One shape of a drawing. Its lines and its area are worked out only if they are asked for."""

    def __init__(self, shape: svgelements.Shape) -> None:
        self.role: str = shape.values.get("data-role")
        self.filled: bool = shape.fill.value is not None
        self.colour: str = (shape.fill if self.filled else shape.stroke).hexrgb
        self._pen = None if shape.stroke.value is None else shape.implicit_stroke_width * SCALE
        self._subpaths = subpaths_of(shape)

    @property
    def lines(self) -> list[Line]:
        return list(map(rounded, self._tables()))

    @cached_property
    def area(self) -> shapely.Geometry:
        """Return what it covers, in integers that are the same in every version of GEOS."""
        parts = self._parts(lambda points, pen: thick_line(rounded(points), pen))
        return shapely.union_all(parts, grid_size=1)

    @property
    def ink(self) -> shapely.Geometry:
        """Return what it covers, far more quickly than `area`. It must never decide a maze."""
        parts = self._parts(
            lambda points, pen: shapely.linestrings(points).buffer(pen / 2, quad_segs=6)
        )
        return parts[0] if len(parts) == 1 else shapely.union_all(parts)

    def _tables(self) -> Iterator[np.ndarray]:
        for subpath in self._subpaths:
            points = np.array(list(samples(subpath))).view(float).reshape(-1, 2)
            yield np.floor(points * SCALE + PAST_HALF)

    def _parts(
        self, stroke: Callable[[np.ndarray, float], shapely.Geometry]
    ) -> list[shapely.Geometry]:
        parts = []
        for points in self._tables():
            if self.filled:
                polygon = shapely.polygons(points)
                parts.append(polygon if polygon.is_valid else areas_of(shapely.make_valid(polygon)))
            if self._pen is not None:
                parts.append(stroke(points, self._pen))
        return parts


@lru_cache(maxsize=CACHED_FILES)
def elements(file: Path, detail: str) -> list[Element]:
    root = ElementTree.parse(file).getroot()
    # svgelements is slow, so it is shown only this detail, and moves points only if it must.
    for group in list(root.iter()):
        group[:] = [each for each in group if detail in each.get("data-detail", detail).split()]
    text = ElementTree.tostring(root)
    parsed = svgelements.SVG.parse(BytesIO(text), reify=b"transform" in text).elements()
    found = [Element(each) for each in parsed if isinstance(each, svgelements.Shape)]
    if any(each.role not in ROLES for each in found):
        raise ValueError(f"{file.name}: every shape needs a data-role of {', '.join(ROLES)}")
    return found
