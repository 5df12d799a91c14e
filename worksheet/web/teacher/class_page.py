"""The class set's page: read a list, check it in a table, print it."""

from typing import Any

from flask import Blueprint, Response, make_response, render_template, request

from worksheet.api import make_set
from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, counted
from worksheet.base.work import current_work
from worksheet.documents.worksheet import Worksheet
from worksheet.formats.registry import FORMATS, NEWEST
from worksheet.rosters.enrolment import NOBODY
from worksheet.rosters.name_column import NameColumnError
from worksheet.settings.maze import MOST_SHEETS, NOT_FOR_STYLE
from worksheet.settings.parsing import Values, is_blank
from worksheet.web.http.request import page_values, site
from worksheet.web.http.response import first_page, send
from worksheet.web.http.statuses import status_of
from worksheet.web.teacher import class_joining, class_list, class_table
from worksheet.web.teacher.choices import STARTING_LEVEL
from worksheet.web.teacher.class_list import CHOICES, LISTS, Reading
from worksheet.web.teacher.class_table import PupilRow
from worksheet.web.teacher.form_values import messages, source_of
from worksheet.web.teacher.giving_way import made_to_fit
from worksheet.web.teacher.seed_format import CHOICES as FORMAT_CHOICES
from worksheet.web.teacher.seed_format import (
    formats_on_offer,
    settle_format,
)
from worksheet.web.teacher.shared_form import (
    address_with_ticks,
    arrive,
    chosen_settings,
    drop_last_seed,
    fill_in_seed,
    page_context,
    read_new_upload,
)
from worksheet.web.teacher.url_state import Address, move_to
from worksheet.web.teacher.warned import holds_back

routes = Blueprint("class_page", __name__)

ABOUT_A_NEW_LIST = ("join", "replace", "ignore")
ACTIONS = (
    "resume",
    "read",
    "add",
    "check",
    "print",
    "download",
    *ABOUT_A_NEW_LIST,
    *FORMAT_CHOICES,
)
IN_PLACE_OF_A_LEVEL = ("grid", "path_mm", "level", "age", "topic")
NOT_FOR_NAMES = ("bridges", "ends")
KNOWN = counted(
    "{count} pupil of this list was in the table already, and was not added again.",
    "{count} pupils of this list were in the table already, and were not added again.",
)
TABLE_IS_FULL = Phrase(
    "The table holds {most} rows, so it does not show every row that was left out."
).given(most=MOST_SHEETS)


@routes.route("/class", methods=["GET", "POST"])
def page() -> Response:
    values = page_values()
    action, rows = str(values.get("action")), class_table.table_of(values)
    drop_last_seed(values)
    settle_format(values, action)
    reading = None
    try:
        if action not in ACTIONS:
            arrive(values)
            if all(is_blank(values.get(name)) for name in IN_PLACE_OF_A_LEVEL):
                values["level"] = STARTING_LEVEL
            moved = move_to(_address(values)) if request.method == "POST" else None
            return moved or make_response(_render(values, rows))
        fill_in_seed(values)
        read_new_upload(values)
        in_table = class_list.unpack(values)
        if action == "resume" and values.get("roster"):
            action = "read"  # Its question is still open.
        has_new_list = class_list.has_list(values)
        if not rows and action == "check" and has_new_list:
            action = "read"
        elif not rows and action in ("check", "resume"):
            return make_response(_render(values, rows))
        if rows and has_new_list and action not in (*ABOUT_A_NEW_LIST, "resume"):
            return make_response(_render(values, rows, asks=True))
        if in_table:
            if class_list.choices_in(values) != class_list.choices_in(in_table):
                action = "check"  # She sees the new names before they print.
            reading, rows = _read_again(values, rows, in_table)
        elif action in ("read", "join", "replace"):
            reading, rows = _read(values, rows, joins=action == "join")
        if reading and reading.error:
            raise reading.error
        # Once a list is read its boxes are emptied, so the table is all that there is.
        if action in ("read", *ABOUT_A_NEW_LIST):
            values.update(dict.fromkeys(LISTS))
        if action == "add" and sum(row.gets_sheet for row in rows) < MOST_SHEETS:
            rows = class_table.arranged([*rows, PupilRow()])
        if action not in ("check", "print", "download") and any(
            class_table.lacks_level(values, row) for row in rows
        ):
            return make_response(_render(values, rows, reading))
        sheets = _class_set(values, rows)
        if action in ("print", "download") and not holds_back(values, _warnings(rows, sheets)):
            return send(sheets, "pdf", download=action == "download")
        return make_response(_render(values, rows, reading, sheets))
    except MazeError as error:
        return make_response(_render(values, rows, reading, error=error), status_of(error))


def refused(values: Values, error: MazeError) -> str:
    reading = (
        class_list.read_list(values)
        if isinstance(error, NameColumnError) or error.field == "encoding"
        else None
    )
    return _render(values, class_table.table_of(values), reading, error=error)


def _address(values: Values) -> Address:
    return address_with_ticks("class_page.page", {**values, "count": None})


def _read(
    values: dict[str, Any], rows: list[PupilRow], joins: bool
) -> tuple[Reading, list[PupilRow]]:
    reading = class_list.read_list(values)
    if reading.error:
        return reading, rows
    kept = rows if joins else []
    rows = class_joining.with_newcomers(kept, class_table.rows_of(reading.roster))
    added = sum(row.gets_sheet for row in rows) - sum(row.gets_sheet for row in kept)
    if joins and added < len(reading.roster.entries):
        known = KNOWN.given(count=len(reading.roster.entries) - added)
        reading.roster = reading.roster._replace(warnings=[*reading.roster.warnings, known])
    _note_as_read(values, reading)
    return reading, rows


def _read_again(
    values: dict[str, Any], rows: list[PupilRow], before: Values
) -> tuple[Reading, list[PupilRow]]:
    """By the choices that the form now has, which may be the same."""
    old, choices = class_list.read_list(before), class_list.choices_in(values)
    changed = {name for name in CHOICES if choices.get(name) != before.get(name)}
    if not changed:
        return old, rows
    new = class_list.read_list({name: before.get(name) for name in (*LISTS, "lang")} | choices)
    if new.error:
        new.tabs = new.tabs or old.tabs
        return new, rows
    was, now = class_table.rows_of(old.roster), class_table.rows_of(new.roster)
    if changed == {"encoding"} and [row.reason for row in was] == [row.reason for row in now]:
        rows = class_joining.respelt(values, rows, list(zip(was, now, strict=True)))
    else:
        rows = class_joining.exchanged(rows, was, now)
    _note_as_read(values, new)
    return new, rows


def _note_as_read(values: dict[str, Any], reading: Reading) -> None:
    values["read_as"] = reading.read_as
    if not reading.roster.groups_are_meant:
        for entry in reading.roster.entries:
            values.setdefault(class_table.group_field(entry.group), class_table.AS_THE_CLASS)


def _class_set(values: dict[str, Any], rows: list[PupilRow]) -> Worksheet:
    if not any(row.gets_sheet for row in rows):
        raise MazeError("names", NOBODY)
    spells_names = source_of(values) == "word" and (
        values.get("picture") == "names" or is_blank(values.get("word"))
    )
    # Name mazes have no subject of their own.
    no_subject = dict.fromkeys(("want", "picture", "theme", "pictures")) | {"source": "picture"}
    settings, upload = chosen_settings(
        values | {"name": None} | (no_subject if spells_names else {})
    )
    if spells_names:
        settings = {name: each for name, each in settings.items() if name not in NOT_FOR_NAMES}
    takes_levels = "level" not in NOT_FOR_STYLE.get(str(settings.get("style")), ())
    settings |= {name: values.get(name) for name in ("per_page", "duplex", "same_maze")}
    takes_texts = bool(settings.get("topic") or settings.get("trail"))
    pupils = class_table.pupils_of(values, rows, takes_levels, takes_texts)
    first = [each for each in pupils if not each.absent][:1]

    def for_all(asked: Values) -> Worksheet:
        return make_set({"pupils": pupils, "name_mazes": spells_names, **asked}, site(), upload)

    # The trial is part of the job, and waits its turn with the rest.
    current_work().take_on(len(pupils))
    return made_to_fit(settings, for_all, trial=lambda asked: for_all({**asked, "pupils": first}))


def _warnings(rows: list[PupilRow], sheets: Worksheet | None) -> list[str]:
    """Returns the warnings to show beside Print. Those of a reading come with its table."""
    full = len(rows) == MOST_SHEETS and not rows[-1].gets_sheet
    of_table = [*class_table.warnings_about(rows), *([TABLE_IS_FULL] if full else [])]
    return [*of_table, *(sheets.warnings if sheets else ())]


def _render(
    values: Values,
    rows: list[PupilRow],
    reading: Reading | None = None,
    sheets: Worksheet | None = None,
    error: MazeError | None = None,
    asks: bool = False,
) -> str:
    notes = class_table.namesake_notes(rows)
    for sheet in sheets.printout.sheets if sheets else ():
        notes.setdefault(sheet.row, []).extend(sheet.warnings)
    rules = FORMATS[sheets.sheets[0].puzzle.spec.format] if sheets else NEWEST
    return render_template(
        "class.html",
        **page_context(values),
        errors=messages(error),
        rows=rows,
        notes=notes,
        words=[rules.word_of(class_table.as_named(row)) for row in rows],
        groups={class_table.group_field(row.group): row.group for row in rows if row.group},
        group_text_field=class_table.group_text_field,
        address=_address(values),
        reading=reading,
        as_the_class=class_table.AS_THE_CLASS,
        asks=asks,
        held=class_list.packed(values, reading, asks),
        warnings=_warnings(rows, sheets),
        sheets=sheets,
        formats=formats_on_offer(values),
        preview=sheets and first_page(sheets.printout.document),
    )
