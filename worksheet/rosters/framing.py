"""Which rows are pupils, and which are the header, titles and totals around them."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from worksheet.errors import MazeError
from worksheet.language import Phrase
from worksheet.rosters.headings import (
    LONGEST_HEADING,
    NAME_KINDS,
    Kind,
    columns_of,
    kind_of,
    known_kinds,
    names_a_pupil,
)
from worksheet.rosters.labels import is_group_name, is_label, is_word
from worksheet.rosters.name_column import COLUMN_NUMBER, comparable
from worksheet.rosters.pupils import LIST_MARK, WITH_REMARK
from worksheet.rosters.tables import HEADER_WITHIN, Row, Table
from worksheet.rosters.vocabulary import any_of, has_letters, listed, plain_words

TOTAL = re.compile(f"(?:{any_of('total')} ?){{1,4}}")
TITLE = re.compile(rf"\b{any_of('title')}\b|{any_of('title_part')}")
# A comment, a year, a class such as 4B or 3年2組, or a page number.
TITLE_SIGNS = re.compile(r"(?i)^#|\b20\d\d\b|^\d\W?\w$|[\d一二三四五六]\W?[班組]|^page \d")
CLASS_CODE = re.compile(r"\d\W?[^\W\d]")
PUPIL = frozenset(map(str.casefold, listed("pupil")))
SECTION = re.compile(r"(?i).+[:：]|(?:level|group|table) \d|\w+ (?:group|table|team)")


class Frame(NamedTuple):
    header: Row | None
    body: list[Row]
    asides: list[Row]
    """What was left out on a guess, and so must be told."""


def frame(table: Table, choice: str, has_header: bool | None) -> Frame:
    # A formula shows an empty cell as 0.
    rows = [row for row in table.rows if any(map(str.isalnum, "".join(row.cells).replace("0", "")))]
    header = None if has_header is False else named_header(rows, choice)
    is_guess = not header and has_header is None
    if not header and has_header is not False:
        header = likely_header(table._replace(rows=rows), is_certain=bool(has_header))
    above, names = [], []
    if header:
        above = [row for row in rows if row.number < header.number]
        refuse_pupils_above(above, header, table.field)
        above += [header] if is_guess else []
        rows = [row for row in rows if row.number > header.number and row.cells != header.cells]
        names = columns_of(header.cells, *NAME_KINDS, Kind.SURNAME)
    asides = asides_in(rows, names)
    numbers = {row.number for row in asides}
    return Frame(header, [row for row in rows if row.number not in numbers], above + asides)


def named_header(rows: list[Row], choice: str) -> Row | None:
    """The row near the top with the most known headings, or with the chosen one."""
    top = []
    for place, row in enumerate(rows[:HEADER_WITHIN]):
        # "Pupils, 28" at the foot is no header.
        if not (2 * place > len(rows) - 1 > 0 and is_total(" ".join(row.filled))):
            top.append(row)
        # Under a "role" heading, "student" is a value.
        if Kind.ROLE in known_kinds(row.cells):
            break
    if naming := [row for row in top if names_a_pupil(row.cells)]:
        return max(naming, key=lambda row: names_a_pupil(row.cells))
    if choice and not COLUMN_NUMBER.fullmatch(choice):
        return next((row for row in top if choice in map(comparable, row.filled)), None)
    return None


def likely_header(table: Table, is_certain: bool) -> Row | None:
    """The first row after any titles, if it has a known heading or is unlike the rows below."""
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
    """Whether it is all words, with one of them over a column of numbers, dates or codes."""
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
    """Sorting can leave pupils above the header."""
    width = len(header.filled)
    kinds = (Kind.FIRST, Kind.SURNAME, Kind.NAME, Kind.PUPIL)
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


def asides_in(rows: list[Row], names: list[int]) -> list[Row]:
    """Titles, section lines and totals. What most rows have in common makes none of them one."""
    texts = [name_text(row, names) for row in rows]
    # Below the first row, "Tom (Year 3)" is a pupil.
    titles = [is_title(WITH_REMARK.sub(r"\1", text)) for text in texts]
    if rows:
        titles[0] = is_title(texts[0]) or (not names and heads_list(rows))
    are_few = 2 * sum(titles) <= len(rows)
    foot = len(rows) - foot_length(rows, texts)
    return [
        row
        for place, (row, text) in enumerate(zip(rows, texts, strict=True))
        if place >= foot or (titles[place] and are_few) or is_total(text) or section_of(row)
    ]


def heads_list(rows: list[Row]) -> bool:
    """Whether the first row ends as only a title would: "Fairview | 2H" or "Hello, my class:"."""
    column = max(at for at, cell in enumerate(rows[0].cells) if cell)
    first, *others = (row.cell(column) for row in rows)
    is_alone = len(others) > 1 and not re.search(r"\d", "".join(others))
    return first.endswith(":") or (is_alone and bool(CLASS_CODE.fullmatch(first)))


def foot_length(rows: list[Row], texts: list[str]) -> int:
    """Totals in words that we do not know: "Fiúk: 5", or numbers under words after a gap."""
    colons = [bool(re.search("[:：]", text)) for text in texts]
    last = len(list(takewhile(bool, reversed(colons))))
    if last and last == sum(colons) and 2 * last <= len(rows):
        return last
    gaps = [place for place, (a, b) in enumerate(pairwise(rows), 1) if b.number > a.number + 1]
    if not gaps or 2 * gaps[-1] <= len(rows):
        return 0
    pupils, block = rows[: gaps[-1]], rows[gaps[-1] :]
    worded = [
        column
        for column in range(len(pupils[0].cells))
        if all(row.cell(column).replace(" ", "").isalpha() for row in pupils)
    ]
    return len(block) * all(any(row.cell(column).isdigit() for column in worded) for row in block)


def name_text(row: Row, names: list[int]) -> str:
    """What stands where the name should."""
    cells = [LIST_MARK.sub("", cell) for cell in row.cells]
    named = [cells[column] for column in sorted(names) if is_word(row.cell(column))]
    lone = row.filled[0] if len(row.filled) == 1 and not row.filled[0].isdigit() else ""
    return (" ".join(named) or next(filter(is_word, cells), lone))[:LONGEST_HEADING]


def section_of(row: Row) -> str:
    """The group that a line such as "Foxes:" begins."""
    text = row.filled[0] if len(row.filled) == 1 else ""
    # Only in the plural, since a pupil can be called Blue.
    is_section = SECTION.fullmatch(text) or (is_group_name(text) and text.endswith("s"))
    return text.rstrip(":： ") if is_section else ""


def is_title(text: str) -> bool:
    return bool(TITLE_SIGNS.search(text) or TITLE.search(plain_words(text[:LONGEST_HEADING])))


def is_total(text: str) -> bool:
    return bool(TOTAL.fullmatch(plain_words(text[:LONGEST_HEADING])))
