"""Makes the maze of one sheet of a set. It needs no other sheet, so any process can do it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from worksheet.base.errors import MazeError, TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.engine.deadline import Deadline
from worksheet.engine.subjects.subject import Subject
from worksheet.engine.subjects.word import Word
from worksheet.formats.choose.by_path_width import at_width
from worksheet.formats.choose.destination import Destination
from worksheet.formats.choose.name_width import fit_to_level
from worksheet.formats.choose.one_maze import choose_carve
from worksheet.formats.choose.request import Request
from worksheet.formats.choose.size import Sized, find_size
from worksheet.formats.choose.to_fit_page import fit_to_page
from worksheet.formats.format import Recipient
from worksheet.formats.puzzle import Puzzle

TRIES_FOR_A_NEW_MAZE = 12
PICTURE_INSTEAD = Phrase("The sheet has a picture instead of the name. {reason}")


class Order(NamedTuple):
    """All that one sheet's maze depends on, but for the pictures themselves."""

    recipient: Recipient
    request: Request
    to: Destination
    pool: int
    """Which list of pictures it chooses from."""
    pictures: Sequence[int] = ()
    """Their places in that list, in the order to try them."""
    word: str = ""
    taken: frozenset[int] = frozenset()
    """The identities of the mazes that it should not repeat."""


class Made(NamedTuple):
    outcome: Puzzle | MazeError
    considered: frozenset[int]
    """The identities of all the mazes that were carved. The outcome holds if none is taken."""
    identity: int = 0
    turns: int = 0
    """How many of the teacher's words or questions it uses up."""


def make_for(pools: Sequence[Sequence[Subject]], order: Order) -> Made:
    carver = _Carver(order)
    try:
        puzzle = carver.puzzle([pools[order.pool][place] for place in order.pictures])
    except MazeError as refusal:
        return Made(refusal, frozenset(carver.considered))
    is_shared = order.request.rules.fits_the_page and not order.recipient.is_alone
    turns = turns_used(puzzle, order.to) if is_shared else 0
    return Made(puzzle.packed(), frozenset(carver.considered), _identity(puzzle), turns)


def turns_used(puzzle: Puzzle, to: Destination) -> int:
    """Return how far on the next sheet starts: by one word, or by this one's questions."""
    with suppress(MazeError):
        if to.look.trail and (trail := to.trail_for(puzzle.opened())):
            return max(1, len(trail.questions))
    return 0


class _Carver:
    def __init__(self, order: Order) -> None:
        self._order, self._deadline = order, Deadline("count", 1)
        self.considered: set[int] = set()

    def puzzle(self, pictures: Sequence[Subject]) -> Puzzle:
        request, to = self._order.request, self._order.to
        words = [Word.of(self._order.word)] if self._order.word else []
        if not request.rules.fits_the_page:
            return at_width(request, [*words, *pictures], self._carve, to)
        try:
            return fit_to_level(request, words or pictures, self._carve, to)
        except MazeError as error:
            if not words or isinstance(error, TooLargeError):
                raise
            puzzle = fit_to_page(request, pictures, self._carve, to)
            return puzzle.warned(PICTURE_INSTEAD.given(reason=error.message))

    def _carve(self, request: Request, subjects: Sequence[Subject], carve: int) -> Puzzle:
        sized, first = self._size(request, subjects), carve * TRIES_FOR_A_NEW_MAZE
        label = self._order.recipient.label
        for attempt in range(first, first + TRIES_FOR_A_NEW_MAZE):
            self._deadline.check()
            puzzle = choose_carve(request, sized, f"{request.seed}/{label}/{attempt}")
            self.considered.add(identity := _identity(puzzle))
            if identity not in self._order.taken:
                break
        return puzzle

    def _size(self, request: Request, subjects: Sequence[Subject]) -> Sized:
        """Return the first subject that works, sized.

        A name that comes before pictures is tried alone.
        """
        notes: tuple[Phrase, ...] = ()
        if isinstance(subjects[0], Word) and subjects[1:]:
            try:
                return find_size(request, subjects[:1], self._deadline)._replace(raised=())
            except MazeError as error:
                self._deadline.check()
                subjects, notes = subjects[1:], (PICTURE_INSTEAD.given(reason=error.message),)
        sized = find_size(request, subjects, self._deadline)
        # That a level's grid was raised is nothing to act on, and would be said in row after row.
        return sized._replace(raised=(), warnings=sized.warnings + notes)


def _identity(puzzle: Puzzle) -> int:
    """Return a hash of the cells and passages. That of whole numbers is alike in every process."""
    return hash((puzzle.maze.board.anchors, tuple(sorted(puzzle.maze.passages))))
