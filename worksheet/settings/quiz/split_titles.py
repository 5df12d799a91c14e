"""Tells a title that has a separator in it, such as "Year 4 | Rivers", from the first question."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from worksheet.base.i18n import Phrase
from worksheet.settings.quiz.blackboard import TYPES
from worksheet.settings.quiz.drafts import refusal
from worksheet.settings.quiz.headings import language_named
from worksheet.settings.quiz.options import opposite, without_marks
from worksheet.settings.quiz.rows import QuizRow
from worksheet.settings.quiz.vocabulary import known, words_of
from worksheet.settings.quiz.wording import NUMBERED, is_asking, is_section_heading

MAY_BE_A_TITLE = Phrase(
    "We cannot tell whether line {number} is a title. If it is, delete it. If it is a question, "
    "put headings above it, such as: Question | Answer"
)
COMPARED = 30  # rows, with which the first is compared


def starts_with_a_title(rows: Sequence[QuizRow]) -> bool:
    """Return whether the first row is plainly a title, and refuse one that only may be.

    A question can differ from the others in one way by chance, so it takes two signs.
    """
    if len(rows) < 3 or _is_a_question(first := rows[0]):
        return False
    # The second row may be a title too.
    rest = rows[2:COMPARED] if len(rows) > 4 else rows[1:]

    def only_first(test: Callable[[QuizRow], bool]) -> bool:
        return test(first) and not any(map(test, rest))

    gaps = [below.line > above.line + 1 for above, below in pairwise(rows[:COMPARED])]
    others_ask = only_first(lambda row: not any(map(is_asking, row.filled)))
    is_set_apart = gaps[0] and not any(gaps[1:])
    is_narrow = only_first(lambda row: len(row.filled) <= len(first.filled))
    signs = [
        is_set_apart,
        is_narrow,
        others_ask,
        others_ask and first.filled[0].istitle(),
        only_first(lambda row: not row.filled[0][0].islower()) and first.filled[0][0].isupper(),
        only_first(lambda row: _word_count(row) > _word_count(first) - 2),
        only_first(_has_a_title_word),
    ]
    is_labelled = only_first(lambda row: any(map(_is_a_label, row.filled)))
    if is_labelled and (is_set_apart or is_narrow):
        return True
    if is_labelled or sum(signs) > 1:
        raise refusal(MAY_BE_A_TITLE, first.line)
    return False


def _is_a_question(row: QuizRow) -> bool:
    first, *answers = row.filled
    if not answers or first in TYPES or first.isdecimal() or NUMBERED.match(first):
        return True
    is_marked = any(map(opposite, answers)) or bool(without_marks(answers)[1])
    return is_marked or first.endswith((".", ":")) or is_asking(first)


def _word_count(row: QuizRow) -> int:
    return len(" ".join(row.filled).split())


def _is_a_label(cell: str) -> bool:
    """Return whether the cell is like "Week 3" or "Rivers quiz"."""
    words = words_of(cell)
    is_numbered = len(words) == 2 and words[1].isdigit() and is_section_heading(cell)
    return is_numbered or (len(words) > 1 and "quiz" in words)


def _has_a_title_word(row: QuizRow) -> bool:
    phrases = [words for words in map(words_of, row.filled) if len(words) > 1]
    return (
        any(map(known("quiz_title", "list_title").intersection, phrases))
        or any(words[0] in known("section") and not words[-1].isalpha() for words in phrases)
        or bool(language_named(row.filled[0]))
    )
