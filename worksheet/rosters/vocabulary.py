"""The words in vocabulary.toml, and the plain form in which they are compared."""

import tomllib

import regex

from worksheet.base import plain_text
from worksheet.base.resources import PACKAGE

_LISTS = tomllib.loads((PACKAGE / "rosters" / "vocabulary.toml").read_text("utf-8"))
_WORD = regex.compile(r"\p{L}+")


def plain(text: str) -> str:
    """Return the text without capitals, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, plain_text.plain(text)))


def plain_words(text: str) -> str:
    """Return the text without capitals, accents, punctuation or digits, with single spaces."""
    return " ".join(_WORD.findall(plain_text.plain(text)))


def listed(name: str) -> list[str]:
    """Return one list, in all its languages, as it is written."""
    return [word.strip() for words in _LISTS[name].values() for word in words.split(",")]


def known(name: str) -> frozenset[str]:
    return frozenset(map(plain, listed(name)))


def any_of(name: str) -> str:
    """Return a pattern that matches any word of a list, in `plain` or `plain_words` text."""
    words = sorted(map(plain_words, listed(name)), key=len, reverse=True)
    return f"(?:{'|'.join(words).replace(' ', ' ?')})"


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
