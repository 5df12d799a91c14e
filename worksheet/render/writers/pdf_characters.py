"""A line's glyphs as the characters that a PDF reader copies.

Readers take right-to-left text as it lies on the page, and turn it round themselves. Poppler and
pdfium turn an ActualText round too, so there is none: each character stands for its own letters.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheet.engine.text.bidi import starts_right_to_left
from worksheet.engine.text.fonts import Font
from worksheet.engine.text.shaping import Glyph

Ink = tuple[tuple[Font, int, int, int], ...]
"""Glyphs by font and number, each with its x and y."""


class PdfCharacter(NamedTuple):
    text: str
    advance: int
    ink: Ink


def characters(glyphs: Sequence[Glyph]) -> Iterator[tuple[int, PdfCharacter]]:
    """Yield the characters from left to right, each with its x. Accents stay with their letter."""
    clusters: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.text:
            clusters.append([])
        clusters[-1].append(glyph)
    for cluster in clusters:
        font, number, outline, x, y, text = cluster[0]
        if len(cluster) == len(text) == 1:
            # Nearly every character is one glyph for one letter.
            yield x, PdfCharacter(text, outline.advance, ((font, number, 0, y),))
            continue
        advance = 0
        for glyph in reversed(cluster):
            if glyph.outline.advance:
                x, advance = glyph.x, advance + glyph.outline.advance
        ink = tuple([(glyph.font, glyph.number, glyph.x - x, glyph.y) for glyph in cluster])
        if len(text) == 1 or not starts_right_to_left(text):
            yield x, PdfCharacter(text, advance, ink)
            continue
        # A ligature's letters would be turned round, so they share its width, one character each.
        share = advance // len(text)
        for place, letter in enumerate(reversed(text)):
            yield x + place * share, PdfCharacter(letter, share, () if place else ink)
