"""The form in which the readers of lists and quizzes compare words."""

import unicodedata

import regex

# Unicode does not count these as letters with an accent, but people who leave accents out do.
_STROKES = str.maketrans("ıłđø", "ildo")
_ACCENTS_AND_INVISIBLES = regex.compile(r"[\p{M}\p{Cf}]+")


def plain(text: str) -> str:
    """Return the text without capitals, accents or invisible characters."""
    apart = unicodedata.normalize("NFKD", text.casefold())
    return _ACCENTS_AND_INVISIBLES.sub("", apart).translate(_STROKES)
