"""Finds a title such as "Maple", which only the rows below it can tell from a first name."""

import re

from worksheet.rosters.asides import COMPARED
from worksheet.rosters.names import LIST_MARK
from worksheet.rosters.tables import Row
from worksheet.rosters.vocabulary import plain

FEWEST_BELOW = 3
FEWEST_WITH_LEVELS = 5
"""A level is optional, so it takes more pupils to show that everyone has one."""


def starts_with_one_word_title(rows: list[Row]) -> bool:
    """Return whether the first of these rows, which are a list's likely pupils, is a title."""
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
    # An empty line or a missing surname proves too little, and a child with no sheet costs more.
    has_levels = len(below) >= FEWEST_WITH_LEVELS and all(row.filled[1:] for row in below)
    return has_levels or all(LIST_MARK.match(row.filled[0]) for row in below)
