"""A class list, pasted or uploaded, as the names and groups that its sheets need."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from worksheet.errors import MazeError, TooLargeError
from worksheet.rosters.columns import below_header, find_header, pupils_in_columns
from worksheet.rosters.headings import NAME_KINDS, kind_of
from worksheet.rosters.name_column import NameColumnError, comparable
from worksheet.rosters.plain_lists import pupils_in_list
from worksheet.rosters.pupils import Pupil, sheet_names
from worksheet.rosters.tables import Table, file_table, text_table
from worksheet.settings.maze import MOST_SHEETS

__all__ = ["MAX_PUPILS", "Entry", "NameColumnError", "read_names", "read_roster"]

MAX_PUPILS = MOST_SHEETS
MAX_NAME_LENGTH = 80
MAX_TEXT_LENGTH = 200_000
MAX_FILE_BYTES = 2 * 1024 * 1024

# What saving in the wrong encoding leaves of a letter: "Micha³", "JosÃ©", "?ucja", "Èâàí".
GARBLED = re.compile(r"[\ufffd¡-©¬®¯±-³¶¸¹¼-¿×÷ƒ†‡ˆ‰˜™]|\?[\w?]|[À-ÿ]{4}|Ã«|â€")


class Entry(NamedTuple):
    name: str
    group: str


def read_names(text: str, name_column: str | None = None) -> list[Entry]:
    """The pupils in pasted text."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TooLargeError(
            "names", f"The list is over {MAX_TEXT_LENGTH:,} characters. Paste only the names."
        )
    return entries(text_table(text, "names"), name_column)


def read_roster(data: bytes, name_column: str | None = None) -> list[Entry]:
    """The pupils in a CSV, TSV, text or xlsx file."""
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError(
            "roster", "The file is over 2 MB. Save only this class's names, or paste them."
        )
    return entries(file_table(data, "roster"), name_column)


def entries(table: Table, name_column: str | None) -> list[Entry]:
    pupils = list(islice(pupils_in(table, comparable(name_column or "")), MAX_PUPILS + 1))
    if not pupils:
        where = "in this list" if table.separator else "on the workbook's first sheet"
        raise MazeError(table.field, f"There are no pupils {where}. Put one name on each line.")
    if len(pupils) > MAX_PUPILS:
        raise TooLargeError(
            table.field, f"There are more than {MAX_PUPILS} pupils. Make one set for each class."
        )
    for pupil in pupils:
        if fault := fault_in(pupil):
            raise MazeError(table.field, f"Row {pupil.row} {fault}")
    return [Entry(name, p.group) for name, p in zip(sheet_names(pupils), pupils, strict=True)]


def pupils_in(table: Table, choice: str) -> Iterator[Pupil]:
    header = find_header(table, choice)
    if header:
        table = below_header(table, header)
    if not table.rows:
        return iter(())
    if header is None:
        return pupils_in_list(table, choice, headed=False)
    if len(header.cells) == 1 and kind_of(header.cells[0]) in NAME_KINDS:
        # A lone "Name" heads whole lines, which may still be "Okafor, Ada" or "Mia, 2".
        choice = "" if choice == comparable(header.cells[0]) else choice
        return pupils_in_list(table, choice, headed=True)
    return pupils_in_columns(table, header, choice)


def fault_in(pupil: Pupil) -> str:
    whole = f"{pupil.name} {pupil.surname}".strip()
    if not pupil.name:
        return "has no name. Add the name, or delete the row."
    if "\n" in whole:
        return "has several lines in one name. Give each pupil one line, without quotation marks."
    if len(whole) > MAX_NAME_LENGTH:
        return (
            f"has a name of more than {MAX_NAME_LENGTH} characters. "
            "Shorten it, or put each pupil on a line of their own."
        )
    if GARBLED.search(whole):
        return (
            "has a name with garbled letters, as when a file is saved in an old encoding. "
            'Save the list as xlsx or "CSV UTF-8", or type that name again.'
        )
    return ""
