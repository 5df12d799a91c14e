from collections import Counter
from itertools import pairwise

import pytest
import shapely

from worksheet.engine.board.clip_tiles import smooth_pieces
from worksheet.engine.board.lattices import LATTICES, squares
from worksheet.engine.geometry import UNIT
from worksheet.engine.polygons import areas_of, line_of

SIZE = (4 * UNIT, 4 * UNIT)


def pieces_round(hole):
    return smooth_pieces(squares(*SIZE), areas_of(shapely.box(0, 0, *SIZE) - hole))


@pytest.mark.parametrize("lattice", LATTICES)
def test_the_walks_take_each_side_once(lattice):
    tiles = LATTICES[lattice](*SIZE)
    sides = {frozenset(side) for ring in tiles.rings() for side in pairwise(ring)}
    walked = Counter(frozenset(side) for walk in tiles.walks() for side in pairwise(line_of(walk)))
    assert walked == Counter(sides)
    assert tiles.areas().tolist() == shapely.area(tiles.polygons()).tolist()


def test_a_hole_that_touches_no_side_is_cut_from_its_tile():
    pieces = pieces_round(shapely.box(1150, 1150, 1250, 1250))
    assert [piece.area for piece in pieces if len(piece.rings) == 2] == [UNIT**2 - 100**2]


def test_a_tile_is_parted_where_a_hole_nearly_touches_two_of_its_sides():
    pieces = pieces_round(shapely.Polygon([(1200, 900), (1250, 1250), (900, 1200)]))
    assert len(pieces) == 17
    assert [piece.anchor for piece in pieces].count(None) == 1
