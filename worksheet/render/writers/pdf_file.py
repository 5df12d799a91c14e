"""The file round a PDF's drawing. Only this module reaches into reportlab's internals.

It uses reportlab's document without its canvas. The canvas is slower, and starts each page by
naming a font that it does not embed, for which print shops refuse a file.
"""

from collections.abc import Iterable

import deflate
from reportlab.pdfbase import pdfdoc

from worksheet.render.page import Document

WITH_PRINT_SCALING, WITH_DUPLEX = (1, 6), (1, 7)
"""The first versions of PDF that have these, which are the latest features that we use."""
EFFORT = 1
"""libdeflate's level. It takes a quarter of the time of zlib's level 4, for much the same size."""
FAR = 500_000
"""A number beyond any coordinate of a mark."""


def stream(content: str, entries: str = "") -> bytes:
    """Return a compressed stream, with any more entries for its dictionary."""
    data = deflate.zlib_compress(content.encode(), EFFORT)
    start = f"<<{entries}/Filter/FlateDecode/Length {len(data)}>>\nstream\n"
    return b"".join([start.encode(), data, b"\nendstream"])


class _Ready(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is already in PDF syntax."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        return self.data


class PdfFile:
    def __init__(self, document: Document) -> None:
        version = WITH_DUPLEX if document.duplex else WITH_PRINT_SCALING
        self._file = pdfdoc.PDFDocument(invariant=1, lang=document.language, pdfVersion=version)
        info = self._file.info
        info.title, info.author, info.subject, info.creator = document.title, "", "", "Picture Maze"
        self._file.Catalog.ViewerPreferences = _Ready(_preferences(document).encode())
        self._enclose(document.enclosure)
        self._fonts = self._file.idToObject[pdfdoc.BasicFonts]
        self._forms: list[str] = []

    def add(self, data: bytes) -> str:
        """Add an object, and return what refers to it."""
        return self._reference(_Ready(data))

    def add_font(self, name: str, dictionary: str) -> None:
        self._fonts[name] = self.add(dictionary.encode())

    def add_form(self, operators: str) -> int:
        """Add drawing that pages can share, and return the number that follows /X in its name."""
        entries = f"/Type/XObject/Subtype/Form/BBox[{-FAR} {-FAR} {FAR} {FAR}]/Resources<<>>"
        self._forms.append(self.add(stream(operators, entries)))
        return len(self._forms) - 1

    def add_page(self, width: float, height: float, operators: str, forms: Iterable[int]) -> None:
        """Add a page, whose size is in points."""
        named = "".join([f"/X{number} {self._forms[number]}" for number in forms])
        page = (
            f"<</Type/Page/Parent {self._reference(self._file.Pages)}"
            f"/MediaBox[0 0 {width:.7g} {height:.7g}]"
            f"/Resources<</Font {self._reference(self._fonts)}/XObject<<{named}>>>>"
            f"/Contents {self.add(stream(operators))}>>"
        )
        self._file.Pages.addPage(_Ready(page.encode()))

    def finished(self) -> bytes:
        return bytes(self._file.GetPDFData(None))

    def _reference(self, item: pdfdoc.PDFObject) -> str:
        number, _ = self._file.idToObjectNumberAndVersion[self._file.Reference(item).name]
        return f"{number} 0 R"

    def _enclose(self, text: str) -> None:
        """Put the text in a stream under the catalogue's /PieceInfo.

        PDF keeps that entry for a program's own data, and no reader shows it.
        """
        catalogue, private = self._file.Catalog, self.add(stream(text))
        date = pdfdoc.PDFDate(ts=self._file._timeStamp).format(self._file)
        ours = b"<</PictureMaze<</LastModified %b/Private %b>>>>" % (date, private.encode())
        catalogue.PieceInfo = _Ready(ours)
        # reportlab writes only the entries that this list names.
        catalogue.__NoDefault__ = [*catalogue.__NoDefault__, "PieceInfo"]


def _preferences(document: Document) -> str:
    direction = "/Direction/R2L" if document.opens_from_the_right else ""
    duplex = f"/Duplex/{document.duplex}" if document.duplex else ""
    return f"<</PrintScaling/None/DisplayDocTitle true{direction}{duplex}>>"
