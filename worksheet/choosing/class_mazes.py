"""A different maze for every pupil.

A pupil's maze depends on the set's seed, their row and their level, and on the rows above only
to avoid a repeat. So respelling a name or adding a row at the end changes nobody else's.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from worksheet.choosing.by_width import Ruler, at_width
from worksheet.choosing.one_maze import choose_carve
from worksheet.choosing.request import Request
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


def choose_class_mazes(
    settings: MazeSettings,
    pupils: Sequence[Pupil],
    name_mazes: bool,
    upload: Upload | None,
    ruler: Ruler,
    progress: Progress,
) -> ClassMazes:
    if field := settings.at_most_one(*REPRINT_FROM):
        raise MazeError(
            field, "A class set makes new mazes. To print old ones, use the reprint page."
        )
    requests = _requests(settings, pupils)
    # Namesakes share one word, and with it its board.
    words = {pupil.name: Word.of(pupil.name) for pupil in pupils if name_mazes and pupil.name}
    own_words = [words.get(pupil.name) for pupil in pupils]
    dealer = _Dealer(requests[0], upload)
    pool = dealer.pool(requests[0])
    refuse_too_much(
        "count",
        [each.effort(own_words[row] or pool[row % len(pool)]) for row, each in enumerate(requests)],
    )
    rows_by_warning: dict[str, list[int]] = defaultdict(list)
    puzzles = []
    for row, (request, word) in enumerate(zip(requests, own_words, strict=True)):
        puzzle = at_width(request, partial(dealer.offer, row, word), ruler)
        dealer.hand_out(puzzle)
        for warning in puzzle.warnings:
            rows_by_warning[warning].append(row + 1)
        puzzles.append(puzzle)
        progress(len(requests))
    summary = [f"{name_rows(rows).capitalize()}: {text}" for text, rows in rows_by_warning.items()]
    return ClassMazes(requests[0].seed, puzzles, summary)


def _requests(settings: MazeSettings, pupils: Sequence[Pupil]) -> list[Request]:
    """One seed gives one variation for the whole set: it is fair, and lets sheets share boards."""
    own = [settings if each.level is None else settings.at_level(each.level) for each in pupils]
    rules = format_for(*own)
    seed = (settings.seed or rules.new_seed()).strip()
    requests = [Request(each, rules, seed) for each in own]
    for request in requests:
        request.check()
    return requests


class _Dealer:
    """Remembers what the rows above were given."""

    def __init__(self, first: Request, upload: Upload | None) -> None:
        self._upload, self._deadline = upload, Deadline("count")
        self._pools = {first.settings.grid: first.subjects(upload)}
        self._names = [first.spec(subject).picture for subject in self.pool(first)]
        self._dealt: Counter[int] = Counter()
        self._seen: set[Hashable] = set()
        # A mix goes through more boards than the shared cache holds.
        self._sizes: dict[Hashable, Sized] = {}

    def pool(self, request: Request) -> Sequence[Subject]:
        """The same in every row, but a photograph's blocks follow the grid."""
        if request.settings.grid not in self._pools:
            self._pools[request.settings.grid] = request.subjects(self._upload)
        return self._pools[request.settings.grid]

    def offer(self, row: int, word: Word | None, request: Request) -> Puzzle:
        sized = self._size(row, word, request)
        for attempt in range(TRIES_FOR_A_NEW_MAZE):
            self._deadline.check()
            puzzle = choose_carve(request, sized, f"{request.seed}/{row + 1}/{attempt}")
            if _identity(puzzle) not in self._seen:
                return puzzle
        repeat = "This small picture has run out of different mazes, so one is used again."
        return replace(puzzle, warnings=(*puzzle.warnings, repeat))

    def hand_out(self, puzzle: Puzzle) -> None:
        self._seen.add(_identity(puzzle))
        if puzzle.spec.picture in self._names:
            self._dealt[self._names.index(puzzle.spec.picture)] += 1

    def _size(self, row: int, word: Word | None, request: Request) -> Sized:
        pool = self.pool(request)
        in_turn = [pool[place] for place in request.rules.deal(len(pool), row, self._dealt)]
        if not word:
            return self._first_that_fits(request, in_turn)
        try:
            return self._first_that_fits(request, [word])
        except MazeError:
            self._deadline.check()
            sized = self._first_that_fits(request, in_turn)
            warning = "The name is too long or too fine for a maze, so the sheet has a picture."
            return sized._replace(warnings=(*sized.warnings, warning))

    def _first_that_fits(self, request: Request, subjects: Sequence[Subject]) -> Sized:
        key = (request.level, request.settings.grid, *map(id, subjects))
        if key not in self._sizes:
            self._sizes[key] = find_size(request, subjects, self._deadline)
        return self._sizes[key]


def _identity(puzzle: Puzzle) -> Hashable:
    return puzzle.maze.board.anchors, tuple(sorted(puzzle.maze.passages))
