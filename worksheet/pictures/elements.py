"""The shapes of one of our SVG drawings, as lines of integers and the areas that they paint."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import shapely
import svgelements

from worksheet.geometry import Line, snap
from worksheet.polygons import areas_of, thick_line

ROLES = ("body", "hole", "decoration", "paint", "feature")
SCALE = 100
"""Integer coordinates in one unit of the drawing's 100 x 100 view box."""
FLATNESS = 0.0301
"""How far, in the drawing's units, a chord may stray from its curve."""
CACHED_FILES = 128
"""A booklet goes through most of the pictures, and comes back to them for its characters."""

Curve = Callable[[float], complex]
"""From 0 to 1. svgelements has these too, but takes five times as long over them."""
Stretch = Curve | complex
"""A point is where a straight line leads."""


class Element:
    """Its lines are worked out only if its detail is asked for."""

    def __init__(self, shape: svgelements.Shape) -> None:
        self.role: str = shape.values.get("data-role")
        self.details: str | None = shape.values.get("data-detail")
        self.filled: bool = shape.fill.value is not None
        self.colour: str = (shape.fill if self.filled else shape.stroke).hexrgb
        self._pen = None if shape.stroke.value is None else shape.implicit_stroke_width * SCALE
        self._subpaths = _subpaths(shape)

    @cached_property
    def lines(self) -> list[Line]:
        return [
            tuple(snap(point.real * SCALE, point.imag * SCALE) for point in _samples(subpath))
            for subpath in self._subpaths
        ]

    @cached_property
    def area(self) -> shapely.Geometry:
        parts = []
        for line in self.lines:
            if self.filled:
                polygon = shapely.polygons(np.array(line, dtype=float))
                parts.append(polygon if polygon.is_valid else areas_of(shapely.make_valid(polygon)))
            if self._pen is not None:
                parts.append(thick_line(line, self._pen))
        return shapely.union_all(parts, grid_size=1)


def elements(file: Path, detail: str) -> list[Element]:
    return [each for each in _read(file) if each.details is None or detail in each.details.split()]


@lru_cache(maxsize=CACHED_FILES)
def _read(file: Path) -> list[Element]:
    parsed = svgelements.SVG.parse(str(file)).elements()
    found = [Element(each) for each in parsed if isinstance(each, svgelements.Shape)]
    if any(each.role not in ROLES for each in found):
        raise ValueError(f"{file.name}: every shape needs a data-role of {', '.join(ROLES)}")
    return found


def _subpaths(shape: svgelements.Shape) -> list[list[Stretch]]:
    is_placed = shape.transform.is_identity()
    if is_placed and isinstance(shape, svgelements.Circle | svgelements.Ellipse):
        centre, quarter = complex(shape.cx, shape.cy), math.tau / 4
        arcs = [_arc(centre, shape.rx, 1j * shape.ry, n * quarter, quarter) for n in range(4)]
        return [[centre + shape.rx, *arcs, centre + shape.rx]]
    if not (is_placed and isinstance(shape, svgelements.Path)):
        shape = abs(svgelements.Path(shape))
    # Iterating over a subpath itself fails on Python 3.13.
    return [list(map(_stretch, each.segments(transformed=False))) for each in shape.as_subpaths()]


def _stretch(segment: svgelements.PathSegment) -> Stretch:
    if isinstance(segment, svgelements.Arc):
        turn = complex(math.cos(angle := segment.get_rotation()), math.sin(angle))
        axes = (segment.rx * turn, 1j * segment.ry * turn)
        return _arc(complex(segment.center), *axes, segment.get_start_t(), segment.sweep)
    if isinstance(segment, svgelements.CubicBezier):
        a, b, c, d = map(complex, (segment.start, segment.control1, segment.control2, segment.end))
        return lambda t: (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
    if isinstance(segment, svgelements.QuadraticBezier):
        a, b, c = map(complex, (segment.start, segment.control, segment.end))
        return lambda t: (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c
    return complex(segment.end)


def _arc(centre: complex, across: complex, down: complex, start: float, sweep: float) -> Curve:
    return lambda t: (
        centre + across * math.cos(start + sweep * t) + down * math.sin(start + sweep * t)
    )


def _samples(subpath: list[Stretch]) -> Iterator[complex]:
    for stretch in subpath:
        if isinstance(stretch, complex):
            yield stretch
            continue
        coarse = [stretch(step / 4) for step in range(5)]
        bulge = max(abs(coarse[at] - (coarse[at - 1] + coarse[at + 1]) / 2) for at in (1, 2, 3))
        # A chord's error falls with the square of its length.
        steps = max(2, math.ceil(2 * math.sqrt(bulge / FLATNESS)))
        yield from [stretch(step / steps) for step in range(1, steps + 1)]
