"""The shapes of one of our SVG drawings, as lines of integers and the areas that they paint."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import shapely
import svgelements

from worksheet.engine.geometry import PAST_HALF, Line
from worksheet.engine.polygons import areas_of, rounded, thick_line
from worksheet.engine.shapes.svg_curves import Stretch, samples, subpaths_of

ROLES = ("body", "hole", "decoration", "paint", "feature")
SHAPES = {
    "path": svgelements.Path,
    "circle": svgelements.Circle,
    "ellipse": svgelements.Ellipse,
    "rect": svgelements.Rect,
    "polygon": svgelements.Polygon,
    "polyline": svgelements.Polyline,
    "line": svgelements.SimpleLine,
}
UNSET = {"fill": "black", "stroke": "none"}
SCALE = 100
"""Integer coordinates in one unit of the drawing's 100 x 100 view box."""
CACHED_FILES = 176
"""A booklet goes through most of the pictures, and comes back to them for its characters."""


class Element:
    """One shape of a drawing. Its lines and its area are worked out only if they are asked for."""

    def __init__(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag, self._attributes = tag, attributes
        self.role = attributes.get("data-role", "")
        self.filled = attributes["fill"] != "none"
        if self.role not in ROLES:
            raise ValueError(f"every shape needs a data-role of {', '.join(ROLES)}")

    @cached_property
    def colour(self) -> str:
        return str(svgelements.Color(self._attributes["fill" if self.filled else "stroke"]).hexrgb)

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

    @cached_property
    def _drawn(self) -> tuple[list[list[Stretch]], float | None]:
        """Return its subpaths, and its pen's width if it has a stroke."""
        shape = SHAPES[self._tag](self._attributes)
        shape.render()
        if "transform" in self._attributes:
            shape.reify()
        pen = None if shape.stroke.value is None else shape.implicit_stroke_width * SCALE
        return subpaths_of(shape), pen

    def _tables(self) -> Iterator[np.ndarray]:
        for subpath in self._drawn[0]:
            points = np.array(list(samples(subpath))).view(float).reshape(-1, 2)
            yield np.floor(points * SCALE + PAST_HALF)

    def _parts(
        self, stroke: Callable[[np.ndarray, float], shapely.Geometry]
    ) -> list[shapely.Geometry]:
        parts, pen = [], self._drawn[1]
        for points in self._tables():
            if self.filled:
                polygon = shapely.polygons(points)
                parts.append(polygon if polygon.is_valid else areas_of(shapely.make_valid(polygon)))
            if pen is not None:
                parts.append(stroke(points, pen))
        return parts


@lru_cache(maxsize=CACHED_FILES)
def elements(file: Path, detail: str) -> list[Element]:
    try:
        return list(_within(ElementTree.parse(file).getroot(), UNSET, detail))
    except ValueError as error:
        raise ValueError(f"{file.name}: {error}") from None


def _within(node: ElementTree.Element, inherited: dict[str, str], detail: str) -> Iterator[Element]:
    """Yield the shapes of this detail. svgelements would parse them all, whether needed or not."""
    tag, attributes = node.tag.rpartition("}")[2], inherited | node.attrib
    if "transform" in inherited:
        attributes["transform"] = f"{inherited['transform']} {node.get('transform', '')}"
    if tag not in (*SHAPES, "svg", "g", "title", "desc") or "style" in attributes:
        raise ValueError(f"a drawing has only groups and {', '.join(SHAPES)}, with no style")
    if tag in SHAPES:
        yield Element(tag, attributes)
    for each in node:
        if detail in each.get("data-detail", detail).split():
            yield from _within(each, attributes, detail)
