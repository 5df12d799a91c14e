import pytest
import shapely

import worksheet
from tests.support import sweeps
from worksheet.engine.board.cut import place
from worksheet.engine.shapes.silhouette import Silhouette

WORDS = [
    *["Mia", "i", "7", "2027", "Zoë", "Łucja", "Hương", "Işıl", "Mary Jane", "O'Neil-Ray"],
    *["Wolfeschlegelste", "Дмитрий", "Ελένη", "عبد الله", "שרה", "अनुष्का", "শ্রেয়া", "น้ำฝน"],
    *["王小明", "さくら", "김민준", "Անի", "ნინო", "ሰላም", "தமிழ்", "తెలుగు", "ಕನ್ನಡ", "മലയാളം"],
    *["ગુજરાતી", "ਪੰਜਾਬੀ", "ଓଡ଼ିଆ", "සිංහල", "ខ្មែរ", "ລາວ", "မြန်မာ"],
]


@pytest.mark.parametrize("word", sweeps.sample(WORDS, 12, "words"))
def test_a_word_is_one_maze_that_holds_all_its_letters(word):
    puzzle = worksheet.make(word=word, seed=1).puzzle
    board, letters = puzzle.maze.board, Silhouette(puzzle.subject.lettering.letters)
    region = shapely.Polygon(board.outline[0], board.outline[1:])
    placed = place(letters, puzzle.spec.grid)[0].shape
    assert region.intersection(placed).area > 0.93 * placed.area
    assert region.area < 1.25 * placed.area, "the bridges are slight"
    assert board.decoration == () or board.left_out < 0.002


@pytest.mark.parametrize(("word", "holes"), [("A", 1), ("B", 2), ("O", 1), ("ABO", 4), ("Mill", 0)])
def test_letters_keep_their_holes(word, holes):
    assert len(worksheet.make(word=word).puzzle.maze.board.outline) == 1 + holes


def test_a_longer_word_gets_a_larger_grid():
    grids = [worksheet.make(word=word).puzzle.spec.grid for word in ("A", "Ada", "Adelaide")]
    assert grids == sorted(set(grids))


def test_a_grid_that_is_too_small_is_refused_with_one_that_works():
    with pytest.raises(worksheet.MazeError) as refusal:
        worksheet.make(word="Adelaide", grid=10)
    works = max(int(part) for part in refusal.value.message.strip(".").split() if part.isdigit())
    assert worksheet.make(word="Adelaide", grid=works).puzzle.spec.grid == works


@pytest.mark.parametrize("lattice", ["hexagon", "triangle", "ring"])
def test_words_on_other_lattices(lattice):
    assert worksheet.make(word="Mia", lattice=lattice).puzzle.maze.board.kept > 0.93
