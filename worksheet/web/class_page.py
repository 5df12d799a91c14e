"""The class set's page: read a list, check it in a table, print it."""

import base64
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Blueprint, Response, make_response, render_template

from worksheet.errors import MazeError
from worksheet.formats.registry import NEWEST
from worksheet.pictures.catalogue import THEMES, catalogue
from worksheet.rosters.enrolment import level_of, read_entries
from worksheet.rosters.roster import NameColumnError
from worksheet.service import Worksheet, make_set
from worksheet.settings.class_set import ClassSettings
from worksheet.settings.look import Look
from worksheet.settings.maze import MOST_SHEETS, NOT_FOR_STYLE, MazeSettings
from worksheet.settings.parsing import Values, is_blank, parse
from worksheet.web.form_format import SWITCHES, offers_earlier, settle_format
from worksheet.web.form_page import STARTING_LEVEL
from worksheet.web.form_values import as_shown, messages, settings_from, source_of, upload_from
from worksheet.web.incoming import only, page_values, site
from worksheet.web.outgoing import first_page, send
from worksheet.web.statuses import status_of

routes = Blueprint("class_page", __name__)

ON_THE_PAGE = (
    "picture",
    "level",
    "seed",
    "paper",
    "title",
    "solution",
    "name",
    "theme",
    "pictures",
    "colour",
    "age",
    "trail",
    "trail_text",
)
"""The other settings come from the first page, and travel in hidden fields."""


class Row(NamedTuple):
    name: str = ""
    group: str = ""
    level: str = ""
    """Blank follows the group, or else the class."""
    printed: bool = True


@routes.route("/class", methods=["GET", "POST"])
def page() -> Response:
    values = page_values()
    action = values.get("action")
    rows = _table(values)
    # The first page's own seed stays behind, and its format with it.
    if values.pop("last_seed", None) and is_blank(values.get("seed")):
        values["format"] = ""
    settle_format(values, str(action))
    try:
        if action not in ("read", "add", "check", "print", "download", *SWITCHES):
            _arrive(values)
            return make_response(_render(values, rows))
        if action == "read":
            rows = _read_list(values)
        elif action == "add" and len(rows) < MOST_SHEETS:
            rows.append(Row())
        if action in ("read", "add") and any(_group_level(values, row) == "" for row in rows):
            return make_response(_render(values, rows))
        sheets = _class_set(values, rows)
        if action in ("print", "download"):
            return send(sheets, "pdf", download=action == "download")
        return make_response(_render(values, rows, sheets))
    except MazeError as error:
        return make_response(_render(values, rows, error=error), status_of(error))


def refused(values: Values, error: MazeError) -> str:
    return _render(values, _table(values), error=error)


def _arrive(values: dict[str, Any]) -> None:
    """From a link, or from the first page with its settings."""
    upload_from(values)
    values["picture"] = values.get("picture") if source_of(values) == "picture" else "own"
    values.update(solution="true", source=source_of(values))
    if all(is_blank(values.get(name)) for name in ("grid", "path_mm", "level", "age")):
        values["level"] = STARTING_LEVEL


def _table(values: Values) -> list[Row]:
    rows = []
    for number in range(MOST_SHEETS):
        if f"name-{number}" in values:
            name, group, level = (
                str(values.get(f"{part}-{number}", "")) for part in Row._fields[:3]
            )
            rows.append(Row(name, group, level, printed=f"print-{number}" in values))
    return rows


def _read_list(values: dict[str, Any]) -> list[Row]:
    """A new file goes before pasted names, and those before a count."""
    if "roster" not in values and is_blank(values.get("names")) and values.get("held_roster"):
        with suppress(ValueError):
            values["roster"] = base64.b64decode(str(values["held_roster"]))
    source = next((n for n in ("roster", "names", "count") if not is_blank(values.get(n))), "names")
    wishes = parse(ClassSettings, {name: values.get(name) for name in (source, "name_column")})
    entries = read_entries(wishes)
    for name in [name for name in values if name.startswith("group-level-")]:
        del values[name]
    if is_blank(values.get("seed")):
        values["seed"] = values["format_seed"] = NEWEST.new_seed()
        values["format"] = NEWEST.number
    return [
        Row(name, level=group) if level_of(group, {}) is not None else Row(name, group)
        for name, group in entries
    ]


def _group_field(group: str) -> str:
    return f"group-level-{group.casefold()}"


def _group_level(values: Values, row: Row) -> str | None:
    """None for a pupil in no group; blank while the group has no level yet."""
    return str(values.get(_group_field(row.group), "")) if row.group else None


def _class_set(values: dict[str, Any], rows: list[Row]) -> Worksheet:
    printed = [row for row in rows if row.printed]
    if not printed:
        raise MazeError("pupils", "Tick at least one pupil.")
    if any(not row.level and _group_level(values, row) == "" for row in printed):
        raise MazeError("groups", "Choose a level for each group.")
    choice = values.get("picture")
    form = values if choice == "own" else values | {"source": "picture"}
    settings = settings_from(
        form | {"name": None, "picture": None if choice == "names" else choice}
    )
    takes_levels = "level" not in NOT_FOR_STYLE.get(str(settings.get("style")), ())
    settings["pupils"] = [
        {
            "name": row.name,
            "level": (takes_levels and (row.level or _group_level(values, row))) or None,
        }
        for row in printed
    ]
    if choice == "names":
        settings = {
            name: value for name, value in settings.items() if name not in ("theme", "pictures")
        }
    settings |= {name: values.get(name) for name in ("per_page", "duplex")}
    return make_set(settings | {"name_mazes": choice == "names"}, site(), upload_from(form))


def _render(
    values: Values, rows: list[Row], sheets: Worksheet | None = None, error: MazeError | None = None
) -> str:
    shown = as_shown(values)
    carried = only(shown, MazeSettings, Look) | {
        n: shown.get(n, "") for n in ("traced", "tones", "format_seed")
    }
    columns = error.columns if isinstance(error, NameColumnError) else []
    roster = values.get("roster")
    return render_template(
        "class.html",
        values=shown | {"source": source_of(values)},
        errors=messages(error),
        carried={name: value for name, value in carried.items() if name not in ON_THE_PAGE},
        rows=rows,
        groups={_group_field(row.group): row.group for row in rows if row.group},
        columns=columns,
        # A browser empties a file field, and the teacher has only a column left to pick.
        held_roster=base64.b64encode(roster).decode()
        if columns and isinstance(roster, bytes)
        else "",
        sheets=sheets,
        offers_earlier=offers_earlier(values),
        preview=sheets and first_page(sheets.printout.document),
        pictures=catalogue().values(),
        themes=THEMES,
        levels=NEWEST.levels,
    )
