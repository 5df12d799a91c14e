"""What is kept of a figure once it is on its page. A set keeps no more, since figures are large."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from worksheet.base.packed import Packed
from worksheet.documents.figures import figure_of, pen_for
from worksheet.documents.layout.sheet import Sheet
from worksheet.formats.choose.name_width import level_width
from worksheet.formats.puzzle import Puzzle
from worksheet.render.figure import Drawing, Figure
from worksheet.render.marks import Box
from worksheet.settings.look import Look


class Measures(NamedTuple):
    box: Box
    cell_mm: float
    usual_path_mm: float
    path_mm: float
    """It is slow to find, so it is infinite unless the puzzle was promised a width."""
    text_is_too_small: bool
    lacks_room_for_trail: bool
    drawing: Packed[Drawing] | None = None
    """What a key can use of the figure."""

    @classmethod
    def of(cls, figure: Figure, puzzle: Puzzle) -> "Measures":
        return cls(
            figure.box,
            figure.cell_mm,
            figure.usual_path_mm,
            figure.path_mm if promised_mm(puzzle) else float("inf"),
            figure.text_is_too_small,
            figure.lacks_room_for_trail,
        )

    @classmethod
    def for_a_set(cls, figure: Figure, puzzle: Puzzle) -> "Measures":
        return cls.of(figure, puzzle)._replace(drawing=figure.reusable)


class Placed(NamedTuple):
    measures: Measures
    figure: Callable[[], Figure]

    @classmethod
    def kept(cls, figure: Figure, puzzle: Puzzle) -> "Placed":
        return cls(Measures.of(figure, puzzle), lambda: figure)

    @classmethod
    def let_go(cls, measures: Measures, sheet: Sheet, look: Look) -> "Placed":
        """Return one whose figure is drawn again if it is asked for."""
        return cls(measures, partial(_drawn_again, sheet, look, measures.box))


def with_drawings(sheets: Sequence[Sheet], placed: Sequence[Placed]) -> list[Sheet]:
    """Return the sheets, each with the drawing that its answer can reuse."""
    pairs = zip(sheets, placed, strict=True)
    return [sheet._replace(drawing=own.measures.drawing) for sheet, own in pairs]


def promised_mm(puzzle: Puzzle) -> float:
    return puzzle.least_path_mm or level_width(puzzle.spec)


def _drawn_again(sheet: Sheet, look: Look, box: Box) -> Figure:
    puzzle = sheet.puzzle.opened()
    return figure_of(puzzle, box, pen_for(puzzle, sheet.own(look), sheet.trail))
