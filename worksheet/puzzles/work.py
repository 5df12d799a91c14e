"""Estimates a request's work before it starts, so that too much is refused at once.

The weights are microseconds on the machine of docs/performance.md, rounded up.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheet.boards.tone import finest_division
from worksheet.errors import TooLargeError
from worksheet.puzzles.fitting import spec_for, wanted_grid
from worksheet.puzzles.levels import LEVELS
from worksheet.puzzles.spec import Spec
from worksheet.puzzles.subjects import Own, Subject, Tones, Traced, Word
from worksheet.settings.maze import MazeSettings

MOST_WORK = 11_000_000

# For each cell.
CARVING = {"backtracker": 2.4, "aldous-broder": 25, "wilson": 9, "division": 11}
USUAL_CARVING = 4.5
PRINTING, OPENING_LOOPS = 12, 10
CUTTING = {"square": 90, "triangle": 90, "hexagon": 150, "ring": 170}

A_SHEET, A_BOARD, A_LETTER, A_TRACED_OUTLINE = 8_000, 25_000, 15_000, 250_000


class Order(NamedTuple):
    """One sheet that is about to be made."""

    sheet_work: float
    board_work: float
    board: Hashable
    """Equal for sheets that share a board."""

    @classmethod
    def to_choose(cls, settings: MazeSettings, subject: Subject) -> "Order":
        spec = spec_for(settings, subject, wanted_grid(settings), variation=0)
        # About one carve in three is thrown away for ending too near its start.
        carves = 1.5 * (LEVELS[settings.level].candidates if settings.level else 1)
        return cls.to_rebuild(spec, subject, carves)

    @classmethod
    def to_rebuild(cls, spec: Spec, subject: Subject, carves: float = 1) -> "Order":
        cells = _cells(spec, subject)
        carving = carves * CARVING.get(spec.algorithm, USUAL_CARVING)
        sheet_work = A_SHEET + cells * (carving + PRINTING + OPENING_LOOPS * bool(spec.loops))
        board_work = A_BOARD + cells * CUTTING[spec.lattice]
        board_work += A_LETTER * len(subject.text) if isinstance(subject, Word) else 0
        board_work += A_TRACED_OUTLINE * isinstance(subject, Traced)
        own = subject.payload if isinstance(subject, Own) else None
        return cls(sheet_work, board_work, (replace(spec, carve=0), own))


def _cells(spec: Spec, subject: Subject) -> float:
    if isinstance(subject, Tones):
        return 0.6 * (spec.grid * finest_division(spec.grid)) ** 2
    if spec.style == "hidden":
        return 2 * (spec.grid + 9) ** 2
    if isinstance(subject, Word):
        return max(0.4 * spec.grid**2, 60 * len(subject.text))
    return spec.grid * (spec.rows or 0.7 * spec.grid)


def refuse_too_much(field: str, orders: Sequence[Order]) -> None:
    boards = {order.board: order.board_work for order in orders}
    work = sum(order.sheet_work for order in orders) + sum(boards.values())
    if work > MOST_WORK:
        fewer = int(0.8 * len(orders) * MOST_WORK / work)
        advice = f"Ask for about {fewer} sheets at a time" if fewer else "Choose another algorithm"
        raise TooLargeError(
            field, f"That is too much work for one request. {advice}, or fewer squares across."
        )
