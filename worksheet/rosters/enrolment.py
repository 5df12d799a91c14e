"""Who gets a sheet, and at which level."""

from collections.abc import Mapping
from typing import Any

from worksheet.errors import MazeError, TooLargeError
from worksheet.language import Phrase
from worksheet.rosters.files import file_table
from worksheet.rosters.roster import Entry, Roster, first_few, read
from worksheet.rosters.tables import Table, text_table
from worksheet.settings.class_set import ClassSettings, Pupil
from worksheet.settings.maze import MOST_SHEETS

SOURCES = ("names", "roster", "pupils", "count")
NOBODY = Phrase("Paste the names, upload a roster, or give a number of sheets.")
TOO_MANY = Phrase("A class set can have {most} sheets at most.").given(most=MOST_SHEETS)


def enrol(settings: ClassSettings) -> tuple[list[Pupil], list[Phrase]]:
    """The pupils, and what the teacher should know of how her list was read."""
    table = table_of(settings)
    if settings.pupils:
        return settings.pupils, []
    roster = roster_of(settings, table)
    levels = {group.casefold(): level for group, level in settings.groups.items()}
    pupils, unmapped = [], dict[str, str]()
    for name, group, own in roster.entries:
        level = levels.get(group.casefold(), own)
        pupils.append(Pupil(name=name, level=level))
        if group and level is None:
            unmapped.setdefault(group.casefold(), group)
    groups = first_few(list(unmapped.values()))
    if groups and roster.groups_are_meant:
        message = Phrase(
            "Give a level from 0 to 6 for each group, as in Foxes:2. Missing: {groups}."
        )
        raise MazeError("groups", message.given(groups=groups))
    # Translators: "groups" before "as in" is the name of a setting, and stays as it is.
    unused = Phrase(
        "These groups have no level of their own, so they follow the class: {names}. "
        "To change that, give groups, as in Foxes:2."
    )
    return pupils, [*roster.warnings, *([unused.given(names=groups)] if groups else [])]


def table_of(settings: ClassSettings) -> Table | None:
    settings.at_most_one(*SOURCES)
    if settings.roster is not None:
        return file_table(settings.roster, settings.encoding, settings.tab)
    return None if settings.names is None else text_table(settings.names, "names")


def roster_of(settings: ClassSettings, table: Table | None) -> Roster:
    if table:
        return read(table, settings.name_column, settings.header)
    counts: Mapping[Any, int] = (
        settings.count if isinstance(settings.count, dict) else {None: settings.count or 0}
    )
    if sum(counts.values()) > MOST_SHEETS:
        raise TooLargeError("count", TOO_MANY)
    if not any(counts.values()):
        raise MazeError(settings.at_most_one(*SOURCES) or "names", NOBODY)
    return Roster([Entry("", "", level) for level, count in counts.items() for _ in range(count)])
