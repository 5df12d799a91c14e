"""A spreadsheet (XLSX, XLS, XLSB or ODS) to rows of text, as JSON."""

import io
import json

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from worksheet.errors import TooLargeError, UnreadableError

MAX_ROWS = 2000
MAX_COLUMNS = 200
MAX_CHARACTERS = 5_000_000  # A small file can repeat one long text in every cell.


def decode(data: bytes) -> bytes:
    try:
        rows = _first_rows(CalamineWorkbook.from_filelike(io.BytesIO(data)))
    except PasswordError:
        raise UnreadableError(
            "roster", "That spreadsheet has a password. Save a copy without one."
        ) from None
    except CalamineError:
        raise UnreadableError(
            "roster", "That file is not a readable spreadsheet. Save it as .xlsx or .csv."
        ) from None
    return json.dumps(rows).encode()


def _first_rows(workbook: CalamineWorkbook) -> list[list[str]]:
    for sheet in workbook.sheets_metadata:
        shown = sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        if shown and (rows := _filled_rows(workbook.get_sheet_by_name(sheet.name))):
            return _without_blank_columns(rows)
    return []


def _filled_rows(sheet: CalamineSheet) -> list[list[str]]:
    if sheet.start is None:
        return []
    rows: list[list[str]] = []
    characters = 0
    for values in sheet.iter_rows():
        row = [_text(value) for value in values]
        if any(row):
            rows.append(row)
            characters += sum(map(len, row))
        if len(rows) > MAX_ROWS:
            raise _too_large(f"more than {MAX_ROWS:,} rows")
        if characters > MAX_CHARACTERS:
            raise _too_large("too much text")
    return rows


def _without_blank_columns(rows: list[list[str]]) -> list[list[str]]:
    columns = [column for column in zip(*rows, strict=True) if any(column)]
    if len(columns) > MAX_COLUMNS:
        raise _too_large(f"more than {MAX_COLUMNS} columns")
    return [list(row) for row in zip(*columns, strict=True)]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()


def _too_large(excess: str) -> TooLargeError:
    return TooLargeError(
        "roster", f"That spreadsheet has {excess}. Copy just your class into a new one."
    )
