"""Names in format 2."""

import pytest
import shapely

import worksheet
from tests import ink, sweeps, winding
from tests.names import NAMES
from tests.printed import reader, texts
from worksheet.pictures.spelling import Speller


@pytest.mark.parametrize(
    "name", [*sweeps.sample(NAMES, 6, "young"), "A", "i", "7", "ខ្មែរ", "မြန်မာ"]
)
def test_a_name_for_the_youngest(name):
    for level in sweeps.sample(range(3), 1, name):
        assert winding.faults(level, word=name, seed=1) == [], level


@pytest.mark.parametrize(
    "name", [*sweeps.sample(NAMES, 6, "older"), "A", "Mary Jane", "Maximilian"]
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


def test_a_letter_of_short_strokes_gets_an_easier_maze_and_says_so():
    maze = worksheet.make(word="민준", age=6, seed=1).describe()
    assert maze.stats.wrong_turns >= 2 and maze.path_mm >= 7
    assert any("fewer wrong turns" in warning for warning in maze.warnings)
