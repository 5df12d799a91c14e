"""The maze for a lesson: the very one that a sheet would print, within the classroom's limits."""

from typing import Any

from worksheet.api import make_sheet
from worksheet.base.errors import MazeError, TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.documents.layout.wording import Site
from worksheet.documents.worksheet import Worksheet
from worksheet.engine.spec import Spec
from worksheet.formats.registry import FIRST
from worksheet.settings.look import Look
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import Values, is_blank, parse
from worksheet.web.lab.printed import WHICH_SHEETS, playable_spec
from worksheet.web.lab.settings import MOST_ACROSS

NOT_TAKEN = ("recipe", "pdf")
"""The settings that lessons refuse, since either may hold a whole class set."""


def lesson_sheet(values: Values, site: Site, squares_only: bool = False) -> Worksheet:
    """Return the sheet for a lesson.

    Its description holds the solution unless the values say not.
    """
    if is_blank(values.get("format")) and is_blank(values.get("code")):
        # Format 1 prints a tree just as its generator left it, which makes the clearest lesson.
        values = {**values, "format": FIRST.number}
    settings = parse(MazeSettings, values)
    for name in filter(settings.given, NOT_TAKEN):
        raise MazeError(
            name, Phrase("Give the maze’s code or its settings here, not a recipe or a PDF.")
        )
    if settings.code:
        _refuse_unfit(playable_spec(settings.code), squares_only)
    elif settings.format != FIRST.number or FIRST.lacks(settings):
        raise MazeError(
            [*FIRST.lacks(settings), "format"][0],
            Phrase("Settings give only mazes of format 1 here. For a newer maze, give its code."),
        )
    else:
        _refuse_unfit(settings, squares_only)
    names = [*MazeSettings.model_fields, *Look.model_fields]
    chosen = {name: values[name] for name in names if not is_blank(values.get(name))}
    sheet = make_sheet({"solution": "true"} | chosen, site)
    # A word or a thin picture chooses its own grid, which is only known now.
    if sheet.puzzle.spec.grid > MOST_ACROSS:
        raise TooLargeError(
            "word" if settings.word else "picture",
            Phrase(
                "This needs more than {most} squares across, which is too many to watch. "
                "Choose a shorter word or a plainer picture."
            ).given(most=MOST_ACROSS),
        )
    return sheet


def _refuse_unfit(asked: MazeSettings | Spec, squares_only: bool) -> None:
    def field(name: str) -> str:
        return "code" if isinstance(asked, Spec) else name

    if asked.style != "silhouette":
        raise MazeError(
            "style", Phrase("This kind of maze cannot be played back. Choose a silhouette.")
        )
    if squares_only and asked.lattice != "square":
        if isinstance(asked, Spec):
            raise MazeError("code", WHICH_SHEETS)
        raise MazeError(
            "lattice",
            Phrase("A genome goes up, down, left and right. Choose the square lattice."),
        )
    for name, size in (("grid", asked.grid), ("rows", asked.rows)):
        if (size or 0) > MOST_ACROSS:
            raise TooLargeError(
                field(name),
                Phrase("That is too large to watch. Choose {most} squares or fewer.").given(
                    most=MOST_ACROSS
                ),
            )


def or_rectangle(values: Values, columns: int, rows: int) -> dict[str, Any]:
    """Return the values, with a corner-to-corner rectangle of this size if they name no subject."""
    given = {name: value for name, value in values.items() if not is_blank(value)}
    settings = parse(MazeSettings, given)
    has_picture = settings.given("picture") and settings.picture != "rectangle"
    if has_picture or settings.word or settings.image or settings.is_reprint:
        return given
    size = {} if settings.grid or settings.level else {"grid": columns, "rows": rows}
    return {"picture": "rectangle", "ends": "corners"} | size | given
