"""Pasted text or an uploaded file, as numbered rows of tidy cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import charset_normalizer
import regex

from worksheet.errors import TooLargeError, UnreadableError
from worksheet.rosters.headings import NAME_KINDS, known_kinds
from worksheet.uploads.workbooks import workbook_rows

# Far more than a class with its teachers, parents and marks, yet quick to read.
MAX_ROWS = 3000
MAX_CELLS = 100_000
# Nothing so long is a name, and composing a long run of accents takes quadratic time.
LONGEST_CELL = 500
HEADER_WITHIN = 30  # rows from the top

# Commas come last, since they also stand inside names.
SEPARATORS = "\t;|,"
# A roster is too short to tell more code pages apart: given them all, the detector misreads most
# Windows-1252 lists.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
NOT_PLAIN_TEXT = re.compile(r"\A\s*+(?:%PDF|\{\\rtf|<[?!a-zA-Z]|\[?\s*\{\s*\")|\x00")
# The two joiners stay, since Persian and Indic names are spelled with them.
INVISIBLE = regex.compile(r"(?![\u200c\u200d])[\p{Cf}\p{Cs}]")
BLANKS = re.compile(r"(?:[^\S\n]|[\x00-\x09\x0b-\x1f\x7f-\x9f])+")


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    field: str
    rows: list[Row]
    # "" in a workbook. A ", " was typed by a person, and a "," written by a program.
    separator: str


def file_table(data: bytes, field: str) -> Table:
    if data.startswith(WORKBOOK_SIGNATURES):
        return Table(field, tidy_rows(workbook_rows(data), field), "")
    text = charset_normalizer.from_bytes(
        data, cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False
    ).best()
    if text is None or NOT_PLAIN_TEXT.search(str(text)):
        raise UnreadableError(
            field,
            'This file is not a list that we can read. Save it as xlsx or "CSV UTF-8", '
            "or paste the names.",
        )
    return text_table(str(text), field)


def text_table(text: str, field: str) -> Table:
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text.lstrip("\ufeff"))
    # The csv module allows no space after a closing quotation mark.
    text = re.sub(r'" +(?=[\t;|,\n]|$)', '"', text)
    if declared := re.match(r'(?i)"?sep=([^\w"\n ])"?[\t;|,]*(?=\n|$)', text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = likeliest_separator(text)
    rows = tidy_rows(split(text, separator, field), field)
    return Table(
        field, rows, ", " if separator == "," and re.search(r",[^\S\n]", text) else separator
    )


def likeliest_separator(text: str) -> str:
    """The one that reveals a header, or else the first that many of the lines have."""
    unquoted = re.sub(r'"([^"]*)"', lambda cell: re.sub("[\t;|,\n]", " ", cell[1]), text[:50_000])
    lines = list(islice(filter(str.strip, unquoted.split("\n")), HEADER_WITHIN))

    def headings(separator: str) -> int:
        rows = (known_kinds(line.split(separator)) for line in lines if separator in line)
        return max((len(kinds) for kinds in rows if set(kinds) & set(NAME_KINDS)), default=0)

    if headings(best := max(SEPARATORS, key=headings)):
        return best
    uses = {mark: sum(mark in line.strip() for line in lines) for mark in SEPARATORS}
    unused = "\t" if "\t" in unquoted and not uses[","] else ","
    return next((mark for mark in SEPARATORS if 2 * uses[mark] > max(uses.values())), unused)


def split(text: str, separator: str, field: str) -> Iterator[list[str]]:
    # Strict, or a stray quotation mark would swallow the pupils after it.
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows_read = 0
    try:
        for cells in reader:
            rows_read += 1
            yield cells
    except csv.Error:
        raise UnreadableError(
            field,
            f"Row {rows_read + 1} has a stray quotation mark or is far too long. "
            "Remove the mark, or shorten the row.",
        ) from None


def tidy_rows(records: Iterable[list[str]], field: str) -> list[Row]:
    """The rows that are not empty, under the numbers that they had."""
    rows: list[Row] = []
    cell_count = 0
    for number, cells in enumerate(records, 1):
        if not any(cells):
            continue
        cell_count += len(cells)
        if len(rows) >= MAX_ROWS or cell_count > MAX_CELLS:
            raise TooLargeError(
                field, "This list is far larger than a class. Keep only one class and its names."
            )
        row = Row(number, [cell and tidy(cell) for cell in cells])
        if row.filled:
            rows.append(row)
    return rows


def tidy(cell: str) -> str:
    """Composed, with single spaces and nothing invisible but line breaks."""
    visible = BLANKS.sub(" ", INVISIBLE.sub("", cell)).strip()
    return unicodedata.normalize("NFC", visible[:LONGEST_CELL])
