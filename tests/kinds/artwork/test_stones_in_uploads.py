"""Stepping stones in a teacher's own picture."""

from functools import cache

import pytest

import worksheet
from tests.support import images, logos
from worksheet.api import make_booklet, make_set, make_sheet
from worksheet.documents.layout.wording import Site
from worksheet.formats.recipes import write_recipe
from worksheet.uploads.reading import read_upload

read = cache(read_upload)
SPELLING = {"topic": "spell", "topic_text": "Quentin, zebra", "age": 7}
TABLE = {"topic": "multiples", "topic_text": "7", "age": 8}


def make(settings, maker=make_sheet, file=None):
    return maker({"seed": "1"} | settings, Site(), read(file or logos.badge()))


def labels(document):
    return [[label.plain for label in each.puzzle.maze.labels] for each in document.sheets]


def refusal(job):
    with pytest.raises(worksheet.MazeError) as refused:
        job()
    return refused.value.field, refused.value.message


@pytest.mark.parametrize(("asked", "again"), [(TABLE, None), (SPELLING, "Quentin zebra")])
def test_a_code_and_its_file_give_the_sheet_again(asked, again):
    sheet = make(asked)
    assert sheet.code.startswith("image-")
    reprinted = worksheet.make(code=sheet.code, image=logos.badge(), topic_text=again)
    assert labels(reprinted) == labels(sheet)


def test_a_code_names_what_is_missing_or_wrong():
    code, words = make(SPELLING).code, SPELLING["topic_text"]
    assert refusal(lambda: worksheet.make(code=code, topic_text=words))[0] == "image"
    assert refusal(lambda: worksheet.make(code=code, topic_text="other"))[0] == "topic_text"
    other = refusal(lambda: worksheet.make(code=code, topic_text=words, image=images.logo()))
    assert other == ("image", "This code is for another file. Use the same file, or the PDF.")


def test_a_class_sets_pdf_holds_the_picture_once_and_each_pupils_words():
    pupils = [{"name": "Al"}, {"name": "Bo"}, {"name": "Cy", "topic_text": "window, garden"}]
    made = make(SPELLING | {"pupils": pupils}, make_set)
    assert {each.puzzle.spec.source for each in made.sheets} == {"image"}
    assert labels(worksheet.make(pdf=made.pdf())) == labels(made)
    recipe = write_recipe((each.puzzle.spec, each.puzzle.subject) for each in made.sheets)
    payloads = [[bool(each) for each in part.split("~")[1:]] for part in recipe.split()]
    assert payloads == [[True, True], [], [False, True]]


def test_a_booklet_has_the_picture_on_every_page():
    made = make(TABLE | {"count": 2}, make_booklet)
    assert [each.puzzle.spec.source for each in made.sheets] == ["image"] * 2


def test_boxes_are_refused_with_a_reason():
    assert "Only stepping stones" in refusal(lambda: make({"topic": "sums"}))[1]


def test_bare_lettering_gives_way_to_a_rectangle_and_says_so():
    sheet = make(TABLE, file=logos.lettering())
    assert sheet.code.startswith("rectangle-")
    assert "so a rectangle is used" in sheet.warnings[0]
