"""A spreadsheet (XLSX, XLS, XLSB or ODS) to worksheets of text, as JSON."""

import io
import json
from collections.abc import Iterator

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from worksheet.errors import TooLargeError, UnreadableError
from worksheet.language import Phrase, as_data
from worksheet.uploads.decoders.workbook_view import view_of

MAX_ROWS = 2000
MAX_COLUMNS = 200
MAX_CHARACTERS = 5_000_000  # A small file can repeat one long text in every cell.
MAX_TABS = 60

Rows = dict[int, list[str]]


def decode(data: bytes) -> bytes:
    try:
        return json.dumps(list(_tabs(data))).encode()
    except PasswordError:
        message = Phrase("That spreadsheet has a password. Save a copy without one.")
    except CalamineError:
        message = Phrase("That file is not a readable spreadsheet. Save it as .xlsx or .csv.")
    raise UnreadableError("roster", message)


def _tabs(data: bytes) -> Iterator[tuple[object, ...]]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
    ]
    if len(names) > MAX_TABS:
        raise _too_large()
    view, characters = view_of(data), MAX_CHARACTERS
    for name in names:
        is_active = bool(view and view.active == name)
        hidden = view.hidden.get(name, set()) if view else set()
        try:
            rows, left_out = _shown_rows(workbook.get_sheet_by_name(name), hidden, characters)
        except TooLargeError as error:
            yield name, is_active, [], 0, as_data(error.message)
            continue
        characters -= sum(len(cell) for row in rows.values() for cell in row)
        if rows:
            yield name, is_active, list(rows.items()), left_out if view else None, None


def _shown_rows(sheet: CalamineSheet, hidden: set[int], characters: int) -> tuple[Rows, int]:
    """By number, and how many more were filled but hidden."""
    rows: Rows = {}
    left_out = 0
    for number, values in enumerate(sheet.iter_rows() if sheet.start else (), 1):
        row = [_text(value) for value in values]
        if any(row) and number in hidden:
            left_out += 1
        elif any(row):
            rows[number] = row
            characters -= sum(map(len, row))
        if len(rows) > MAX_ROWS or characters < 0:
            raise _too_large()
    columns = [column for column in zip(*rows.values(), strict=True) if any(column)]
    if len(columns) > MAX_COLUMNS:
        raise _too_large()
    return dict(zip(rows, map(list, zip(*columns, strict=True)), strict=True)), left_out


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()


def _too_large() -> TooLargeError:
    message = Phrase(
        "That spreadsheet has too much text, or over {rows} rows, {columns} columns or {tabs} "
        "worksheets. Copy just your class into a new one."
    )
    return TooLargeError("roster", message.given(rows=MAX_ROWS, columns=MAX_COLUMNS, tabs=MAX_TABS))
