"""The first page: choose, preview, print."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, make_response, render_template

from worksheet.errors import MazeError
from worksheet.formats.codes import decode, looks_like_code
from worksheet.formats.registry import NEWEST
from worksheet.pictures.catalogue import THEMES
from worksheet.service import make_sheet
from worksheet.settings.look import Look
from worksheet.settings.maze import REPRINT_FROM, MazeSettings
from worksheet.settings.parsing import Values, parse
from worksheet.web import reprint_page
from worksheet.web.form_format import offers_earlier, settle_format
from worksheet.web.form_values import as_shown, messages, settings_from, source_of, upload_from
from worksheet.web.incoming import only, page_values, site
from worksheet.web.outgoing import first_page, send
from worksheet.web.picture_list import list_pictures
from worksheet.web.statuses import status_of
from worksheet.worksheets import Worksheet

routes = Blueprint("form_page", __name__)

STARTING_LEVEL = 3
FILES = {"print": "pdf", "download": "pdf", "picture": "png"}
CHANGED = "The settings had changed, so here is the new maze. Press again to get this one."


@routes.route("/", methods=["GET", "POST"])
def page() -> Response:
    values = page_values()
    action = str(values.get("action", ""))
    try:
        _apply(action, values)
        if code := _typed_code(values):
            return make_response(reprint_page.maze_page(only(values, Look) | code))
        sheet = _sheet(values, action)
        # The file is only ever of the maze that was on the screen.
        if action in FILES and values.get("shown") == sheet.code:
            return send(sheet, FILES[action], download=action != "print")
        if action in FILES:
            return make_response(_render(values, _sheet(values, ""), notice=CHANGED))
        return make_response(_render(values, sheet))
    except MazeError as error:
        return make_response(refused(values, error), status_of(error))


def refused(values: Values, error: MazeError) -> str:
    return _render(values, error=error)


def _apply(action: str, values: dict[str, Any]) -> None:
    if not only(values, MazeSettings).keys() - {"picture", "word", "theme", "pictures"}:
        values["level"] = STARTING_LEVEL
    if action == "another":
        values.update(seed="", last_seed="", view="", format="")
    elif action in ("answer", "puzzle"):
        values["view"] = action
    elif action == "tone":
        values.update(style="tone", grid="")
    settle_format(values, action)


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
        raise MazeError("seed", f"Did you mean this as a maze code? {error.message}") from None
    return {"code": seed, source: values.get(source) if source != "picture" else None}


def _sheet(values: dict[str, Any], action: str) -> Worksheet:
    upload = upload_from(values)
    settings = {"seed": values.get("last_seed")} | settings_from(values)
    if action not in ("print", "download"):
        settings["solution"] = "only" if values.get("view") == "answer" else "false"
    if action == "picture":
        settings["page"] = False
    sheet = make_sheet(settings, site(), upload)
    values["last_seed"] = values["format_seed"] = sheet.seed
    return sheet


def _render(
    values: Values, sheet: Worksheet | None = None, error: MazeError | None = None, notice: str = ""
) -> str:
    size = MazeSettings()
    with suppress(MazeError):
        sizing = ("grid", "detail", "level", "age", "lattice", "outline", "algorithm", "format")
        size = parse(MazeSettings, {name: values.get(name) for name in sizing})
    return render_template(
        "form.html",
        values=as_shown(values) | {"source": source_of(values)},
        errors=messages(error),
        sheet=sheet,
        preview=sheet and first_page(sheet.printout.document),
        notice=notice,
        offers_earlier=offers_earlier(values),
        pictures=list_pictures(size).pictures,
        themes=THEMES,
        levels=NEWEST.levels,
    )
