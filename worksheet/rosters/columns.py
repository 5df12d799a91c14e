"""The pupils in a table whose header says what each column holds."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from worksheet.errors import MazeError
from worksheet.rosters.headings import NAME_KINDS, Kind, columns_of, known_kinds, plain, spelling
from worksheet.rosters.name_column import COLUMN_NUMBER, ask, chosen_column, comparable
from worksheet.rosters.pupils import Pupil, group_name, name_and_surname
from worksheet.rosters.tables import HEADER_WITHIN, Row, Table

# Only what is listed is left out, so that a role or status we do not know never loses a pupil.
NOT_A_PUPIL = re.compile(
    r"\w*teacher|ta|aide|staff|\w*administrator|admin|manager|principal|counselor|proctor|observer"
    r"|designer|instructor|parent|guardian|relative|lehrer(?:in)?|lehrkraft|enseignante?|profesora?"
    r"|tobedeleted|deleted|inactive|withdrawn|left"
)
# The rows that gradebooks and reports add among the pupils.
SUMMARY = re.compile(
    r"(?i)points(?: possible)?|date|(?:class |overall )?average|manual posting|muted"
    r"|student, test|test student|(?:grand )?totals?(?: pupils| students)?[\W\d]*"
    r"|\d+ (?:pupils|students|rows|records)|page \d.*|(?:generated|exported|printed)\b.*"
)
TITLE = re.compile(
    r"(?i)\d{4}|:|^(?:#|mrs?\b|ms\b|miss\b)|\b(?:class|klasse|classe|clase|year|grade|room|term"
    r"|school|primary|teacher|list|roster|register|report|export\w*|date)\b"
)


class Columns(NamedTuple):
    """Of each list, a pupil's first filled cell counts."""

    names: list[int]
    surnames: list[int]
    groups: list[int]
    standing: list[int]


def find_header(table: Table, choice: str) -> Row | None:
    """The row near the top that is most like a header, if any is."""
    top = table.rows[:HEADER_WITHIN]
    kinds = {row.number: known_kinds(row.cells) for row in top}
    # Under a "role" heading, "student" is a value.
    last = next(
        (row.number for row in top if Kind.ROLE in kinds[row.number]), max(kinds, default=0)
    )
    naming = [row for row in top if row.number <= last and set(kinds[row.number]) & set(NAME_KINDS)]
    if naming:
        return max(naming, key=lambda row: len(kinds[row.number]))
    if choice and not COLUMN_NUMBER.fullmatch(choice):
        for row in top:
            if comparable(choice) in map(comparable, row.filled):
                return row
    wide = [row for row in top if len(row.filled) > 1]
    return next((row for row in (wide or top)[:1] if kinds[row.number]), None)


def below_header(table: Table, header: Row) -> Table:
    """The table without its title and header. Sorting can leave pupils above the header."""
    width = len(header.filled)
    kinds = (Kind.FIRST, Kind.SURNAME, Kind.NAME)
    name_columns = [column for kind in kinds for column in columns_of(kind, header.cells)[:1]]
    like_pupils = [
        row
        for row in table.rows
        if row.number < header.number
        and len(row.filled) >= min(width, 2)
        and all(map(row.cell, name_columns))
        and not any(map(TITLE.search, row.filled))
    ]
    # Over a single column, one line of any words is taken for a title.
    if len(like_pupils) > (1 if width == 1 else 0):
        raise MazeError(
            table.field,
            f"Row {like_pupils[0].number} may be a pupil, but is above the header in row "
            f"{header.number}. Move the header to the top, or delete the rows above it.",
        )
    rows = [row for row in table.rows if row.number > header.number and row.cells != header.cells]
    return table._replace(rows=rows)


def match_columns(table: Table, header: Row, choice: str) -> Columns:
    found = {kind: columns_of(kind, header.cells) for kind in Kind}
    names = [column for kind in NAME_KINDS for column in found[kind]]
    surnames = found[Kind.SURNAME]
    if found[Kind.FIRST] and not surnames:
        surnames = found[Kind.NAME]  # as in "Name;Vorname" and "Nom;Prénom"
    spellings = {column: spelling(header.cells[column]) for column in names + surnames}
    repeated = len({spellings[column] for column in names}) < len(names)
    if choice:
        chosen = chosen_column(table, header.cells, choice)
        names = [chosen, *names] if chosen in names and not repeated else [chosen]
        if repeated:
            surnames = sorted(surnames, key=lambda column: abs(column - chosen))[:1]
    elif repeated:
        raise ask(table, header.cells, f"Row {header.number} has the same name heading twice.")
    elif not any(has_letters(row.cell(column)) for row in table.rows for column in names):
        raise ask(table, header.cells, f"No heading in row {header.number} leads to first names.")
    return Columns(names, surnames, found[Kind.GROUP][:1], found[Kind.ROLE] + found[Kind.STATUS])


def pupils_in_columns(table: Table, header: Row, choice: str) -> Iterator[Pupil]:
    columns = match_columns(table, header, choice)
    for row in table.rows:
        if is_no_pupil(row, columns):
            continue
        if table.separator.startswith(",") and any(row.cells[len(header.cells) :]):
            raise MazeError(
                table.field,
                f"Row {row.number} has more cells than the header. Give each column a heading, "
                "and put quotation marks around a name that has a comma.",
            )
        name, surname = name_in(row, columns)
        group = group_name(first_filled(row, columns.groups))
        # A number alone is an unused line of a numbered register.
        if name or group or any(map(has_letters, row.cells)):
            yield Pupil(row.number, name, surname, group)


def is_no_pupil(row: Row, columns: Columns) -> bool:
    if any(NOT_A_PUPIL.fullmatch(plain(row.cell(column))) for column in columns.standing):
        return True
    names = [row.cell(column) for column in {*columns.names, *columns.surnames}]
    words = list(filter(has_letters, names)) or list(filter(has_letters, row.cells))[:1]
    if len(words) == 1 and SUMMARY.fullmatch(words[0]):
        return True
    return not any(character.isalnum() for cell in row.cells for character in cell)


def name_in(row: Row, columns: Columns) -> tuple[str, str]:
    cell = first_filled(row, columns.names)
    name, surname = name_and_surname(cell)
    if not surname:
        surname = first_filled(row, [c for c in columns.surnames if row.cell(c) != cell])
        # Beside a first name, a "Name" column may hold the whole name.
        surname = surname.removeprefix(f"{name} ").partition(",")[0].strip()
    if not surname:
        surname = max(name_and_surname(row.cell(column))[1] for column in columns.names)
    return (name, surname) if name else (surname, "")


def first_filled(row: Row, columns: list[int]) -> str:
    cells = (row.cell(column) for column in columns)
    return next((cell for cell in cells if plain(cell) and cell.upper() not in ("N/A", "NULL")), "")


def has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))
