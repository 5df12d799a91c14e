"""Fits text to a width: first by shrinking a little, then by wrapping."""

from typing import NamedTuple

import regex

from worksheet.pages.page import Text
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

    def fit(self, width: float, size: float, smallest: float) -> Paragraph:
        if not self.run.text:
            return Paragraph([], size)
        fitting = width * EM / max(self.run.width, 1)
        if fitting >= smallest:
            return Paragraph([self.run], min(size, fitting))
        return Paragraph(self._wrap(width * EM / smallest), smallest)

    def _shape(self, text: str) -> Run:
        return shape(text.strip(), self._weight, self.right_to_left)

    def _wrap(self, width: float) -> list[Run]:
        lines = [""]
        for word in regex.findall(r"[^ ]+ *", self.run.text):
            # Chinese and Thai have no spaces, so a word that is too long breaks anywhere.
            for part in GRAPHEME.findall(word) if self._shape(word).width > width else [word]:
                if lines[-1] and self._shape(lines[-1] + part).width > width:
                    lines.append("")
                lines[-1] += part
        return [self._shape(line) for line in lines]
