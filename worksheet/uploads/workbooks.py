"""The cells of an uploaded spreadsheet."""

import json
from typing import NamedTuple

from worksheet.language import Phrase, from_data
from worksheet.uploads.isolation import decode_in_child


class Tab(NamedTuple):
    """A worksheet, without its blank columns and its blank or hidden rows."""

    name: str
    is_active: bool
    rows: list[tuple[int, list[str]]]
    """Each with the number that the spreadsheet shows."""
    hidden: int | None
    """How many rows were hidden, if this kind of file lets us tell."""
    refusal: Phrase | None
    """Why it has no rows: it matters only if this one is wanted."""


def workbook_tabs(data: bytes) -> list[Tab]:
    """The visible worksheets that have any content."""
    decoded = decode_in_child(
        "worksheet.uploads.decoders.workbook",
        data,
        field="roster",
        advice=Phrase("Copy the names into a new spreadsheet, or paste them in instead."),
    )
    return [
        Tab(name, is_active, list(map(tuple, rows)), hidden, refusal and from_data(refusal))
        for name, is_active, rows, hidden, refusal in json.loads(decoded)
    ]
