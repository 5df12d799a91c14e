"""From format 3: the level gives way if its maze has no room for the picture or for the trail."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from worksheet.base.errors import MazeError, TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.engine.spec import Level
from worksheet.engine.trails.quiz import TOO_LONG
from worksheet.engine.trails.trail import NoRoomError
from worksheet.formats.choose.destination import Destination
from worksheet.formats.choose.request import Request
from worksheet.formats.puzzle import Puzzle

OLDER, YOUNGER = 1, -1
WHOLE_PAGES = ("1", "booklet")
FOR_THE_PICTURE = Phrase(
    "This picture has no room for the wide paths of age {asked}, so the maze is for age {ages}."
)
FOR_A_FORK = Phrase(
    "A maze for age {asked} has no fork for a question, so this one is for age {ages}."
)
FOR_THE_LETTERS = Phrase(
    "A maze for age {asked} has no room for these letters, so this one is for age {ages}. "
    "To keep the age, use fewer letters."
)
FOR_THE_COUNT = Phrase(
    "A maze for age {asked} needs more numbers than this count has, so this one is for age {ages}. "
    "To keep the age, start at a higher number."
)
FOR_THE_LETTERING = Phrase(
    "A maze for age {asked} is too fine for this trail on this page, so this one is for age {ages}."
)


class _Lack(NamedTuple):
    step: int
    """The way to the levels that may have room, or 0 to stay."""
    warning: Phrase


def at_nearest_level(request: Request, to: Destination, fit: Callable[[Request], Puzzle]) -> Puzzle:
    """Return the puzzle that `fit` makes, at the nearest level that has room, with a warning.

    If no level has room for the trail, the asked level's is returned for the real page to refuse.
    """
    asked = request.level
    if not asked or request.settings.grid:
        return fit(request)
    first = _with_picture(request, asked, fit)
    if not ((lack := _lack_of(first, to)) and lack.step):
        return first
    number = (first.spec.level or asked).number + lack.step
    while number in request.rules.levels:
        try:
            puzzle = fit(_at_level(request, number))
        except TooLargeError:
            raise
        except MazeError:
            break
        still = _lack_of(puzzle, to)
        # An older maze has solved the first lack, and the real page judges any other.
        if not still or (lack.step == OLDER and still.step != OLDER):
            return _saying(lack.warning, asked, puzzle)
        if still.step != lack.step:
            break
        number += lack.step
    return first


def holds_trail(puzzle: Puzzle, to: Destination) -> bool:
    return _lack_of(puzzle, to) is None


def is_cramped(puzzle: Puzzle, to: Destination) -> bool:
    """Return whether a plumper shape might hold the trail that this maze does not."""
    lack = _lack_of(puzzle, to)
    return lack is not None and lack.warning in (FOR_THE_LETTERS, FOR_THE_LETTERING)


def _with_picture(request: Request, asked: Level, fit: Callable[[Request], Puzzle]) -> Puzzle:
    """Return the puzzle at the first level, from the request's own, whose paths fit the picture."""
    assert request.level
    try:
        puzzle = fit(request)
    except MazeError as error:
        has_wide_paths = request.lattice == request.level.lattice == "winding"
        if not (has_wide_paths and error.field in ("picture", "image")):
            raise
        return _with_picture(_at_level(request, request.level.number + OLDER), asked, fit)
    return puzzle if request.level == asked else _saying(FOR_THE_PICTURE, asked, puzzle)


def _lack_of(puzzle: Puzzle, to: Destination) -> _Lack | None:
    """Return what keeps the whole trail off this maze, or None."""
    try:
        trail = to.trail_for(puzzle)
    except NoRoomError as error:
        # A count that runs out reports a negative room, and only fewer forks can help it.
        if error.room < 0:
            return _Lack(YOUNGER, FOR_THE_COUNT)
        return _Lack(OLDER, FOR_THE_LETTERS if error.room else FOR_A_FORK)
    if trail and trail.left_over and to.turn is None:
        # A long quiz is better in question boxes than in a maze for much older pupils.
        return _Lack(0, TOO_LONG)
    # On a part of a page, a larger part helps more than an easier maze.
    if trail and to.arrangement in WHOLE_PAGES and not to.estimate(puzzle, trail).holds_trail:
        return _Lack(YOUNGER, FOR_THE_LETTERING)
    return None


def _at_level(request: Request, number: int) -> Request:
    return replace(request, settings=request.settings.at_level(number))


def _saying(why: Phrase, asked: Level, puzzle: Puzzle) -> Puzzle:
    assert puzzle.spec.level
    return puzzle.warned(why.given(asked=asked.ages, ages=puzzle.spec.level.ages))
