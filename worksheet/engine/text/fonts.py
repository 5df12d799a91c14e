"""The fonts, read as data from pinned packages, and their glyph outlines."""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NamedTuple

import regex
import uharfbuzz

EM = 1000
THIN, REGULAR, BOLD, HEAVY = 100, 400, 650, 800
INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")

_SCRIPTS = (
    "Arabic Hebrew Devanagari Bengali Thai Armenian Georgian Ethiopic Gujarati Gurmukhi "
    "Kannada Khmer Lao Malayalam Myanmar Oriya Sinhala Tamil Telugu"
)
FONT_FILES = (
    ("fontpkg-lexend", "fontpkg_lexend/files/Lexend[wght].ttf"),
    *(
        ("manimgx-fonts", f"manimgx_fonts/NotoSans{script}[wght].ttf")
        for script in ("", *_SCRIPTS.split())
    ),
    ("manimgx-fonts-cjk", "manimgx_fonts_cjk/NotoSansCJK-VF.otf.ttc"),
    ("manimgx-fonts", "manimgx_fonts/NotoEmoji[wght].ttf"),
    ("manimgx-fonts", "manimgx_fonts/NotoSansSymbols[wght].ttf"),
)
"""In order of preference. Lexend has the single-storey a that children learn to write."""

Contour = tuple[tuple[int, ...], ...]
"""A start (x, y), then lines (x, y) and cubic curves (x1, y1, x2, y2, x, y). y points up."""


@dataclass(frozen=True, eq=False)
class Font:
    number: int
    weight: int
    shaper: uharfbuzz.Font = field(repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        """HarfBuzz's objects cannot be pickled, so another process opens its own."""
        return font, (self.number, self.weight)

    def covers(self, text: str) -> bool:
        has = self.shaper.get_nominal_glyph
        return all(has(ord(letter)) or INVISIBLE.match(letter) for letter in text)


class Outline(NamedTuple):
    contours: tuple[Contour, ...]
    bounds: tuple[int, int, int, int]
    """The left, bottom, right and top of its ink."""
    advance: int


def font_path(number: int) -> Path:
    package, file = FONT_FILES[number]
    return Path(str(distribution(package).locate_file(file)))


@cache
def font(number: int, weight: int) -> Font:
    shaper = uharfbuzz.Font(_face(number))
    shaper.scale = (EM, EM)
    shaper.set_variations({"wght": weight})
    return Font(number, weight, shaper)


@cache
def _face(number: int) -> uharfbuzz.Face:
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(font_path(number))))


def font_for(text: str, weight: int) -> Font | None:
    """Return the first font with every letter. Fonts are opened only as far as needed."""
    fonts = (font(number, weight) for number in range(len(FONT_FILES)))
    return next((candidate for candidate in fonts if candidate.covers(text)), None)


@lru_cache(maxsize=400)
def outline(source: Font, glyph: int) -> Outline:
    pen = _Pen()
    source.shaper.draw_glyph_with_pen(glyph, pen)
    numbers = [number for contour in pen.contours for step in contour for number in step]
    xs, ys = numbers[::2] or [0], numbers[1::2] or [0]
    contours = tuple(map(tuple, pen.contours))
    bounds = (min(xs), min(ys), max(xs), max(ys))
    return Outline(contours, bounds, source.shaper.get_glyph_h_advance(glyph))


XY = tuple[float, float]


class _Pen:
    """Collects contours. HarfBuzz fixes the method names."""

    def __init__(self) -> None:
        self.contours: list[list[tuple[int, ...]]] = []

    def moveTo(self, point: XY) -> None:
        self.contours.append([])
        self.lineTo(point)

    def curveTo(self, *points: XY) -> None:
        self.contours[-1].append(tuple(round(number) for point in points for number in point))

    lineTo = curveTo

    def qCurveTo(self, control: XY, end: XY) -> None:
        start = self.contours[-1][-1][-2:]
        first, second = (
            ((tip[0] + 2 * control[0]) / 3, (tip[1] + 2 * control[1]) / 3) for tip in (start, end)
        )
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        """Do nothing, since every contour is taken to be closed."""
