"""A word in tall letters that stand apart, or its first letter with the word to trace."""

import math
from functools import cached_property
from typing import NamedTuple

import regex
import shapely
from shapely.affinity import translate

from worksheet.geometry import Ornament
from worksheet.pictures.silhouette import Silhouette
from worksheet.pictures.tall_letters import PEN, Letter, hairlines, inked, natural_width
from worksheet.polygons import areas_of, rings_of
from worksheet.text.direction import starts_right_to_left
from worksheet.text.shaping import GRAPHEME

HEIGHT_SHARE = 0.4
"""Of the width: a page on its side, less room for the markers."""
LONGEST_LINE, LONGEST_UNBROKEN = 24 * PEN, 60 * PEN
LINE_GAP, WIDEST_INITIAL = 1200, 11 * PEN
TRACED_WIDTH, TRACED_HEIGHT, TRACED_GAP = 1.25, 0.2, 0.07
"""Shares of the first letter's longer side."""
_BREAKS_ANYWHERE = regex.compile(
    r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Emoji_Presentation}]"
)


class Spelling(NamedTuple):
    letters: list[Letter]
    """Those that a path can visit have strokes."""
    traced: tuple[Ornament, ...] = ()

    @property
    def silhouette(self) -> Silhouette:
        strokes = areas_of(shapely.GeometryCollection([each.strokes for each in self.letters]))
        marks = [part for each in self.letters for part in each.marks.geoms]
        return Silhouette(strokes, (*_outlines(marks), *self.traced))

    def grid_for(self, stroke_cells: float) -> int:
        return math.ceil(stroke_cells * max(self.silhouette.size) / PEN)


class Speller:
    def __init__(self, word: str) -> None:
        self.word, self.right_to_left = word, starts_right_to_left(word)

    @cached_property
    def _hairlines(self) -> list[Letter]:
        return hairlines(self.word)

    @property
    def is_blank(self) -> bool:
        return all(letter.strokes.is_empty for letter in self._hairlines)

    @cached_property
    def pens_across(self) -> float:
        """About: it is known without inking the word."""
        return natural_width(self._hairlines) / PEN

    @cached_property
    def on_one_line(self) -> Spelling:
        return Spelling(inked(self._hairlines, HEIGHT_SHARE * self.pens_across * PEN))

    @cached_property
    def on_lines(self) -> Spelling:
        """As few as keep the strokes wide. A word without spaces is broken only if it must be."""
        units = regex.findall(r"[^ -]+[ -]*", self.word)
        breaks_well = len(units) > 1 or len(_BREAKS_ANYWHERE.findall(self.word)) > 4
        units = units if len(units) > 1 else GRAPHEME.findall(self.word)
        longest = LONGEST_LINE if breaks_well else LONGEST_UNBROKEN
        count = min(math.ceil(self.pens_across * PEN / longest), 4, len(units))
        if count < 2:
            return self.on_one_line
        letters, bottom, per_line = [], 0, math.ceil(len(units) / count)
        for first in range(0, len(units), per_line):
            text = "".join(units[first : first + per_line]).strip()
            if not (thin := hairlines(text, self.right_to_left)):
                continue
            row = inked(thin)
            left, top, right, foot = map(round, _whole(row).bounds)
            shift = (-(left + right) // 2, bottom + LINE_GAP - top)
            letters += [
                Letter(translate(e.strokes, *shift), translate(e.marks, *shift)) for e in row
            ]
            bottom = foot + shift[1]
        return Spelling(letters)

    @cached_property
    def initial(self) -> Spelling | None:
        """None if the word is that letter alone."""
        graphemes = GRAPHEME.findall(self.word)
        thin = (hairlines(each) for each in graphemes)
        first = next((each for each in thin if any(not one.strokes.is_empty for one in each)), None)
        if len(graphemes) == 1 or not first:
            return None
        if max(Silhouette(_whole(inked(first))).size) > WIDEST_INITIAL:
            # A syllable of Khmer or Myanmar can be as large as a word: take its consonant.
            first = hairlines(first[0].text[:1])
        letters, name = inked(first), _whole(inked(self._hairlines, spread=1.3))
        left, _, right, bottom = _whole(letters).bounds
        side, (width, height) = max(Spelling(letters).silhouette.size), Silhouette(name).size
        scale = side * min(TRACED_WIDTH / width, TRACED_HEIGHT / height)
        corner = (round((left + right - width * scale) / 2), round(bottom + TRACED_GAP * side))
        return Spelling(
            letters, _outlines(Silhouette(name).scaled(scale, scale, corner).shape.geoms)
        )


def _whole(letters: list[Letter]) -> shapely.MultiPolygon:
    return areas_of(shapely.union_all([part for each in letters for part in each[:2]], grid_size=1))


def _outlines(parts: list[shapely.Polygon]) -> tuple[Ornament, ...]:
    return tuple(Ornament(ring) for rings in sorted(rings_of(parts)) for ring in rings)
