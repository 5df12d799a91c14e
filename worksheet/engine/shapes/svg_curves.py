"""An SVG shape's curves as points. svgelements takes several times the time and the memory."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import svgelements

FLATNESS = 0.0301
"""How far, in the drawing's units, a chord may stray from its curve."""


class Cubic(NamedTuple):
    a: complex
    b: complex
    c: complex
    d: complex

    def at(self, t: float) -> complex:
        a, b, c, d = self
        return (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d


class Arc(NamedTuple):
    centre: complex
    across: complex
    down: complex
    start: float
    sweep: float

    def at(self, t: float) -> complex:
        angle = self.start + self.sweep * t
        return self.centre + self.across * math.cos(angle) + self.down * math.sin(angle)


Stretch = Cubic | Arc | complex
"""A curve runs from 0 to 1. A point is where a straight line leads."""


def subpaths_of(shape: svgelements.Shape) -> list[list[Stretch]]:
    is_placed = shape.transform.is_identity()
    if is_placed and isinstance(shape, svgelements.Circle | svgelements.Ellipse):
        centre, quarter = complex(shape.cx, shape.cy), math.tau / 4
        axes = (complex(shape.rx), 1j * shape.ry)
        arcs = [Arc(centre, *axes, number * quarter, quarter) for number in range(4)]
        return [[centre + shape.rx, *arcs, centre + shape.rx]]
    if not (is_placed and isinstance(shape, svgelements.Path)):
        shape = abs(svgelements.Path(shape))
    # Iterating over a subpath itself fails on Python 3.13.
    return [list(map(_stretch, each.segments(transformed=False))) for each in shape.as_subpaths()]


def _stretch(segment: svgelements.PathSegment) -> Stretch:
    if isinstance(segment, svgelements.Arc):
        turn = complex(math.cos(angle := segment.get_rotation()), math.sin(angle))
        axes = (segment.rx * turn, 1j * segment.ry * turn)
        return Arc(complex(segment.center), *axes, segment.get_start_t(), segment.sweep)
    if isinstance(segment, svgelements.CubicBezier):
        points = (segment.start, segment.control1, segment.control2, segment.end)
        return Cubic(*map(complex, points))
    if isinstance(segment, svgelements.QuadraticBezier):
        start, control, end = map(complex, (segment.start, segment.control, segment.end))
        return Cubic(start, (start + 2 * control) / 3, (end + 2 * control) / 3, end)
    return complex(segment.end)


def samples(subpath: list[Stretch]) -> Iterator[complex]:
    for stretch in subpath:
        if isinstance(stretch, complex):
            yield stretch
            continue
        a, b, c, d, e = map(stretch.at, (0.0, 0.25, 0.5, 0.75, 1.0))
        bulge = max(abs(b - (a + c) / 2), abs(c - (b + d) / 2), abs(d - (c + e) / 2))
        # A chord's error falls with the square of its length.
        steps = max(2, math.ceil(2 * math.sqrt(bulge / FLATNESS)))
        yield from [stretch.at(step / steps) for step in range(1, steps + 1)]
