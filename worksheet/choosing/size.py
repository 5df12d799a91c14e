"""Finds the grid, and so the board, for a subject."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from worksheet.choosing.request import Request
from worksheet.errors import MazeError
from worksheet.kinds.registry import kind_of
from worksheet.puzzles.deadline import Deadline
from worksheet.settings.maze import LARGEST_GRID
from worksheet.spec import Spec
from worksheet.subjects.subject import Subject, UserSubject
from worksheet.subjects.uploaded import Traced

LEFT_OUT = "Some parts do not join the main shape, so they were left out of the maze."


class Sized(NamedTuple):
    spec: Spec
    subject: Subject
    board: Any
    """Whatever the spec's kind carves on."""
    warnings: tuple[str, ...]


def find_size(request: Request, subjects: Sequence[Subject], deadline: Deadline) -> Sized:
    """The first subject that works at the wanted size, else the first subject at a larger one."""
    for subject in subjects if len(subjects) > 1 else ():
        grid = request.wanted_grid(subject)
        if request.smallest_grid(subject) <= grid and (sized := _at(request, subject, grid)):
            return sized
    return _size_of(request, subjects[0], deadline)


def _size_of(request: Request, subject: Subject, deadline: Deadline) -> Sized:
    """A grid that was asked for is kept or refused. Any other may be raised."""
    wanted, smallest = request.wanted_grid(subject), request.smallest_grid(subject)
    for grid in _grids_from(max(wanted, smallest)):
        deadline.check()
        if sized := _at(request, subject, grid):
            break
    else:
        raise subject.too_thin()
    if grid == wanted:
        return sized
    needs = f"{subject.called} needs at least {grid} squares across"
    if grid > smallest:
        needs = f"{subject.called} loses too much at {wanted} squares across, but works at {grid}"
    if request.settings.grid:
        raise MazeError("grid", f"{needs}.")
    raised = (f"{needs}, so the maze is that size.",) if request.level else ()
    return sized._replace(warnings=raised + sized.warnings)


def _at(request: Request, subject: Subject, grid: int) -> Sized | None:
    spec = request.spec(subject, grid)
    kind = kind_of(spec)
    if not (board := kind.board(spec, subject)):
        return None
    warnings = subject.warnings if isinstance(subject, UserSubject) else ()
    if kind.left_out(board) > 0.01 or (isinstance(subject, Traced) and subject.outline.decoration):
        warnings += (LEFT_OUT,)
    return Sized(spec, subject, board, warnings)


def _grids_from(grid: int) -> Iterator[int]:
    """One by one while boards are cheap, then in longer strides."""
    tries = 0
    while grid < LARGEST_GRID:
        yield grid
        tries += 1
        grid += 1 if tries < 8 and grid < 40 else 1 + grid // 8
    if tries or grid == LARGEST_GRID:
        yield LARGEST_GRID
