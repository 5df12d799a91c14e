"""The cells of an uploaded spreadsheet."""

import json

from worksheet.language import Phrase
from worksheet.uploads.isolation import decode_in_child


def workbook_rows(data: bytes) -> list[list[str]]:
    """The first visible sheet that has any content, without its blank rows and columns."""
    decoded = decode_in_child(
        "worksheet.uploads.decoders.workbook",
        data,
        field="roster",
        advice=Phrase("Copy the names into a new spreadsheet, or paste them in instead."),
    )
    rows: list[list[str]] = json.loads(decoded)
    return rows
