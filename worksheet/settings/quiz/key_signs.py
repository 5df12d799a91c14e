"""Looks for a column that names the right option, in rows that have no headings."""

from collections.abc import Sequence

import regex

from worksheet.base.i18n import Phrase
from worksheet.settings.quiz.drafts import refusal
from worksheet.settings.quiz.keys import Keyed
from worksheet.settings.quiz.options import (
    NOT_MARKED,
    by_letter,
    by_number,
    by_text,
    without_labels,
)
from worksheet.settings.quiz.place_column import may_have_places
from worksheet.settings.quiz.rows import QuizRow

UNSURE = Phrase(
    "We cannot tell which answer is right in line {number}. Put a star before each right answer, "
    "or put headings above, such as: Question | Right | Wrong, or: Question | A | B | C | Correct"
)
KAHOOT_OPTIONS = 4
USUAL_SECONDS = frozenset(map(str, (5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180, 240, 300)))
_SECONDS = regex.compile(r"[5-9]|[1-9]\d|[1-3]\d\d")
_ORNAMENT = regex.compile(r"^[=+#>!_\[({]+ ?\p{L}|\p{L} ?(?:[+#<]|[(\[][xX*+][)\]])$")
_KEY = regex.compile(r"(?i)(?:[0-9a-h](?: ?[,;] ?[0-9a-h])*|[a-h][.)]|(?:option|answer) [1-9a-h])")
_TYPE = regex.compile(r"(?i)multiple[ -]choice|true ?(?:/|or) ?false|checkbox|mcq")


def is_kahoot(rows: Sequence[QuizRow]) -> bool:
    """Return whether the rows have four options, a time in seconds and the right one's number."""
    timed = [row for row in rows if _SECONDS.fullmatch(row.cell(5)) and not any(row.cells[7:])]
    keyed = [row for row in timed if _names_a_place(row.cell(6), row.cells[1:5])]
    if any(_are_words(row.cells[1:5]) or not row.cells[4] for row in keyed):
        return 2 * len(timed) >= len(rows)
    if len(timed) < len(rows) or 2 * len(keyed) < len(rows):
        return False
    # Among answers that are all numbers, only the usual times are evidence enough.
    if len(keyed) > 1 and all(row.cell(5) in USUAL_SECONDS for row in rows):
        return True
    raise refusal(UNSURE, rows[0].line)


def _names_a_place(key: str, options: Sequence[str]) -> bool:
    return bool(_KEY.fullmatch(key) and (by_number(key, options) or by_letter(key, options)))


def _are_words(options: Sequence[str]) -> bool:
    return not any(regex.search(r"\p{N}", option) for option in options)


def _is_unlike(cell: str, options: Sequence[str]) -> bool:
    """Return whether a number among words, or a letter among longer answers, stands out."""
    if cell[:1].isdecimal():
        return _are_words(without_labels(options))
    if any(len(option) == 1 and option.isalpha() and option.isascii() for option in options):
        return False
    # "a" is a word like "an" and "the", and "C" a symbol like "Ca" and "CO".
    alike = r"\p{Ll}{1,3}" if cell.islower() else r"[A-Z][a-z]?|[A-Z]{2,4}"
    return cell != "a" and not all(regex.fullmatch(alike, option) for option in options if option)


def with_last_cell_as_key(rows: Sequence[QuizRow]) -> list[Keyed] | None:
    """Return the rows as options and a key, if their last cells plainly name the right option."""
    keyed = [split_at_key(row) for row in rows]
    with_options = [each for each in keyed if len(set(each.options) - {""}) > 1]
    repeats = [each for each in with_options if by_text(each.key, each.options)]
    places = [each for each in with_options if _names_a_place(each.key, each.options)]
    plain = [each for each in places if _is_unlike(each.key, each.options)]
    if plain and 2 * len(places) >= len(rows):
        # One "2" among words may be a wrong answer, so it needs more options or other rows.
        if len(places) > 1 or len(plain[0].options) > 2 or plain[0].key.isalpha():
            return keyed
        if len(rows) == 1:
            raise refusal(UNSURE, plain[0].line)
    if len(repeats) == len(rows) > 1:
        return keyed
    if repeats and 2 * len(repeats) >= len(rows):
        is_slip = all(each.key == each.options[-1] and len(each.options) == 2 for each in repeats)
        if len(rows) == 1 and not is_slip:
            return keyed
        if not is_slip:
            raise refusal(UNSURE, next(each for each in keyed if each not in repeats).line)
    for each in plain:
        if len(each.options) > 2:
            raise refusal(UNSURE, each.line)
    if len(places) == len(rows) and _may_be_places(places):
        raise refusal(UNSURE, rows[0].line)
    return None


def split_at_key(row: QuizRow) -> Keyed:
    last = max(column for column, cell in enumerate(row.cells) if cell)
    options = row.cells[1:last]
    # Kahoot's time may follow fewer than four options.
    if len(options) > 2 and options[-1] in USUAL_SECONDS and _are_words(options[:-1]):
        options = options[:-1]
    return Keyed(row.line, row.cells[0], options, row.cells[last])


def _may_be_places(keyed: Sequence[Keyed]) -> bool:
    """Return whether small numbers after other numbers are as likely to be keys as answers."""
    fewest = min(len(each.options) for each in keyed)
    if not all(each.key[0].isdecimal() for each in keyed):
        return fewest > 2 and len(keyed) > 2

    def is_far_below(each: Keyed) -> bool:
        return not any(regex.fullmatch(r"-?\d", option) for option in each.options)

    if any(by_text(each.key, each.options) for each in keyed):
        return True
    if 2 * sum(map(is_far_below, keyed)) >= len(keyed):
        return fewest >= KAHOOT_OPTIONS or fewest + len(keyed) > 4
    return fewest >= KAHOOT_OPTIONS and len(keyed) > 1


def refuse_if_unsure(rows: Sequence[QuizRow]) -> None:
    """Refuse rows that show signs of a layout in which the right answer need not come first."""
    for row in rows:
        answers = row.filled[1:]
        if without_labels(answers[:2]) != answers[:2] and answers[0][1:2] != ".":
            raise refusal(NOT_MARKED, row.line)
        if (len(answers) > 2 and without_labels(answers) != answers) or _TYPE.fullmatch(answers[0]):
            raise refusal(NOT_MARKED if len(answers[0]) < 10 else UNSURE, row.line)
    if _have_a_mark_of_their_own(rows) or _list_their_options(rows) or may_have_places(rows):
        raise refusal(UNSURE, rows[0].line)
    width = min(len(row.cells) for row in rows)
    is_enough = len(rows) > 1 and min(len(row.filled) for row in rows) > 3
    if is_enough and all(len(set(row.filled[2:])) < len(row.filled[2:]) for row in rows):
        raise refusal(UNSURE, rows[0].line)
    for column in range(1, min(width, 12)):
        stands_out = [_stands_out(row, column) for row in rows]
        if None not in stands_out and any(stands_out) and (is_enough or len(rows[0].filled) > 5):
            raise refusal(UNSURE, rows[0].line)


def _have_a_mark_of_their_own(rows: Sequence[QuizRow]) -> bool:
    """Return whether one answer in each row, and not always the first, is like "[Paris]"."""
    places = [
        [at for at, answer in enumerate(row.filled[1:]) if _ORNAMENT.search(answer)] for row in rows
    ]
    return len(rows) > 1 and all(len(each) == 1 for each in places) and any(map(max, places))


def _list_their_options(rows: Sequence[QuizRow]) -> bool:
    """Return whether the rows are like "Which is a sea? | Nile, Baltic, Alps | Baltic"."""
    lists = [regex.split(" ?[,;/] ", row.cells[1]) for row in rows]
    return len(rows) + len(lists[0]) > 3 and all(
        len(row.filled) == 3 and len(items) > 1 and _names_one(row.filled[2], items)
        for row, items in zip(rows, lists, strict=True)
    )


def _names_one(key: str, options: Sequence[str]) -> bool:
    return bool(by_text(key, options) or by_letter(key, options))


def _stands_out(row: QuizRow, column: int) -> bool | None:
    """Return whether the cell is unlike the other answers, or None if it is no key or time."""
    cell = row.cells[column]
    if not (_KEY.fullmatch(cell) or (column > 2 and cell in USUAL_SECONDS)):
        return None
    before, after = (
        list(filter(None, part)) for part in (row.cells[1:column], row.cells[column + 1 :])
    )
    others = before if len(before) > 1 else before + after
    return len(others) > 1 and _is_unlike(cell, others)
