"""Finds a column that may give the right answer's place, though it looks like more answers."""

import operator
from collections.abc import Sequence
from fractions import Fraction

import regex

from worksheet.settings.quiz.keys import Keyed
from worksheet.settings.quiz.options import by_letter, by_number
from worksheet.settings.quiz.rows import QuizRow

LAST_COLUMN = -1
_OPERATIONS = {
    "+": operator.add,
    **dict.fromkeys("-−–", operator.sub),
    **dict.fromkeys("x×*·", operator.mul),
    **dict.fromkeys("/÷:", operator.truediv),
}
_SUM = regex.compile(r"\D*+(\d{1,9}) ?(\L<signs>) ?([1-9]\d{0,8})\D*+", signs=list(_OPERATIONS))
_NUMBER = regex.compile(r"\d{1,9}")


def may_have_places(rows: Sequence[QuizRow]) -> bool:
    """Return whether some column reads better as places, such as 2 or B, than as answers."""
    width = min(len(row.filled) for row in rows)
    # A key stands before the options or after them, and there are at least two.
    columns = [1, *range(3, width - 1), LAST_COLUMN] if width > 3 else []
    return any(_holds_places(rows, column) for column in columns)


def _holds_places(rows: Sequence[QuizRow], column: int) -> bool:
    keyed = [_split(row, column) for row in rows]
    named = [(row, each, at) for row, each in zip(rows, keyed, strict=True) for at in _place(each)]
    # A slip in one key of five does not turn the others into answers.
    if 5 * len(named) < 4 * len(rows):
        return False
    if all(each.options[at] == row.filled[1] for row, each, at in named):
        return False
    by_place = sum(_solves(each.options[at], each.question) for _, each, at in named)
    by_first = sum(_solves(row.filled[1], each.question) for row, each, _ in named)
    if by_place or by_first:
        return by_place > by_first
    if len(rows) == 1 and len(keyed[0].options) < 3:
        return False
    # Right answers can all be 2, as in a quiz on pairs, but their places would vary.
    if column == 1 and len(rows) > 1 and len({each.key for each in keyed}) == 1:
        return False
    oddness = sum(_oddness(each) for _, each, _ in named)
    return oddness >= max(2 if column == LAST_COLUMN else 3, len(rows) / 2)


def _split(row: QuizRow, column: int) -> Keyed:
    cells = row.filled
    return Keyed(row.line, cells[0], cells[2:] if column == 1 else cells[1:column], cells[column])


def _place(keyed: Keyed) -> list[int]:
    key, options = keyed.key, keyed.options
    return (by_number(key, options) or by_letter(key, options)) if len(key) == 1 else []


def _solves(answer: str, question: str) -> bool:
    """Return whether the question is a plain sum, such as "What is 6 x 7?", with this answer."""
    found = _SUM.fullmatch(question)
    if not (found and _NUMBER.fullmatch(answer)):
        return False
    first, sign, second = found.groups()
    return bool(_OPERATIONS[sign](Fraction(int(first)), int(second)) == int(answer))


def _oddness(keyed: Keyed) -> int:
    """Return from 0 to 3 how out of place the key would be as one more answer.

    A teacher's wrong answers are like the right one: near it if it is a number, and short if it is
    a letter.
    """
    key, options = keyed.key, keyed.options
    if not key.isdecimal():
        if key == "a" or all(len(option) == 1 and option.isalpha() for option in options):
            return 0
        return 3 if min(map(len, options)) > 3 else 2 if key.islower() else 1
    numbers = [int(number) for option in options for number in _NUMBER.findall(option)]
    if not numbers:
        return 3
    distance = min(abs(number - int(key)) for number in numbers)
    return 2 if distance >= 10 else 1 if distance > 2 else 0
