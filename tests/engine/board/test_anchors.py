import random

import shapely

from worksheet.engine.board.anchors import ANCHOR_ROOM, ANCHOR_STEP, BATCH, find_anchors
from worksheet.engine.polygons import polygons_of, rings_of


def bitten_square(dice):
    """Of any size and on either side of the axes, with a notch or a hole."""
    x, y, side = dice.randint(-900, 900), dice.randint(-900, 900), dice.randint(350, 1100)
    bite = shapely.Point(x + dice.randint(0, side), y + dice.randint(0, side))
    left = shapely.box(x, y, x + side, y + side) - bite.buffer(
        dice.randint(40, side // 2), quad_segs=2
    )
    return max(polygons_of(shapely.set_precision(left, 1)), key=shapely.area)


def test_an_anchor_is_the_roomiest_spot_whatever_is_measured_with_it():
    dice = random.Random(1)
    pieces = [bitten_square(dice) for _ in range(BATCH + 12)]
    anchors = find_anchors(rings_of(pieces))
    assert 5 < anchors.count(None) < len(pieces) / 2
    for piece, anchor in zip(pieces, anchors, strict=True):
        steps = range(-900, 2001, ANCHOR_STEP)
        spots = shapely.points([(x, y) for x in steps for y in steps])
        most = round(max(piece.boundary.distance(spots[piece.contains(spots)])))
        if most < ANCHOR_ROOM:
            assert anchor is None
        else:
            assert piece.contains(shapely.Point(anchor))
            assert round(piece.boundary.distance(shapely.Point(anchor))) == most
