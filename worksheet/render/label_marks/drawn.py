"""Draws clocks, pictures, ten-frames and shapes, in lines that a copier keeps."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from worksheet.engine import labels
from worksheet.engine.geometry import Line
from worksheet.engine.text.fonts import EM
from worksheet.engine.text.shaping import shape
from worksheet.render.characters import RADIUS, character
from worksheet.render.label_marks.outlines import XY, arc, polar, rectangle, shape_outline
from worksheet.render.marks import BLACK, WHITE, Fill, Mark, Stroke, Text

THIN, THICK = 0.055, 0.09
"""These widths of lines are shares of the font's size."""
SHADE = {"full": "#5b9bd5"}
COPIER_GREY = "#8c8c8c"


class _Place(NamedTuple):
    """Turns lengths in ems, from the label's middle, into the caller's units."""

    centre: XY
    size: float

    def line(self, points: Iterable[XY]) -> Line:
        (left, top), size = self
        return tuple((round(left + x * size), round(top + y * size)) for x, y in points)

    def stroke(self, lines: Iterable[Iterable[XY]], width: float) -> Stroke:
        return Stroke([self.line(each) for each in lines], width * self.size)

    def fill(self, rings: Iterable[Iterable[XY]], colour: str = BLACK) -> list[Mark]:
        placed = [self.line(each) for each in rings]
        return [Fill(placed, colour)] if placed else []


def drawn_marks(label: labels.Drawn, centre: XY, size: float, colour: str) -> list[Mark]:
    place = _Place(centre, size)
    match label:
        case labels.Clock():
            return _clock(label, place)
        case labels.Picture():
            return _pictures(label.name, [(0, 0)], label.size.width / EM / 2, place, colour)
        case labels.Objects():
            return _objects(label, place, colour)
        case labels.TenFrame():
            return _ten_frames(label, place)
        case labels.Shaded():
            return _shaded(label, place, SHADE.get(colour, COPIER_GREY))
        case labels.Shape():
            return [place.stroke([shape_outline(label, label.size.width / EM / 2 - THICK)], THICK)]


def _clock(clock: labels.Clock, place: _Place) -> list[Mark]:
    face = arc((0, 0), 3.43)
    ticks = [[polar(3.23, minute * 6), polar(3.43, minute * 6)] for minute in range(60)]
    marks: list[Mark] = [
        *place.fill([face], WHITE),
        place.stroke([face, *ticks[::5]], 0.13),
        place.stroke(ticks, THIN),
    ]
    for hour in range(1, 13):
        run = shape(str(hour))
        x, y = polar(2.55 if hour > 9 else 2.68, hour * 30)
        ((left, baseline),) = place.line([(x - run.width / EM / 2, y + 0.35)])
        marks.append(Text(run, left, baseline, place.size))
    # The hands stop short of the numerals, so that they never hide the one that they point at.
    hour_hand = [(0, 0), polar(1.3, clock.hour * 30 + clock.minute / 2)]
    minute_hand = [(0, 0), polar(2.08, clock.minute * 6)]
    hub = place.fill([arc((0, 0), 0.24)])
    return [*marks, place.stroke([hour_hand], 0.32), place.stroke([minute_hand], 0.15), *hub]


def _objects(objects: labels.Objects, place: _Place, colour: str) -> list[Mark]:
    width, height = (side / EM for side in objects.size)
    step = width / min(objects.count, objects.across)
    places = (divmod(number, objects.across) for number in range(objects.count))
    spots = [((x + 0.5) * step - width / 2, (y + 0.5) * step - height / 2) for y, x in places]
    return _pictures(objects.picture, spots, 0.45 * step, place, colour)


def _pictures(name: str, spots: list[XY], radius: float, place: _Place, colour: str) -> list[Mark]:
    # A small picture needs a heavier outline to print as dark as a large one.
    figure = character(name, colour, outline=46 if radius > 1 else 70)
    scale = float(radius * place.size / (RADIUS + 20))
    middles = place.line(spots)

    def copied(lines: Iterable[Line]) -> list[Line]:
        return [
            tuple([(left + round(x * scale), top + round(y * scale)) for x, y in line])
            for line in lines
            for left, top in middles
        ]

    marks: list[Mark] = []
    for mark in figure.marks:
        if isinstance(mark, Stroke):
            marks.append(Stroke(copied(mark.lines), mark.width * scale, mark.colour))
        elif isinstance(mark, Fill):
            marks.append(Fill(copied(mark.rings), mark.colour, copied(mark.holes)))
    return marks


def _ten_frames(label: labels.TenFrame, place: _Place) -> list[Mark]:
    side, frames, squares = 1.1, [], []
    for frame in range(label.frames):
        top = 2.5 * frame + 0.05 - label.size.height / EM / 2
        frames.append(rectangle(-2.5 * side, top, 5 * side, 2 * side))
        squares += [((x - 2.5) * side, top + y * side) for y in range(2) for x in range(5)]
    counters = [arc((x + side / 2, y + side / 2), 0.36) for x, y in squares[: label.count]]
    return [
        *place.fill(frames, WHITE),
        place.stroke((rectangle(x, y, side, side) for x, y in squares), THIN),
        place.stroke(frames, THICK),
        *place.fill(counters),
    ]


def _shaded(label: labels.Shaded, place: _Place, shade: str) -> list[Mark]:
    width, height = (side / EM - THICK for side in label.size)
    count = label.bottom
    if label.form == "pie":
        whole = arc((0, 0), width / 2)
        parts = [
            [(0, 0), *arc((0, 0), width / 2, 360 * part / count, 360 / count), (0, 0)]
            for part in range(count)
        ]
    else:
        divisors = [each for each in range(1, math.isqrt(count) + 1) if count % each == 0]
        rows = divisors[-1] if label.form == "grid" else 1
        across, down = width * rows / count, height / rows
        whole = rectangle(-width / 2, -height / 2, width, height)
        parts = [
            rectangle(x * across - width / 2, y * down - height / 2, across, down)
            for x, y in (divmod(part, rows) for part in range(count))
        ]
    return [
        *place.fill([whole], WHITE),
        *place.fill(parts[: label.top], shade),
        place.stroke(parts if count > 1 else [whole], THIN),
        place.stroke([whole], THICK),
    ]
