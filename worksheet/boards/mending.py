"""Cuts a shape that must stay whole, such as a word, widening the joints that the grid breaks."""

from collections.abc import Sequence

import numpy as np
import shapely

from worksheet.boards.board import Board
from worksheet.boards.cells import DOOR_WIDTH, find_doors, groups
from worksheet.boards.cutting import assemble, cut_pieces, place
from worksheet.boards.sides import find_sides
from worksheet.geometry import UNIT, Ornament, Point
from worksheet.pictures.bridges import bridged, cheapest_spans
from worksheet.pictures.silhouette import Silhouette
from worksheet.polygons import prepared_lines

LEAST_KEPT, MOST_LEFT_OUT = 0.93, 0.002
"""A picture may lose a whisker, but a word must not lose a letter or an accent."""
PATCH_WIDTHS = (1.1, 1.5, 2)
"""In cells, for each round of mending."""


def cut_whole(silhouette: Silhouette, grid: int, lattice: str, outline: str) -> Board | None:
    placed, size = place(silhouette, grid)
    return mend(placed.shape, size, lattice, outline)


def mend(
    shape: shapely.MultiPolygon,
    size: Point,
    lattice: str,
    outline: str,
    decoration: Sequence[Ornament] = (),
) -> Board | None:
    for width in (*PATCH_WIDTHS, 0):
        pieces = cut_pieces(shape, size, lattice, outline)
        sides, loose = find_sides(pieces)
        parts = groups(find_doors(pieces, sides, prepared_lines(list(loose)), DOOR_WIDTH))
        if len(parts) < 2 or not width:
            break
        anchors = [np.array([pieces[number].anchor for number in part]) for part in parts]
        shape = bridged(shape, cheapest_spans(anchors), width * UNIT)
    board = assemble(pieces, size, decoration, has_rows=lattice == "square")
    return board if board and board.kept >= LEAST_KEPT and board.left_out < MOST_LEFT_OUT else None
