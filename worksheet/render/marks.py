"""The marks that figures and pages are made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worksheet.base.packed import PackedList
from worksheet.engine.geometry import Line
from worksheet.engine.text.shaping import Run

POINT = 25.4 / 72

Colour = str
"""A colour, written as #rrggbb."""
BLACK, WHITE = "#000000", "#ffffff"


@dataclass(frozen=True, eq=False)
class Stroke:
    """Lines with round ends; or, given a spacing, round dots along them."""

    lines: Sequence[Line]
    width: float
    colour: Colour = BLACK
    dot_spacing: float = 0


@dataclass(frozen=True, eq=False)
class Fill:
    rings: Sequence[Line]
    colour: Colour = BLACK
    holes: Sequence[Line] = ()
    """The holes, which run the other way round from the rings."""


@dataclass(frozen=True, eq=False)
class Text:
    run: Run
    x: float
    baseline: float
    size: float
    colour: Colour = BLACK


Mark = Stroke | Fill | Text


class Layer(NamedTuple):
    """Marks in units of their own: `scale` millimetres each, counted from `origin`."""

    tag: str
    marks: Sequence[Mark]
    scale: float = 1
    origin: tuple[float, float] = (0, 0)
    language: str = ""
    """The language of its text, which may not be the document's."""

    def packed(self) -> "Layer":
        return self._replace(marks=PackedList(self.marks))


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


def channels(colour: Colour) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def is_grey(colour: Colour) -> bool:
    return len(set(channels(colour))) == 1
