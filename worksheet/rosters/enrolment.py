"""Who gets a sheet, and at which level."""

from collections.abc import Mapping, Sequence
from typing import Any

from worksheet.errors import MazeError, TooLargeError
from worksheet.formats.registry import NEWEST
from worksheet.rosters.roster import Entry, read_names, read_roster
from worksheet.settings.class_set import ClassSettings, Pupil
from worksheet.settings.maze import MOST_SHEETS
from worksheet.settings.parsing import quoted

SOURCES = ("names", "roster", "pupils", "count")


def enrol(settings: ClassSettings) -> list[Pupil]:
    entries = read_entries(settings)
    if settings.pupils:
        return settings.pupils
    if unmapped := unmapped_groups(entries, settings.groups):
        listed = ", ".join(map(quoted, unmapped[:10]))
        raise MazeError(
            "groups", f"Give a level from 0 to 6 for each group, as in Foxes:2. Missing: {listed}."
        )
    return [
        Pupil(name=entry.name, level=level_of(entry.group, settings.groups)) for entry in entries
    ]


def read_entries(settings: ClassSettings) -> list[Entry]:
    source = settings.at_most_one(*SOURCES)
    if settings.names is not None:
        return read_names(settings.names, settings.name_column)
    if settings.roster is not None:
        return read_roster(settings.roster, settings.name_column)
    if settings.pupils:
        return [Entry(pupil.name, _as_group(pupil.level)) for pupil in settings.pupils]
    counts: Mapping[Any, int] = (
        settings.count if isinstance(settings.count, dict) else {None: settings.count or 0}
    )
    if sum(counts.values()) > MOST_SHEETS:
        raise TooLargeError("count", f"A class set can have {MOST_SHEETS} sheets at most.")
    if not any(counts.values()):
        raise MazeError(
            source or "names", "Paste the names, upload a roster, or give a number of sheets."
        )
    return [Entry("", _as_group(level)) for level, count in counts.items() for _ in range(count)]


def _as_group(level: int | None) -> str:
    return "" if level is None else str(level)


def level_of(group: str, groups: Mapping[str, int]) -> int | None:
    known = {str(level): level for level in NEWEST.levels}
    known |= {name.casefold(): level for name, level in groups.items()}
    return known.get(group.casefold())


def unmapped_groups(entries: Sequence[Entry], groups: Mapping[str, int]) -> list[str]:
    """Each once, as it was first spelt."""
    spellings: dict[str, str] = {}
    for _, group in entries:
        if group and level_of(group, groups) is None:
            spellings.setdefault(group.casefold(), group)
    return list(spellings.values())
