"""Reads a quiz that has one question on each line, whatever separates its cells."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise

import regex

from worksheet.base.advice import quoted
from worksheet.base.i18n import Phrase
from worksheet.settings.quiz.drafts import DraftQuestion, refusal
from worksheet.settings.quiz.headed import UNKNOWN_HEADING, headed_drafts
from worksheet.settings.quiz.headings import Role, names_languages, role_of, roles_in
from worksheet.settings.quiz.rows import QuizRow, is_rule
from worksheet.settings.quiz.separators import check_commas, rows_of
from worksheet.settings.quiz.split_titles import starts_with_a_title
from worksheet.settings.quiz.unheaded import unheaded_drafts
from worksheet.settings.quiz.wording import (
    QUESTION_MARKS,
    is_asking,
    is_section_heading,
    is_title,
    without_numbers,
)

MOST_COLUMNS = 60
TOO_WIDE = Phrase("Line {number} has more than {most} cells. Put each question on its own line.")
MAY_BE_HEADINGS = Phrase(
    "We cannot tell whether line {number} holds headings. If it does, delete it. If it is a "
    "question, put headings above it, such as: Question | Answer"
)


def table_drafts(lines: Sequence[str]) -> list[DraftQuestion]:
    rows, separator = rows_of(lines)
    for row in rows:
        if any(row.cells[MOST_COLUMNS:]):
            raise refusal(TOO_WIDE, row.line, most=MOST_COLUMNS)
    rows = [QuizRow(row.line, row.cells[:MOST_COLUMNS]) for row in rows]
    headers = {at: roles for at, row in enumerate(rows) if (roles := roles_in(row.cells))}
    above = rows[: min(headers, default=len(rows))]
    drafts = []
    if not headers or any(_is_a_whole_question(row, separator) for row in above):
        above = _without_titles(above, lines)
        if separator in (",", ";"):
            check_commas(above, lines, separator)
        drafts = unheaded_drafts(above, is_typed=separator == "|") if above else []
    for at, end in pairwise([*headers, len(rows)]):
        drafts += headed_drafts(rows[at], headers[at], rows[at + 1 : end], separator in ",;")
    return without_numbers(drafts)


def _is_a_whole_question(row: QuizRow, separator: str) -> bool:
    """Return whether a row above the headings is more than a title or an instruction."""
    first = row.filled[0]
    if separator in ",;" or len(row.filled) < 3:
        return len(row.filled) > 1 and first.endswith(QUESTION_MARKS)
    return is_asking(first) and not is_title(first)


def _without_titles(rows: Sequence[QuizRow], lines: Sequence[str]) -> list[QuizRow]:
    """Return the rows without the titles above them and headings such as "Round 2" between them."""

    # "Capital of France" above "Capital of Spain | …" is a question that lacks its answers.
    openings = {_opening(row) for row in rows if len(row.filled) > 1}

    def is_above_the_quiz(row: QuizRow) -> bool:
        is_form = all(regex.fullmatch(r"[\p{L} ]+:[ _.]*", cell) for cell in row.filled)
        is_alone = len(row.filled) == 1 and _opening(row) not in openings
        return is_form or (is_alone and is_title(row.filled[0]))

    rows = [
        row
        for row in dropwhile(is_above_the_quiz, rows)
        if len(row.filled) > 1 or not is_section_heading(row.filled[0])
    ]
    if not rows:
        return []
    first = rows[0]
    is_underlined = any(map(is_rule, lines[first.line : first.line + 1]))
    if len(first.filled) == 2 and (is_underlined or names_languages(first.filled)):
        return rows[1:]
    if is_underlined or (len(first.filled) > 2 and _starts_like_headings(first)):
        unknown = (cell for cell in first.filled if role_of(cell) is Role.UNKNOWN)
        raise refusal(UNKNOWN_HEADING, first.line, heading=quoted(next(unknown, first.filled[1])))
    if _may_be_headings(first, rows[1:]):
        raise refusal(MAY_BE_HEADINGS, first.line)
    if starts_with_a_title(rows):
        return _without_titles(rows[1:], lines)
    return rows


def _opening(row: QuizRow) -> tuple[str, ...]:
    return tuple(row.filled[0].split()[:2])


def _may_be_headings(first: QuizRow, below: Sequence[QuizRow]) -> bool:
    """Return whether a row of short labels, such as "Animal" and "Young", is unlike the rest."""
    if len(below) < 2 or not all(
        regex.fullmatch(r"\p{Lu}\p{L}*+( \p{L}++)?", c) for c in first.filled
    ):
        return False
    answers = [cell for row in below for cell in row.filled[1:]]
    return (
        names_languages(first.filled)
        or any(role_of(cell) in (Role.ANSWER, Role.DEFINITION) for cell in first.filled[1:2])
        or all(regex.search(r"\d", cell) for cell in answers)
        or all(cell[0].islower() for row in below for cell in row.filled)
    )


def _starts_like_headings(row: QuizRow) -> bool:
    roles = list(map(role_of, row.filled))
    if roles[:2] == [Role.QUESTION] * 2:
        # "Frage | question | answer" is a card of a German lesson.
        return False
    named = [role for cell, role in zip(row.filled, roles, strict=True) if len(cell) > 1]
    is_labelled = named.count(Role.OPTION) > 1 or roles[1:3] == [Role.RIGHT, Role.WRONG]
    asks_first = roles[0] is Role.QUESTION or roles[:2] == [Role.ASIDE, Role.QUESTION]
    return asks_first or (is_labelled and row.filled[0].isalpha())
