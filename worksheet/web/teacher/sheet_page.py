"""The first page: choose, preview, print."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, make_response, render_template, request

from worksheet.api import make_sheet
from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, sentences
from worksheet.documents.worksheet import Worksheet
from worksheet.formats.codes import decode, looks_like_code
from worksheet.formats.registry import NEWEST
from worksheet.settings.look import Look
from worksheet.settings.maze import REPRINT_FROM, MazeSettings
from worksheet.settings.parsing import Values, is_blank, parse
from worksheet.web.http.request import only, page_values, site
from worksheet.web.http.response import HOMEWORK_BUTTONS, first_page, send
from worksheet.web.http.statuses import status_of
from worksheet.web.teacher import reprint_page
from worksheet.web.teacher.choices import STARTING_LEVEL, choices_context
from worksheet.web.teacher.form_values import (
    held_view,
    messages,
    settings_from,
    upload_from,
)
from worksheet.web.teacher.giving_way import made_to_fit
from worksheet.web.teacher.maze_links import foot_of, link_to
from worksheet.web.teacher.seed_format import (
    formats_on_offer,
    is_first_format,
    seed_of,
    settle_format,
)
from worksheet.web.teacher.topic_form import as_question_boxes
from worksheet.web.teacher.url_state import Address, address_of, move_to
from worksheet.web.teacher.warned import holds_back

routes = Blueprint("form_page", __name__)

RIVALS = {"grid": ("level", "path_mm"), "path_mm": ("grid",), "level": ("grid",)}
FILES = {"print": "pdf", "download": "pdf", "picture": "png"} | HOMEWORK_BUTTONS
A_CODE = Phrase("Did you mean this as a maze code?")
CHANGED = Phrase("The settings had changed, so here is the new maze. Press again to get this one.")


@routes.route("/", methods=["GET", "POST"])
def page() -> Response:
    values = page_values()
    action = str(values.get("action", ""))
    is_in_address = request.method == "GET" and bool(seed_of(values))
    try:
        _apply(action, values)
        if code := _typed_code(values):
            return reprint_page.maze_page(only(values, Look) | code)
        if action in FILES:
            sheet = _sheet(values, action)
            # The file is only ever of the maze that was on the screen.
            if values.get("shown") == sheet.code:
                if holds_back(values, of_file := sheet.warnings_for(FILES[action])):
                    return make_response(_render(values, _sheet(values, ""), of_file=of_file))
                return send(sheet, FILES[action], download=action != "print")
        if not is_in_address and (moved := move_to(_address(values), action in FILES)):
            return moved
        has_changed = action in FILES or "changed" in values
        return make_response(_render(values, _sheet(values, ""), has_changed=has_changed))
    except MazeError as error:
        return make_response(refused(values, error), status_of(error))


def refused(values: Values, error: MazeError) -> str:
    return _render(values, error=error)


def _address(values: Values) -> Address:
    return address_of("form_page.page", values)


def _apply(action: str, values: dict[str, Any]) -> None:
    if not only(values, MazeSettings).keys() - {"picture", "word", "theme", "pictures"}:
        values["level"] = STARTING_LEVEL
    if action == "another":
        values.update(seed="", last_seed="", view="", format="")
    elif action in ("answer", "puzzle"):
        values["view"] = action
    elif action == "tone":
        values.update(style="tone", grid="")
    elif action == "boxes":
        values.update(as_question_boxes(values))
    elif action == "move":
        # The other pages fill in a seed by themselves, and add the answers unless told not to.
        values.update(last_seed=seed_of(values), seed="", solution="")
    settle_format(values, action)
    _settle_size(values)
    if not seed_of(values):
        # Each page brings a spare seed, so that sending it again gives the same maze.
        values["last_seed"] = values["format_seed"] = values.get("spare_seed") or NEWEST.new_seed()


def _settle_size(values: dict[str, Any]) -> None:
    """Of an age, squares across and a path's width, the one that she has just changed wins."""
    if "spare_seed" not in values or is_first_format(values):
        # A link may ask for two together, and so may the settings of an earlier sheet.
        return
    for name, rivals in RIVALS.items():
        if not is_blank(values.get(name)) and values[name] != values.get(f"shown_{name}"):
            values.update(dict.fromkeys(rivals, ""))


def _typed_code(values: Values) -> dict[str, Any]:
    """A code in the address, or one that was typed into the Seed box."""
    if any(map(values.get, REPRINT_FROM)):
        return only(values, MazeSettings)
    seed = str(values.get("seed") or "")[:200]
    if not looks_like_code(seed):
        return {}
    try:
        source = decode(seed).source
    except MazeError as error:
        raise MazeError("seed", sentences(A_CODE, error.message)) from None
    return {"code": seed, source: values.get(source) if source != "picture" else None}


def _sheet(values: dict[str, Any], action: str) -> Worksheet:
    upload = upload_from(values)
    settings = {"seed": values.get("last_seed")} | settings_from(values)
    shows_answer = values.get("view") == "answer"
    if action not in ("print", "download"):
        settings["solution"] = "only" if shows_answer else "false"
    elif shows_answer:
        settings["solution"] = "true"

    def on_its_page(asked: Values) -> Worksheet:
        return make_sheet(asked, site(), upload)

    def alone(asked: Values) -> Worksheet:
        return on_its_page({**asked, "page": False})

    if action == "picture":
        # It must be the maze that the page had room for.
        sheet = made_to_fit(settings, alone, trial=on_its_page)
    else:
        sheet = made_to_fit(settings, on_its_page)
    values["last_seed"] = values["format_seed"] = sheet.seed
    return sheet


def _render(
    values: Values,
    sheet: Worksheet | None = None,
    error: MazeError | None = None,
    has_changed: bool = False,
    of_file: Sequence[str] = (),
) -> str:
    """Return the page. `of_file` are the warnings about what a button asked for."""
    warnings = [*(sheet.warnings if sheet else ()), *of_file]
    size = MazeSettings()
    with suppress(MazeError):
        sizing = ("grid", "detail", "level", "age", "lattice", "outline", "algorithm", "format")
        size = parse(MazeSettings, {name: values.get(name) for name in sizing})
    return render_template(
        "form.html",
        **choices_context(values, size),
        errors=messages(error),
        sheet=sheet,
        preview=sheet and first_page(sheet.printout.document),
        foot=sheet and foot_of(sheet),
        link=sheet and link_to(sheet),
        warnings=list(dict.fromkeys(warnings)),
        notice=CHANGED if has_changed else "",
        address=_address(values),
        spare_seed=NEWEST.new_seed(),
        own_picture=held_view(values),
        rivals=RIVALS,
        formats=formats_on_offer(values),
    )
