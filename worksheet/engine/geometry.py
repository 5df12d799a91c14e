"""Points and lines on a grid of integers, with y pointing down."""

import math
from itertools import pairwise
from typing import NamedTuple

UNIT = 800
"""Board coordinates in one cell. Integers compare exactly on every machine."""
PAST_HALF = 0.500001
"""Added before rounding down. Ties are avoided, since machines differ in a sine's last bit."""

Point = tuple[int, int]
Line = tuple[Point, ...]
"""A polyline. A ring is a line that ends where it starts."""


class Ornament(NamedTuple):
    """A grey line, or a filled grey ring such as a pupil."""

    line: Line
    filled: bool = False


def snap(x: float, y: float) -> Point:
    """Return the nearest point."""
    return math.floor(x + PAST_HALF), math.floor(y + PAST_HALF)


def distance(a: Point, b: Point) -> float:
    # sqrt is correctly rounded everywhere; hypot has changed between Python versions.
    dx, dy = a[0] - b[0], a[1] - b[1]
    return math.sqrt(dx * dx + dy * dy)


def length(line: Line) -> float:
    if len(line) == 2:
        return distance(line[0], line[1])
    return math.fsum(map(distance, line, line[1:]))


def split(line: Line, at: float) -> tuple[Line, Line]:
    """Return the parts before and after a distance along the line. Both hold the point between."""
    passed, cut = along(line, at)
    return ((*line[:passed], cut), (cut, *line[passed:])) if passed < len(line) else (line, (cut,))


def along(line: Line, at: float) -> tuple[int, Point]:
    """Return how many points lie within this distance along the line, and the point there."""
    a = line[0]
    for index in range(1, len(line)):
        b = line[index]
        step = distance(a, b)
        if at < step:
            share = at / step
            return index, (round(a[0] + (b[0] - a[0]) * share), round(a[1] + (b[1] - a[1]) * share))
        a, at = b, at - step
    return len(line), a


def middle(line: Line) -> Point:
    if len(line) == 2:
        (ax, ay), (bx, by) = line
        return (ax + bx) // 2, (ay + by) // 2
    return along(line, length(line) / 2)[1]


def spaced(line: Line, step: float) -> Line:
    """Return points at this distance from each other along the line, from its start."""
    points, ahead = [], 0.0
    for a, b in pairwise(line):
        span = distance(a, b)
        while ahead < span:
            share = ahead / span
            points.append(snap(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))
            ahead += step
        ahead -= span
    return tuple(points)


def straightened(line: Line) -> Line:
    """Return the line without the points where it does not turn."""
    turns = [
        (x, y)
        for (ax, ay), (x, y), (bx, by) in zip(line, line[1:], line[2:], strict=False)
        # Most of a route runs along a row or a column, which is seen without arithmetic.
        if not (ax == x == bx or ay == y == by or (x - ax) * (by - y) == (y - ay) * (bx - x))
    ]
    return (line[0], *turns, line[-1])


def from_least(ring: Line) -> Line:
    """Return the ring starting at its least point, so that no library's order shows through."""
    first = ring.index(min(ring))
    return ring[first:-1] + ring[: first + 1]


def circle(centre: Point, radius: float, corners: int) -> Line:
    turns = [math.tau * (corner % corners) / corners for corner in range(corners + 1)]
    return tuple(
        snap(centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn))
        for turn in turns
    )
