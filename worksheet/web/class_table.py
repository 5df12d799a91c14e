"""The table of pupils on the class page, as its form carries it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from worksheet.errors import MazeError, TooLargeError
from worksheet.rosters.enrolment import level_of
from worksheet.rosters.roster import Entry
from worksheet.settings.maze import MOST_SHEETS
from worksheet.settings.parsing import Values

TEXT_COLUMNS = ("name", "group", "level", "word", "lang")


class Row(NamedTuple):
    name: str = ""
    group: str = ""
    level: str = ""
    """Blank follows the group, or else the class."""
    word: str = ""
    lang: str = ""
    large: bool = False
    printed: bool = True


def table_of(values: Values) -> list[Row]:
    rows = []
    for number in range(MOST_SHEETS):
        if f"name-{number}" in values:
            name, group, level, word, lang = (
                str(values.get(f"{part}-{number}") or "") for part in TEXT_COLUMNS
            )
            rows.append(
                Row(
                    name,
                    group,
                    level,
                    word,
                    lang,
                    f"large-{number}" in values,
                    f"print-{number}" in values,
                )
            )
    return rows


def rows_of(entries: Sequence[Entry]) -> list[Row]:
    return [
        Row(name, group) if level_of(group, {}) is None else Row(name, level=group)
        for name, group in entries
    ]


def with_newcomers(rows: list[Row], read: Sequence[Row]) -> list[Row]:
    """The list may be the old one again with a name more, so those in the table are left out."""
    known, joined = Counter(row.name.casefold() for row in rows if row.name), list(rows)
    for row in read:
        if known[row.name.casefold()]:
            known[row.name.casefold()] -= 1
        else:
            joined.append(row)
    if len(joined) > MOST_SHEETS:
        raise TooLargeError("names", f"A class set can have {MOST_SHEETS} sheets at most.")
    return joined


def group_field(group: str) -> str:
    return f"group-level-{group.casefold()}"


def lacks_level(values: Values, row: Row) -> bool:
    return bool(row.printed and row.group and not (row.level or values.get(group_field(row.group))))


def pupils_of(values: Values, rows: Sequence[Row], takes_levels: bool) -> list[dict[str, object]]:
    """An unticked pupil stays in the list, so that nobody else's maze changes."""
    if takes_levels and any(lacks_level(values, row) for row in rows):
        raise MazeError("groups", "Choose a level for each group.")
    return [
        {
            "name": row.name,
            "level": (row.level or values.get(group_field(row.group))) if takes_levels else None,
            "word": row.word,
            "lang": row.lang,
            "large_print": row.large,
            "absent": not row.printed,
        }
        for row in rows
    ]


def namesake_notes(rows: Sequence[Row]) -> dict[int, list[str]]:
    """By row number."""
    counts = Counter(row.name.strip().casefold() for row in rows if row.printed)
    return {
        number: ["Another pupil has this name. Add an initial to tell their sheets apart."]
        for number, row in enumerate(rows, 1)
        if row.printed and row.name.strip() and counts[row.name.strip().casefold()] > 1
    }
