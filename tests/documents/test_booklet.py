import re

import numpy as np
import pytest
from click.testing import CliRunner

import worksheet
from tests.support import ink
from tests.support.printed import reader, texts
from tests.web.helpers import file_field, hidden_fields
from worksheet.cli import main
from worksheet.documents.layout.folding import folded
from worksheet.formats.registry import NEWEST
from worksheet.render.marks import Layer
from worksheet.render.page import Page

SMALL = {"count": 4, "level": 2, "last_level": 3, "pictures": "apple,heart", "seed": "half-term"}


def booklet(**settings):
    return worksheet.booklet(**SMALL | settings)


def test_a_cover_then_growing_mazes_then_the_answers():
    book = booklet(
        count=8, level=1, last_level=4, pictures=None, theme="sea", title="Summer", name="Zoë"
    )
    sheets, pdf = book.describe().sheets, book.pdf()
    cover, *pages = texts(pdf)
    assert all(part in cover for part in ("Summer", "This book belongs to", "Zoë"))
    assert [(sheet.page, sheet.level) for sheet in sheets] == [
        (n + 2, 1 + n // 2) for n in range(8)
    ]
    pictures = [sheet.code.rsplit("-", 4)[0] for sheet in sheets]
    assert len(set(pictures) & set(NEWEST.themes["sea"])) == 8
    for sheet, page in zip(sheets, pages, strict=False):
        assert sheet.code in page
        assert page.endswith(f" {sheet.page}")
        assert "Route" not in ink.tags(pdf, sheet.page - 1)
    assert [re.findall(r"Page (\d+)", page) for page in pages[8:]] == [
        list("234567"),
        ["8", "9"],
        [],
    ]
    assert "seed half-term" in pages[8]
    assert len({tuple(page.mediabox) for page in reader(pdf).pages}) == 1
    assert np.ptp(np.array(ink.pypdfium2.PdfDocument(pdf)[0].render().to_pil()), axis=2).mean() > 5
    assert "Zoë" not in str(reader(pdf).metadata)


@pytest.mark.parametrize(
    ("settings", "sides"),
    [
        ({}, 8),
        ({"cover": False}, 6),
        ({"solution": False}, 6),
        ({"count": 3, "solution": False}, 4),
        ({"fold": True}, 4),
    ],
)
def test_the_count_of_pages_is_even(settings, sides):
    assert len(texts(booklet(**settings).pdf())) == sides


def test_pages_are_upright_with_a_wider_margin_at_the_spine():
    pdf = booklet(pictures=None, picture="rectangle", grid=20, rows=8, level=3, paper="6x9").pdf()
    for number in (2, 3):
        page = ink.render(pdf, number - 1, 1)
        columns = np.flatnonzero((page < 200).any(axis=0))
        left, right = columns[0], page.shape[1] - 1 - columns[-1]
        assert page.shape[0] > page.shape[1]
        assert (left - right if number % 2 else right - left) > 12


@pytest.mark.parametrize("count", [4, 8, 20])
def test_a_numbered_dummy_reads_in_order_once_it_is_folded(count):
    sides = folded([Page(100, 150, [Layer(str(number), [])]) for number in range(1, count + 1)])
    halves = [
        [int(layer.tag) for layer in sorted(side.layers, key=lambda each: each.origin)]
        for side in sides
    ]
    papers = list(zip(halves[::2], halves[1::2], strict=True))
    # Turned on its short edge, a paper's right half has the left half of its back behind it.
    to_the_middle = [page for front, back in papers for page in (front[1], back[0])]
    from_the_middle = [page for front, back in reversed(papers) for page in (back[1], front[0])]
    assert to_the_middle + from_the_middle == list(range(1, count + 1))
    assert {(side.width, side.height) for side in sides} == {(200, 150)}


def test_a_folded_booklet_is_two_half_pages_a_side():
    pdf = booklet(fold=True).pdf()
    assert [round(side) for side in reader(pdf).pages[0].mediabox[2:]] == [842, 595]
    cover = np.flatnonzero((ink.render(pdf, 0, 1) < 200).any(axis=0))
    assert cover.min() > 421


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"fold": True, "trail": "sums", "colour": "full", "lang": "de"},
        {"cover": False, "solution": False, "large_print": True},
    ],
)
def test_the_seed_or_the_pdf_gives_the_same_book(client, settings):
    settings = settings | {"count": 2}
    pdf = booklet(**settings).pdf()
    page = client.post("/reprint", data={"pdf": file_field(pdf)}).text
    chosen = {name: settings.get(name) for name in ("colour", "lang")}
    from_page = client.post("/sheet.pdf", data=hidden_fields(page) | chosen)
    assert pdf == booklet(**settings).pdf() == worksheet.make(pdf=pdf).pdf() == from_page.data


def test_a_sheet_with_no_fork_goes_without_its_sums_and_says_so():
    book = booklet(level=0, last_level=1, trail="sums")
    assert [sheet.trail is None for sheet in book.describe().sheets] == [True, True, False, False]
    assert book.warnings[0].startswith("Mazes 1, 2: The sheet has no trail.")


def test_the_routes_and_the_command_give_the_same_book(client, tmp_path):
    book = booklet()
    assert client.get("/booklet.pdf", query_string=SMALL).data == book.pdf()
    listed = client.post("/api/v1/booklet", json=SMALL).json
    assert set(listed["sheets"][0]) == {"page", "level", "code", "stats", "links"}
    assert [sheet["code"] for sheet in listed["sheets"]] == [
        each.puzzle.code for each in book.sheets
    ]
    flags = [f"--{name}={value}" for name, value in SMALL.items()]
    result = CliRunner().invoke(main, ["booklet", *flags, "-o", str(tmp_path / "book.pdf")])
    assert result.stdout == "4 mazes from seed half-term\n"
    assert "so this is format 2" in result.stderr
    assert (tmp_path / "book.pdf").read_bytes() == book.pdf()


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"count": 1}, "count"),
        ({"count": 121}, "count"),
        ({"last_level": 1}, "last_level"),
        ({"format": 1}, "format"),
        ({"per_page": 2}, "per_page"),
    ],
)
def test_bad_booklets(settings, field):
    with pytest.raises(worksheet.MazeError) as refusal:
        booklet(**settings)
    assert refusal.value.field == field
