"""Recognises a row of headings, and says what each column holds."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

import regex

from worksheet.base.i18n import LANGUAGES
from worksheet.base.plain_text import plain
from worksheet.settings.quiz.options import place_of_letter
from worksheet.settings.quiz.vocabulary import known, words_of
from worksheet.settings.quiz.wording import is_asking


class Role(Enum):
    QUESTION = auto()
    TERM = auto()
    DEFINITION = auto()
    RIGHT = auto()
    WRONG = auto()
    OPTION = auto()
    ANSWER = auto()
    """The right answer if it is the only such column, else an option."""
    TIME = auto()
    ASIDE = auto()
    BLANK = auto()
    UNKNOWN = auto()


# The first list that has one of a heading's words decides: "Question type" is an aside.
_ROLES = {
    "time": Role.TIME,
    "aside": Role.ASIDE,
    "wrong": Role.WRONG,
    "right": Role.RIGHT,
    "option": Role.OPTION,
    "answer": Role.ANSWER,
    "number": Role.ASIDE,
    "question": Role.QUESTION,
    "definition": Role.DEFINITION,
    "term": Role.TERM,
}
_ADVICE = regex.compile(r"(?s)(?:[(（]| [-–] ).*")
"""Kahoot's and Blooket's headings go on: "Answer 1 - max 75 characters"."""
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")


def role_of(heading: str) -> Role:
    if not heading:
        return Role.BLANK
    text = _ADVICE.sub("", heading).strip("*_ ") or heading
    words = words_of(_CAMEL_HUMP.sub(" ", text[:60]))
    if not words:
        return Role.UNKNOWN
    if words in (["q"], ["q", "#"]) and "?" not in text:
        return Role.QUESTION if words == ["q"] else Role.ASIDE
    labels = [word for word in words if word.isdecimal() or place_of_letter(word) is not None]
    others = set(words) - set(labels)
    if len(labels) > 1 or not others <= known(*_ROLES, "filler"):
        return Role.UNKNOWN
    if not others:
        return Role.OPTION if text.strip(".):") == text[0] else Role.UNKNOWN
    role = next((role for name, role in _ROLES.items() if others & known(name)), Role.UNKNOWN)
    if labels and role is Role.QUESTION:
        # "Question 3" is a question's number, and no heading.
        return Role.UNKNOWN
    return Role.OPTION if labels and role is Role.ANSWER else role


def place_in(heading: str) -> int | None:
    """Return the place, from 0, that a heading such as "C" or "Answer 3" gives its option."""
    words = words_of(_ADVICE.sub("", heading))
    places = [
        int(word) - 1 if regex.fullmatch("[1-9]", word) else place_of_letter(word) for word in words
    ]
    return next((place for place in reversed(places) if place is not None), None)


def roles_in(cells: Sequence[str]) -> list[Role] | None:
    """Return each column's role, or None if this row is not a row of headings."""
    if not any(role_of(cell) in (Role.QUESTION, Role.TERM) for cell in cells[:8]):
        return None
    roles = list(map(role_of, cells))
    asks = roles.count(Role.QUESTION) or roles.count(Role.TERM)
    named = [role for cell, role in zip(cells, roles, strict=True) if len(cell) > 1]
    answers = {Role.RIGHT, Role.WRONG, Role.OPTION, Role.ANSWER, Role.DEFINITION}
    is_lettered = [plain(cell[:1]) for cell in cells if role_of(cell) is Role.OPTION][:2] == [*"ab"]
    if cells[:2] == ["Q", "A"] and not any(cells[2:]):
        return [Role.QUESTION, Role.RIGHT]
    if asks != 1 or not (answers.intersection(named) or is_lettered):
        return None
    if _is_a_question_about_these_words(cells, roles):
        return None
    several_answers = roles.count(Role.ANSWER) > 1 or Role.RIGHT in roles
    meanings = {
        Role.ANSWER: Role.OPTION if several_answers else Role.RIGHT,
        Role.TERM: Role.ASIDE if Role.QUESTION in roles else Role.QUESTION,
        Role.DEFINITION: Role.ASIDE if {Role.RIGHT, Role.ANSWER} & set(roles) else Role.RIGHT,
    }
    return [meanings.get(role, role) for role in roles]


def _is_a_question_about_these_words(cells: Sequence[str], roles: Sequence[Role]) -> bool:
    """Return whether the row is like "What is 'Why me?' | question | answer | command"."""
    first, role = next(pair for pair in zip(cells, roles, strict=True) if pair[0])
    if role is not Role.UNKNOWN:
        return False
    known_cells = sum(each not in (Role.UNKNOWN, Role.BLANK) for each in roles)
    return known_cells < 4 or len(first.split()) > 2 or is_asking(first)


def names_languages(cells: Sequence[str]) -> bool:
    """Return whether these are headings such as "French" and "English", above a word list."""
    codes = set(map(language_named, cells))
    return None not in codes and len(codes) == len(cells) > 1


def language_named(cell: str) -> str | None:
    return _languages().get(plain(cell.strip("*: ")))


@cache
def _languages() -> dict[str, str]:
    """Return the codes of languages by their names in each of ours."""
    from babel import Locale

    return {
        plain(name): code
        for language in LANGUAGES
        for code, name in Locale.parse(language).languages.items()
        if len(code) == 2
    }
