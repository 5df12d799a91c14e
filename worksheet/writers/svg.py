"""Pages as one SVG. Text is drawn as outlines, so it needs no font and can never be markup."""

from collections.abc import Iterator, Sequence
from html import escape

from worksheet.drawing.marks import Fill, Layer, Mark, Stroke, Text
from worksheet.geometry import Line
from worksheet.pages.page import Document
from worksheet.text.fonts import EM, Outline


def write_svg(document: Document) -> bytes:
    """Further pages go below the first."""
    width = max(page.width for page in document.pages)
    glyphs: dict[Outline, int] = {}
    parts, top = [], 0.0
    for page in document.pages:
        parts += [_layer(layer, top, glyphs) for layer in page.layers]
        top += page.height
    definitions = "".join(
        f'<path id="glyph{number}" d="{_glyph_path(outline)}"/>'
        for outline, number in glyphs.items()
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.5g}mm" height="{top:.5g}mm" '
        f'viewBox="0 0 {width:.5g} {top:.5g}" role="img" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f"<title>{escape(document.title)}</title><defs>{definitions}</defs>"
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(parts)}</svg>'
    ).encode()


def write_icon(marks: Sequence[Mark], corners: Line) -> str:
    """Marks without text, in a square on a clear background."""
    (left, top), (right, bottom) = corners
    side = max(right - left, bottom - top)
    view = f"{(left + right - side) // 2} {(top + bottom - side) // 2} {side} {side}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" stroke-linecap="round" '
        f'stroke-linejoin="round">{"".join(_mark(mark, {}) for mark in marks)}</svg>'
    )


def path_data(lines: Sequence[Line]) -> str:
    return "".join("M" + " ".join([f"{x} {y}" for x, y in line]) for line in lines)


def _layer(layer: Layer, top: float, glyphs: dict[Outline, int]) -> str:
    x, y = layer.origin
    marks = "".join(_mark(mark, glyphs) for mark in layer.marks)
    return (
        f'<g class="{layer.tag.lower()}" '
        f'transform="translate({x:.3f} {y + top:.3f}) scale({layer.scale:.7g})">{marks}</g>'
    )


def _mark(mark: Mark, glyphs: dict[Outline, int]) -> str:
    if isinstance(mark, Stroke):
        dots = f' stroke-dasharray="0 {mark.dot_spacing:g}"' if mark.dot_spacing else ""
        return (
            f'<path d="{path_data(mark.lines)}" fill="none" stroke="{mark.colour}" '
            f'stroke-width="{mark.width:.1f}"{dots}/>'
        )
    if isinstance(mark, Fill):
        return f'<path d="{path_data([*mark.rings, *mark.holes])}" fill="{mark.colour}"/>'
    unit = mark.size / EM
    return (
        f'<g transform="translate({mark.x:.3f} {mark.baseline:.3f}) scale({unit:.6g} {-unit:.6g})">'
        f"<desc>{escape(mark.run.text)}</desc>{''.join(_uses(mark, glyphs))}</g>"
    )


def _uses(text: Text, glyphs: dict[Outline, int]) -> Iterator[str]:
    for glyph in text.run.glyphs:
        if glyph.outline.contours:
            number = glyphs.setdefault(glyph.outline, len(glyphs))
            yield f'<use href="#glyph{number}" x="{glyph.x}" y="{glyph.y}"/>'


def _glyph_path(outline: Outline) -> str:
    return "".join(
        ("M" if not at else "L" if len(step) == 2 else "C") + " ".join(map(str, step))
        for contour in outline.contours
        for at, step in enumerate(contour)
    )
