"""A maze fitted into a box: the one routine that draws both puzzle and answer."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from worksheet.drawing import markers
from worksheet.drawing.marks import BLACK, Box, Fill, Layer, Mark, Stroke
from worksheet.geometry import UNIT, Line
from worksheet.mazes.maze import Maze

DECORATION_GREY = "#808080"
ROUTE_GREY = "#b8b8b8"
SHADE_GREY = "#999999"


class Pen(NamedTuple):
    """How a maze is inked."""

    bold: bool = False
    symbols: bool = False
    smallest_letter: float = 0
    """In millimetres."""
    shading: Sequence[Line] = ()


def wall_widths(cell_mm: float, bold: bool) -> tuple[float, float]:
    """Inner wall and outline, in cells. The boards leave room for the widest of these."""
    if bold:
        inner = min(0.125, 2.4 / cell_mm)
        return inner, inner * 1.42
    inner = min(0.1, max(0.07, 0.3 / cell_mm), 1.3 / cell_mm)
    return inner, min(0.17, inner * 1.9)


class Figure:
    def __init__(self, maze: Maze, box: Box, pen: Pen) -> None:
        self.maze, self.pen = maze, pen
        self._ends = (maze.board.rim[maze.start], maze.board.rim[maze.end])
        self._letter: float = maze.board.letter_height
        # Larger letters shrink the maze, which shrinks the letters: a few rounds settle it.
        for _ in range(6):
            self._fit(box)
            if self._letter * self.scale >= pen.smallest_letter:
                break
            self._letter = 1.06 * pen.smallest_letter / self.scale

    def _fit(self, box: Box) -> None:
        board = self.maze.board
        self._spots = markers.letter_spots(board, self._ends, self._letter)
        labels = markers.reach(board, self._ends, self._spots, self._letter)
        xs, ys = zip(*board.extent, *labels, strict=True)
        pad = 0.17 * UNIT
        ink = Box(min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad)
        self.scale = min(box.width / ink.width, box.height / ink.height)
        self.size = (ink.width * self.scale, ink.height * self.scale)
        self._origin = (
            (box.left + box.right - (ink.left + ink.right) * self.scale) / 2,
            (box.top + box.bottom - (ink.top + ink.bottom) * self.scale) / 2,
        )

    @property
    def cell_mm(self) -> float:
        return self.scale * UNIT

    @property
    def path_mm(self) -> float:
        """The white between two inner walls."""
        widest = max(self.maze.board.wall_widths, default=0) / UNIT
        return self.cell_mm * (1 - (widest or wall_widths(self.cell_mm, self.pen.bold)[0]))

    def layers(self, answer: bool) -> list[Layer]:
        """The puzzle holds no route at all, not even a hidden one."""
        if not answer:
            return self._puzzle
        if self.pen.shading:
            shade = self._layer("Shade", Fill(self.pen.shading, SHADE_GREY))
            line = self._layer("Route", Stroke([self.maze.route()], 0.16 * UNIT, BLACK, UNIT))
            return [shade, line, *self._puzzle]
        route = [self.maze.route()]
        # A copier may drop the grey or blacken it; no wall is ever a row of dots.
        band, dots = (
            Stroke(route, 0.28 * UNIT, ROUTE_GREY),
            Stroke(route, 0.2 * UNIT, BLACK, 0.4 * UNIT),
        )
        return [self._layer("Route", band, dots), *self._puzzle]

    @cached_property
    def walls(self) -> list[Stroke]:
        """The inner walls by their width, then the outline."""
        inner, outer = (width * UNIT for width in wall_widths(self.cell_mm, self.pen.bold))
        walls, widths = self.maze.inner_walls(), self.maze.board.wall_widths
        outline = Stroke(self.maze.outer_walls(), max(widths, default=outer))
        if not widths:
            return [Stroke(walls, inner), outline]
        by_width: dict[int, list[Line]] = defaultdict(list)
        for (a, b), line in zip(self.maze.cells_beside_walls(), walls, strict=True):
            by_width[(widths[a] + widths[b]) // 2].append(line)
        return [*(Stroke(lines, width) for width, lines in sorted(by_width.items())), outline]

    @cached_property
    def _puzzle(self) -> list[Layer]:
        board = self.maze.board
        patches = [line for line, filled in board.decoration if filled]
        lines = [line for line, filled in board.decoration if not filled]
        line_mm = min(0.8, max(0.3, 0.06 * self.cell_mm))
        decoration = (
            Fill(patches, DECORATION_GREY),
            Stroke(lines, line_mm / self.scale, DECORATION_GREY),
        )
        labels = markers.draw_markers(
            board, self._ends, self._spots, self._letter, self.pen.symbols
        )
        return [
            self._layer("Decoration", *decoration),
            self._layer("Walls", *self.walls),
            self._layer("Labels", *labels),
        ]

    def _layer(self, tag: str, *marks: Mark) -> Layer:
        return Layer(tag, marks, self.scale, self._origin)
