"""Finds the grid, and so the board, for a subject."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheet.boards.board import Board
from worksheet.errors import MazeError
from worksheet.pictures.catalogue import Picture
from worksheet.pictures.silhouette import VARIATIONS
from worksheet.puzzles.building import UNVARIED, board_for
from worksheet.puzzles.codes import fingerprint
from worksheet.puzzles.deadline import Deadline
from worksheet.puzzles.levels import LEVELS
from worksheet.puzzles.spec import Spec
from worksheet.puzzles.subjects import Subject, Tones, Traced, Word
from worksheet.settings.maze import LARGEST_GRID, MazeSettings

USUAL_GRIDS = {"silhouette": 21, "tone": 40, "hidden": 40}
THINNEST_STROKE, SLIM_STROKE, FULL_STROKE = 1.4, 1.7, 2.4
"""The mean width of a word's strokes, in cells."""


class Fit(NamedTuple):
    spec: Spec
    subject: Subject
    board: Board
    warnings: tuple[str, ...]


def fit(
    settings: MazeSettings, subjects: Sequence[Subject], variation: int, deadline: Deadline
) -> Fit:
    """The first subject that works at the wanted size, else the first subject at a larger one."""
    grid = wanted_grid(settings)
    for subject in subjects if len(subjects) > 1 else ():
        spec = spec_for(settings, subject, grid, variation)
        if smallest_grid(settings, subject) <= grid and (board := board_for(spec, subject)):
            return Fit(spec, subject, board, _left_out(subject, board))
    return _fit_one(settings, subjects[0], variation, deadline)


def _fit_one(settings: MazeSettings, subject: Subject, variation: int, deadline: Deadline) -> Fit:
    """A grid that was asked for is kept or refused. Any other may be raised."""
    wanted = wanted_grid(settings, subject)
    if isinstance(subject, Tones):
        subject = subject.at_grid(wanted)
    start = max(wanted, smallest_grid(settings, subject))
    for grid in [start] if isinstance(subject, Tones) else _grids_from(start):
        deadline.check()
        spec = spec_for(settings, subject, grid, variation)
        if board := board_for(spec, subject):
            break
    else:
        raise _impossible(settings, subject)
    if grid == wanted:
        return Fit(spec, subject, board, _left_out(subject, board))
    needs = f"{_called(subject)} needs at least {grid} squares across"
    if grid > smallest_grid(settings, subject):
        needs = f"{_called(subject)} loses too much at {wanted} squares across, but works at {grid}"
    if settings.grid:
        raise MazeError("grid", f"{needs}.")
    raised = (f"{needs}, so the maze is that size.",) if settings.level else ()
    return Fit(spec, subject, board, raised + _left_out(subject, board))


def wanted_grid(settings: MazeSettings, subject: Subject | None = None) -> int:
    if settings.grid or settings.level:
        return settings.grid or LEVELS[settings.level or 0].grid
    if not isinstance(subject, Word):
        return USUAL_GRIDS[settings.style]
    slim, full = (subject.lettering.grid_for(cells) for cells in (SLIM_STROKE, FULL_STROKE))
    if settings.style == "hidden":
        return min(LARGEST_GRID, max(28, 2 * slim))
    # A long word gives up some width of stroke to keep its paths wide enough for a pencil.
    return min(LARGEST_GRID, max(15, slim, min(full, 75)))


def smallest_grid(settings: MazeSettings, subject: Subject) -> int:
    cells_in_pixel = 2 if settings.style == "hidden" else 1
    if isinstance(subject, Picture):
        return cells_in_pixel * subject.min_grid[detail_of(settings)]
    if isinstance(subject, Word):
        return cells_in_pixel * subject.lettering.grid_for(THINNEST_STROKE)
    return 0


def detail_of(settings: MazeSettings) -> str:
    if settings.level and not settings.given("detail"):
        return LEVELS[settings.level].detail
    return settings.detail


def _grids_from(grid: int) -> Iterator[int]:
    """One by one while boards are cheap, then in longer strides."""
    tries = 0
    while grid < LARGEST_GRID:
        yield grid
        tries += 1
        grid += 1 if tries < 8 and grid < 40 else 1 + grid // 8
    if tries or grid == LARGEST_GRID:
        yield LARGEST_GRID


def spec_for(settings: MazeSettings, subject: Subject, grid: int, variation: int) -> Spec:
    shared = {"style", "outline", "lattice", "algorithm", "loops", "ends", "format"}
    spec = Spec(grid, detail=detail_of(settings), **settings.model_dump(include=shared))
    if not isinstance(subject, Picture):
        source = "word" if isinstance(subject, Word) else "image"
        return replace(spec, source=source, fingerprint=fingerprint(subject.payload))
    # A stretch changes the board enough to shift its decisions, so a level only mirrors.
    ways = 2 if settings.level else len(VARIATIONS)
    return replace(
        spec,
        picture=subject.name,
        fingerprint=fingerprint(subject.name.encode()) if settings.style == "hidden" else 0,
        rows=(settings.rows or grid) if subject.name == "rectangle" else 0,
        variation=0 if subject.name in UNVARIED else variation % ways,
    )


def _called(subject: Subject) -> str:
    """Never the word itself: it may be a name, and warnings travel in headers."""
    if isinstance(subject, Picture):
        return f"The {subject.noun}"
    return "This word" if isinstance(subject, Word) else "This picture"


def _left_out(subject: Subject, board: Board) -> tuple[str, ...]:
    if board.left_out > 0.01 or (isinstance(subject, Traced) and subject.silhouette.decoration):
        return ("Some parts do not join the main shape, so they were left out of the maze.",)
    return ()


def _impossible(settings: MazeSettings, subject: Subject) -> MazeError:
    if isinstance(subject, Word):
        return MazeError("word", "This word is too long or too fine for this maze. Shorten it.")
    field = "picture" if isinstance(subject, Picture) else "image"
    advice = "a tone maze" if field == "image" and settings.style != "tone" else "another picture"
    return MazeError(field, f"{_called(subject)} is too thin to hold this maze. Try {advice}.")
