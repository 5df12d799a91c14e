"""Whole sheets of roads: their layout, their ink and their JSON."""

import io
import string
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pypdf
import pytest
import shapely
from scipy import ndimage

import worksheet
from tests.support.ink import regions, render
from tests.support.sweeps import sample
from worksheet.base.errors import MazeError
from worksheet.engine.maze.verify import BrokenMazeError
from worksheet.engine.spec import Spec, Topic
from worksheet.kinds.handwriting.build.builder import RoadsBuilder
from worksheet.kinds.handwriting.build.line_shapes import SHAPES
from worksheet.kinds.handwriting.build.plan import CHARACTER, MM

BUILDER = RoadsBuilder()
ALPHABETS = {
    "en": string.ascii_lowercase + string.digits,
    "es": "áéíñóúü",
    "fr": "àâæçéèêëîïôœùûüÿi1",
    "de": "äöüßẞ",
    "pt": "áâãàçéêíóôõú",
    "pl": "ąćęłńóśźż",
}
NAMES = [
    "Jo", "Olivia", "emma", "WILLIAM", "Christopher", "Zoë", "Nguyễn", "D'Arcy", "Anna-Maria",
    "Małgorzata Wójcik", "Oluwaseunfunmilo", "Mary Jane O. Smith-Jones", "Élodie", "'Aisha",
    "W" * 24, "a b c d e f g h i j k l", "ii", ".a", "2026",
]  # fmt: skip


def maze_of(text, name="handwriting", language="en", age=4, grid=0, carve=0, variation=0):
    spec = Spec(grid, topic=Topic(name, text, age, language), carve=carve, variation=variation)
    return BUILDER.finish(spec, BUILDER.carve(spec, ("duck", "apple")))


def sheet(text, **settings):
    usual = {"topic": "handwriting", "paper": "a4", "picture": "car", "seed": "1"}
    return worksheet.make(**usual | {"topic_text": text} | settings)


def assert_nothing_overlaps(plan):
    page = shapely.box(0, 0, *plan.page)
    points = shapely.MultiPoint([p for strokes in plan.letters for line in strokes for p in line])
    rounds = [(at.letter, CHARACTER) for at in (*plan.starts, *plan.ends)]
    rounds += [(each.centre, each.radius) for each in plan.pictures]
    for centre, radius in rounds:
        assert page.exterior.distance(shapely.Point(centre)) >= radius
        assert page.contains(shapely.Point(centre))
        assert points.distance(shapely.Point(centre)) > radius + plan.road / 2
    for (one, radius), (other, other_radius) in combinations(rounds, 2):
        assert shapely.Point(one).distance(shapely.Point(other)) >= radius + other_radius
    if plan.copies:
        rows = shapely.MultiPoint([p for c in plan.copies for line in c.strokes for p in line[::4]])
        assert page.contains(rows.envelope)
        assert rows.bounds[1] > points.bounds[3] + plan.road / 2
        assert rows.distance(shapely.Point(plan.ends[0].letter)) > CHARACTER


@pytest.mark.parametrize("language", ALPHABETS)
def test_every_letter_has_wide_roads_and_rows_to_trace_and_write(language):
    letters = ALPHABETS[language]
    for text in sorted({*letters, *letters.replace("ß", "").upper()}):
        plan = maze_of(text, language=language).board.plan
        assert plan.road >= 12 * MM, text
        assert {"dotted", "start"} <= {copy.help for copy in plan.copies}, text
        assert_nothing_overlaps(plan)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_fits_its_page_in_reading_order(name):
    plan = maze_of(name).board.plan
    assert len(plan.letters) == len(name.replace(" ", ""))
    assert_nothing_overlaps(plan)
    boxes = [shapely.MultiPoint([p for line in each for p in line]).bounds for each in plan.letters]
    for before, after in pairwise(boxes):
        assert after[0] - before[2] > plan.road or after[1] - before[3] > plan.road


def test_usual_names_stay_whole_with_roads_for_a_pencil():
    for name, least in (("Sam", 11), ("Olivia", 7.5), ("Muhammad", 5), ("Christopher", 5)):
        plan = maze_of(name).board.plan
        assert plan.road >= least * MM
        assert sum(ruling.top is None for ruling in plan.rulings) == 1


def test_a_letter_is_never_mirrored():
    assert maze_of("b", variation=1).strokes == maze_of("b").strokes


def test_a_number_has_that_many_things_and_none_like_the_driver_or_goal():
    for count in range(21):
        plan = maze_of(str(count), carve=count).board.plan
        assert len(plan.pictures) == count
        assert not {each.name for each in plan.pictures} & {"duck", "apple"}
        assert_nothing_overlaps(plan)


def test_lines_of_every_kind_and_width_keep_apart():
    mixes = [", ".join(mix) for count in (1, 2, 4) for mix in combinations(SHAPES, count)]
    cases = [(mix, grid) for mix in mixes for grid in range(6, 49)]
    for carve, (mix, grid) in enumerate(sample(cases, 60, "lines")):
        plan = maze_of(mix, "lines", grid=grid, carve=carve).board.plan
        roads = [shapely.LineString(line) for (line,) in plan.letters]
        assert len(roads) >= max(2, mix.count(",") + 1)
        assert any(not road.is_simple for road in roads) == ("looped" in mix)
        assert all(a.distance(b) > plan.road + 3 * MM for a, b in pairwise(roads))
        assert_nothing_overlaps(plan)
        for road in (road for road in roads if not road.is_simple):
            assert road.buffer(plan.road / 2 + MM).interiors


def test_lines_differ_by_seed_and_run_as_the_language_is_written():
    pages = {tuple(maze_of("wavy, zigzag", "lines", grid=24, carve=n).strokes) for n in range(20)}
    assert len(pages) == 20
    for language, is_rightwards in (("en", True), ("ar", False)):
        lines = maze_of("wavy", "lines", language, grid=24).strokes
        assert {line[0][0] < line[-1][0] for line in lines} == {is_rightwards}


def printed_road_mm(pdf):
    """Return the width of the widest circle that fits in the narrowest road."""
    per_mm = 6
    white = render(pdf, 0, per_mm * 25.4 / 72, "Walls") > 128
    room = ndimage.distance_transform_edt(white)
    roads = [each.astype(int) for each in regions(white, first=1)]
    return 2 * min(room[each[:, 1], each[:, 0]].max() for each in roads) / per_mm


@pytest.mark.parametrize("text", ["c", "Ś"])
def test_a_letters_road_prints_as_wide_as_it_is_said_to(text):
    made = sheet(text)
    assert 12 <= made.describe().path_mm == pytest.approx(printed_road_mm(made.pdf()), abs=0.35)


@pytest.mark.parametrize(("path_mm", "paper"), [(7.3, "a4"), (20, "a5")])
def test_lines_print_at_the_width_that_is_asked(path_mm, paper):
    made = sheet("straight", topic="lines", path_mm=path_mm, paper=paper)
    assert path_mm <= made.describe().path_mm < 1.15 * path_mm
    assert made.describe().path_mm == pytest.approx(printed_road_mm(made.pdf()), abs=0.35)


def test_roads_too_wide_for_the_page_are_refused():
    with pytest.raises(MazeError, match="narrower"):
        BUILDER.grid_for(Topic("lines", "looped", 4, "en"), 25, (85, 100), 0)
    with pytest.raises(MazeError, match="narrower"):
        worksheet.class_set(count=4, per_page=4, topic="lines", topic_text="looped", path_mm=25)


def test_a_road_off_the_page_is_caught():
    spec = Spec(0, topic=Topic("handwriting", "b", 4, "en"))
    tree = BUILDER.carve(spec, ("car", "house"))
    board = replace(tree.board, plan=tree.board.plan._replace(page=(50 * MM, 50 * MM)))
    with pytest.raises(BrokenMazeError):
        BUILDER.finish(spec, replace(tree, board=board))


def test_only_the_answer_has_the_letter_written():
    pdf = sheet("b", solution="true").pdf()
    puzzle, answer = (render(pdf, page, 1, "Route") < 128 for page in (0, 1))
    assert not puzzle.any()
    assert answer[: len(answer) // 2].any()
    assert answer[-len(answer) // 4 :].any()


def test_json_has_the_strokes_in_the_cells_coordinates():
    maze = sheet("t", solution="true", ways=True).describe()
    down, across = np.array(maze.strokes[0]), np.array(maze.strokes[1])
    assert len(maze.strokes) == 2
    assert (np.diff(down[:, 1]) > 0).all()
    assert (np.diff(across[:, 0]) > 0).all()
    assert (maze.cells[maze.start], maze.cells[maze.end]) == (tuple(down[0]), tuple(across[-1]))
    assert shapely.Polygon(maze.outline[0]).contains(shapely.MultiLineString(maze.strokes))
    assert list(pairwise(maze.solution)) == maze.passages


@pytest.mark.parametrize(("topic", "text"), [("handwriting", "ł"), ("lines", "wavy")])
def test_the_code_alone_reprints_it(topic, text):
    made = sheet(text, topic=topic, lang="pl")
    assert worksheet.make(code=made.code, lang="pl", paper="a4").svg() == made.svg()


def test_a_name_is_only_ever_drawn():
    made = sheet("Olivia")
    reader = pypdf.PdfReader(io.BytesIO(made.pdf()))
    words = [reader.metadata.title, reader.pages[0].extract_text(), made.file_name("pdf")]
    assert "Olivia" not in " ".join([*words, *made.warnings])
    assert worksheet.make(recipe=made.puzzle.recipe, paper="a4").svg() == made.svg()


def test_a_pupil_with_large_print_gets_her_long_name():
    pupils = [{"name": "Christopher", "large_print": True}, {"name": "Bo"}]
    made = worksheet.class_set(pupils=pupils, topic="handwriting", seed="a")
    assert made.printout.figures[0].usual_path_mm > 4
