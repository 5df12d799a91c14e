"""What goes on one side of the paper, and which way up."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from worksheet.base.errors import MazeError
from worksheet.base.i18n import counted, runs_right_to_left
from worksheet.base.work import DRAWING, each_of
from worksheet.documents.figures import figure_of, pen_for
from worksheet.documents.layout import paper
from worksheet.documents.layout.placed import Measures, Placed, promised_mm
from worksheet.documents.layout.sheet import Sheet, SheetLayout, SheetText
from worksheet.documents.layout.wording import Site
from worksheet.render.figure import Figure
from worksheet.render.marks import Box
from worksheet.render.page import Page
from worksheet.settings.look import Look


class Spread(NamedTuple):
    size: paper.Size
    parts: Sequence[SheetLayout | Figure]
    figures: Sequence[Figure]

    @property
    def texts(self) -> list[SheetText]:
        return [part.text for part in self.parts if isinstance(part, SheetLayout)]

    def page(self, answer: bool) -> Page:
        return Page(*self.size, [layer for part in self.parts for layer in part.layers(answer)])


def spread_out(
    sheets: Sequence[Sheet], per_page: int, look: Look, site: Site
) -> tuple[list[Page], list[Placed]]:
    """Return the sheets' pages and figures. Large print and long names get a whole page."""
    groups: list[tuple[int, list[int]]] = []
    shared: list[int] = []
    for place, sheet in enumerate(sheets):
        if sheet.large_print or sheet.puzzle.needs_whole_page:
            groups.append((1, [place]))
            continue
        if len(shared) % per_page == 0:
            groups.append((per_page, shared := []))
        shared.append(place)
    items = [(parts, [sheets[place] for place in places]) for parts, places in groups]
    drawn = each_of(partial(_packed_page, look, site), items, DRAWING)
    measures: dict[int, Measures] = {}
    for (_, places), (_, own) in zip(groups, drawn, strict=True):
        measures.update(zip(places, own, strict=True))
    placed = [Placed.let_go(measures[place], sheet, look) for place, sheet in enumerate(sheets)]
    return [page for page, _ in drawn], placed


def _packed_page(
    look: Look, site: Site, group: tuple[int, Sequence[Sheet]]
) -> tuple[Page, list[Measures]]:
    per_page, sheets = group
    spread = best_way_up([each.opened() for each in sheets], per_page, look, site)
    page = spread.page(answer=False)
    measures = list(map(Measures.for_a_set, spread.figures, [each.puzzle for each in sheets]))
    return page._replace(layers=[each.packed() for each in page.layers]), measures


def best_way_up(sheets: Sequence[Sheet], per_page: int, look: Look, site: Site) -> Spread:
    """Return the page in the orientation that prints its mazes larger.

    A near tie goes to portrait.
    """
    texts = [SheetText(each, look, site) for each in sheets]
    sizes = paper.sizes(look.paper, look.orientation)
    options: list[Spread] = []
    for size in sizes:
        try:
            frames = paper.divide(paper.printable(size), per_page, runs_right_to_left(look.lang))
            layouts = list(map(SheetLayout, texts, frames))
            options.append(Spread(size, layouts, [layout.figure for layout in layouts]))
        except MazeError:
            if size != sizes[-1] or options:
                continue
            if per_page == 1:
                raise
            advice = counted(
                "{count} maze does not fit on this paper. Choose fewer, or larger paper.",
                "{count} mazes do not fit on this paper. Choose fewer, or larger paper.",
            ).given(count=per_page)
            raise MazeError("per_page", advice) from None

    def gain(spread: Spread) -> float:
        return sum(each.scale for each in spread.figures) * (1.01 if spread.size == sizes[0] else 1)

    options.sort(key=gain, reverse=True)
    # The way that is best for the page as a whole may be too small for one of its mazes.
    return next(filter(_suits_all, options), options[0]) if per_page > 1 else options[0]


def _suits_all(spread: Spread) -> bool:
    widths = (promised_mm(text.puzzle) for text in spread.texts)
    return not any(
        figure.lacks_room_for_trail or (least_mm and figure.path_mm < least_mm)
        for figure, least_mm in zip(spread.figures, widths, strict=True)
    )


def bare_spread(sheet: Sheet, look: Look) -> Spread:
    """Return the maze alone, on a page cut to fit it."""
    puzzle, pen = sheet.puzzle, pen_for(sheet.puzzle, look, sheet.trail)
    boxes = map(paper.printable, paper.sizes(look.paper, look.orientation))
    width, height = max((figure_of(puzzle, box, pen) for box in boxes), key=lambda f: f.scale).size
    figures = [figure_of(puzzle, Box(2, 2, width + 2, height + 2), pen)]
    return Spread((width + 4, height + 4), figures, figures)
