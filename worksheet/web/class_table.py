"""The table of pupils on the class page, as its form carries it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from worksheet.errors import MazeError, TooLargeError
from worksheet.language import Phrase
from worksheet.rosters.enrolment import TOO_MANY
from worksheet.rosters.roster import Roster
from worksheet.settings.maze import MOST_SHEETS
from worksheet.settings.parsing import Values

TEXT_COLUMNS = ("name", "group", "level", "word", "lang")
AS_THE_CLASS = "class"
"""In place of a group's level."""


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


def rows_of(roster: Roster) -> list[Row]:
    return [
        Row(name, group) if level is None else Row(name, level=str(level))
        for name, group, level in roster.entries
    ]


def respelt(values: dict[str, Any], rows: list[Row], pairs: list[tuple[Row, Row]]) -> list[Row]:
    """The same list in another encoding. Whatever the teacher has typed or ticked stays."""
    spelt = {was.name: now for was, now in pairs}
    groups = {was.group: now.group for was, now in pairs if was.group}
    values.update({group_field(now): values.get(group_field(was)) for was, now in groups.items()})
    return [
        row._replace(name=spelt.get(row.name, row).name, group=groups.get(row.group, row.group))
        for row in rows
    ]


def exchanged(rows: list[Row], old: Sequence[Row], new: Sequence[Row]) -> list[Row]:
    """Another reading of the list. Rows that did not come from the old one stay."""
    gone = {row.name for row in old}
    return with_newcomers([row for row in rows if row.name not in gone], new)


def with_newcomers(rows: list[Row], read: Sequence[Row]) -> list[Row]:
    """The list may be the old one again with a name more, so those in the table are left out."""
    known, joined = Counter(row.name.casefold() for row in rows if row.name), list(rows)
    for row in read:
        if known[row.name.casefold()]:
            known[row.name.casefold()] -= 1
        else:
            joined.append(row)
    if len(joined) > MOST_SHEETS:
        raise TooLargeError("names", TOO_MANY)
    return joined


def group_field(group: str) -> str:
    return f"group-level-{group.casefold()}"


def lacks_level(values: Values, row: Row) -> bool:
    return bool(row.printed and row.group and not (row.level or values.get(group_field(row.group))))


def pupils_of(values: Values, rows: Sequence[Row], takes_levels: bool) -> list[dict[str, object]]:
    """An unticked pupil stays in the list, so that nobody else's maze changes."""
    if takes_levels and any(lacks_level(values, row) for row in rows):
        raise MazeError("groups", Phrase("Choose a level for each group."))
    return [
        {
            "name": row.name,
            "level": _level_of(values, row) if takes_levels else None,
            "word": row.word,
            "lang": row.lang,
            "large_print": row.large,
            "absent": not row.printed,
        }
        for row in rows
    ]


def _level_of(values: Values, row: Row) -> object:
    level = row.level or values.get(group_field(row.group))
    return None if level == AS_THE_CLASS else level


def namesake_notes(rows: Sequence[Row]) -> dict[int, list[str]]:
    """By row number."""
    counts = Counter(row.name.strip().casefold() for row in rows if row.printed)
    return {
        number: [Phrase("Another pupil has this name. Add an initial to tell their sheets apart.")]
        for number, row in enumerate(rows, 1)
        if row.printed and row.name.strip() and counts[row.name.strip().casefold()] > 1
    }
