"""Estimates a request's work before it starts, so that too much is refused at once.

The weights are microseconds on the machine of docs/performance.md, rounded up.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheet.errors import TooLargeError
from worksheet.kinds.registry import kind_of
from worksheet.spec import Spec
from worksheet.subjects.subject import Subject, UserSubject
from worksheet.subjects.uploaded import Traced
from worksheet.subjects.word import Word

MOST_WORK = 11_000_000

# For each cell.
CARVING = {"backtracker": 2.4, "aldous-broder": 25, "wilson": 9, "division": 11}
USUAL_CARVING, WANDERING = 4.5, 800
PRINTING, OPENING_LOOPS = 12, 10
CUTTING = {"square": 90, "triangle": 90, "hexagon": 150, "ring": 170, "winding": 1500}

A_SHEET, A_BOARD, A_LETTER, A_TRACED_OUTLINE = 8_000, 25_000, 15_000, 250_000


class Effort(NamedTuple):
    """Of one sheet that is about to be made."""

    sheet_work: float
    board_work: float
    board: Hashable
    """Equal for sheets that share a board."""

    @classmethod
    def of(cls, spec: Spec, subject: Subject, carves: float = 1) -> "Effort":
        cells = kind_of(spec).cells(spec, subject)
        carving = carves * CARVING.get(spec.algorithm, USUAL_CARVING)
        carving = WANDERING if spec.lattice == "winding" else carving
        sheet_work = A_SHEET + cells * (carving + PRINTING + OPENING_LOOPS * bool(spec.loops))
        board_work = A_BOARD + cells * CUTTING[spec.lattice]
        board_work += A_LETTER * len(subject.text) if isinstance(subject, Word) else 0
        board_work += A_TRACED_OUTLINE * isinstance(subject, Traced)
        own = subject.payload if isinstance(subject, UserSubject) else None
        return cls(sheet_work, board_work, (replace(spec, carve=0), own))


def refuse_too_much(field: str, efforts: Sequence[Effort]) -> None:
    boards = {effort.board: effort.board_work for effort in efforts}
    work = sum(effort.sheet_work for effort in efforts) + sum(boards.values())
    if work > MOST_WORK:
        fewer = int(0.8 * len(efforts) * MOST_WORK / work)
        advice = f"Ask for about {fewer} sheets at a time" if fewer else "Choose another algorithm"
        raise TooLargeError(
            field, f"That is too much work for one request. {advice}, or fewer squares across."
        )
