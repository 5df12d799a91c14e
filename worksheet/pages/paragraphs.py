"""Fits text to a width: first by shrinking a little, then by wrapping."""

from typing import NamedTuple

import regex

from worksheet.drawing.marks import Text
from worksheet.text.direction import starts_right_to_left
from worksheet.text.fonts import EM, REGULAR
from worksheet.text.shaping import GRAPHEME, Run, shape

LEADING = 180
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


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
        """From the top."""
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


class Words:
    """Text that is shaped once, however many layouts try it."""

    def __init__(self, text: str, weight: int = REGULAR) -> None:
        self._weight = weight
        self.right_to_left = starts_right_to_left(text)
        self.run = self._shape(text)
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

    def _shape(self, text: str) -> Run:
        return shape(text, self._weight, self.right_to_left)

    def _wrap(self, width: int) -> list[Run]:
        parts: list[Run] = []
        for word in map(self._shape, regex.findall(r"[^ -]*-+ *|[^ -]+ *", self.run.text)):
            # Chinese and Thai have no spaces, so a word that is too long breaks anywhere.
            parts += map(self._shape, GRAPHEME.findall(word.text)) if word.width > width else [word]
        lines, used = [""], 0
        for part in parts:
            # Parts measured one by one can be a little narrower than when they are joined.
            if lines[-1] and used + part.width > 0.97 * width:
                lines, used = [*lines, ""], 0
            lines[-1] += part.text
            used += part.width
        return [self._shape(line.strip()) for line in lines]
