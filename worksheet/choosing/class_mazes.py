"""A different maze for every pupil.

A pupil's maze depends on the set's seed, their row and their level, and on the rows above only
to avoid a repeat. So respelling a name or adding a row at the end changes nobody else's.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from worksheet.choosing.one_maze import choose_carve
from worksheet.choosing.request import Request
from worksheet.choosing.seeds import new_seed
from worksheet.choosing.size import Sized, find_size
from worksheet.errors import MazeError, name_rows
from worksheet.formats.registry import format_for
from worksheet.puzzles.deadline import Deadline
from worksheet.puzzles.puzzle import Puzzle
from worksheet.puzzles.work import refuse_too_much
from worksheet.settings.class_set import Pupil
from worksheet.settings.maze import REPRINT_FROM, MazeSettings
from worksheet.subjects.subject import Subject
from worksheet.subjects.uploaded import Upload
from worksheet.subjects.word import Word

TRIES_FOR_A_NEW_MAZE = 12

Progress = Callable[[int], None]
"""Told the number of sheets in the set, after each one is made."""


class ClassMazes(NamedTuple):
    seed: str
    puzzles: list[Puzzle]
    """One for each pupil."""
    warnings: list[str]


class _Place(NamedTuple):
    row: int
    request: Request
    subjects: Sequence[Subject]
    own_word: Word | None


def choose_class_mazes(
    settings: MazeSettings,
    pupils: Sequence[Pupil],
    name_mazes: bool = False,
    upload: Upload | None = None,
    progress: Progress = lambda total: None,
) -> ClassMazes:
    if field := settings.at_most_one(*REPRINT_FROM):
        raise MazeError(
            field, "A class set makes new mazes. To print old ones, use the reprint page."
        )
    places = _places(settings, pupils, name_mazes, upload)
    efforts = [place.request.effort(place.own_word or place.subjects[0]) for place in places]
    refuse_too_much("count", efforts)
    deadline = Deadline("count")
    # A mix goes through more boards than the shared cache holds.
    sizes: dict[Hashable, Sized] = {}
    seen: set[Hashable] = set()
    rows_by_warning: dict[str, list[int]] = defaultdict(list)
    puzzles = []
    for place, effort in zip(places, efforts, strict=True):
        deadline.check()
        key = (effort.board, place.request.settings.level, id(place.subjects[0]))
        if key not in sizes:
            sizes[key] = _size(place, deadline)
        puzzle, warnings = _new_maze(place, sizes[key], seen)
        for warning in warnings:
            rows_by_warning[warning].append(place.row)
        puzzles.append(puzzle)
        progress(len(places))
    summary = [f"{name_rows(rows).capitalize()}: {text}" for text, rows in rows_by_warning.items()]
    return ClassMazes(places[0].request.seed, puzzles, summary)


def _places(
    settings: MazeSettings, pupils: Sequence[Pupil], name_mazes: bool, upload: Upload | None
) -> list[_Place]:
    own = [settings if each.level is None else settings.at_level(each.level) for each in pupils]
    for each in own:
        each.check()
    # One seed for the variation of the whole set is fair, and lets its sheets share their boards.
    rules, seed = format_for(*own), (settings.seed or new_seed()).strip()
    subjects = Request(own[0], rules, seed).subjects(upload)
    # Namesakes share one word, and with it its board.
    words = {pupil.name: Word.of(pupil.name) for pupil in pupils if name_mazes and pupil.name}
    places = []
    for index, pupil in enumerate(pupils):
        # A mix deals the pictures out in turn, so that neighbours never share one.
        first = index % len(subjects)
        in_turn = [*subjects[first:], *subjects[:first]]
        request = Request(own[index], rules, seed)
        places.append(_Place(index + 1, request, in_turn, words.get(pupil.name)))
    return places


def _size(place: _Place, deadline: Deadline) -> Sized:
    if place.own_word:
        try:
            return find_size(place.request, [place.own_word], deadline)
        except MazeError:
            deadline.check()
            sized = find_size(place.request, place.subjects, deadline)
            warning = "The name is too long or too fine for a maze, so the sheet has a picture."
            return sized._replace(warnings=(*sized.warnings, warning))
    return find_size(place.request, place.subjects, deadline)


def _new_maze(place: _Place, sized: Sized, seen: set[Hashable]) -> tuple[Puzzle, tuple[str, ...]]:
    for attempt in range(TRIES_FOR_A_NEW_MAZE):
        puzzle = choose_carve(place.request, sized, f"{place.request.seed}/{place.row}/{attempt}")
        identity = (puzzle.maze.board.anchors, tuple(sorted(puzzle.maze.passages)))
        if identity not in seen:
            seen.add(identity)
            return puzzle, puzzle.warnings
    repeat = "This small picture has run out of different mazes, so one is used again."
    return puzzle, (*puzzle.warnings, repeat)
