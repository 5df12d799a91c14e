"""Which row is the header, and which rows around it are no pupils."""

from itertools import takewhile
from typing import NamedTuple

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.rosters.asides import asides_in, is_title, is_total, name_text
from worksheet.rosters.headings import (
    NAME_KINDS,
    ColumnKind,
    columns_of,
    kind_of,
    known_kinds,
    names_a_pupil,
)
from worksheet.rosters.name_column import COLUMN_NUMBER, comparable
from worksheet.rosters.non_names import is_label, is_word
from worksheet.rosters.one_word_title import starts_with_one_word_title
from worksheet.rosters.reasons import Reason
from worksheet.rosters.roles import marked_rows, without_roles
from worksheet.rosters.tables import HEADER_WITHIN, Row, Table
from worksheet.rosters.vocabulary import has_letters, listed

PUPIL = frozenset(map(str.casefold, listed("pupil")))


class Frame(NamedTuple):
    header: Row | None
    body: list[Row]
    reasons: dict[int, Reason]
    """Why each row that is no pupil's is left out, by its number."""


def frame(table: Table, choice: str, has_header: bool | None) -> Frame:
    # A formula shows an empty cell as 0.
    rows = [row for row in table.rows if any(map(str.isalnum, "".join(row.cells).replace("0", "")))]
    candidates = [row for row in without_roles(rows) if row.filled]
    header = None if has_header is False else named_header(candidates, choice)
    is_guess = not header and has_header is None
    if not header and has_header is not False:
        header = likely_header(table._replace(rows=candidates), is_certain=bool(has_header))
    reasons, headings = {}, header.cells if header else []
    if header:
        above = [row for row in rows if row.number < header.number]
        refuse_pupils_above(above, header, table.field)
        reasons = dict.fromkeys((row.number for row in above), Reason.TITLE)
        rows = [row for row in rows if row.number > header.number]
        reasons |= {row.number: Reason.HEADER for row in rows if row.cells == headings}
        if is_guess:
            reasons[header.number] = Reason.HEADER

    def remaining() -> list[Row]:
        return [row for row in rows if row.number not in reasons]

    reasons |= marked_rows(remaining(), headings)
    reasons |= asides_in(remaining(), columns_of(headings, *NAME_KINDS, ColumnKind.SURNAME))
    # Under a header, or a line such as "Foxes:", the first row is a pupil's.
    is_headed = header or Reason.SECTION in reasons.values()
    if not is_headed and starts_with_one_word_title(remaining()):
        reasons[remaining()[0].number] = Reason.TITLE
    return Frame(header, remaining(), reasons)


def named_header(rows: list[Row], choice: str) -> Row | None:
    """Return the row near the top with the most known headings, or with the chosen one."""
    top = []
    for place, row in enumerate(rows[:HEADER_WITHIN]):
        # "Pupils, 28" at the foot is no header.
        if not (2 * place > len(rows) - 1 > 0 and is_total(" ".join(row.filled))):
            top.append(row)
        # Under a "role" heading, "student" is a value.
        if ColumnKind.ROLE in known_kinds(row.cells):
            break
    if naming := [row for row in top if names_a_pupil(row.cells)]:
        return max(naming, key=lambda row: names_a_pupil(row.cells))
    if choice and not COLUMN_NUMBER.fullmatch(choice):
        return next((row for row in top if choice in map(comparable, row.filled)), None)
    return None


def likely_header(table: Table, is_certain: bool) -> Row | None:
    """Return the first row after any titles, if it has a known heading or is unlike the rest."""
    titles = len(list(takewhile(lambda row: is_title(name_text(row, [])), table.rows[:-1])))
    for place, row in enumerate(table.rows[: titles + 1]):
        below = table.rows[place + 1 :]
        is_wide = len(row.filled) > 1
        if is_wide and all(map(has_letters, row.filled)) and known_kinds(row.cells):
            return row
        if place < titles:
            continue
        if is_certain or known_kinds(row.cells) or " ".join(row.filled).casefold() in PUPIL:
            return row
        if is_wide and table.separator != ", " and heads_numbers(row, below):
            return row
    return None


def heads_numbers(row: Row, below: list[Row]) -> bool:
    """Return whether it is all words, with one of them over a column of numbers, dates or codes."""
    if len(below) < 2 or any(map(str.isdigit, "".join(row.cells))):
        return False
    return any(
        is_word(heading)
        and not (column and is_label(heading, row.filled[0]))
        and 2 * sum(bool(each.cell(column)) for each in below) > len(below)
        and not any(is_word(each.cell(column)) for each in below if len(each.filled) > 1)
        for column, heading in enumerate(row.cells)
    )


def refuse_pupils_above(above: list[Row], header: Row, field: str) -> None:
    """Refuse a list with pupils above its header, where sorting can leave them."""
    width = len(header.filled)
    kinds = (ColumnKind.FIRST, ColumnKind.SURNAME, ColumnKind.NAME, ColumnKind.PUPIL)
    names = [column for kind in kinds for column in columns_of(header.cells, kind)[:1]]
    like_pupils = [
        row
        for place, row in enumerate(above)
        # Sorting leaves no gap.
        if row.number + len(above) - place == header.number
        and len(row.filled) >= min(width, 2)
        and all(is_word(row.cell(column)) for column in names)
        and not any(is_title(cell) or ":" in cell or kind_of(cell) for cell in row.filled)
    ]
    # Over a single column, one line of any words is taken for a title.
    if len(like_pupils) > (width == 1):
        message = Phrase(
            "Row {row} may be a pupil, but is above the header in row {header}. "
            "Move the header to the top, or delete the rows above it."
        )
        raise MazeError(field, message.given(row=like_pupils[0].number, header=header.number))
