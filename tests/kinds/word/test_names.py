"""Names in format 2."""

import numpy as np
import pytest
import shapely

import worksheet
from tests.support import ink, sweeps, winding
from tests.support.names import NAMES
from tests.support.printed import reader, texts
from worksheet.engine.polygons import rings_of
from worksheet.kinds.word.build import squares as spelt
from worksheet.kinds.word.build.round_pen import widened
from worksheet.kinds.word.build.tall_letters import hairlines
from worksheet.kinds.word.build.word_layout import Speller


@pytest.mark.parametrize(
    "name", [*sweeps.sample(NAMES, 3, "young"), "A", "i", "7", "ខ្មែរ", "မြန်မာ"]
)
def test_a_name_for_the_youngest(name):
    for level in sweeps.sample(range(3), 1, name):
        assert winding.faults(level, word=name, seed=1) == [], level


@pytest.mark.parametrize(
    "name", [*sweeps.sample(NAMES, 3, "older"), "A", "Mary Jane", "Maximilian"]
)
def test_from_age_7_the_whole_name_is_near_its_band(name):
    level, (fewest, most) = (3, (6, 7)) if len(name) % 2 == 0 else (5, (14, 17))
    sheet = worksheet.make(word=name, level=level, format=2, seed=1, solution=True)
    maze = sheet.puzzle.maze
    assert fewest - 2 <= maze.stats.wrong_turns <= most + 2
    assert ink.faults(sheet.pdf(), maze.board) == []


@pytest.mark.parametrize(
    ("word", "letters", "marks"), [("Will", 4, 1), ("Sofía", 5, 1), ("Zoë", 3, 2), ("نور", 2, 1)]
)
def test_letters_stand_apart_and_their_marks_are_free(word, letters, marks):
    spelling = Speller(word).on_one_line
    parts = [part for letter in spelling.letters for part in letter.strokes.geoms]
    loose = [part for letter in spelling.letters for part in letter.marks.geoms]
    assert (len(parts), len(loose)) == (letters, marks)
    assert len(shapely.union_all(shapely.buffer([*parts, *loose], 50)).geoms) == letters + marks
    for age in (4, 8):
        assert len(worksheet.make(word=word, age=age, seed=1).describe().decoration) >= marks


def test_ribbons_are_hairlines_beside_the_letters():
    widths = worksheet.make(word="Will", age=8, seed=1).describe().wall_widths
    assert widths.count(min(widths)) == 6
    assert min(widths) < 0.4 * max(widths)


def test_a_long_name_gives_its_first_letter_with_the_name_to_trace():
    long, short = (worksheet.make(word=word, age=4, seed=1) for word in ("Christopher", "Mia"))
    maze = long.describe()
    assert "first letter" in long.warnings[0]
    assert sum(min(y for _, y in ring) > maze.size[1] for ring in maze.decoration) >= 11
    assert short.warnings == []
    assert short.describe().size[0] > short.describe().size[1]


@pytest.mark.parametrize("age", [4, 8])
def test_the_route_runs_the_way_that_the_name_is_read(age):
    for word, way in (("Noor", 1), ("שרה", -1)):
        maze = worksheet.make(word=word, age=age, seed=1).describe()
        assert way * (maze.cells[maze.end][0] - maze.cells[maze.start][0]) > maze.size[0] / 2


def test_the_name_is_the_heading_but_not_the_files_title():
    sheet = worksheet.make(word="Priya", age=8)
    assert "Priya" in texts(sheet.pdf())[0]
    assert "Word maze" not in texts(sheet.pdf())[0]
    assert "Priya" not in f"{reader(sheet.pdf()).metadata} {sheet.file_name('pdf')}"


@pytest.mark.parametrize("name", ["민준", "小雨", "二郎"])
def test_a_letter_of_short_strokes_still_has_its_wrong_turns(name):
    assert winding.faults(2, word=name, seed=1) == []


@pytest.mark.parametrize("name", ["李明", "สมชาย"])
def test_strokes_that_nearly_touch_seal_no_bay(name):
    sheet = worksheet.make(word=name, age=8, seed=1, solution=True)
    assert ink.faults(sheet.pdf(), sheet.puzzle.maze.board) == []


@pytest.mark.parametrize(("name", "least_mm"), [("Christopher", 2.4), ("Hannah", 3.5)])
def test_a_long_name_is_condensed_to_keep_its_paths_wide(name, least_mm):
    sheet = worksheet.make(word=name, age=8, seed=1)
    assert sheet.describe().path_mm >= least_mm
    assert worksheet.make(code=sheet.code, word=name).describe().walls == sheet.describe().walls


def test_a_name_on_two_lines_keeps_its_dots_and_runs_from_first_letter_to_last():
    maze = worksheet.make(word="Anne-Marie", age=8, seed=1).describe()
    start, end = (np.divide(maze.cells[cell], maze.size) for cell in (maze.start, maze.end))
    assert start.max() < 0.5 < end.min()
    assert [ring[0] == ring[-1] for ring in maze.decoration] == [True, True]


def test_a_wide_vowel_sign_is_free():
    assert [len(each.marks.geoms) for each in Speller("ปิติ").on_one_line.letters] == [1, 1]


def test_a_word_of_too_many_strokes_is_refused_before_a_board_is_cut(monkeypatch):
    monkeypatch.setattr(spelt, "cut_word", None)
    with pytest.raises(worksheet.MazeError, match="too long or too fine"):
        worksheet.make(word="鑫" * 16, age=8, format=2)


@pytest.mark.parametrize("word", ["Sgé", "鑫", "محمد", "♥"])
def test_the_round_pen_inks_all_within_its_reach_and_no_more(word):
    for letter in hairlines(word):
        thin = shapely.transform(letter.strokes, lambda points: 2 * points)
        parts = [list(map(np.array, rings)) for rings in rings_of(thin.geoms)]
        wide = widened([part[0] for part in parts], [h for part in parts for h in part[1:]], 1000)
        assert wide.contains(thin.buffer(485))
        assert thin.buffer(510).contains(wide)
