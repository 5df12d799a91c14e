"""A PDF to its keywords, as UTF-8."""

import io

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError

from worksheet.errors import TooLargeError, UnreadableError
from worksheet.language import Phrase, sentences

MAX_CHARACTERS = 2_000_000
ADVICE = Phrase("Choose the PDF just as it was downloaded from Picture Maze.")


def decode(data: bytes) -> bytes:
    if b"%PDF-" not in data[:1024]:
        raise UnreadableError("pdf", sentences(Phrase("That file is not a PDF."), ADVICE))
    try:
        metadata = PdfReader(io.BytesIO(data)).metadata
        keywords = metadata["/Keywords"] if metadata and "/Keywords" in metadata else ""
    except (FileNotDecryptedError, DependencyError):  # pypdf needs another package for AES.
        raise UnreadableError("pdf", sentences(Phrase("That PDF is locked."), ADVICE)) from None
    if not isinstance(keywords, str):
        return b""
    if len(keywords) > MAX_CHARACTERS:
        raise TooLargeError("pdf", sentences(Phrase("That PDF was not made here."), ADVICE))
    return keywords.encode(errors="replace")
