"""Tidies and checks text that a person typed."""

import unicodedata
from typing import Any

import regex

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.text.shaping import GRAPHEME

MOST_LETTERS, MOST_CHARACTERS = 16, 100
"""The limits of a word for a maze. One letter with its accents can be several characters."""
_SPACES_AND_CONTROLS = regex.compile(r"[\s\p{Cc}]+")


def one_line(value: Any) -> Any:
    """Return text in composed form with single spaces. Any other value is returned as it is."""
    if not isinstance(value, str):
        return value
    return _SPACES_AND_CONTROLS.sub(" ", unicodedata.normalize("NFC", value)).strip()


def check_word_length(word: str) -> None:
    if len(GRAPHEME.findall(word)) > MOST_LETTERS:
        advice = Phrase("Shorten the word to {most} letters or fewer.")
        raise MazeError("word", advice.given(most=MOST_LETTERS))
