"""Sheets and their answers as a whole document."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from worksheet.errors import MazeError, name_rows
from worksheet.pages import paper, wording
from worksheet.pages.figure import Figure
from worksheet.pages.key import key_pages
from worksheet.pages.page import Box, Document, Page
from worksheet.pages.paragraphs import Words
from worksheet.pages.sheet import Sheet, SheetLayout, SheetText
from worksheet.pages.type_sizes import pen_for
from worksheet.puzzles.recipes import Enclosure, write_recipe
from worksheet.settings.look import Look
from worksheet.text.shaping import is_covered


class Binding(NamedTuple):
    """How a class set goes on paper."""

    per_page: int = 1
    duplex: bool = False
    seed: str | None = None


class Printout(NamedTuple):
    document: Document
    figures: list[Figure]
    warnings: list[str]


def print_out(
    sheets: Sequence[Sheet], look: Look, site: wording.Site, binding: Binding | None = None
) -> Printout:
    """With a binding the answers are a compact key; without, each is a page like its puzzle."""
    sheets, look, warnings = _printable(sheets, look)
    per_page = binding.per_page if binding else 1
    if look.page or binding:
        words = cache(Words)
        texts = [SheetText(sheet, look, site, words) for sheet in sheets]
        groups = (texts[first : first + per_page] for first in range(0, len(texts), per_page))
        spreads = [_lay_out(group, per_page, look) for group in groups]
    else:
        spreads = [_bare(sheets[0], look)]
    pages = []
    for spread in spreads if look.solution != "only" else ():
        pages.append(spread.page(answer=False))
        if binding and binding.duplex:
            pages.append(Page(*spread.size))
    if look.solution != "false":
        pages += (
            key_pages(sheets, look, binding.seed) if binding else [spreads[0].page(answer=True)]
        )
    figures = [figure for spread in spreads for figure in spread.figures]
    recipe = write_recipe((sheet.puzzle.spec, sheet.puzzle.subject) for sheet in sheets)
    enclosure = Enclosure(recipe=recipe, look=look.shareable() | {"per_page": str(per_page)})
    title = (look.title or "Class set") if binding else wording.title(sheets[0].puzzle, look)
    document = Document(pages, title, enclosure.as_keywords())
    return Printout(document, figures, warnings + _cautions(sheets, figures, look, site))


class _Spread(NamedTuple):
    """What goes on one piece of paper."""

    size: paper.Size
    parts: Sequence[SheetLayout | Figure]
    figures: Sequence[Figure]

    def page(self, answer: bool) -> Page:
        return Page(*self.size, [layer for part in self.parts for layer in part.layers(answer)])


def _lay_out(texts: Sequence[SheetText], per_page: int, look: Look) -> _Spread:
    """Whichever way up prints the mazes larger; portrait unless the gain can be seen."""
    sizes = paper.sizes(look.paper, look.orientation)
    options: list[_Spread] = []
    for size in sizes:
        try:
            layouts = list(map(SheetLayout, texts, paper.divide(paper.printable(size), per_page)))
            options.append(_Spread(size, layouts, [layout.figure for layout in layouts]))
        except MazeError:
            if size == sizes[-1] and not options:
                raise

    def gain(spread: _Spread) -> float:
        return sum(each.scale for each in spread.figures) * (1.01 if spread.size == sizes[0] else 1)

    return max(options, key=gain)


def _bare(sheet: Sheet, look: Look) -> _Spread:
    """The maze alone, on a page cut to fit it."""
    maze, pen = sheet.puzzle.maze, pen_for(sheet.puzzle, look)
    boxes = map(paper.printable, paper.sizes(look.paper, look.orientation))
    width, height = max((Figure(maze, box, pen) for box in boxes), key=lambda f: f.scale).size
    figures = [Figure(maze, Box(2, 2, width + 2, height + 2), pen)]
    return _Spread((width + 4, height + 4), figures, figures)


def _printable(sheets: Sequence[Sheet], look: Look) -> tuple[list[Sheet], Look, list[str]]:
    """Without any text that would print as boxes."""
    warnings = []
    for name in ("title", "instruction", "name_label", "date_label"):
        if not is_covered(getattr(look, name) or ""):
            look = look.model_copy(update={name: Look.model_fields[name].default})
            warnings.append(f"We have no font for the {name.replace('_', ' ')}, so ours is used.")
    rows = [row for row, sheet in enumerate(sheets, 1) if not is_covered(sheet.name)]
    if rows:
        where = f" in {name_rows(rows)}" if len(sheets) > 1 else ""
        warnings.append(f"We have no font for the name{where}, so the line is left blank.")
    blanked = [Sheet(sheet.puzzle) if row in rows else sheet for row, sheet in enumerate(sheets, 1)]
    return blanked, look, warnings


def _cautions(
    sheets: Sequence[Sheet], figures: Sequence[Figure], look: Look, site: wording.Site
) -> list[str]:
    cautions = []
    narrowest = min(figure.path_mm for figure in figures)
    if narrowest < sheets[0].puzzle.kind.narrowest_mm:
        cautions.append(
            f"The paths are only {int(narrowest * 10) / 10} mm wide, which is hard for a pencil. "
            "Use fewer squares or larger paper."
        )
    if look.qr and not site.url:
        cautions.append("There is no QR code, because PICTURE_MAZE_PUBLIC_URL is not set.")
    elif look.qr and not all(sheet.puzzle.code_is_enough for sheet in sheets):
        cautions.append("A maze of a word or an upload has no QR code: a link cannot hold it.")
    return cautions
