"""Makes what a form asks for, even if its choices clash or its page is too small.

A program is refused in those cases. A teacher gets her sheet with one choice changed, and a warning
that says which. Her form keeps what she chose.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from worksheet.base.errors import BusyError, MazeError, TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.documents.worksheet import Worksheet
from worksheet.formats.choose.path_width_refusal import PathWidthError
from worksheet.formats.registry import NEWEST, format_for
from worksheet.settings.booklet import BookletSettings
from worksheet.settings.class_set import PageSharing
from worksheet.settings.look import Look
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import Values, is_blank, parse, parse_both
from worksheet.web.http.accept_language import local_paper
from worksheet.web.teacher.choices import STARTING_LEVEL

Maker = Callable[[Values], Worksheet]
MOST_CHANGES = 16
SMALL_PAPERS = ("a5", "6x9")
PAPER_NAMES = {"a4": "A4", "letter": Phrase("Letter")}

CLASHES = {
    "bridges": Phrase("Bridges need squares and long paths, so this maze has none."),
    "ends": Phrase("This maze cannot have that start and end, so they are farthest apart."),
    "lattice": Phrase("This maze cannot be made of that, so it is made as suits the age."),
    "algorithm": Phrase("That feel of the paths needs squares, so this maze has long paths."),
    "outline": Phrase("This maze cannot have a stepped outline, so it has a smooth one."),
    "rows": Phrase("This maze cannot have that number of rows, so it has as many as across."),
    "loops": Phrase("This maze needs just one way through, so no dead ends are opened."),
    "same_maze": Phrase("One maze cannot suit all of these pupils, so each has their own."),
    "last_level": Phrase("A booklet cannot grow easier, so it stays at its first level."),
}
"""The warning for each setting that is left out if a refusal is about it."""
NOT_HIDDEN = Phrase("A rectangle cannot hide in a rectangle, so the maze is in its shape.")
TOO_FINE_TO_HIDE = Phrase("A hidden maze is too fine for this trail, so the maze is in its shape.")
USUAL_SIZE = Phrase(
    "That many squares across do not suit this trail, so the maze has its own size."
)
SIZED_BY_WIDTH = Phrase("The narrowest path sets the size, so Squares across is not used.")
WITH_A_LEVEL = Phrase("A maze with no level does not suit this trail, so it is for age {ages}.")
NO_TRAIL = Phrase(
    "No such maze has room for the trail on this paper, so the sheet has none. "
    "Choose a plumper picture or A3 paper, or choose Something to practise."
)
BEST_WAY_UP = Phrase("There is too little room that way up, so the page has the best fit.")
FEWER_ON_A_PAGE = {
    2: Phrase("Four on a page would be too small, so there are two on each."),
    1: Phrase("Part of a page would be too small, so each maze has a whole page."),
}
UNFOLDED = Phrase("Half size would be too small, so the booklet has whole pages and no fold.")
LARGER_PAPER = Phrase("That paper is too small for this, so it is set for {paper}.")
NO_QR = Phrase("There is no room for the QR code, so it is left out.")
OUR_INSTRUCTION = Phrase("There is no room for your instruction, so ours is used.")
OUR_TITLE = Phrase("There is no room for your title, so ours is used.")
TODAYS_VERSION = Phrase(
    "This seed’s earlier maze has no room for this, so today’s version is used."
)
NARROWER = Phrase("No maze has such wide paths on this page, so they are {width} mm or more.")
USUAL_WIDTH = Phrase("No maze has such wide paths on this page, so they have their usual width.")


class Change(NamedTuple):
    setting: str
    value: object
    warning: Phrase


def made_to_fit(settings: Values, make: Maker, trial: Maker | None = None) -> Worksheet:
    """Return the document, laid out, with a warning for each setting that had to give way.

    `trial` makes a smaller document that is tried first, so that a long one is seldom made twice.
    """
    # A value that is wrong in itself is refused here, so a later refusal is about a combination.
    parse_both(MazeSettings, Look, settings)
    parse_both(PageSharing, BookletSettings, settings)
    changes: dict[str, Change] = {}
    tries_left = MOST_CHANGES
    while True:
        asked = dict(settings) | {name: each.value for name, each in changes.items()}
        if "trail" in changes:
            asked["trail_text"] = None
        try:
            if trial:
                _laid_out(trial(asked), asked)
            made = _laid_out(make(asked), asked)
            made.doubts = [*(each.warning for each in changes.values()), *made.doubts]
            return made
        except MazeError as error:
            if not (tries_left and (change := next(_changes_for(error, asked), None))):
                raise
            if change.setting == "trail":
                # The changes that were made for its sake did not help.
                changes.clear()
            changes[change.setting], tries_left = change, tries_left - 1


def _laid_out(made: Worksheet, asked: Values) -> Worksheet:
    """Return the document, laid out. A set keeps the trail on those sheets that have room."""
    try:
        made.lay_out()
    except MazeError as error:
        change = next(_changes_for(error, asked), None)
        if not (change and change.setting == error.field == "trail"):
            raise
        # A reprint is laid out in just that way, with a warning about each sheet that has none.
        made.contents = replace(made.contents, made_from="copy")
        made.lay_out()
    return made


def _changes_for(error: MazeError, asked: Values) -> Iterator[Change]:
    """Yield the changes that may help with this refusal, starting with what she will miss least."""
    if isinstance(error, TooLargeError | BusyError):
        return
    maze, look = parse_both(MazeSettings, Look, asked)
    field = "loops" if error.field == "trail" and maze.loops else error.field
    if field in CLASHES and not is_blank(asked.get(field)):
        yield Change(field, None, CLASHES[field])
    if field == "picture" and (maze.picture, maze.style) == ("rectangle", "hidden"):
        yield Change("style", None, NOT_HIDDEN)
    if field in ("picture", "word", "image") and maze.lattice != "square":
        yield Change("lattice", None, CLASHES["lattice"])
    if field == "path_mm" and maze.grid:
        yield Change("grid", None, SIZED_BY_WIDTH)
    if field == "trail" and maze.grid:
        yield Change("grid", None, USUAL_SIZE)
    if field in ("paper", "per_page", "trail", "topic_text", "picture"):
        yield from _more_room(look, asked)
    if field in ("trail", "trail_text") and asked.get("same_maze"):
        yield Change("same_maze", None, CLASHES["same_maze"])
    is_earlier = not maze.format and format_for(maze) is not NEWEST
    if field in ("trail", "picture", "path_mm") and is_earlier:
        yield Change("format", NEWEST.number, TODAYS_VERSION)
    if field == "trail" and maze.lattice != "square":
        yield Change("lattice", None, CLASHES["lattice"])
    if field == "trail" and maze.style == "hidden":
        yield Change("style", None, TOO_FINE_TO_HIDE)
    if field == "trail" and maze.level_number is None and maze.style == "silhouette":
        ages = NEWEST.levels[STARTING_LEVEL].ages
        yield Change("level", STARTING_LEVEL, WITH_A_LEVEL.given(ages=ages))
    if field in ("trail", "paper") and look.trail:
        yield Change("trail", None, NO_TRAIL)
    if isinstance(error, PathWidthError):
        yield from _less_sharing(asked)
        warning = NARROWER.given(width=error.advised_mm) if error.advised_mm else USUAL_WIDTH
        yield Change("path_mm", error.advised_mm, warning)


def _more_room(look: Look, asked: Values) -> Iterator[Change]:
    """Yield the changes that give a maze more of the paper. A school may have no A3."""
    if look.orientation != "auto":
        yield Change("orientation", None, BEST_WAY_UP)
    yield from _less_sharing(asked)
    if look.paper in SMALL_PAPERS:
        usual = local_paper()
        yield Change("paper", usual, LARGER_PAPER.given(paper=PAPER_NAMES[usual]))
    for name, warning in (("qr", NO_QR), ("instruction", OUR_INSTRUCTION), ("title", OUR_TITLE)):
        if getattr(look, name):
            yield Change(name, None, warning)


def _less_sharing(asked: Values) -> Iterator[Change]:
    if fewer := parse(PageSharing, asked).per_page // 2:
        yield Change("per_page", fewer, FEWER_ON_A_PAGE[fewer])
    if parse(BookletSettings, asked).fold:
        yield Change("fold", None, UNFOLDED)
