"""A page of marks, measured in millimetres from its top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worksheet.geometry import Line
from worksheet.text.shaping import Run

POINT = 25.4 / 72
BLACK = 0.0


@dataclass(frozen=True, eq=False)
class Stroke:
    """Lines with round ends; or, given a spacing, round dots along them."""

    lines: Sequence[Line]
    width: float
    grey: float = BLACK
    dot_spacing: float = 0


@dataclass(frozen=True, eq=False)
class Fill:
    rings: Sequence[Line]
    grey: float = BLACK


@dataclass(frozen=True, eq=False)
class Text:
    run: Run
    x: float
    baseline: float
    size: float


Mark = Stroke | Fill | Text


class Layer(NamedTuple):
    """Marks in units of their own: `scale` millimetres each, counted from `origin`."""

    tag: str
    marks: Sequence[Mark]
    scale: float = 1
    origin: tuple[float, float] = (0, 0)


class Page(NamedTuple):
    width: float
    height: float
    layers: Sequence[Layer] = ()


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


class Document(NamedTuple):
    pages: Sequence[Page]
    title: str
    keywords: str = ""
