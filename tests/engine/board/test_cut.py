import pytest
import shapely

from tests.support import ink, sweeps
from tests.support.printed import answer_pdf
from tests.support.shapes import blob, drawn, largest_part
from worksheet.engine.board.cut import cut
from worksheet.engine.board.lattices import LATTICES
from worksheet.engine.geometry import UNIT
from worksheet.engine.maze.carve import draft, finish
from worksheet.engine.polygons import areas_of
from worksheet.engine.shapes.silhouette import Silhouette, disc, rectangle

OUTLINES = ("smooth", "stepped")
both_outlines = pytest.mark.parametrize("outline", OUTLINES)


def assert_prints_well(board):
    for number in range(3):
        maze = finish(draft(board, "backtracker", number))
        assert ink.faults(answer_pdf(maze), board) == []


@both_outlines
def test_of_two_islands_the_larger_is_kept_and_the_other_drawn_in_grey(outline):
    islands = drawn("####..## ####..## ####.... ####....")
    board = largest_part(islands, outline=outline)
    assert len(board) == 16
    assert board.left_out == pytest.approx(4 / 20)
    assert shapely.Polygon(board.decoration[0].line).area == 4 * UNIT**2
    assert cut(islands, 8, "square", outline) is None, "it keeps under 85%"
    assert_prints_well(board)


@both_outlines
def test_a_ring_never_opens_into_its_hole(outline):
    ring = drawn("######### ######### ##.....## ##.....## ##.....## ##.....## ######### #########")
    board = largest_part(ring, outline=outline)
    assert len(board.outline) == 2
    for opening in board.rim.values():
        assert not shapely.box(0, 0, *board.size).contains(shapely.Point(opening.near))
    assert len(board.rim) == 30
    assert_prints_well(board)


@both_outlines
def test_a_whisker_one_cell_wide_is_part_of_the_maze(outline):
    board = largest_part(drawn("###...... ######### ###......"), outline=outline)
    assert len(board) == 15
    assert_prints_well(board)


@both_outlines
def test_parts_that_meet_at_a_corner_are_not_joined(outline):
    board = largest_part(drawn("####... ####... ####... ....### ....###"), outline=outline)
    assert len(board) == 12
    assert_prints_well(board)


@both_outlines
def test_a_hole_that_meets_the_outside_at_a_corner_stays_shut(outline):
    board = largest_part(drawn("..##### ##..### ##..### ####### #######"), outline=outline)
    assert len(board) == 29
    assert_prints_well(board)


@pytest.mark.parametrize("gap", [0.02, 0.08, 0.15])
def test_an_eye_that_nearly_touches_the_grid_seals_no_corner(gap):
    eye = shapely.Point(3500, 3500).buffer(1000 * (0.5 - gap))
    silhouette = Silhouette(areas_of(shapely.box(0, 0, 7000, 7000).difference(eye)))
    assert_prints_well(cut(silhouette, 7, "square", "smooth"))


def test_a_rectangle_has_exactly_its_cells_and_doors():
    board = cut(rectangle(20, 12), 20, "square", "smooth")
    assert (len(board), len(board.doors), len(board.rim)) == (240, 448, 60)
    assert board.graph.places == tuple((x, y) for y in range(12) for x in range(20))


@pytest.mark.parametrize("grid", [9, 12])
def test_rings_on_the_circle_are_the_classic_round_maze(grid):
    board = cut(disc(), grid, "ring", "smooth")
    centre = shapely.Point(grid * UNIT / 2, grid * UNIT / 2)
    radii = {round(centre.distance(shapely.Point(anchor)) / UNIT * 2) for anchor in board.anchors}
    assert max(radii) == grid - 1, "the outermost ring is whole"
    assert len(radii) == (grid + 1) // 2


@pytest.mark.parametrize("lattice", LATTICES)
def test_paths_are_about_one_cell_wide_on_every_lattice(lattice):
    tiles = LATTICES[lattice](20 * UNIT, 20 * UNIT)
    rings = shapely.boundary(tiles.polygons())
    widths = 2 * shapely.distance(shapely.points(tiles.centres), rings) / UNIT
    assert 0.95 <= sorted(widths)[len(widths) // 2] <= 1.11


@both_outlines
@pytest.mark.parametrize("lattice", LATTICES)
def test_every_door_of_a_random_shape_can_be_walked_through(lattice, outline):
    for seed in sweeps.sample(range(25), 6, lattice + outline):
        board = largest_part(blob(seed), 12 + seed % 9, lattice, outline)
        region = shapely.Polygon(board.outline[0], board.outline[1:])
        ways = shapely.MultiLineString(
            [
                (board.anchors[a], way.middle, board.anchors[b])
                for (a, b), way in board.doors.items()
            ]
        )
        assert region.is_valid
        assert region.contains(ways)
        assert ways.distance(region.boundary) >= 0.24 * UNIT
        assert not any(region.contains(shapely.Point(o.letter)) for o in board.rim.values())
