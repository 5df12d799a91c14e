"""A pupil's maze is their own."""

import pytest

import worksheet
from tests.support import ink
from tests.support.names import NAMES
from tests.support.printed import reader, texts
from tests.web.helpers import value_of
from worksheet.base.pool import PooledWork
from worksheet.base.work import doing
from worksheet.formats.choose import pupil_maze

CLASS = [{"name": name} for name in ("Mia", "Omar", "Zoë", "Ben", "Mia")]


def class_set(pupils=CLASS, **settings):
    return worksheet.class_set(
        pupils=pupils, **{"seed": "autumn", "age": 7, "picture": "heart"} | settings
    )


def codes(pupils=CLASS, **settings):
    return [sheet.code for sheet in class_set(pupils, **settings).describe().sheets]


@pytest.mark.parametrize("choice", [{}, {"picture": "random"}, {"name_mazes": True}])
def test_a_maze_follows_its_pupil_and_not_the_row(choice):
    mia, omar, zoe, ben, other_mia = first = codes(**choice)
    assert len(set(first)) == 5
    assert codes([CLASS[n] for n in (3, 0, 2, 4, 1)], **choice) == [ben, mia, zoe, other_mia, omar]
    assert codes(CLASS[:1] + CLASS[2:], **choice) == [mia, zoe, ben, other_mia]


def test_an_id_outlasts_a_respelling_and_comes_back_unprinted():
    before = class_set([{"name": "Zoe", "id": "p-4711"}, {"name": "Ben"}], solution=True)
    assert codes([{"name": "Zoë", "id": "p-4711"}]) == [before.sheets[0].puzzle.code]
    assert [sheet.id for sheet in before.describe().sheets] == ["p-4711", None]
    assert "4711" not in f"{texts(before.pdf())} {reader(before.pdf()).metadata}"


@pytest.mark.parametrize(
    "rules", [{"age": None, "level": 2}, {"picture": None, "pictures": "cat,bus,owl"}]
)
def test_an_absent_pupil_changes_nobody_else(rules):
    absent = [CLASS[0] | {"absent": True}, *CLASS[1:]]
    assert codes(absent, **rules) == codes(**rules)[1:]


def test_the_same_maze_for_each_level():
    made = codes([{"level": 1}, {"level": 3}, {"level": 1}, {}], same_maze=True, picture="random")
    assert made[0] == made[2] != made[1] == made[3]


def test_one_pupils_large_print_and_language_last_through_a_reprint():
    pupils = [{}, {"large_print": True}, {"lang": "de"}, {"level": 4}]
    pdf = class_set(pupils, per_page=2, solution=True).pdf()
    shared, large, last, key = texts(pdf)
    assert [page.count("heart-") for page in (shared, large, last)] == [2, 1, 1]
    assert "Datum" in shared
    assert "Date" in shared
    assert all(part in key for part in ("seed autumn", "Heart", "version 2", "level 3", "level 4"))
    assert worksheet.make(pdf=pdf).pdf() == pdf


def test_a_long_name_is_spelt_by_its_first_part_or_as_the_teacher_says():
    pupils = [{"name": "Amelia Richardson"}, {"name": "Omar", "word": "Oz"}]
    assert [each.puzzle.subject.text for each in class_set(pupils, name_mazes=True).sheets] == [
        "Amelia",
        "Oz",
    ]


def test_a_picture_in_place_of_a_name_gives_the_true_reason():
    (warning,) = class_set([{"name": "Christopher"}], name_mazes=True, grid=21).warnings
    assert "picture instead of the name. This word needs at least" in warning


@pytest.mark.parametrize(
    "settings",
    [
        {"level": 6},
        {"level": 6, "name_mazes": True},
        {"level": 1, "name_mazes": True},
        {"style": "hidden"},
    ],
)
@pytest.mark.parametrize("format", [1, 2])
def test_40_pupils_are_within_the_limits(settings, format, monkeypatch):
    """`tests.benchmarks.scale classes` prints them."""

    def begun(*_):
        raise InterruptedError

    monkeypatch.setattr(pupil_maze, "find_size", begun)
    with pytest.raises(InterruptedError):
        worksheet.class_set(
            pupils=[{"name": f"{name} Khan"} for name in NAMES[:40]], format=format, **settings
        )


def test_a_page_with_no_room_is_refused_after_one_maze_and_for_that_reason():
    work = PooledWork(workers=0, fewest_sheets=0)
    with doing(work), pytest.raises(worksheet.MazeError, match="4 mazes do not fit"):
        worksheet.class_set(count=30, per_page=4, paper="a5", large_print=True)
    assert work.done == 0


def test_a_long_name_breaks_at_its_hyphen():
    sheet = worksheet.make(
        name="Anna-Lena Müller-Lüdenscheidt", large_print=True, orientation="portrait"
    )
    lines = [mark.run.text for mark in sheet.printout.document.pages[0].layers[0].marks]
    assert lines[1:3] == ["Anna-Lena Müller-", "Lüdenscheidt"]


FORM = {"picture": "heart", "level": 3, "format": 2, "seed": "", "spare_seed": "kfm-4827"}
TABLE = {"name-0": "Mia", "print-0": "on", "name-1": "Zoë", "print-1": "on"}


def names_in(page):
    return [name for row in range(9) if (name := value_of(page, f"name-{row}")) is not None]


def test_with_the_seed_cleared_preview_print_and_download_agree(client):
    check, *files = (
        client.post("/class", data=FORM | TABLE | {"action": each})
        for each in ("check", "print", "download")
    )
    assert files[0].data == files[1].data
    assert texts(files[0].data)[0].split()[-1] in check.text


@pytest.mark.parametrize("action", ["read", "download"])
def test_a_list_that_is_not_in_the_table_is_asked_about(client, action):
    form = FORM | TABLE | {"names": "Mia\nZoe\nOmar"}
    page = client.post("/class", data=form | {"action": action}).text
    assert "not in the table yet" in page
    assert names_in(page) == ["Mia", "Zoë"]
    answered = [
        names_in(client.post("/class", data=form | {"action": each}).text)
        for each in ("join", "replace", "ignore")
    ]
    assert answered == [["Mia", "Zoë", "Zoe", "Omar"], ["Mia", "Zoe", "Omar"], ["Mia", "Zoë"]]


def test_a_list_that_was_read_leaves_its_box_free_for_a_number(client):
    page = client.post("/class", data=FORM | {"names": "Mia", "action": "read"}).text
    assert "Mia</textarea>" not in page
    page = client.post("/class", data=FORM | TABLE | {"count": 3, "action": "replace"}).text
    assert names_in(page) == ["", "", ""]


def test_a_picture_is_never_printed_for_a_name_unannounced(client):
    form = FORM | {
        "picture": "names",
        "grid": 25,
        "action": "download",
        "name-0": "Al",
        "name-1": "Ed",
        "print-1": "on",
        "name-2": "Christopher",
        "print-2": "on",
    }
    page = client.post("/class", data=form).text
    assert (
        "picture instead of the name" in page[page.index('name="name-2"') : page.index("</table>")]
    )
    assert "Row 3: " in page
    pdf = client.post("/class", data=form | {"warned": value_of(page, "warned")}).data
    assert "Walls" in ink.tags(pdf, 1)


def test_namesakes_get_a_notice(client):
    page = client.post("/class", data=FORM | TABLE | {"name-1": "mia", "action": "check"}).text
    assert page.count("Another pupil has this name") == 2
