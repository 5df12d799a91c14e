"""Pages as a vector PDF. Each layer is marked content under its tag."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from worksheet.engine.geometry import Line
from worksheet.engine.polygons import flattened
from worksheet.render.marks import (
    POINT,
    Colour,
    Fill,
    Layer,
    Mark,
    Stroke,
    Text,
    channels,
    is_grey,
)
from worksheet.render.page import Document
from worksheet.render.writers.pdf_file import PdfFile
from worksheet.render.writers.pdf_fonts import Fonts

WORTH_SHARING = 6000
"""A run of drawing is written once and shared if that saves so many characters."""


def write_pdf(document: Document) -> bytes:
    file, fonts = PdfFile(document), Fonts()
    layers = [layer for page in document.pages for layer in page.layers]
    # An answer has the very marks of its puzzle, which are written out once.
    distinct = {id(layer.marks): layer.marks for layer in layers}
    written = {key: _runs(marks, fonts) for key, marks in distinct.items()}
    uses = Counter(run for layer in layers for run in written[id(layer.marks)])
    forms = _shared_forms(file, uses)
    for page in document.pages:
        operators, used = [], set()
        for layer in page.layers:
            runs = written[id(layer.marks)]
            used |= {forms[run] for run in runs if run in forms}
            drawn = [f"/X{forms[run]} Do" if run in forms else run for run in runs]
            if layer.language not in ("", document.language):
                drawn = [f"/Span <</Lang ({layer.language})>> BDC", *drawn, "EMC"]
            start = f"/{layer.tag} BMC q {_matrix(layer, page.height)} cm 1 J 1 j"
            operators += [start, *drawn, "Q EMC"]
        file.add_page(page.width / POINT, page.height / POINT, "\n".join(operators), sorted(used))
    fonts.embed(file)
    return file.finished()


def _runs(marks: Sequence[Mark], fonts: Fonts) -> list[str]:
    """Return the operators of each run of text and of drawing, since only drawing is shared."""
    return [
        _operators(run, fonts) for _, run in groupby(marks, lambda mark: isinstance(mark, Text))
    ]


def _shared_forms(file: PdfFile, uses: Counter[str]) -> dict[str, int]:
    """Write repeated drawing once, and return its numbers by its operators.

    Answers repeat their puzzles' walls, and a class set repeats its characters.
    """
    return {
        operators: file.add_form(f"1 J 1 j\n{operators}")
        for operators, count in uses.items()
        if (count - 1) * len(operators) > WORTH_SHARING and "BT" not in operators
    }


def _matrix(layer: Layer, page_height: float) -> str:
    scale, (x, y) = layer.scale / POINT, layer.origin
    return f"{scale:.8f} 0 0 {-scale:.8f} {x / POINT:.3f} {(page_height - y) / POINT:.3f}"


def _operators(marks: Iterable[Mark], fonts: Fonts) -> str:
    operators, lines, path = [], None, ""
    for mark in marks:
        if isinstance(mark, Text):
            operators.append(f"{_colour(mark.colour)} {fonts.show(mark)}")
        elif isinstance(mark, Fill) and mark.rings:
            operators.append(f"{_colour(mark.colour)}\n{_path([*mark.rings, *mark.holes])}f")
        elif isinstance(mark, Stroke) and mark.lines:
            # A route is stroked twice, as a band and as dots.
            if mark.lines is not lines:
                lines, path = mark.lines, _path(mark.lines)
            dashes = f"[0 {mark.dot_spacing:g}]" if mark.dot_spacing else "[]"
            style = f"{_colour(mark.colour).upper()} {mark.width:.1f} w {dashes} 0 d"
            operators.append(f"{style}\n{path}S")
    return "\n".join(operators)


@lru_cache(maxsize=256)
def _colour(colour: Colour) -> str:
    """Return the operator for filling.

    A grey stays one channel, so a printer uses black toner alone.
    """
    levels = [f"{level / 255:.3g}" for level in channels(colour)]
    return f"{levels[0]} g" if is_grey(colour) else f"{' '.join(levels)} rg"


def _path(lines: Sequence[Line]) -> str:
    """Return the operators for the lines.

    One formatting call is far quicker than reportlab's paths.
    """
    templates = [
        ("%d %d m " + "%d %d l\n" * (points - 1)) * len(list(run))
        for points, run in groupby(lines, len)
    ]
    return "".join(templates) % tuple(flattened(flattened(lines)))
