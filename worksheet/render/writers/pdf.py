"""Pages as a vector PDF. Each layer is marked content under its tag."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from reportlab.pdfgen.canvas import Canvas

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
from worksheet.render.writers.pdf_fonts import CanvasWithoutFont, Fonts
from worksheet.render.writers.pdf_streams import add_form, add_private_data, compress_streams

WITH_PRINT_SCALING, WITH_DUPLEX = (1, 6), (1, 7)
"""The first versions of PDF that have these, which are the latest features that we use."""
WORTH_SHARING = 6000
"""A run of drawing is written once and shared if that saves so many characters."""


def write_pdf(document: Document) -> bytes:
    version = WITH_DUPLEX if document.duplex else WITH_PRINT_SCALING
    canvas = CanvasWithoutFont(
        None, invariant=1, pageCompression=0, lang=document.language, pdfVersion=version
    )
    compress_streams(canvas)
    canvas.setTitle(document.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Picture Maze")
    add_private_data(canvas, document.enclosure)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if document.opens_from_the_right:
        canvas.setViewerPreference("Direction", "R2L")
    if document.duplex:
        canvas.setViewerPreference("Duplex", document.duplex)
    fonts = Fonts()
    layers = [layer for page in document.pages for layer in page.layers]
    # An answer has the very marks of its puzzle, which are written out once.
    distinct = {id(layer.marks): layer.marks for layer in layers}
    written = {key: _runs(marks, fonts) for key, marks in distinct.items()}
    uses = Counter(run for layer in layers for run in written[id(layer.marks)])
    forms = _shared_forms(canvas, uses)
    for page in document.pages:
        canvas.setPageSize((page.width / POINT, page.height / POINT))
        for layer in page.layers:
            canvas.addLiteral(f"/{layer.tag} BMC q {_matrix(layer, page.height)} cm 1 J 1 j")
            is_foreign = layer.language not in ("", document.language)
            if is_foreign:
                canvas.addLiteral(f"/Span <</Lang ({layer.language})>> BDC")
            for run in written[id(layer.marks)]:
                if run in forms:
                    canvas.doForm(forms[run])
                else:
                    canvas.addLiteral(run)
            canvas.addLiteral("EMC Q EMC" if is_foreign else "Q EMC")
        canvas.showPage()
    fonts.embed(canvas)
    return bytes(canvas.getpdfdata())


def _runs(marks: Sequence[Mark], fonts: Fonts) -> list[str]:
    """Return the operators of each run of text and of drawing, since only drawing is shared."""
    return [
        _operators(run, fonts) for _, run in groupby(marks, lambda mark: isinstance(mark, Text))
    ]


def _shared_forms(canvas: Canvas, uses: Counter[str]) -> dict[str, str]:
    """Write repeated drawing once, and return its names by its operators.

    Answers repeat their puzzles' walls, and a class set repeats its characters.
    """
    forms: dict[str, str] = {}
    for operators, count in uses.items():
        if (count - 1) * len(operators) > WORTH_SHARING and "BT" not in operators:
            forms[operators] = f"shared{len(forms)}"
            add_form(canvas, forms[operators], f"1 J 1 j\n{operators}")
    return forms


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
    counts = list(map(len, lines))
    templates = {count: "%d %d m " + "%d %d l\n" * (count - 1) for count in set(counts)}
    template = "".join(map(templates.__getitem__, counts))
    return template % tuple(flattened(flattened(lines)))
