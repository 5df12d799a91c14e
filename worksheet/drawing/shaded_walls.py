"""Walls whose widths draw a photograph.

Carving leaves some cells with three walls and some with none. Widths make up for that, so that
each small patch has the ink that the photograph asks for.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property

import numpy as np

from worksheet.boards.tone import SHADED_WIDTHS
from worksheet.drawing.linework import Layers
from worksheet.drawing.marks import Mark, Stroke
from worksheet.drawing.walls import Walls
from worksheet.geometry import UNIT, Line

ROUNDS, GAIN = 10, 0.9
STEP = UNIT // 40
FRAME = 0.3 * UNIT
IN_THE_ANSWER = 0.07 * UNIT, 0.15 * UNIT
ROUTE = 0.5 * UNIT


class ShadedWalls(Walls):
    @cached_property
    def _even_walls(self) -> list[Stroke]:
        by_width: dict[int, list[Line]] = defaultdict(list)
        for width, line in zip(self._widths().tolist(), self.maze.inner_walls(), strict=True):
            by_width[width].append(line)
        inner = [Stroke(lines, width) for width, lines in sorted(by_width.items())]
        return [*inner, Stroke(self.maze.outer_walls(), FRAME)]

    @property
    def usual_white(self) -> float:
        return UNIT - SHADED_WIDTHS[1]

    def _widths(self) -> np.ndarray:
        """For each inner wall."""
        board = self.maze.board
        columns, rows = (np.array(board.anchors) // UNIT).T
        one, other = np.array(self.maze.cells_beside_walls(), int).reshape(-1, 2).T
        wanted = np.array(board.wall_widths) / UNIT
        widths = (wanted[one] + wanted[other]) / 2
        lack = np.zeros((rows.max() + 1, columns.max() + 1))
        for _ in range(ROUNDS):
            inked = sum(np.bincount(cells, widths / 2, len(board)) for cells in (one, other))
            lack[rows, columns] = wanted - inked
            nearby = _softened(lack)[rows, columns]
            widths = widths + GAIN * (nearby[one] + nearby[other]) / 2
            widths = widths.clip(*np.divide(SHADED_WIDTHS, UNIT))
        return np.asarray(np.rint(widths * UNIT / STEP).astype(int) * STEP).clip(*SHADED_WIDTHS)

    def route(self) -> list[Mark]:
        return [Stroke([self.maze.route()], ROUTE)]

    def over_answer(self) -> Layers:
        """Among thick walls any line would be lost, so they shrink to hairlines."""
        thin = (np.interp(each.width, SHADED_WIDTHS, IN_THE_ANSWER) for each in self.walls)
        pairs = zip(self.walls, thin, strict=True)
        return {"Walls": [replace(each, width=float(width)) for each, width in pairs]}


def _softened(values: np.ndarray) -> np.ndarray:
    for _ in range(2):
        padded = np.pad(values, ((1, 1), (0, 0)), mode="edge")
        values = ((padded[:-2] + 2 * padded[1:-1] + padded[2:]) / 4).T
    return values
