"""A different maze for every pupil.

A pupil's maze depends on the set's seed, their row and their level, and on the rows above only
to avoid a repeat. So respelling a name or adding a row at the end changes nobody else's.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from worksheet.errors import MazeError
from worksheet.pages.printout import name_rows
from worksheet.pages.sheet import Sheet
from worksheet.puzzles.choosing import choose, new_seed, subjects_for, variation_for
from worksheet.puzzles.deadline import Deadline
from worksheet.puzzles.fitting import Fit, fit
from worksheet.puzzles.making import read_upload
from worksheet.puzzles.puzzle import Puzzle
from worksheet.puzzles.subjects import Subject, Upload, Word
from worksheet.puzzles.work import Order, refuse_too_much
from worksheet.settings.class_set import Pupil
from worksheet.settings.maze import REPRINT_FROM, MazeSettings

TRIES_FOR_A_NEW_MAZE = 12

Progress = Callable[[int], None]
"""Told the number of sheets in the set, after each one is made."""


class ClassSet(NamedTuple):
    seed: str
    sheets: list[Sheet]
    warnings: list[str]


class _Place(NamedTuple):
    row: int
    name: str
    settings: MazeSettings
    subjects: Sequence[Subject]
    own_word: Word | None


def make_class_set(
    settings: MazeSettings,
    pupils: Sequence[Pupil],
    name_mazes: bool = False,
    upload: Upload | None = None,
    progress: Progress = lambda total: None,
) -> ClassSet:
    if field := settings.at_most_one(*REPRINT_FROM):
        raise MazeError(
            field, "A class set makes new mazes. To print old ones, use the reprint page."
        )
    seed = (settings.seed or new_seed()).strip()
    places = _places(
        settings, pupils, subjects_for(settings, seed, upload or read_upload(settings)), name_mazes
    )
    orders = [Order.to_choose(p.settings, p.own_word or p.subjects[0]) for p in places]
    refuse_too_much("count", orders)
    deadline = Deadline("count")
    # A mix goes through more boards than the shared cache holds.
    fits: dict[Hashable, Fit] = {}
    seen: set[Hashable] = set()
    rows_by_warning: dict[str, list[int]] = defaultdict(list)
    sheets = []
    for place, order in zip(places, orders, strict=True):
        deadline.check()
        key = (order.board, place.settings.level, id(place.subjects[0]))
        if key not in fits:
            # One variation for the whole set is fair, and lets its sheets share their boards.
            fits[key] = _fit(place, variation_for(seed), deadline)
        puzzle, warnings = _new_maze(place, fits[key], seed, seen)
        for warning in warnings:
            rows_by_warning[warning].append(place.row)
        sheets.append(Sheet(puzzle, place.name))
        progress(len(places))
    summary = [f"{name_rows(rows).capitalize()}: {text}" for text, rows in rows_by_warning.items()]
    return ClassSet(seed, sheets, summary)


def _places(
    settings: MazeSettings, pupils: Sequence[Pupil], subjects: Sequence[Subject], name_mazes: bool
) -> list[_Place]:
    # Namesakes share one word, and with it its board.
    words = {pupil.name: Word.of(pupil.name) for pupil in pupils if name_mazes and pupil.name}
    places = []
    for index, pupil in enumerate(pupils):
        own = settings.model_copy(update={"level": pupil.level}) if pupil.level else settings
        own.check()
        # A mix deals the pictures out in turn, so that neighbours never share one.
        first = index % len(subjects)
        word = words.get(pupil.name)
        places.append(
            _Place(index + 1, pupil.name, own, [*subjects[first:], *subjects[:first]], word)
        )
    return places


def _fit(place: _Place, variation: int, deadline: Deadline) -> Fit:
    if place.own_word:
        try:
            return fit(place.settings, [place.own_word], variation, deadline)
        except MazeError:
            deadline.check()
            fitted = fit(place.settings, place.subjects, variation, deadline)
            warning = "The name is too long or too fine for a maze, so the sheet has a picture."
            return fitted._replace(warnings=(*fitted.warnings, warning))
    return fit(place.settings, place.subjects, variation, deadline)


def _new_maze(
    place: _Place, fitted: Fit, seed: str, seen: set[Hashable]
) -> tuple[Puzzle, tuple[str, ...]]:
    for attempt in range(TRIES_FOR_A_NEW_MAZE):
        puzzle = choose(place.settings, fitted, f"{seed}/{place.row}/{attempt}")
        identity = (puzzle.maze.board.anchors, tuple(sorted(puzzle.maze.passages)))
        if identity not in seen:
            seen.add(identity)
            return puzzle, puzzle.warnings
    repeat = "This small picture has run out of different mazes, so one is used again."
    return puzzle, (*puzzle.warnings, repeat)
