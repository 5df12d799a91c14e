"""One line of text as positioned glyphs. Nothing here is cached: the text may be a name."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import regex
import uharfbuzz

from worksheet.engine.text.bidi import levels, starts_right_to_left, visual_order
from worksheet.engine.text.fonts import REGULAR, Font, Outline, font, font_for, outline

GRAPHEME = regex.compile(r"\X")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_HANGUL = regex.compile(r"\p{Hangul}")
_HAN = regex.compile(r"\p{Han}")


class Glyph(NamedTuple):
    font: Font
    number: int
    outline: Outline
    x: int
    y: int
    text: str
    """The letters that it stands for; empty for all but the first glyph of a cluster."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Leave the outline out of a pickle, so that a document's pages share one."""
        return _glyph, (self.font, self.number, self.x, self.y, self.text)


def _glyph(source: Font, number: int, x: int, y: int, text: str) -> Glyph:
    return Glyph(source, number, outline(source, number), x, y, text)


class Run(NamedTuple):
    """A shaped line, measured in thousandths of its size from the left end of its baseline."""

    text: str
    glyphs: tuple[Glyph, ...]
    width: int
    ascent: int
    descent: int


def is_covered(text: str) -> bool:
    return text.isascii() or all(font_for(letter, REGULAR) for letter in GRAPHEME.findall(text))


def shape(text: str, weight: int = REGULAR, right_to_left: bool | None = None) -> Run:
    """Return the text as glyphs.

    `right_to_left` gives the paragraph's direction to a later line.
    """
    if right_to_left is None:
        right_to_left = starts_right_to_left(text)
    return shape_in_order(text, weight, levels(text, right_to_left))


def shape_in_order(text: str, weight: int, own_levels: Sequence[int]) -> Run:
    """Return the text as glyphs, given each letter's bidirectional level."""
    letters = zip(own_levels, _fonts(text, weight), text, strict=True)
    runs = [
        (level, (source, "".join(letter for _, _, letter in group)))
        for (level, source), group in groupby(letters, key=lambda letter: letter[:2])
    ]
    glyphs: list[Glyph] = []
    language, pen = _language(text), 0
    for level, (source, part) in visual_order(runs):
        pen = _add_glyphs(glyphs, pen, source, part, "rtl" if level % 2 else "ltr", language)
    left, right, ascent, descent = 0, pen, 780, 240
    for glyph in glyphs:
        ink_left, ink_bottom, ink_right, ink_top = glyph.outline.bounds
        left, right = min(left, glyph.x + ink_left), max(right, glyph.x + ink_right)
        ascent, descent = max(ascent, glyph.y + ink_top), max(descent, -glyph.y - ink_bottom)
    if left:
        glyphs = [glyph._replace(x=glyph.x - left) for glyph in glyphs]
    return Run(text, tuple(glyphs), right - left, ascent, descent)


def ink_bounds(run: Run) -> tuple[int, int, int, int]:
    """Return the left, bottom, right and top of the run's ink."""
    lefts, bottoms, rights, tops = zip(
        *(
            map(sum, zip(glyph.outline.bounds, (glyph.x, glyph.y) * 2, strict=True))
            for glyph in run.glyphs
        ),
        strict=True,
    )
    return min(lefts), min(bottoms), max(rights), max(tops)


def _fonts(text: str, weight: int) -> Iterator[Font]:
    """Yield a font for each letter: one for a whole word where one will do."""
    first = font(0, weight)
    if text.isascii():
        yield from [first] * len(text)
        return
    for word in regex.findall(r" |[^ ]+", text):
        for part in [word] if font_for(word, weight) else GRAPHEME.findall(word):
            yield from [font_for(part, weight) or first] * len(part)


def _language(text: str) -> str:
    """Return the language to shape in.

    Han letters differ by country, so we guess it from the text.
    """
    if text.isascii() or not (han := "".join(_HAN.findall(text))):
        return "und"
    if _KANA.search(text):
        return "ja"
    if _HANGUL.search(text):
        return "ko"
    for language, repertoire in (("zh-Hans", "gb2312"), ("ja", "shift_jis"), ("zh-Hant", "big5")):
        if han.encode(repertoire, "ignore").decode(repertoire) == han:
            return language
    return "zh-Hans"


def _add_glyphs(
    glyphs: list[Glyph], pen: int, source: Font, text: str, direction: str, language: str
) -> int:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(letter) for letter in text])
    buffer.direction, buffer.language = direction, language
    buffer.guess_segment_properties()
    # Beginning readers should see f and i as two letters.
    uharfbuzz.shape(source.shaper, buffer, {"liga": source.number > 1})
    infos = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    clusters = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
    for info, position in zip(infos, buffer.glyph_positions, strict=True):
        number, letters = info.codepoint, clusters.pop(info.cluster, "")
        x, y = pen + position.x_offset, position.y_offset
        glyphs.append(Glyph(source, number, outline(source, number), x, y, letters))
        pen += position.x_advance
    return pen
