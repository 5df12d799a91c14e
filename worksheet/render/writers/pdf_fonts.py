"""Shaped glyphs as Type 3 fonts, so that text in any script is small and can be selected."""

from functools import lru_cache

from worksheet.engine.text.fonts import outline
from worksheet.engine.text.shaping import Run
from worksheet.render.marks import Text
from worksheet.render.writers.pdf_characters import Ink, PdfCharacter, characters
from worksheet.render.writers.pdf_file import PdfFile, stream

CODES_IN_FONT = 255
_CURVE = "%d %d %d %d %d %d c"


class Fonts:
    """The characters of one document."""

    def __init__(self) -> None:
        self._numbers: dict[PdfCharacter, int] = {}
        self._shown: dict[int, tuple[Run, str]] = {}
        """Each run's operators by its identity, since answers and other sheets repeat runs."""

    def show(self, text: Text) -> str:
        """Return the operators that draw the text, in a space with y down."""
        size, run = text.size, text.run
        start = f"BT {size:.3f} 0 0 {-size:.3f} {text.x:.3f} {text.baseline:.3f} Tm"
        if id(run) not in self._shown:
            self._shown[id(run)] = run, self._codes(run)
        return f"{start}{self._shown[id(run)][1]}] TJ ET" if run.glyphs else ""

    def _codes(self, run: Run) -> str:
        shown: list[str] = []
        pen, current = 0, None
        for x, character in characters(run.glyphs):
            number = self._numbers.setdefault(character, len(self._numbers))
            font, code = divmod(number, CODES_IN_FONT)
            if font != current:
                current = font
                shown.append(f"{'] TJ' if shown else ''} /T{font} 1 Tf [")
            shown.append(f"{pen - x or ''}<{code + 1:02x}>")
            pen = x + character.advance
        return "".join(shown).replace("><", "")

    def embed(self, file: PdfFile) -> None:
        keys = list(self._numbers)
        for font, first in enumerate(range(0, len(keys), CODES_IN_FONT)):
            file.add_font(f"T{font}", _font(file, keys[first : first + CODES_IN_FONT]))


def _font(file: PdfFile, keys: list[PdfCharacter]) -> str:
    names = [f"/g{code}" for code in range(len(keys))]
    procedures = " ".join(
        f"{name} {file.add(_procedure(each.ink, each.advance))}"
        for name, each in zip(names, keys, strict=True)
    )
    bounds = _bounds(tuple(glyph for each in keys for glyph in each.ink))
    return (
        "<< /Type /Font /Subtype /Type3 /FontMatrix [.001 0 0 .001 0 0] "
        f"/FontBBox [{bounds}] "
        f"/CharProcs << {procedures} >> /Encoding << /Differences [1 {''.join(names)}] >> "
        f"/FirstChar 1 /LastChar {len(keys)} "
        f"/Widths [{' '.join(str(each.advance) for each in keys)}] "
        f"/ToUnicode {file.add(stream(_unicode_map(keys)))} >>"
    )


@lru_cache(maxsize=400)
def _procedure(ink: Ink, advance: int) -> bytes:
    steps = [f"{advance} 0 {_bounds(ink)} d1"]
    for font, number, x, y in ink:
        if contours := outline(font, number).contours:
            steps.append(f"q 1 0 0 1 {x} {y} cm")
            steps += [
                ("%d %d m" if not at else "%d %d l" if len(step) == 2 else _CURVE) % step
                for contour in contours
                for at, step in enumerate(contour)
            ]
            steps.append("f Q")
    return stream(" ".join(steps))


def _bounds(ink: Ink) -> str:
    xs, ys = [], []
    for font, number, x, y in ink:
        left, bottom, right, top = outline(font, number).bounds
        xs += [x + left, x + right]
        ys += [y + bottom, y + top]
    return f"{min(xs)} {min(ys)} {max(xs)} {max(ys)}" if ink else "0 0 0 0"


def _unicode_map(keys: list[PdfCharacter]) -> str:
    entries = [
        f"<{code:02x}> <{each.text.encode('utf-16-be').hex()}>" for code, each in enumerate(keys, 1)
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
