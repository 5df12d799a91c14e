"""A class list, pasted or uploaded, as the names and groups that its sheets need."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from worksheet.errors import MazeError, TooLargeError
from worksheet.formats.registry import NEWEST
from worksheet.language import Phrase
from worksheet.rosters.columns import pupils_in_columns
from worksheet.rosters.framing import Frame, frame, name_text, section_of
from worksheet.rosters.headings import NAME_KINDS, kind_of
from worksheet.rosters.labels import group_name
from worksheet.rosters.name_column import Column, comparable, on_offer
from worksheet.rosters.plain_lists import pupils_in_list
from worksheet.rosters.pupils import Found, Pupil, sheet_names
from worksheet.rosters.tables import Table
from worksheet.rosters.vocabulary import plain_words
from worksheet.settings.maze import MOST_SHEETS
from worksheet.settings.parsing import quoted

MAX_NAME_LENGTH = 80
MOST_LISTED = 10
# A lost letter, something beside the name, no letter at all, or a sentence.
UNLIKE_A_NAME = re.compile(r"[?!\ufffd@#=:;,，،]|^[\W\d]+$|(?: \S+){6}")
LEVELS = {str(level): level for level in NEWEST.levels}


class Entry(NamedTuple):
    name: str
    group: str = ""
    level: int | None = None
    """Where the group is itself a level."""


class Roster(NamedTuple):
    entries: list[Entry]
    warnings: Sequence[Phrase] = ()
    groups_are_meant: bool = False
    columns: Sequence[Column] = ()
    """To choose from, where another could have held the names."""


def read(table: Table, name_column: str | None = None, header: bool | None = None) -> Roster:
    choice = comparable(name_column or "")
    framed = frame(table, choice, header)
    table = table._replace(rows=framed.body)
    pupils, numbers_are_levels, groups_are_meant, doubts = pupils_in(table, framed, choice)
    refuse_faults(pupils, table.field)
    if choice and not framed.header and header is None and table.separator != ", ":
        first = Phrase("No header was found, so row {row} was read as a pupil.")
        doubts.append(first.given(row=pupils[0].row))
    levels = LEVELS if numbers_are_levels else {}
    entries = [
        Entry(name, pupil.group, levels.get(pupil.group))
        for name, pupil in zip(sheet_names(pupils), pupils, strict=True)
    ]
    headings = framed.header.cells if framed.header else []
    columns = on_offer(table, headings) if choice or (doubts and not headings[1:]) else []
    warnings = [*table.warnings, *doubts, *to_check(pupils, framed)]
    return Roster(entries, warnings, groups_are_meant, columns if len(columns) > 1 else [])


def pupils_in(table: Table, framed: Frame, choice: str) -> Found:
    header = framed.header
    if not table.rows:
        return Found([], True, False, [])
    if header is None:
        return pupils_in_list(table, choice, sections(framed), headed=False)
    if len(header.cells) == 1 and kind_of(header.cells[0]) in (*NAME_KINDS, None):
        # A lone "Name" heads whole lines, which may still be "Okafor, Ada" or "Mia, 2".
        choice = "" if choice == comparable(header.cells[0]) else choice
        return pupils_in_list(table, choice, sections(framed), headed=True)
    return pupils_in_columns(table, header, choice)


def sections(framed: Frame) -> dict[int, str]:
    """The group that each line such as "Foxes:" begins. One alone is only a title."""
    found = {
        row.number: group_name(section_of(row))
        for row in framed.asides
        if section_of(row) and row.number < framed.body[-1].number
    }
    return found if len(found) > 1 else {}


def refuse_faults(pupils: list[Pupil], field: str) -> None:
    if not pupils:
        raise MazeError(
            field, Phrase("There are no pupils in this list. Put one name on each line.")
        )
    if len(pupils) > MOST_SHEETS:
        message = Phrase("There are more than {most} pupils. Make one set for each class.")
        raise TooLargeError(field, message.given(most=MOST_SHEETS))
    for pupil in pupils:
        if fault := fault_in(pupil):
            raise MazeError(field, fault.given(row=pupil.row, most=MAX_NAME_LENGTH))


def fault_in(pupil: Pupil) -> Phrase | None:
    whole = f"{pupil.name} {pupil.surname}".strip()
    if not pupil.name:
        return Phrase("Row {row} has no name. Add the name, or delete the row.")
    if "\n" in whole:
        return Phrase(
            "Row {row} has several lines in one name. "
            "Give each pupil one line, without quotation marks."
        )
    if len(whole) > MAX_NAME_LENGTH:
        return Phrase(
            "Row {row} has a name of more than {most} characters. "
            "Shorten it, or put each pupil on a line of their own."
        )
    return None


def to_check(pupils: list[Pupil], framed: Frame) -> list[Phrase]:
    """No row is left out on a guess, or printed in doubt, without a word."""
    groups = {pupil.group for pupil in pupils} - {""}
    left_out = [
        " ".join((name_text(row, []) or row.filled[0]).split())
        for row in framed.asides
        if group_name(section_of(row)) not in groups
    ]
    notes = []
    if left_out:
        note = Phrase("These lines do not seem to be pupils, and were left out: {lines}.")
        notes.append(note.given(lines=first_few(left_out)))
    if odd := sorted({*unlike_names([pupil.name for pupil in pupils]), *set_apart(pupils)}):
        note = Phrase("Check the name on these sheets, since it does not look like one: {rows}.")
        notes.append(note.given(rows=odd))
    return notes


def set_apart(pupils: list[Pupil]) -> list[int]:
    """A first line with the only gap under it may be a title that we do not know."""
    gaps = [b.row > a.row + 1 for a, b in pairwise(pupils)]
    return [1] if len(gaps) > 2 and gaps[0] and not any(gaps[1:]) else []


def unlike_names(names: list[str]) -> list[int]:
    """Their places, from 1."""
    if len(names) == 1 and names[0].count(" ") > 2:
        return [1]  # More likely a class with only spaces between its names.
    counts = Counter(map(plain_words, names))
    return [
        place
        for place, name in enumerate(names, 1)
        # A number is in place only where it tells namesakes apart.
        if UNLIKE_A_NAME.search(name) or (re.search(r"\d", name) and counts[plain_words(name)] == 1)
    ]


def first_few(texts: Sequence[str]) -> list[str]:
    return [*map(quoted, texts[:MOST_LISTED]), *["…"] * (len(texts) > MOST_LISTED)]
