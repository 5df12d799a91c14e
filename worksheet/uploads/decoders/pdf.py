"""A PDF to the text that reprints it, as UTF-8."""

import io

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError
from pypdf.generic import DictionaryObject, StreamObject

from worksheet.base.errors import TooLargeError, UnreadableError
from worksheet.base.i18n import Phrase, sentences

MAX_CHARACTERS = 2_000_000
ADVICE = Phrase("Choose the PDF just as it was downloaded from Picture Maze.")


def decode(data: bytes) -> bytes:
    if b"%PDF-" not in data[:1024]:
        raise UnreadableError("pdf", sentences(Phrase("That file is not a PDF."), ADVICE))
    try:
        reader = PdfReader(io.BytesIO(data))
        text = _private_data(reader) or _keywords(reader)
    except (FileNotDecryptedError, DependencyError):  # pypdf needs another package for AES.
        raise UnreadableError("pdf", sentences(Phrase("That PDF is locked."), ADVICE)) from None
    if len(text) > MAX_CHARACTERS:
        raise TooLargeError("pdf", sentences(Phrase("That PDF was not made here."), ADVICE))
    return text.encode(errors="replace")


def _private_data(reader: PdfReader) -> str:
    """Return the stream that `render/writers/pdf_file.py` puts in the catalogue, or ""."""
    found: object = reader.root_object
    for key in ("/PieceInfo", "/PictureMaze", "/Private"):
        found = found[key] if isinstance(found, DictionaryObject) and key in found else None
    return found.get_data().decode(errors="replace") if isinstance(found, StreamObject) else ""


def _keywords(reader: PdfReader) -> str:
    """Return the keywords, where PDFs of earlier releases have the same text, or ""."""
    metadata = reader.metadata
    keywords = metadata["/Keywords"] if metadata and "/Keywords" in metadata else ""
    return keywords if isinstance(keywords, str) else ""
