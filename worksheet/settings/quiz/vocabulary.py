"""The words in vocabulary.toml, and how to find them in a text."""

import tomllib
from functools import cache

import regex

from worksheet.base.plain_text import plain
from worksheet.base.resources import PACKAGE

_LISTS = tomllib.loads((PACKAGE / "settings" / "quiz" / "vocabulary.toml").read_text("utf-8"))
ENOUGH_CHARACTERS = 200


def listed(name: str) -> list[str]:
    """Return one list, in all its languages, as it is written."""
    return [word.strip() for words in _LISTS[name].values() for word in words.split(",")]


@cache
def known(*names: str) -> frozenset[str]:
    """Return the words of these lists in their plain form."""
    return frozenset(plain(word) for name in names for word in listed(name))


def words_of(text: str) -> list[str]:
    """Return the words and numbers at the start of the text, in their plain form."""
    start = plain(text[:ENOUGH_CHARACTERS])[:ENOUGH_CHARACTERS]
    return _word().findall(start)


@cache
def _word() -> regex.Pattern[str]:
    # Chinese has no spaces, so its known words are picked out, the longest first.
    chinese = [word for word in known(*_LISTS) if regex.match(r"\p{Han}", word)]
    longest_first = "|".join(sorted(chinese, key=len, reverse=True))
    return regex.compile(rf"[^\P{{L}}\p{{Han}}]+|\d+|#|(?=\p{{Han}})(?:{longest_first}|.)")
