"""Shaped glyphs as Type 3 fonts, so that text in any script is small and can be selected.

This is the only file that reaches into reportlab's internals.
"""

import zlib
from functools import lru_cache

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from worksheet.drawing.marks import Text
from worksheet.text.fonts import EM, Font, outline
from worksheet.text.shaping import Glyph

CODES_IN_FONT = 255
_Key = tuple[Font, int, str]


class Fonts:
    """The glyphs of one document."""

    def __init__(self) -> None:
        self._numbers: dict[_Key, int] = {}

    def show(self, text: Text) -> str:
        """The operators that draw the text, in a space with y down."""
        size = text.size
        start = f"BT {size:.3f} 0 0 {-size:.3f} {text.x:.3f} {text.baseline:.3f} Tm"
        shown: list[str] = []
        pen, state = 0, None
        for glyph in text.run.glyphs:
            font, code = divmod(self._number(glyph), CODES_IN_FONT)
            if state != (font, glyph.y):
                state = (font, glyph.y)
                shown.append(f"{'] TJ' if shown else ''} /T{font} 1 Tf {glyph.y / EM:g} Ts [")
            shown.append(f"{pen - glyph.x or ''}<{code + 1:02x}>")
            pen = glyph.x + glyph.outline.advance
        operators = f"{start}{''.join(shown).replace('><', '')}] TJ ET"
        if text.run.text.isascii():
            return operators
        # Glyphs are in visual order and some are ligatures; this gives readers the real text.
        return f"/Span <</ActualText <feff{_utf16(text.run.text)}>>> BDC {operators} EMC"

    def _number(self, glyph: Glyph) -> int:
        return self._numbers.setdefault((glyph.font, glyph.number, glyph.text), len(self._numbers))

    def embed(self, canvas: Canvas) -> None:
        document = canvas._doc
        keys = list(self._numbers)
        for font, first in enumerate(range(0, len(keys), CODES_IN_FONT)):
            reference = _font(document, keys[first : first + CODES_IN_FONT])
            document.idToObject[pdfdoc.BasicFonts].dict[f"T{font}"] = reference


class _Ready(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is already in PDF syntax."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        return self.data


def _font(document: pdfdoc.PDFDocument, keys: list[_Key]) -> pdfdoc.PDFObjectReference:
    def add(data: bytes) -> str:
        return str(document.Reference(_Ready(data)).format(document).decode())

    names = [f"/g{code}" for code in range(len(keys))]
    outlines = [outline(font, number) for font, number, _ in keys]
    procedures = " ".join(
        f"{name} {add(_procedure(font, number))}"
        for name, (font, number, _) in zip(names, keys, strict=True)
    )
    left, bottom, right, top = zip(*(glyph.bounds for glyph in outlines), strict=True)
    dictionary = (
        "<< /Type /Font /Subtype /Type3 /FontMatrix [.001 0 0 .001 0 0] "
        f"/FontBBox [{min(left)} {min(bottom)} {max(right)} {max(top)}] "
        f"/CharProcs << {procedures} >> /Encoding << /Differences [1 {''.join(names)}] >> "
        f"/FirstChar 1 /LastChar {len(keys)} "
        f"/Widths [{' '.join(str(glyph.advance) for glyph in outlines)}] "
        f"/ToUnicode {add(_stream(_unicode_map(keys)))} >>"
    )
    return document.Reference(_Ready(dictionary.encode()))


@lru_cache(maxsize=400)
def _procedure(font: Font, number: int) -> bytes:
    glyph = outline(font, number)
    steps = [
        " ".join(map(str, step)) + (" m" if not at else " l" if len(step) == 2 else " c")
        for contour in glyph.contours
        for at, step in enumerate(contour)
    ]
    heading = f"{glyph.advance} 0 {' '.join(map(str, glyph.bounds))} d1"
    return _stream(" ".join([heading, *steps, "f" if steps else ""]))


def _unicode_map(keys: list[_Key]) -> str:
    entries = [
        f"<{code:02x}> <{_utf16(text or chr(0x200B))}>" for code, (*_, text) in enumerate(keys, 1)
    ]
    blocks = [entries[first : first + 100] for first in range(0, len(entries), 100)]
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CMapName /Glyphs def /CMapType 2 def",
            "1 begincodespacerange\n<00> <ff>\nendcodespacerange",
            *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )


def _stream(content: str) -> bytes:
    data = zlib.compress(content.encode())
    return b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(data), data)


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()
