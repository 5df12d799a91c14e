"""Sheets and their answers as a whole document."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheet.errors import MazeError
from worksheet.pages import paper, wording
from worksheet.pages.figure import Figure
from worksheet.pages.key import key_pages
from worksheet.pages.page import Box, Document, Page
from worksheet.pages.sheet import Layout, Sheet, SheetText
from worksheet.pages.type_sizes import pen_for
from worksheet.puzzles.recipes import Enclosure, write_recipe
from worksheet.settings.look import Look
from worksheet.text.shaping import is_covered

NARROW_PATH = {"silhouette": 2, "hidden": 2, "tone": 1}
"""In millimetres. A tone maze is meant for a sharp pencil."""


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
    puzzles, answers, figures = [], [], []
    for first in range(0, len(sheets), per_page):
        group = sheets[first : first + per_page]
        size, parts = (
            _lay_out(group, per_page, look, site) if look.page or binding else _bare(group[0], look)
        )
        figures += [part.figure if isinstance(part, Layout) else part for part in parts]
        puzzles.append(Page(*size, [layer for part in parts for layer in part.layers(False)]))
        if binding and binding.duplex:
            puzzles.append(Page(*size))
        if look.solution != "false" and not binding:
            answers.append(Page(*size, parts[0].layers(True)))
    if look.solution != "false" and binding:
        answers = key_pages(sheets, look, binding.seed)
    recipe = write_recipe((sheet.puzzle.spec, sheet.puzzle.subject) for sheet in sheets)
    document = Document(
        answers if look.solution == "only" else puzzles + answers,
        look.title or "Class set of mazes" if binding else wording.title(sheets[0].puzzle, look),
        Enclosure(recipe=recipe, look=look.shareable() | {"per_page": str(per_page)}).as_keywords(),
    )
    return Printout(document, figures, warnings + _cautions(sheets, figures, look, site))


def _lay_out(
    sheets: Sequence[Sheet], per_page: int, look: Look, site: wording.Site
) -> tuple[paper.Size, Sequence[Layout | Figure]]:
    """Whichever way up prints the mazes larger; portrait unless the gain can be seen."""
    texts = [SheetText(sheet, look, site) for sheet in sheets]
    sizes = paper.sizes(look.paper, look.orientation)
    options: list[tuple[float, paper.Size, list[Layout]]] = []
    for size in sizes:
        frames = paper.divide(paper.printable(size), per_page)
        try:
            layouts = list(map(Layout, texts, frames))
        except MazeError:
            if size == sizes[-1] and not options:
                raise
            continue
        gain = sum(layout.figure.scale for layout in layouts) * (1.01 if size == sizes[0] else 1)
        options.append((gain, size, layouts))
    return max(options, key=lambda option: option[0])[1:]


def _bare(sheet: Sheet, look: Look) -> tuple[paper.Size, Sequence[Layout | Figure]]:
    """The maze alone, on a page cut to fit it."""
    maze, pen = sheet.puzzle.maze, pen_for(sheet.puzzle, look)
    boxes = map(paper.printable, paper.sizes(look.paper, look.orientation))
    width, height = max((Figure(maze, box, pen) for box in boxes), key=lambda f: f.scale).size
    return (width + 4, height + 4), [Figure(maze, Box(2, 2, width + 2, height + 2), pen)]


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


def name_rows(rows: Sequence[int]) -> str:
    """Short enough for a header, however many there are."""
    more = f" and {len(rows) - 20} more" if len(rows) > 20 else ""
    return ("rows " if len(rows) > 1 else "row ") + ", ".join(map(str, rows[:20])) + more


def _cautions(
    sheets: Sequence[Sheet], figures: Sequence[Figure], look: Look, site: wording.Site
) -> list[str]:
    cautions = []
    narrowest = min(figure.path_mm for figure in figures)
    if narrowest < NARROW_PATH[sheets[0].puzzle.spec.style]:
        cautions.append(
            f"The paths are only {int(narrowest * 10) / 10} mm wide, which is hard for a pencil. "
            "Use fewer squares or larger paper."
        )
    if look.qr and not site.url:
        cautions.append("There is no QR code, because PICTURE_MAZE_PUBLIC_URL is not set.")
    elif look.qr and not all(sheet.puzzle.code_is_enough for sheet in sheets):
        cautions.append("A maze of a word or an upload has no QR code: a link cannot hold it.")
    return cautions
