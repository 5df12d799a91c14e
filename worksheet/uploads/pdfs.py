"""The keywords of an uploaded PDF, which is where our own sheets carry their recipe."""

from worksheet.language import Phrase
from worksheet.uploads.isolation import decode_in_child


def pdf_keywords(data: bytes) -> str:
    """The PDF's /Keywords, or "" if it has none."""
    return decode_in_child(
        "worksheet.uploads.decoders.pdf",
        data,
        field="pdf",
        advice=Phrase("Choose the PDF just as it was downloaded from Picture Maze."),
    ).decode()
