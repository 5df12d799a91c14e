"""Estimates a request's work before it starts, so that too much is refused at once.

The weights are microseconds on the machine of docs/performance.md, rounded up.
"""

import time
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from worksheet.boards.tone import finest_division
from worksheet.errors import TooLargeError
from worksheet.puzzles.fitting import wanted_grid
from worksheet.puzzles.levels import LEVELS
from worksheet.puzzles.spec import Spec
from worksheet.puzzles.subjects import Subject, Tones, Traced, Word
from worksheet.settings.maze import MazeSettings

MOST_WORK = 15_000_000
CARVING = {"aldous-broder": 45, "wilson": 14, "division": 16}
USUAL_CARVING = 4
"""For each cell of each candidate."""
PRINTING, PRINTING_A_SHEET = 8, 6000
CUTTING, CUTTING_A_BOARD = 40, 25_000
SHAPING_A_LETTER = 25_000
TRACED_BOARD = 250_000


class Order(NamedTuple):
    """One sheet that is about to be made."""

    subject: Subject
    grid: int
    rows: int
    style: str
    algorithm: str
    carves: float
    board: Hashable
    """Equal for sheets that share a board."""

    @classmethod
    def to_choose(cls, settings: MazeSettings, subject: Subject) -> "Order":
        grid = wanted_grid(settings)
        # About one carve in three is thrown away for ending too near its start.
        carves = 1.5 * (LEVELS[settings.level].candidates if settings.level else 1)
        board = (_identity(subject), grid, settings.level)
        return cls(
            subject, grid, settings.rows or grid, settings.style, settings.algorithm, carves, board
        )

    @classmethod
    def to_rebuild(cls, spec: Spec, subject: Subject) -> "Order":
        board = (_identity(subject), spec.variation, *spec.settings().values())
        return cls(subject, spec.grid, spec.rows or spec.grid, spec.style, spec.algorithm, 1, board)

    @property
    def cells(self) -> float:
        if isinstance(self.subject, Tones):
            return 0.8 * (self.grid * finest_division(self.grid)) ** 2
        if self.style == "hidden":
            return 4 * (self.grid + 9) ** 2
        if isinstance(self.subject, Word):
            return max(0.4 * self.grid**2, 70 * len(self.subject.text))
        whole_box = getattr(self.subject, "name", "") == "rectangle"
        return self.grid * self.rows * (1 if whole_box else 0.7)

    @property
    def sheet_work(self) -> float:
        carving = CARVING.get(self.algorithm, USUAL_CARVING)
        return PRINTING_A_SHEET + self.cells * (PRINTING + self.carves * carving)

    @property
    def board_work(self) -> float:
        letters = len(self.subject.text) if isinstance(self.subject, Word) else 0
        outline = TRACED_BOARD if isinstance(self.subject, Traced) else CUTTING_A_BOARD
        return outline + letters * SHAPING_A_LETTER + self.cells * CUTTING


def _identity(subject: Subject) -> Hashable:
    return getattr(subject, "name", subject)


def refuse_too_much(field: str, orders: Sequence[Order]) -> None:
    boards = {order.board: order.board_work for order in orders}
    work = sum(order.sheet_work for order in orders) + sum(boards.values())
    if work > MOST_WORK:
        fewer = int(0.8 * len(orders) * MOST_WORK / work)
        advice = f"Ask for about {fewer} sheets at a time" if fewer else "Choose another algorithm"
        raise TooLargeError(
            field, f"That is too much work for one request. {advice}, or fewer squares across."
        )


class Deadline:
    """A backstop for what the estimate cannot know, such as names that fit no grid.

    It counts this thread's own processor time, so a busy server does not trip it.
    """

    def __init__(self, field: str) -> None:
        self._field = field
        self._end = time.thread_time() + MOST_WORK / 1e6

    def check(self) -> None:
        if time.thread_time() > self._end:
            raise TooLargeError(self._field, "That takes too long. Ask for fewer sheets at a time.")
