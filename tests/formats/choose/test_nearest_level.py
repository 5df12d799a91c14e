"""In format 3, a level with no room gives way to the nearest that has some, and says so."""

import pytest

import worksheet
from worksheet.formats.choose import one_maze

OURS = {"seed": "1", "format": 3}


@pytest.mark.parametrize(
    ("settings", "level", "warning"),
    [
        ({"picture": "heart", "level": 0, "trail": "sums"}, 1, "no fork for a question"),
        ({"picture": "octopus", "level": 0}, 1, "no room for the wide paths of age 2–3"),
        ({"picture": "arrow", "level": 0, "trail": "alphabet", "trail_text": "a-z"}, 3, "letters"),
        ({"picture": "heart", "level": 3, "trail": "count", "trail_text": "3, 2"}, 2, "numbers"),
        (
            {"picture": "heart", "level": 2, "trail": "count", "trail_text": "1000, 1001"},
            1,
            "too fine for this trail",
        ),
    ],
    ids=["fork", "picture", "letters", "count", "lettering"],
)
def test_the_level_gives_way(settings, level, warning):
    sheet = worksheet.make(**OURS, **settings)
    assert sheet.puzzle.level == level
    assert [warning in each for each in sheet.warnings] == [True]
    assert bool(sheet.printout.sheets[0].trail) == ("trail" in settings)


def test_only_the_pupil_whose_name_has_no_room_gets_an_older_maze():
    names = "Al\nChristopher-Alexander-Maximilian"
    made = worksheet.class_set(**OURS, names=names, picture="arrow", level=0, trail="spell")
    assert [each.level > 0 for each in made.sheets] == [False, True]
    assert made.warnings[0].startswith("Row 2: A maze for age 2–3 has no room")


def test_a_name_too_fine_for_its_trail_keeps_its_age_as_a_panel():
    sheet = worksheet.make(
        **OURS, word="Christopher", level=3, trail="count", trail_text="100, 101"
    )
    assert (sheet.puzzle.level, bool(sheet.printout.sheets[0].trail)) == (3, True)
    assert "the maze is a panel" in sheet.warnings[0]


def test_stones_that_do_not_fit_their_picture_fill_a_rectangle():
    sheet = worksheet.make(**OURS, picture="bat", topic="count", topic_text="1/4, 2/4")
    assert sheet.puzzle.spec.picture == "rectangle"
    assert "a rectangle is used" in sheet.warnings[0]


def test_a_hopeless_quiz_is_refused_after_one_maze(monkeypatch):
    carved, carve = [], one_maze.choose_carve
    monkeypatch.setattr(one_maze, "choose_carve", lambda *args: carved.append(1) or carve(*args))
    quiz = "\n".join(f"{number} + 1 | {number + 1} | {number + 50}" for number in range(12))
    with pytest.raises(worksheet.MazeError, match="room for 2 of your 12"):
        worksheet.make(**OURS, level=1, trail="quiz", trail_text=quiz)
    assert len(carved) == 1


def test_an_older_format_keeps_its_refusal():
    with pytest.raises(worksheet.MazeError, match="no fork"):
        worksheet.make(seed="1", format=2, picture="heart", level=0, trail="sums")


@pytest.mark.parametrize(
    ("level", "trail", "text"),
    [(0, "sums", ""), (0, "alphabet", "a-z"), (0, "spell", "x" * 50), (2, "count", "1, 0")],
)
def test_a_reprint_does_not_advise_another_age(level, trail, text):
    code = worksheet.make(**OURS, picture="arrow", level=level).code
    (warning,) = worksheet.make(code=code, trail=trail, trail_text=text).warnings
    assert warning.endswith("or make a new maze.")
    assert " age" not in warning
