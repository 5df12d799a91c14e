"""Last year's sheet again: from its code or its PDF."""

from flask import Blueprint, render_template, request

from worksheet.documents.reopening import Enclosure
from worksheet.errors import MazeError
from worksheet.service import make_sheet
from worksheet.settings.look import TYPED_AGAIN, Look
from worksheet.settings.parsing import Values, is_blank
from worksheet.web.form_values import as_shown, messages, values_for_another
from worksheet.web.incoming import only, page_values, site
from worksheet.web.outgoing import first_page

routes = Blueprint("reprint_page", __name__)


@routes.route("/reprint", methods=["GET", "POST"])
def page() -> str:
    values = page_values()
    if values.get("pdf") is not None:
        # The PDF remembers its own paper.
        return maze_page({"pdf": values["pdf"]})
    if not (is_blank(values.get("code")) and is_blank(values.get("recipe"))):
        return maze_page(
            only(values, Look) | {n: values.get(n) for n in ("code", "recipe", "word", "image")}
        )
    if request.method == "POST":
        raise MazeError("code", "Type the code from the foot of the sheet, or choose its PDF.")
    return render_template("reprint.html", values={}, errors={})


@routes.get("/m/<code>")
def maze(code: str) -> str:
    return maze_page(only(page_values(), Look) | {"code": code})


def maze_page(values: Values) -> str:
    sheet = make_sheet(values, site())
    look = sheet.look.shareable()
    by_link = (
        sheet.is_single
        and sheet.puzzle.code_is_enough
        and not sheet.look.name
        and sheet.look.trail not in TYPED_AGAIN
    )
    if by_link:
        fields = {"code": sheet.code}
    else:
        enclosure = Enclosure.of(sheet.contents, sheet.look)
        fields = enclosure.look | {"recipe": enclosure.recipe, "name": sheet.look.name or ""}
    return render_template(
        "maze.html",
        sheet=sheet,
        preview=first_page(sheet.printout.document),
        method="get" if by_link else "post",
        fields=look | fields,
        another=look | values_for_another(sheet.sheets[0].puzzle),
        values={
            "paper": sheet.look.paper,
            "colour": sheet.look.colour,
            "name": sheet.look.name or "",
        },
        errors={},
    )


def refused(values: Values, error: MazeError) -> str:
    return render_template("reprint.html", values=as_shown(values), errors=messages(error))
