"""Last year's sheet again: from its code or its PDF."""

from typing import Any

from flask import Blueprint, Response, make_response, render_template, request, url_for

from worksheet.documents.reopening import Enclosure
from worksheet.errors import MazeError
from worksheet.language import Phrase
from worksheet.service import make_sheet
from worksheet.settings.booklet import BookletBinding
from worksheet.settings.class_set import Rebinding
from worksheet.settings.look import TYPED_AGAIN, Look
from worksheet.settings.parsing import Values, is_blank
from worksheet.web.address import Address, move_to
from worksheet.web.form_values import as_shown, messages, values_for_another
from worksheet.web.incoming import only, page_values, site
from worksheet.web.outgoing import first_page
from worksheet.web.page_language import page_language

routes = Blueprint("reprint_page", __name__)


@routes.route("/reprint", methods=["GET", "POST"])
def page() -> Response:
    values = page_values()
    action, is_found = values.get("action"), "found" in values
    if not is_found and (action == "resume" or (action == "check" and not values.get("code"))):
        return make_response(_form(values))
    if values.get("pdf") is not None:
        # The PDF remembers its own paper and language.
        return maze_page({"pdf": values["pdf"], "lang": None})
    if not (is_blank(values.get("code")) and is_blank(values.get("recipe"))):
        return maze_page(
            only(values, Look, Rebinding, BookletBinding)
            | {name: values.get(name) for name in ("code", "recipe", "word", "image")}
        )
    if request.method == "POST":
        raise MazeError(
            "code", Phrase("Type the code from the foot of the sheet, or choose its PDF.")
        )
    return make_response(_form(values))


@routes.get("/m/<code>")
def maze(code: str) -> Response:
    return maze_page(only(page_values(), Look) | {"code": code})


def maze_page(values: Values) -> Response:
    sheet = make_sheet({"lang": page_language(), **values}, site())
    look = sheet.look.shareable() | {"lang": sheet.look.lang, "paper": sheet.look.paper}
    by_link = (
        sheet.is_single
        and sheet.puzzle.code_is_enough
        and not sheet.look.name
        and sheet.look.trail not in TYPED_AGAIN
    )
    if by_link:
        fields = {"code": sheet.code} | (
            {"solution": "true"} if sheet.look.solution == "true" else {}
        )
        query: dict[str, Any] = look | fields
        address = Address(url_for("reprint_page.maze", **query), is_whole=True)
    else:
        enclosure = Enclosure.of(sheet.contents, sheet.look)
        fields = enclosure.look | {"recipe": enclosure.recipe, "name": sheet.look.name or ""}
        address = Address(url_for("reprint_page.page"), is_whole=False)
    if request.method == "POST" and (moved := move_to(address)):
        return moved
    html = render_template(
        "maze.html",
        address=address,
        sheet=sheet,
        preview=first_page(sheet.printout.document),
        method="get" if by_link else "post",
        fields=look | fields,
        another=look | values_for_another(sheet.sheets[0].puzzle),
        values={
            "paper": sheet.look.paper,
            "colour": sheet.look.colour,
            "lang": sheet.look.lang,
            "name": sheet.look.name or "",
        },
        errors={},
    )
    return make_response(html)


def refused(values: Values, error: MazeError) -> str:
    return _form(values, error)


def _form(values: Values, error: MazeError | None = None) -> str:
    return render_template(
        "reprint.html",
        values=as_shown(values),
        errors=messages(error),
        address=Address(url_for("reprint_page.page"), is_whole=False),
    )
