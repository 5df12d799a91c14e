"""PDFs that earlier releases made still open."""

import re
from pathlib import Path

import pytest

import worksheet
from tests.formats import goldens, goldens_2
from tests.support import ink
from tests.support.printed import texts

ADVICE = re.compile(r" Reprint with this code and the (word|same picture file)\.")


def released(name):
    return (Path(__file__).with_name("released") / f"{name}.pdf").read_bytes()


@pytest.mark.parametrize("name", ["sheet", "word", "upload"])
def test_a_sheet_comes_back_as_it_was(name):
    again = worksheet.make(pdf=released(name)).pdf()
    # The advice on reprinting, at the right of the foot, is now on the answer page alone.
    assert texts(again) == [ADVICE.sub("", page) for page in texts(released(name))]
    differs = ink.render(again) != ink.render(released(name))
    height, width = differs.shape[:2]
    assert not differs[: height * 92 // 100].any()
    assert not differs[:, : width // 2].any()


def test_a_class_set_comes_back_two_to_a_page():
    again = worksheet.make(pdf=released("class-set")).pdf()
    codes = [
        re.findall(r"\S+-11T0\S+", " ".join(texts(pdf)[:2]))
        for pdf in (released("class-set"), again)
    ]
    assert len(texts(again)) == 2
    assert len(codes[0]) == 3
    assert codes[0] == codes[1]


@pytest.mark.parametrize("name", goldens_2.KEPT_PDFS)
def test_a_pdf_of_format_2_gives_its_mazes_and_trails(name):
    kept = released(f"format-2-{name}")
    again, by_seed = worksheet.make(pdf=kept), goldens_2.make(*goldens_2.KEPT_PDFS[name])
    assert goldens_2.document_hash(again) == goldens_2.document_hash(by_seed)
    pages = texts(again.pdf())
    assert len(pages) == len(texts(kept))
    assert all(sheet.puzzle.code in " ".join(texts(kept)) for sheet in again.sheets)


def test_a_quiz_that_would_now_be_queried_comes_back_as_it_was_printed():
    """Its wrong answers are all alike, as a tag on flashcards would be."""
    again = worksheet.make(pdf=released("format-2-quiz"), solution=True)
    typed = "Sky? | blue | no\nSea? | wet | no\nSun? | hot | no"
    with pytest.raises(worksheet.MazeError, match="headings"):
        worksheet.make(code=again.code, trail="quiz", trail_text=typed).pdf()
    trail = again.describe().trail
    assert set(trail.answer) == {"blue", "wet", "hot"}
    # The digest is of the trail that commit d1941f6 printed.
    assert goldens.short_hash(trail.model_dump_json().encode()) == "828b6820ecf3bc07"
