"""Finds the right one among a question's options, by a star or by a key such as "B"."""

from collections.abc import Callable, Sequence

import regex

from worksheet.base.i18n import Phrase
from worksheet.base.plain_text import plain
from worksheet.settings.quiz.drafts import DraftQuestion, refusal
from worksheet.settings.quiz.vocabulary import known, listed, words_of

NOT_MARKED = Phrase(
    "The question in line {number} does not say which answer is right. Put a star before it, "
    "such as: *Paris"
)
SEVERAL_RIGHT = Phrase(
    "The question in line {number} has more than one right answer, but a maze has only one way "
    "on. Keep one right answer, and delete the others."
)
NO_SUCH_ANSWER = Phrase(
    "Line {number} gives {key} as the right answer, but the question has no such answer."
)
TWO_MEANINGS = Phrase(
    "In line {number}, {key} could be the right answer itself, or its place among the answers. "
    "Put a star before the right answer, and delete this."
)
NEEDS_THE_OTHERS = Phrase(
    "The right answer in line {number} refers to the other answers, but a fork shows only some "
    "of them, in a new order. Change it."
)

ALPHABETS = ("abcdefghij", "ابجده")
_TICKS = "✓✔✅☑"
_MARKED = regex.compile(
    rf"(?i)\*\*(?P<text>[^*]+)\*\*(?: ?[{_TICKS}]\ufe0f?)?"
    rf"|(?:[*＊{_TICKS}]\ufe0f?|\[x\]) ?(?P<text>[^*＊]+)\*?"
    rf"|(?P<text>[^*＊]+?) ?(?:[*＊{_TICKS}]\ufe0f?|[(\[]\L<right>(?: \L<answer>)?[)\]])",
    right=listed("right"),
    answer=listed("answer"),
)
_LABELLED = regex.compile(r"[(（]?(\p{L})(?:[)）、] ?|[.:．] )(.+)")
_AND = frozenset(["and", "und", "y", "et", "i", "e", "و", "和", "or"])

Reading = Callable[[str, Sequence[str]], list[int]]
"""Takes a key and the options, and returns the places of the options that the key names."""


def without_marks(options: Sequence[str]) -> tuple[list[str], list[int]]:
    """Return the options without their stars or ticks, and the places of those that had one."""
    found = [_MARKED.fullmatch(option) for option in options]
    bare = [mark["text"] if mark else option for mark, option in zip(found, options, strict=True)]
    places = [place for place, mark in enumerate(found) if mark]
    # In "A* | A | B" or "*p | p", the star is part of the answer.
    if len(set(bare)) < len(set(options)) or len(places) == sum(map(bool, options)) > 1:
        return list(options), []
    return bare, places


def place_of_letter(letter: str) -> int | None:
    letter = plain(letter)
    return next((each.index(letter) for each in ALPHABETS if letter in list(each)), None)


def without_labels(options: Sequence[str]) -> list[str]:
    """Return the options without "A)", "B)" and so on, if they all have these in order."""
    found = [_LABELLED.fullmatch(option) for option in options if option]
    if not all(label and place_of_letter(label[1]) == at for at, label in enumerate(found)):
        return list(options)
    return [_LABELLED.sub(r"\2", option) for option in options]


def by_text(key: str, options: Sequence[str]) -> list[int]:
    for form in (str, str.casefold, lambda text: text.casefold().rstrip(".")):
        if same := [at for at, option in enumerate(options) if key and form(option) == form(key)]:
            return same[:1] if len({options[at] for at in same}) == 1 else []
    return []


def by_number(key: str, options: Sequence[str]) -> list[int]:
    labels = _labels_in(regex.sub(r"^(\d)[.,]0+$", r"\1", key))
    if not all(label.isdecimal() and len(label) == 1 for label in labels):
        return []
    return _existing([int(label) - 1 for label in labels], options)


def by_letter(key: str, options: Sequence[str]) -> list[int]:
    # A key such as "B) Otter" or "B (Otter)" says it twice, and the two must agree.
    if twice := regex.fullmatch(r"\(?(\p{L})(?:[).:、]| [-–]| (?=\()| ) ?(.+)", key):
        places = by_text(twice[2], options) or by_text(twice[2].strip("()"), options)
        if not places:
            # An explanation may follow: "B) Otter – it has fur".
            places = by_text(regex.split(r" [-–—] |\. | \(", twice[2])[0], options)
        if places:
            return places if places == [place_of_letter(twice[1])] else []
    return _existing(list(map(place_of_letter, _labels_in(key))), options)


READINGS: tuple[Reading, ...] = (by_text, by_number, by_letter)


def _labels_in(key: str) -> list[str]:
    if len(key) > 30 or regex.search(r"[-−%=<>/]", key):
        return []
    words = words_of(key)
    words = [word for word in words if word not in known("answer", "option", "number")] or words
    return [word for at, word in enumerate(words) if not (0 < at < len(words) - 1 and word in _AND)]


def _existing(places: Sequence[int | None], options: Sequence[str]) -> list[int]:
    found = [at for at in places if at is not None and 0 <= at < len(options) and options[at]]
    return list(dict.fromkeys(found)) if len(found) == len(places) else []


def chosen(
    line: int, question: str, options: Sequence[str], places: Sequence[int]
) -> DraftQuestion:
    """Return the draft whose right answer is the one option at these places."""
    if len(places) != 1:
        raise refusal(SEVERAL_RIGHT if places else NOT_MARKED, line)
    right = options[places[0]]
    names_letters = regex.fullmatch(r"(?i:both )?[A-E](?:, [A-E])* (?:and|&) [A-E]\.?", right)
    if names_letters or plain(right).rstrip(".") in known("all_of_them"):
        raise refusal(NEEDS_THE_OTHERS, line)
    return DraftQuestion(line, question, right, [*options[: places[0]], *options[places[0] + 1 :]])


def opposite(answer: str) -> str | None:
    """Return "False" for "True" and so on, in the answer's own language and case."""
    true, false = listed("true"), listed("false")
    for one, other in zip(true + false, false + true, strict=True):
        if plain(one) == plain(answer):
            return (
                other.upper() if answer.isupper() else other.lower() if answer.islower() else other
            )
    return None
