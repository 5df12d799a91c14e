"""Reads one of our own SVG drawings. docs/pictures.md gives the format."""

import math
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import shapely
import svgelements

from worksheet.geometry import Line, Ornament, snap
from worksheet.pictures.painting import Flourish, Painting, Patch
from worksheet.pictures.silhouette import Silhouette
from worksheet.polygons import areas_of, thick_line

ROLES = ("body", "hole", "decoration", "paint", "feature")
SCALE = 100
"""Integer coordinates in one unit of the drawing's 100 x 100 view box."""
FLATNESS = 0.0301
"""How far, in the drawing's units, a chord may stray from its curve."""


@lru_cache(maxsize=48)
def read_drawing(file: Path, detail: str) -> Silhouette:
    """Bodies add and holes cut in the order of the file, just as a browser paints them."""
    shape = shapely.Polygon()
    decoration: list[Ornament] = []
    features: list[shapely.Polygon] = []
    for role, element in _elements(file, detail):
        if role == "body":
            shape = areas_of(shapely.union(shape, _painted(element), grid_size=1))
        elif role == "hole":
            shape = areas_of(shapely.difference(shape, _painted(element), grid_size=1))
        elif role == "decoration":
            decoration += [Ornament(line, _is_filled(element)) for line in _lines(element)]
        elif role == "feature":
            features += areas_of(_painted(element)).geoms
    return Silhouette(shape, tuple(decoration), tuple(features))


@lru_cache(maxsize=48)
def read_painting(file: Path, detail: str) -> Painting:
    shape = read_drawing(file, detail).shape
    whole = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shape.geoms)))
    patches, flourishes = [], []
    for role, element in _elements(file, detail):
        filled = _is_filled(element)
        colour = (element.fill if filled else element.stroke).hexrgb
        if role == "decoration":
            flourishes += [Flourish(line, filled, colour) for line in _lines(element)]
        else:
            area = areas_of(_painted(element).intersection(whole))
            patches.append(
                Patch(area, colour, "line" if role == "feature" and not filled else role)
            )
    return Painting(shape, tuple(patches), tuple(flourishes))


def _elements(file: Path, detail: str) -> Iterator[tuple[str, svgelements.Shape]]:
    for element in _shapes(file):
        if (role := element.values.get("data-role")) not in ROLES:
            raise ValueError(f"{file.name}: every shape needs a data-role of {', '.join(ROLES)}")
        if detail in element.values.get("data-detail", detail).split():
            yield role, element


@lru_cache(maxsize=4)
def _shapes(file: Path) -> list[svgelements.Shape]:
    """Its geometry and its colours are usually wanted one after the other."""
    elements = svgelements.SVG.parse(str(file)).elements()
    return [element for element in elements if isinstance(element, svgelements.Shape)]


def _is_filled(element: svgelements.Shape) -> bool:
    return element.fill.value is not None


def _painted(element: svgelements.Shape) -> shapely.Geometry:
    parts = []
    for line in _lines(element):
        if _is_filled(element):
            parts.append(areas_of(shapely.make_valid(shapely.Polygon(line))))
        if element.stroke.value is not None:
            parts.append(thick_line(line, element.implicit_stroke_width * SCALE))
    return shapely.union_all(parts, grid_size=1)


def _lines(element: svgelements.Shape) -> Iterator[Line]:
    for subpath in abs(svgelements.Path(element)).as_subpaths():
        # Iterating over a subpath itself fails on Python 3.13.
        points = [point * SCALE for segment in subpath.segments() for point in _samples(segment)]
        yield tuple(snap(point.real, point.imag) for point in points)


def _samples(segment: svgelements.PathSegment) -> list[complex]:
    if not isinstance(segment, svgelements.Curve):
        return [complex(segment.end)]
    coarse = _along(segment, 4)
    bulge = max(abs(coarse[at] - (coarse[at - 1] + coarse[at + 1]) / 2) for at in (1, 2, 3))
    # A chord's error falls with the square of its length.
    return _along(segment, max(2, math.ceil(2 * math.sqrt(bulge / FLATNESS))))[1:]


def _along(curve: svgelements.Curve, steps: int) -> list[complex]:
    return [complex(x, y) for x, y in curve.npoint([step / steps for step in range(steps + 1)])]
