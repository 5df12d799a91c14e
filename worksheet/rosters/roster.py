"""A class list, pasted or uploaded, as the names and groups that its sheets need."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from worksheet.base.errors import MazeError, TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.formats.registry import NEWEST
from worksheet.rosters.asides import name_text, section_of
from worksheet.rosters.find_pupil_rows import Frame, frame
from worksheet.rosters.headings import NAME_KINDS, kind_of
from worksheet.rosters.name_column import Column, comparable, on_offer
from worksheet.rosters.names import Found, ListedPupil, sheet_names
from worksheet.rosters.non_names import group_name
from worksheet.rosters.reasons import Reason
from worksheet.rosters.tables import Table
from worksheet.rosters.vocabulary import plain_words
from worksheet.rosters.with_header import pupils_in_columns
from worksheet.rosters.without_header import pupils_in_list
from worksheet.settings.maze import MOST_SHEETS

MAX_NAME_LENGTH = 80
# A lost letter, something beside the name, no letter at all, or a sentence.
UNLIKE_A_NAME = re.compile(r"[?!\ufffd@#=:;,，،]|^[\W\d]+$|(?: \S+){6}")
LEVELS = {str(level): level for level in NEWEST.levels}
NO_PUPILS = Phrase("There are no pupils in this list. Put one name on each line.")


class Entry(NamedTuple):
    name: str
    group: str = ""
    level: int | None = None
    """The pupil's level, if the group is itself a level."""
    row: int = 0
    first_name: str = ""
    whole_name: str = ""
    """The name with the surname in full, which stays the same when a namesake joins."""
    note: str = ""
    """What was taken off the name."""
    reason: Reason | None = None
    """Why the row gets no sheet."""


class Roster(NamedTuple):
    entries: list[Entry]
    warnings: Sequence[Phrase] = ()
    groups_are_meant: bool = False
    columns: Sequence[Column] = ()
    """The columns to choose from, if another could have held the names."""
    left_out: Sequence[Entry] = ()
    """Every other row that is not empty, except a header that we know."""


def read(table: Table, name_column: str | None = None, header: bool | None = None) -> Roster:
    choice = comparable(name_column or "")
    framed = frame(table, choice, header)
    body = table._replace(rows=framed.body)
    found = pupils_in(body, framed, choice, sections(table, framed))
    pupils, doubts = found.pupils, found.doubts
    refuse_faults(pupils, table.field)
    if choice and not framed.header and header is None and table.separator != ", ":
        first = Phrase("No header was found, so row {row} was read as a pupil.")
        doubts.append(first.given(row=pupils[0].row))
    levels = LEVELS if found.numbers_are_levels else {}
    others, reasons = left_out(table, framed, found)
    # A row that is brought back gives way to its namesakes, whose names must not change.
    names = sheet_names(pupils) + sheet_names(pupils + others)[len(pupils) :]
    entries = [
        Entry(name, each.group, levels.get(each.group), each.row, each.name, each.whole, each.note)
        for name, each in zip(names, pupils + others, strict=True)
    ]
    headings = framed.header.cells if framed.header else []
    columns = on_offer(body, headings) if choice or (doubts and not headings[1:]) else []
    return Roster(
        entries[: len(pupils)],
        [*table.warnings, *doubts, *to_check(pupils)],
        found.groups_are_meant,
        columns if len(columns) > 1 else [],
        [entry._replace(reason=reasons[entry.row]) for entry in entries[len(pupils) :]],
    )


def pupils_in(table: Table, framed: Frame, choice: str, sections: dict[int, str]) -> Found:
    header = framed.header
    if not table.rows:
        raise MazeError(table.field, NO_PUPILS)
    if header is None:
        return pupils_in_list(table, choice, sections, headed=False)
    if len(header.cells) == 1 and kind_of(header.cells[0]) in (*NAME_KINDS, None):
        # A lone "Name" heads whole lines, which may still be "Okafor, Ada" or "Mia, 2".
        choice = "" if choice == comparable(header.cells[0]) else choice
        return pupils_in_list(table, choice, sections, headed=True)
    return pupils_in_columns(table, header, choice)


def sections(table: Table, framed: Frame) -> dict[int, str]:
    """Return the group that each line such as "Foxes:" begins. One alone is only a title."""
    last = framed.body[-1].number if framed.body else 0
    found = {
        row.number: group_name(section_of(row))
        for row in table.rows
        if row.number in framed.reasons and section_of(row) and row.number < last
    }
    return found if len(found) > 1 else {}


def left_out(
    table: Table, framed: Frame, found: Found
) -> tuple[list[ListedPupil], dict[int, Reason]]:
    """Return the rows that got no sheet, read as if they were pupils, and each one's reason.

    They are whatever remains, so no rule can drop a row without its being listed.
    """
    used = {pupil.row for pupil in found.pupils}
    if framed.header and framed.header.number not in framed.reasons:
        used.add(framed.header.number)
    groups = {pupil.group for pupil in found.pupils} - {""}
    reasons = dict.fromkeys((row.number for row in table.hidden), Reason.HIDDEN)
    others: list[ListedPupil] = []
    for row in sorted(row for row in (*table.rows, *table.hidden) if row.number not in used):
        reason = reasons.setdefault(row.number, framed.reasons.get(row.number, Reason.NO_NAME))
        if reason is Reason.SECTION and group_name(section_of(row)) not in groups:
            reasons[row.number] = Reason.TITLE
        if len(others) >= MOST_SHEETS:  # No more can be shown, so the rest need no names.
            others.append(ListedPupil(row.number, "", "", ""))
            continue
        pupil = found.read_other(row)
        name = " ".join((pupil.name or name_text(row, [])).split())[:MAX_NAME_LENGTH]
        # The teacher is not asked for the level of a group that only such rows are in.
        group = pupil.group if pupil.group in groups or pupil.group in LEVELS else ""
        others.append(
            pupil._replace(name=name, surname=pupil.surname[:MAX_NAME_LENGTH], group=group)
        )
    return others, reasons


def refuse_faults(pupils: list[ListedPupil], field: str) -> None:
    if not pupils:
        raise MazeError(field, NO_PUPILS)
    if len(pupils) > MOST_SHEETS:
        message = Phrase("There are more than {most} pupils. Make one set for each class.")
        raise TooLargeError(field, message.given(most=MOST_SHEETS))
    for pupil in pupils:
        if fault := fault_in(pupil):
            raise MazeError(field, fault.given(row=pupil.row, most=MAX_NAME_LENGTH))


def fault_in(pupil: ListedPupil) -> Phrase | None:
    if not pupil.name:
        return Phrase("Row {row} has no name. Add the name, or delete the row.")
    if "\n" in pupil.whole:
        return Phrase(
            "Row {row} has several lines in one name. "
            "Give each pupil one line, without quotation marks."
        )
    if len(pupil.whole) > MAX_NAME_LENGTH:
        return Phrase(
            "Row {row} has a name of more than {most} characters. "
            "Shorten it, or put each pupil on a line of their own."
        )
    return None


def to_check(pupils: list[ListedPupil]) -> list[Phrase]:
    odd = sorted({*unlike_names([pupil.name for pupil in pupils]), *set_apart(pupils)})
    note = Phrase("Check the name on these sheets, since it does not look like one: {rows}.")
    return [note.given(rows=odd)] if odd else []


def set_apart(pupils: list[ListedPupil]) -> list[int]:
    """Return [1] if only the first pupil has a gap below or lacks a surname, as a title would."""
    gaps = [b.row > a.row + 1 for a, b in pairwise(pupils)]
    is_single = [" " not in pupil.name for pupil in pupils]
    is_odd = any(each and each[0] and not any(each[1:]) for each in (gaps, is_single))
    return [1] if len(pupils) > 3 and is_odd else []


def unlike_names(names: list[str]) -> list[int]:
    """Return the places, from 1, of the names that do not look like names."""
    if len(names) == 1 and names[0].count(" ") > 2:
        return [1]  # More likely a class with only spaces between its names.
    counts = Counter(map(plain_words, names))
    return [
        place
        for place, name in enumerate(names, 1)
        # A number is in place only where it tells namesakes apart.
        if UNLIKE_A_NAME.search(name) or (re.search(r"\d", name) and counts[plain_words(name)] == 1)
    ]
