"""A pen drawing in format 3: its face is kept clear, and is black on a copier."""

from functools import cache

import pytest
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from tests.support import ink, logos
from tests.support.images import as_file
from worksheet.api import make_sheet
from worksheet.documents.figures import kind_of, pen_for
from worksheet.documents.layout.wording import Site
from worksheet.formats.registry import builder_for
from worksheet.render.marks import Fill
from worksheet.settings.look import Look
from worksheet.uploads.reading import read_upload

PEN = "#5040b0"
read = cache(read_upload)


def drawing(has_head):
    """Two eyes in a head on a round body, or in the body itself."""
    picture = Image.new("RGB", (480, 640), "white")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((30, 200, 450, 620), outline=PEN, width=7)
    if has_head:
        pen.ellipse((150, 26, 330, 206), outline=PEN, width=7)
    for x in (205, 275):
        pen.circle((x, 100 if has_head else 380), 13, PEN)
    return as_file(picture)


def make(file, **settings):
    return make_sheet({"format": 3, "seed": "1"} | settings, Site(), read(file))


def black_discs(sheet):
    """Return how many solid black marks a copier would print beside the walls."""
    black = ink.render(sheet.pdf(), tag="Decoration") < 60
    boxes = (black[box] for box in ndimage.find_objects(ndimage.label(black)[0]))
    return sum(min(box.shape) > 10 and box.mean() > 0.7 for box in boxes)


@pytest.mark.parametrize("has_head", [True, False])
@pytest.mark.parametrize(
    "settings", [{"level": 1}, {"level": 3, "lattice": "square", "colour": "none"}, {"level": 3}]
)
def test_the_eyes_are_whole_and_black(has_head, settings):
    assert black_discs(make(drawing(has_head), **settings)) == 2


def broad_face():
    """Four marks that leave only a narrow way round them, in a body on long legs."""
    picture = Image.new("RGB", (480, 640), "white")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((30, 30, 450, 450), outline=PEN, width=7)
    for x in (170, 310):
        pen.line((x, 436, x, 620), PEN, 7)
        for y in (170, 310):
            pen.circle((x, y), 13, PEN)
    return as_file(picture)


@pytest.mark.parametrize(("level", "least_mm"), [(0, 12), (1, 9), (2, 7)])
def test_paths_get_narrower_to_go_round_a_face_but_keep_their_ages_width(level, least_mm):
    puzzle = make(broad_face(), level=level).puzzle
    graph = builder_for(puzzle.spec).board(puzzle.spec, puzzle.subject)
    assert len(graph.keep_off) == 4
    assert graph.path_mm >= least_mm


def test_the_head_is_no_part_of_the_maze_from_format_3():
    def tallness(**settings):
        width, height = make(drawing(True), grid=12, **settings).puzzle.maze.board.size
        return height / width

    assert tallness() == pytest.approx(1, abs=0.1)
    assert tallness(format=2) > 1.3


def test_its_recipe_and_its_code_give_it_again():
    sheet = make(drawing(True), level=3, lattice="square")
    for given in ({"recipe": sheet.puzzle.recipe}, {"code": sheet.code, "image": drawing(True)}):
        assert make_sheet(given, Site()).puzzle.maze.passages == sheet.puzzle.maze.passages


@pytest.mark.parametrize("grid", [7, 8, 10, 11])
def test_no_ink_lies_across_the_way_in_to_whole_squares(grid):
    puzzle = make(drawing(True), grid=grid, outline="stepped").puzzle
    marks = drawn(puzzle).over_route()["Decoration"]
    black = [shapely.Polygon(m.rings[0], m.holes) for m in marks if isinstance(m, Fill)]
    ways = [shapely.LineString([each.middle, each.far]) for each in puzzle.maze.openings]
    assert black
    assert not shapely.intersects(shapely.MultiLineString(ways), black).any()


def test_bridges_between_initials_are_hairlines():
    puzzle = make(logos.initials(), level=3).puzzle
    linework = drawn(puzzle)
    *_, bridges, letters = linework.walls
    middles = shapely.centroid([shapely.LineString(line) for line in bridges.lines])
    assert bridges.width < letters.width / 2
    assert not shapely.intersects(linework.pen.painting.shape, middles).any()


def drawn(puzzle):
    return kind_of(puzzle).draw(puzzle.maze, pen_for(puzzle, Look()), 10)
