import io

import pytest
from openpyxl import Workbook

from worksheet.errors import TooLargeError, UnreadableError
from worksheet.uploads.workbooks import workbook_rows


def xlsx(*sheets, hidden=()):
    workbook = Workbook()
    for number, rows in enumerate(sheets):
        sheet = workbook.create_sheet(index=number)
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    workbook.active = len(sheets)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def test_cells_read_as_a_teacher_sees_them():
    rows = [["Name", "Level"], ["Zoë ", 2], ["李明", 2.5], ["Omar"]]
    expected = [["Name", "Level"], ["Zoë", "2"], ["李明", "2.5"], ["Omar", ""]]
    assert workbook_rows(xlsx(rows)) == expected


def test_hidden_and_empty_sheets_are_passed_over():
    data = xlsx([["Hidden"]], [], [[" "]], [["Ada"]], [["Later"]], hidden=[0])
    assert workbook_rows(data) == [["Ada"]]


def test_blank_rows_and_columns_are_dropped_and_do_not_count():
    rows = [[], [None, "Ada", *[None] * 210, 1], *[[]] * 2100, [None, "Ben"]]
    assert workbook_rows(xlsx(rows)) == [["Ada", "1"], ["Ben", ""]]


def test_a_workbook_with_no_content_has_no_rows():
    assert workbook_rows(xlsx([])) == []


@pytest.mark.parametrize(("height", "width"), [(2000, 1), (1, 200)])
def test_the_limits_themselves_are_allowed(height, width):
    rows = [["x"] * width] * height
    assert workbook_rows(xlsx(rows)) == rows


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["x"]] * 2001, "2,000 rows"),
        ([["x"] * 201], "200 columns"),
        ([["x" * 30_000]] * 200, "too much text"),
    ],
)
def test_too_much_content_is_refused(rows, message):
    with pytest.raises(TooLargeError, match=message):
        workbook_rows(xlsx(rows))


@pytest.mark.parametrize(
    "data", [b"", b"Ada\nBen\n", xlsx([["Ada"]])[:900]], ids=["empty", "text", "truncated"]
)
def test_a_bad_file_is_refused(data):
    with pytest.raises(UnreadableError) as refusal:
        workbook_rows(data)
    assert refusal.value.field == "roster"
