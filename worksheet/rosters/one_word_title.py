"""Finds a title such as "Maple", which only the rows below it can tell from a first name."""

import re

from worksheet.rosters.asides import COMPARED
from worksheet.rosters.names import LIST_MARK
from worksheet.rosters.non_names import is_label, is_word
from worksheet.rosters.notes import bare
from worksheet.rosters.tables import Row, Table
from worksheet.rosters.vocabulary import has_letters, plain

FEWEST_BELOW = 3
FEWEST_WITH_LEVELS = 5
"""A level is optional, so it takes more pupils to show that everyone has one."""


def starts_with_one_word_title(rows: list[Row], table: Table) -> bool:
    """Return whether the first of these rows, which are the table's likely pupils, is a title."""
    if len(rows) < 3 or len(rows[0].filled) > 1 or not rows[0].filled[0].isalpha():
        return False
    first, *below = rows[:COMPARED]
    counts = [re.match(r"\(?(\d{1,3})\b", row.filled[0]) for row in below[:2]]
    numbers = [int(count[1]) for count in counts if count]
    # Copying a list can lose its first number, and then the others start at 2.
    if numbers in ([1, 2], [2, 3]):
        return numbers == [1, 2]
    if len(below) < FEWEST_BELOW or plain(first.filled[0]) in (plain(r.filled[0]) for r in below):
        return False
    # A row that was left out, such as a teacher's, is no empty line.
    used = {row.number for row in (*table.rows, *table.hidden) if has_letters("".join(row.cells))}
    gaps = [row.number + 1 not in used for row in (first, *below[:-1])]
    return (
        (gaps[0] and not any(gaps[1:]))
        or all(map(_has_a_full_name, below))
        or all(LIST_MARK.match(row.filled[0]) for row in below)
        or (len(below) >= FEWEST_WITH_LEVELS and all(row.filled[1:] for row in below))
    )


def _has_a_full_name(row: Row) -> bool:
    """Return whether the row has two names. A list of first names may have "Ben T." too."""
    cells = [bare(LIST_MARK.sub("", cell)) for cell in row.filled if is_word(cell)]
    names = cells[:1] + [cell for cell in cells[1:] if not is_label(cell, cells[0])]
    return sum(len(word.rstrip(".")) > 1 for word in " ".join(names).split()) > 1
