"""The class set's page: read a list, check it in a table, print it."""

import base64
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, make_response, render_template, request

from worksheet.errors import MazeError
from worksheet.formats.registry import FORMATS, NEWEST
from worksheet.rosters.enrolment import read_entries
from worksheet.rosters.roster import NameColumnError
from worksheet.service import make_set
from worksheet.settings.class_set import ClassSettings
from worksheet.settings.maze import MOST_SHEETS, NOT_FOR_STYLE
from worksheet.settings.parsing import Values, is_blank, parse
from worksheet.web import class_table
from worksheet.web.address import Address, move_to
from worksheet.web.class_table import Row
from worksheet.web.form_format import SWITCHES, offers_earlier, settle_format
from worksheet.web.form_page import STARTING_LEVEL
from worksheet.web.form_values import messages
from worksheet.web.incoming import page_values, site
from worksheet.web.many_form import (
    address_with_ticks,
    arrive,
    chosen_settings,
    fill_in_seed,
    page_context,
)
from worksheet.web.outgoing import first_page, send
from worksheet.web.statuses import status_of
from worksheet.worksheets import Worksheet

routes = Blueprint("class_page", __name__)

LISTS = ("roster", "names", "count")
ABOUT_A_NEW_LIST = ("join", "replace", "ignore")
ACTIONS = ("resume", "read", "add", "check", "print", "download", *ABOUT_A_NEW_LIST, *SWITCHES)


@routes.route("/class", methods=["GET", "POST"])
def page() -> Response:
    values = page_values()
    action, rows = str(values.get("action")), class_table.table_of(values)
    # The first page's own seed stays behind, and its format with it.
    if values.pop("last_seed", None) and is_blank(values.get("seed")):
        values["format"] = ""
    settle_format(values, action)
    if "roster" not in values and values.get("held_roster"):
        with suppress(ValueError):
            values["roster"] = base64.b64decode(str(values["held_roster"]))
    try:
        if action not in ACTIONS:
            arrive(values)
            if all(is_blank(values.get(name)) for name in ("grid", "path_mm", "level", "age")):
                values["level"] = STARTING_LEVEL
            moved = move_to(_address(values)) if request.method == "POST" else None
            return moved or make_response(_render(values, rows))
        fill_in_seed(values)
        has_new_list = not all(is_blank(values.get(name)) for name in LISTS)
        if not rows and action == "check" and has_new_list:
            action = "read"
        elif not rows and action in ("check", "resume"):
            return make_response(_render(values, rows))
        if rows and has_new_list and action not in (*ABOUT_A_NEW_LIST, "resume"):
            return make_response(_render(values, rows, asks=True))
        rows = _changed(values, rows, action)
        if action not in ("check", "print", "download") and any(
            class_table.lacks_level(values, row) for row in rows
        ):
            return make_response(_render(values, rows))
        sheets = _class_set(values, rows)
        # A picture in place of a name is printed only once the page has said so.
        if action in ("print", "download") and _swapped(values, sheets) in (
            "",
            values.get("swapped"),
        ):
            return send(sheets, "pdf", download=action == "download")
        return make_response(_render(values, rows, sheets))
    except MazeError as error:
        return make_response(_render(values, rows, error=error), status_of(error))


def refused(values: Values, error: MazeError) -> str:
    return _render(values, class_table.table_of(values), error=error)


def _address(values: Values) -> Address:
    return address_with_ticks("class_page.page", {**values, "count": None})


def _changed(values: dict[str, Any], rows: list[Row], action: str) -> list[Row]:
    """Once a list is read its boxes are emptied, so the table is all that there is."""
    if action == "add" and len(rows) < MOST_SHEETS:
        return [*rows, Row()]
    if action in ("read", "join", "replace"):
        read = class_table.rows_of(
            read_entries(
                parse(ClassSettings, {name: values.get(name) for name in (*LISTS, "name_column")})
            )
        )
        rows = class_table.with_newcomers(rows if action == "join" else [], read)
    if action in ("read", *ABOUT_A_NEW_LIST):
        values.update(dict.fromkeys((*LISTS, "name_column")))
    return rows


def _class_set(values: dict[str, Any], rows: list[Row]) -> Worksheet:
    if not rows:
        raise MazeError("names", "Paste the names, upload a roster, or give a number of sheets.")
    settings, upload = chosen_settings(values | {"name": None})
    takes_levels = "level" not in NOT_FOR_STYLE.get(str(settings.get("style")), ())
    settings |= {name: values.get(name) for name in ("per_page", "duplex", "same_maze")}
    settings["pupils"] = class_table.pupils_of(values, rows, takes_levels)
    return make_set(settings | {"name_mazes": values.get("picture") == "names"}, site(), upload)


def _swapped(values: Values, sheets: Worksheet | None) -> str:
    """The rows whose name could not be a maze."""
    if not sheets or values.get("picture") != "names":
        return ""
    return ",".join(
        str(each.row) for each in sheets.sheets if each.name and each.puzzle.code_is_enough
    )


def _render(
    values: Values,
    rows: list[Row],
    sheets: Worksheet | None = None,
    error: MazeError | None = None,
    asks: bool = False,
) -> str:
    columns = error.columns if isinstance(error, NameColumnError) else []
    notes = class_table.namesake_notes(rows)
    for sheet in sheets.printout.sheets if sheets else ():
        notes.setdefault(sheet.row, []).extend(sheet.warnings)
    rules = FORMATS[sheets.sheets[0].puzzle.spec.format] if sheets else NEWEST
    # A browser empties a file field, and the teacher has only a question left to answer.
    roster = values.get("roster") if columns or asks else None
    return render_template(
        "class.html",
        **page_context(values),
        errors=messages(error),
        rows=rows,
        notes=notes,
        words=[rules.word_of(row.name) for row in rows],
        groups={class_table.group_field(row.group): row.group for row in rows if row.group},
        columns=columns,
        address=_address(values),
        asks=asks,
        held_roster=base64.b64encode(roster).decode() if isinstance(roster, bytes) else "",
        swapped=_swapped(values, sheets),
        sheets=sheets,
        offers_earlier=offers_earlier(values),
        preview=sheets and first_page(sheets.printout.document),
    )
