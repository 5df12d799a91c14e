import re

import pytest

import worksheet
from tests.support.printed import texts

NAMES = ["Mia", "Omar", "Zoë", "Ben", "Ada", "Tom", "Lena"]


def class_set(**settings):
    return worksheet.class_set(**{"seed": "autumn", "level": 2, "picture": "heart"} | settings)


def codes(made):
    return [sheet.puzzle.code for sheet in made.sheets]


def levels(made):
    return [sheet.puzzle.level for sheet in made.sheets]


def test_every_maze_differs_and_reprints_alone():
    made = class_set(count=28)
    assert len({sheet.puzzle.maze.passages for sheet in made.sheets}) == len(set(codes(made))) == 28
    torn = made.sheets[17].puzzle
    assert worksheet.make(code=torn.code).puzzle.maze.passages == torn.maze.passages
    assert made.warnings == []


@pytest.mark.parametrize("choice", [{}, {"picture": "random"}, {"name_mazes": True}])
def test_respelling_or_adding_a_pupil_changes_nobody_else(choice):
    first, same, edited = (
        codes(class_set(names=names, **choice))
        for names in ("Mia\nAl\nBo", "Mia\nAl\nBo", "Mia\nAli\nBo\nEd")
    )
    assert first == same
    assert (first[0], first[2]) == (edited[0], edited[2])
    assert codes(class_set(names="Mia\nAl\nBo", seed="spring", **choice))[0] != first[0]


def test_a_tiny_board_that_runs_out_of_mazes_warns():
    tiny = class_set(count=50, picture="fish", grid=6, level=1)
    assert any("run out of different mazes" in warning for warning in tiny.warnings)


def test_a_mix_deals_out_different_pictures():
    assert (
        len({sheet.puzzle.spec.picture for sheet in class_set(count=20, picture="").sheets}) == 20
    )


def test_a_name_that_cannot_be_a_maze_gets_a_picture():
    made = class_set(names="Mia\nMaximiliana Featherstone", name_mazes=True)
    assert [code.split("-")[0] for code in codes(made)] == ["word", "heart"]
    assert any(warning.startswith("Row 2: The sheet has a picture") for warning in made.warnings)


def test_levels_come_from_the_list_the_groups_or_the_class():
    roster = "Name,Group\nMia,Foxes\nOmar,4\nZoë,foxes\nBen,"
    assert levels(class_set(names=roster, groups="FOXES:1")) == [1, 4, 1, 2]
    assert levels(class_set(roster=roster.encode("utf-16"), groups={"Foxes": 3})) == [3, 4, 3, 2]
    assert levels(class_set(count="1:2, 3:1")) == levels(class_set(count={1: 2, 3: 1})) == [1, 1, 3]
    assert levels(class_set(pupils='[{"name": "A", "level": 3}, {"level": ""}]')) == [3, 2]
    with pytest.raises(worksheet.MazeError, match='Missing: "Foxes"'):
        class_set(names=roster)


def test_a_pupils_page_never_shows_level_age_or_group():
    made = class_set(names="Name,Group\nMia,Foxes", groups="Foxes:3")
    assert not re.search(r"level|\bage|foxes|group", texts(made.pdf())[0], re.IGNORECASE)


@pytest.mark.parametrize(
    ("settings", "sheets_on_pages"),
    [
        ({}, [1] * 7),
        ({"per_page": 2}, [2, 2, 2, 1]),
        ({"per_page": 4, "duplex": True}, [4, 0, 3, 0]),
        ({"per_page": 4, "solution": True}, [4, 3, 6, 1]),
        ({"solution": "only"}, [6, 1]),
        ({"solution": "only", "grid": 60}, [2, 2, 2, 1]),
    ],
)
def test_sheets_and_keys_on_their_pages(settings, sheets_on_pages):
    pages = texts(class_set(names="\n".join(NAMES), **settings).pdf())
    assert [page.count("heart-") for page in pages] == sheets_on_pages


def test_the_key_has_names_codes_and_the_seed():
    made = class_set(names="\n".join(NAMES[:6]), solution=True)
    key = texts(made.pdf())[-1]
    assert all(part in key for part in (*NAMES[:6], *codes(made), "seed autumn"))


def test_a_name_without_a_font_is_blank_and_its_row_is_named():
    made = class_set(names="Mia\nᏣᎳᎩ\nOmar", solution=True)
    assert made.warnings == ["Row 2: We have no font for the name, so the line is left blank."]
    assert "Sheet 2" in texts(made.pdf())[-1]


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({}, "names"),
        ({"count": 0}, "count"),
        ({"count": "many"}, "count"),
        ({"count": 3, "names": "Mia"}, "count"),
        ({"count": 3, "per_page": 3}, "per_page"),
        ({"count": 3, "name": "Mia"}, "name"),
        ({"pupils": "[oops"}, "pupils"),
        ({"count": "2:3", "style": "hidden", "level": None}, "level"),
    ],
)
def test_bad_sets(settings, field):
    with pytest.raises(worksheet.MazeError) as refusal:
        class_set(**settings)
    assert refusal.value.field == field
