"""A maze on a contour board, whose ways are curves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from worksheet.engine.geometry import UNIT, Line, Point, distance
from worksheet.engine.maze.carve import Draft, finish
from worksheet.engine.maze.maze import Maze
from worksheet.engine.maze.search import link
from worksheet.engine.polygons import flattened, table_of
from worksheet.kinds.contour.build.board import OVER_BORDER, ContourBoard
from worksheet.kinds.contour.build.sizes import THIN, WHITE
from worksheet.kinds.contour.build.vectors import (
    ONE,
    Array,
    apart,
    as_points,
    directions,
    divided,
    dot,
    evened,
    integers,
)

SMOOTHINGS = 3
SHARP = -ONE * ONE // 3
"""The cosine of a turn of about 110°, as a product of two directions."""


@dataclass(frozen=True, eq=False)
class ContourMaze(Maze):
    board: ContourBoard

    def walls_by_weight(self) -> tuple[list[Line], list[Line]]:
        """Returns the inner walls: the thin ones, and then the drawing's own lines."""
        board, is_open = self.board, set(self.passages)
        thin: list[Line] = []
        bold: list[Line] = []
        for pair, door in board.doors.items():
            if pair not in is_open:
                (bold if board.costs[pair] == OVER_BORDER else thin).append(door.line)
        for number, (_, line) in enumerate(board.fixed_walls):
            (bold if number in board.fixed_borders else thin).append(line)
        return thin, bold

    def way(self, a: int, b: int) -> Line:
        """Returns a curve from anchor to anchor, which runs on smoothly into the next way."""
        if a > b:
            return self.way(b, a)[::-1]
        start, door, end = self.board.anchors[a], self._door(a, b), self.board.anchors[b]
        bends = self.board.bends.get((a, b)), self.board.bends.get((b, a))
        if self.board.clearing and b == self.end:
            # Play stops just inside the door, so the way has no point between it and the goal.
            return (*_smooth([start, *filter(None, bends), door]), end)
        if any(bends):
            return _smooth([start, *filter(None, (bends[0], door, bends[1])), end])
        one, other = self._handle(a, b), self._handle(b, a)
        # The two halves meet at the door, heading from one handle to the other.
        heading = _scaled(one, other, min(distance(start, door), distance(door, end), UNIT / 2) / 3)
        before = door[0] - heading[0], door[1] - heading[1]
        after = door[0] + heading[0], door[1] + heading[1]
        return (start, *curve((start, one, before, door), 3), *curve((door, after, other, end), 3))

    def route(self) -> Line:
        """Returns a curve from S to E that rounds each turn, as a pencil would."""
        return self._route

    def outer_walls(self) -> list[Line]:
        return list(self._outer_walls)

    @cached_property
    def _outer_walls(self) -> list[Line]:
        return super().outer_walls()

    @cached_property
    def guide(self) -> Line:
        """The route in straight lines, which the board keeps clear of the usual walls' ink."""
        board = self.board
        guide = [board.rim[self.start].middle, board.anchors[self.start]]
        for a, b in pairwise(self.solution):
            points = board.bends.get((a, b)), self._door(a, b), board.bends.get((b, a))
            guide += [*filter(None, points), board.anchors[b]]
        return (*guide, *(opening.middle for opening in self.openings[1:]))

    @cached_property
    def _route(self) -> Line:
        guide = list(self.guide)
        ways = directions(np.diff(integers(guide), axis=0))
        for at in (1 + np.flatnonzero(dot(ways[:-1], ways[1:]) < SHARP)).tolist():
            guide[at] = self._eased(*guide[at - 1 : at + 2])
        return _smooth(guide)

    def _eased(self, before: Point, corner: Point, after: Point) -> Point:
        """Returns a sharp corner pulled in as far as the walls allow, so that it is no spike."""
        start, point, end = integers([before, corner, after])
        walls, inks = self._wall_points
        reach = 3 * UNIT + abs(start - end).max() + abs(start - point).max()
        is_near = np.maximum(*abs(walls - point).T) < reach
        walls, inks = walls.compress(is_near, axis=0), inks[is_near]
        for quarters in (4, 3, 2, 1):
            moved = point + (start + end - 2 * point) * quarters // 8
            legs = [apart(walls - moved, tip - moved) for tip in (start, end)]
            if (np.minimum(*legs) - inks >= WHITE // 2).all():
                return int(moved[0]), int(moved[1])
        return corner

    @cached_property
    def _wall_points(self) -> tuple[Array, Array]:
        """The points of all the walls, and how far the ink reaches from each."""
        thin, borders = self.walls_by_weight()
        groups = [table_of(flattened(lines)) for lines in (thin, borders + self.outer_walls())]
        inks = np.repeat([THIN // 2, self.board.bold // 2], list(map(len, groups)))
        return np.concatenate(groups), inks

    @cached_property
    def _links(self) -> list[list[int]]:
        return link(len(self.board), self.passages)

    def _door(self, a: int, b: int) -> Point:
        return self.board.doors[(a, b) if a < b else (b, a)].middle

    def _handle(self, cell: int, onward: int) -> Point:
        """Returns the point that a way heads for as it leaves this cell's anchor."""
        anchor, door = self.board.anchors[cell], self._door(cell, onward)
        others = [each for each in self._links[cell] if each != onward]
        behind = self._door(cell, others[0]) if len(others) == 1 else anchor
        x, y = _scaled(behind, door, min(distance(anchor, door), UNIT / 2) / 3)
        return anchor[0] + x, anchor[1] + y


def finish_contour(tree: Draft, loops: int = 0) -> ContourMaze:
    """Returns the maze once its tree is verified."""
    assert isinstance(tree.board, ContourBoard)
    maze = finish(tree, loops)
    return ContourMaze(tree.board, maze.passages, maze.solution, maze.moves)


def curve(controls: Line, parts: int) -> list[Point]:
    """Returns points along a cubic Bézier curve, without its first."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = controls
    whole, points = parts**3, []
    for t in range(1, parts + 1):
        s = parts - t
        a, b, c, d = s**3, 3 * s * s * t, 3 * s * t * t, t**3
        x, y = a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy
        points.append(((x + whole // 2) // whole, (y + whole // 2) // whole))
    return points


def _scaled(start: Point, end: Point, length: float) -> Point:
    share = length / max(distance(start, end), 1)
    return round((end[0] - start[0]) * share), round((end[1] - start[1]) * share)


def _smooth(line: Sequence[Point]) -> Line:
    """Returns the line with its corners rounded. No point moves by much more than a step."""
    points = 16 * evened(integers(line))
    for _ in range(SMOOTHINGS):
        points[1:-1] = (points[:-2] + points[1:-1] + points[2:]) // 3
    return as_points(divided(points, 16))
