"""The cells that a maze is carved on, with the geometry needed to draw it."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from worksheet.engine.geometry import UNIT, Line, Ornament, Point
from worksheet.engine.polygons import table_of

Pair = tuple[int, int]
"""Two cells, the lower number first."""


class Graph(NamedTuple):
    """All that a generator sees. Only the square lattice has a column and row for each cell."""

    neighbours: tuple[tuple[int, ...], ...]
    places: tuple[Point, ...] = ()


class Door(NamedTuple):
    """A wall that could be opened, and the point where a route would cross it."""

    line: Line
    middle: Point


class Opening(NamedTuple):
    """Where a rim cell would open to the outside."""

    gap: tuple[float, float]
    """Where the gap starts and ends, as distances along the outer boundary."""
    middle: Point
    near: Point
    """The end of the arrow that is nearer the wall."""
    far: Point
    letter: Point


class Clearing(NamedTuple):
    """Several cells merged into one, whose anchor is where the goal stands."""

    cell: int
    ring: Line
    room: int
    """The distance from its anchor to the nearest wall."""


class Renumbering(NamedTuple):
    """Where the parts of a board with a clearing were, on the board without it."""

    cells: list[int]
    """Each cell's earlier number. The clearing has that of one of its cells."""
    doors: dict[Pair, Pair]
    fixed_walls: list[Pair | int]
    """For each fixed wall, the door that it was, or its earlier place among the fixed walls."""


@dataclass(frozen=True, eq=False)
class Board:
    graph: Graph
    anchors: tuple[Point, ...]
    """A point well inside each cell."""
    doors: dict[Pair, Door]
    fixed_walls: tuple[tuple[Pair, Line], ...]
    """Sides between cells that are too narrow to be doors."""
    outline: tuple[Line, ...]
    """The outer boundary, then each hole."""
    rim: dict[int, Opening]
    size: Point
    letter_height: int
    decoration: tuple[Ornament, ...] = ()
    kept: float = 1
    """The share of the silhouette that the maze fills."""
    left_out: float = 0
    """The share of the silhouette that could not join the maze, and is drawn in grey."""
    wall_widths: tuple[int, ...] = ()
    """The wall width for each cell of a tone board. For other boards the page chooses."""
    reads_leftwards: bool = False
    """Whether it is a word in a right-to-left script, so that S belongs on the right."""
    clearing: Clearing | None = None
    crossings: tuple[Pair, ...] = ()
    """The upper cell and the lower of each bridge. They have the same anchor."""

    def __len__(self) -> int:
        return len(self.anchors)

    def __getstate__(self) -> dict[str, Any]:
        """Leave what can be worked out again out of a pickle."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def carried_over(self, old: Renumbering) -> dict[str, Any]:
        """Return the fields that a subclass keeps by cell or by wall, renumbered for a clearing."""
        return {}

    @cached_property
    def door_lines(self) -> dict[Pair, Line]:
        return {pair: door.line for pair, door in self.doors.items()}

    @cached_property
    def anchor_table(self) -> np.ndarray:
        return table_of(self.anchors)

    @cached_property
    def extent(self) -> Line:
        """Return two opposite corners of the box round the outline and the decoration."""
        lines = [self.outline[0], *(ornament.line for ornament in self.decoration)]
        xs, ys = zip(*(point for line in lines for point in line), strict=True)
        return (min(xs), min(ys)), (max(xs), max(ys))


def square_places(anchors: tuple[Point, ...]) -> tuple[Point, ...]:
    return tuple((x // UNIT, y // UNIT) for x, y in anchors)
