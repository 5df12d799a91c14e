"""Tilings of a box, each scaled so that its paths are about as wide as a unit square's.

Tiles run clockwise on paper, and two tiles that touch list the same points along their side.
"""

import math
from collections.abc import Callable, Iterator
from itertools import product

import numpy as np

from worksheet.engine.board.tiling import Tile, Tiling
from worksheet.engine.geometry import UNIT, Line, Point, circle


def _tile(centre: Point, *corners: Point) -> Tile:
    return Tile(centre, (*corners, corners[0]))


def squares(width: int, height: int) -> Tiling:
    # A spare row above and below catches what rounding the number of rows left over.
    xs, ys = (np.arange(-UNIT, side + UNIT, UNIT, dtype=np.int64) for side in (width, height))
    top_lefts = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    ring = UNIT * np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
    points = (np.tile(top_lefts, len(ring)) + ring.ravel()).reshape(-1, 2)
    return Tiling(top_lefts + UNIT // 2, points, np.arange(len(top_lefts)).repeat(len(ring)))


def _staggered(width: int, height: int, across: int, down: int) -> Iterator[tuple[Point, bool]]:
    """Yield points over the box and past its edges, each with its chessboard colour."""
    columns, rows = (width + UNIT) // (2 * across) + 2, (height + UNIT) // (2 * down) + 2
    for row, column in product(range(-rows, rows + 1), range(-columns, columns + 1)):
        yield (width // 2 + column * across, height // 2 + row * down), (row + column) % 2 == 0


def hexagons(width: int, height: int) -> Iterator[Tile]:
    half = round(0.55 * UNIT)
    rise = round(half / math.sqrt(3))
    corners = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]
    for (x, y), is_centre in _staggered(width, height, half, 3 * rise):
        if is_centre:
            yield _tile((x, y), *((x + dx * half, y + dy * rise) for dx, dy in corners))


def triangles(width: int, height: int) -> Iterator[Tile]:
    half, tall = round(math.sqrt(3) / 2 * UNIT), 3 * UNIT // 2
    for (x, top), points_up in _staggered(width, height, half, tall):
        base = top + tall
        if points_up:
            yield _tile((x, base - tall // 3), (x, top), (x + half, base), (x - half, base))
        else:
            yield _tile((x, top + tall // 3), (x - half, top), (x + half, top), (x, base))


def _cells_in_ring(inner_radius: int) -> int:
    """Return a ring's number of cells. It doubles if the halves would be at least 0.75 wide."""
    cells = 4
    while math.tau * inner_radius / (2 * cells) >= 0.75 * UNIT:
        cells *= 2
    return cells


def rings(width: int, height: int) -> Iterator[Tile]:
    """Yield tiles in rings round the middle.

    The rings are measured inwards from half the longer side, so that one of them is the circle's
    own outline.
    """
    centre = (width // 2, height // 2)
    core = max(width, height) // 2 % UNIT or UNIT

    def edge(radius: int) -> Line:
        return circle(centre, radius, max(64, 4 * _cells_in_ring(radius)))

    yield Tile(centre, edge(core))
    for radius in range(core, math.isqrt(width**2 + height**2) // 2 + UNIT, UNIT):
        cells = _cells_in_ring(radius)
        inner, outer = edge(radius), edge(radius + UNIT)
        middles = circle(centre, radius + UNIT // 2, 2 * cells)[1::2]
        for cell, middle in enumerate(middles):
            yield _tile(middle, *_arc(outer, cell, cells), *reversed(_arc(inner, cell, cells)))


def _arc(ring: Line, part: int, parts: int) -> Line:
    step = (len(ring) - 1) // parts
    return ring[part * step : (part + 1) * step + 1]


LATTICES: dict[str, Callable[[int, int], Tiling]] = {
    "square": squares,
    "hexagon": lambda *size: Tiling.of(hexagons(*size)),
    "triangle": lambda *size: Tiling.of(triangles(*size)),
    "ring": lambda *size: Tiling.of(rings(*size)),
}
