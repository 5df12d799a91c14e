"""Fits text to a width: first by shrinking a little, then by wrapping."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import regex

from worksheet.base.i18n import Phrase, runs_right_to_left
from worksheet.engine.text.bidi import levels, starts_right_to_left
from worksheet.engine.text.fonts import EM, REGULAR
from worksheet.engine.text.shaping import GRAPHEME, Run, shape_in_order
from worksheet.render.line_breaks import unbroken
from worksheet.render.marks import Box, Text

_CONTROLS = regex.compile(r"\p{Bidi_Control}")
LEADING = 180
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_Break = Callable[[str], Iterable[str]]
_BREAKS: Sequence[_Break] = (unbroken, partial(unbroken, inside_words=True), GRAPHEME.findall)
"""The ways to break text. Each splits what the one before left too long, as in Thai."""


class Paragraph(NamedTuple):
    lines: list[Run]
    size: float

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0) * self.size / EM

    @property
    def height(self) -> float:
        return sum(line.ascent + line.descent + LEADING for line in self.lines) * self.size / EM

    @property
    def descent(self) -> float:
        return self.lines[-1].descent * self.size / EM if self.lines else 0

    @property
    def last_baseline(self) -> float:
        """Return the distance from the top to the last line's baseline."""
        below = self.lines[-1].descent + LEADING if self.lines else 0
        return self.height - below * self.size / EM

    def at(self, x: float, top: float, align: float = LEFT) -> list[Text]:
        marks = []
        unit = self.size / EM
        for line in self.lines:
            marks.append(
                Text(line, x - align * line.width * unit, top + line.ascent * unit, self.size)
            )
            top += (line.ascent + line.descent + LEADING) * unit
        return marks

    def starting(self, box: Box, top: float, right_to_left: bool) -> list[Text]:
        """Return the lines, placed at the side of the box where reading starts."""
        return self.at(box.right, top, RIGHT) if right_to_left else self.at(box.left, top)


class ShapedText:
    """Text that is shaped once, however many layouts try it."""

    def __init__(self, text: str, weight: int = REGULAR, right_to_left: bool | None = None) -> None:
        """Shape the text.

        Unless `right_to_left` is given, its first letter decides the direction.
        """
        self._weight = weight
        self.right_to_left = starts_right_to_left(text) if right_to_left is None else right_to_left
        self._text, self._levels = text, levels(text, self.right_to_left)
        self.run = self._shape(0, len(text))
        self._wrapped: dict[int, list[Run]] = {}

    def fit(self, width: float, size: float, smallest: float) -> Paragraph:
        if not self.run.text:
            return Paragraph([], size)
        fitting = width * EM / max(self.run.width, 1)
        if fitting >= smallest:
            return Paragraph([self.run], min(size, fitting))
        room = int(width * EM / smallest)
        if room not in self._wrapped:
            self._wrapped[room] = self._wrap(room)
        return Paragraph(self._wrapped[room], smallest)

    def _shape(self, start: int, end: int) -> Run:
        """Return a part of the text, shaped in the order that it has in the whole."""
        run = shape_in_order(self._text[start:end], self._weight, self._levels[start:end])
        if not _CONTROLS.search(run.text):
            return run
        # The direction marks have done their work, and should not be in copied text.
        glyphs = tuple(glyph for glyph in run.glyphs if not _CONTROLS.fullmatch(glyph.text))
        return run._replace(text=_CONTROLS.sub("", run.text), glyphs=glyphs)

    def _wrap(self, width: int) -> list[Run]:
        starts, used = [0], 0
        for start, own in self._pieces(0, len(self._text), width, _BREAKS):
            # Pieces measured one by one can be a little narrower than when they are joined.
            if used and used + own > 0.97 * width:
                starts, used = [*starts, start], 0
            used += own
        return [
            self._shape(start, start + len(self._text[start:end].rstrip()))
            for start, end in pairwise([*starts, len(self._text)])
        ]

    def _pieces(
        self, start: int, end: int, width: int, breaks: Sequence[_Break]
    ) -> Iterator[tuple[int, int]]:
        """Yield the start and the width of each piece that stays on one line."""
        for piece in breaks[0](self._text[start:end]):
            own = self._shape(start, start + len(piece)).width
            if own > width and breaks[1:]:
                yield from self._pieces(start, start + len(piece), width, breaks[1:])
            else:
                yield start, own
            start += len(piece)


def shaped(text: str, weight: int = REGULAR, right_to_left: bool | None = None) -> ShapedText:
    """Return the text, shaped. Ours is cached, but never a user's, which may be a name."""
    shape = _shaped_once if not text or _is_all_ours(text) else ShapedText
    return shape(text, weight, right_to_left)


_shaped_once = lru_cache(maxsize=128)(ShapedText)


def _is_all_ours(text: object) -> bool:
    return isinstance(text, Phrase) and all(map(_is_all_ours, text.values.values()))


def direction_of(text: str, language: str) -> bool | None:
    """Return whether our own phrase runs right to left, or None for text that a user typed."""
    return runs_right_to_left(language) if isinstance(text, Phrase) else None


def said(phrase: Phrase, language: str, weight: int = REGULAR) -> ShapedText:
    return shaped(phrase.said_in(language), weight, runs_right_to_left(language))
