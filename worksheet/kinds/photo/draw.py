"""Walls whose widths draw a photograph."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from itertools import groupby

import numpy as np

from worksheet.engine.geometry import UNIT, Line, Point
from worksheet.kinds.photo.build.boards import FRAME, SHADED_WIDTHS
from worksheet.kinds.photo.build.pencil import WIDTHS
from worksheet.render.colours import faded
from worksheet.render.linework import Layers
from worksheet.render.marks import BLACK, Fill, Mark, Stroke
from worksheet.render.walls import Walls

IN_THE_ANSWER = 0.07 * UNIT, 0.15 * UNIT
ROUTE = 0.45 * UNIT
DARKEST_FLOOR = 0.3
"""Of black. A copier may blacken a darker grey, and the paths with it."""


class ShadedWalls(Walls):
    @cached_property
    def _even_walls(self) -> list[Stroke]:
        *inner, outline = super()._even_walls
        return [*inner, replace(outline, width=FRAME)]

    def route(self) -> list[Mark]:
        return [Stroke([self.maze.route()], ROUTE)]

    def over_answer(self) -> Layers:
        """Return the walls as hairlines, since the answer would be lost among thick ones."""
        thin = np.interp([each.width for each in self.walls], SHADED_WIDTHS, IN_THE_ANSWER)
        pairs = zip(self.walls, thin.tolist(), strict=True)
        return {"Walls": [replace(each, width=width) for each, width in pairs]}


class TintedWalls(ShadedWalls):
    """A pale grey floor under the thick walls joins them into shapes that show across a room."""

    def under_route(self) -> Layers:
        if self.pen.colour == "none":
            return {}
        board, half = self.maze.board, UNIT // 2
        runs: defaultdict[int, list[Line]] = defaultdict(list)
        cells = sorted(zip(board.anchors, board.wall_widths, strict=True), key=_row_and_column)
        for (y, width), run in groupby(cells, lambda cell: (cell[0][1], cell[1])):
            across = [x for (x, _), _ in run]
            left, right, top, bottom = across[0] - half, across[-1] + half, y - half, y + half
            runs[width].append(
                ((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
            )
        return {
            "Tint": [
                Fill(rings, faded(BLACK, float(np.interp(width, WIDTHS, (0, DARKEST_FLOOR)))))
                for width, rings in sorted(runs.items())
                if width > WIDTHS[0]
            ]
        }


def _row_and_column(cell: tuple[Point, int]) -> Point:
    (x, y), _ = cell
    return y, x
