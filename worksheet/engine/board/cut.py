"""Cuts any lattice to any silhouette. docs/boards.md explains the steps."""

import math
from collections.abc import Sequence
from itertools import compress

import numpy as np
import shapely

from worksheet.engine.board import rim
from worksheet.engine.board.board import Board, Door, Graph, Pair, square_places
from worksheet.engine.board.cells import (
    DOOR_WIDTH,
    NO_CELL,
    find_doors,
    groups,
    kept_area,
    share_out,
)
from worksheet.engine.board.clip_tiles import Piece, smooth_pieces, stepped_pieces
from worksheet.engine.board.decoration import outside_of, parts_left_out
from worksheet.engine.board.doors_and_walls import doors_and_walls
from worksheet.engine.board.gaps import GAP
from worksheet.engine.board.lattices import LATTICES
from worksheet.engine.board.outline import find_edge, region_within
from worksheet.engine.board.segments import Segments
from worksheet.engine.board.shared_sides import find_sides
from worksheet.engine.geometry import UNIT, Ornament, Point
from worksheet.engine.polygons import rings_of
from worksheet.engine.shapes.silhouette import Silhouette

LEAST_KEPT = 0.85
FEWEST_CELLS = 6


def cut(silhouette: Silhouette, grid: int, lattice: str, outline: str) -> Board | None:
    """Return the board, or None if the grid is too coarse to hold the picture."""
    placed, size = place(silhouette, grid)
    pieces = cut_pieces(placed.shape, size, lattice, outline)
    board = assemble(pieces, size, placed.decoration, has_rows=lattice == "square")
    return board if board and board.kept >= LEAST_KEPT else None


def cut_pieces(shape: shapely.MultiPolygon, size: Point, lattice: str, outline: str) -> list[Piece]:
    tiles = LATTICES[lattice](*size)
    return smooth_pieces(tiles, shape) if outline == "smooth" else stepped_pieces(tiles, shape)


def place(silhouette: Silhouette, grid: int) -> tuple[Silhouette, Point]:
    """Return the silhouette scaled to the grid and centred in whole cells, and their box's size."""
    scale = grid * UNIT / max(silhouette.size)
    width, height = (round(side * scale) for side in silhouette.size)
    box = (max(1, round(width / UNIT)) * UNIT, max(1, round(height / UNIT)) * UNIT)
    return silhouette.scaled(scale, scale, ((box[0] - width) // 2, (box[1] - height) // 2)), box


class Joints:
    """How pieces meet: their sides, the doors among those, and the parts that the doors make."""

    def __init__(self, pieces: Sequence[Piece], door_width: float = DOOR_WIDTH) -> None:
        self.pieces, self.door_width = pieces, door_width
        self.sides, self.loose = find_sides(pieces)
        self.boundary = Segments.of(list(self.loose))
        self.doors = find_doors(pieces, self.sides, self.boundary, door_width)
        self.parts = groups(zip(*self.sides.pairs[self.doors].T.tolist(), strict=True))


def assemble(
    pieces: Sequence[Piece],
    size: Point,
    decoration: Sequence[Ornament] = (),
    has_rows: bool = False,
    door_width: float = DOOR_WIDTH,
) -> Board | None:
    return largest_board(Joints(pieces, door_width), size, decoration, has_rows)


def largest_board(
    joints: Joints,
    size: Point,
    decoration: Sequence[Ornament],
    has_rows: bool,
    shut: range = range(0),
) -> Board | None:
    """Return the board of the largest connected part."""
    pieces, sides = joints.pieces, joints.sides
    cells = next(iter(joints.parts), [])
    if len(cells) < FEWEST_CELLS:
        return None
    # A group that was cut off has doors too, but they lead nowhere.
    door_rows = joints.doors[np.isin(sides.pairs[joints.doors, 0], cells)]
    owners = share_out(pieces, sides, joints.boundary, cells)
    anchors = tuple(anchor for number in cells if (anchor := pieces[number].anchor))
    edge = find_edge(sides, joints.loose, owners)
    region = region_within(edge, anchors[0])
    (outline,) = rings_of([region])
    doors, fixed_walls = doors_and_walls(sides, door_rows, owners, edge)

    left_out = list(compress(pieces, (owners == NO_CELL).tolist()))
    ornaments = [*decoration, *parts_left_out(left_out)]
    outer_cells = set(edge.values())
    outer_walls = [door.line for pair, door in doors.items() if not outer_cells.isdisjoint(pair)]
    outer_walls += [line for pair, line in fixed_walls if not outer_cells.isdisjoint(pair)]
    letter = rim.letter_height(max(size))
    obstacles = [ornament.line for ornament in ornaments]
    gap = max(GAP, joints.door_width)
    openings = rim.find_rim(outline, edge, anchors, outer_walls, obstacles, letter, gap, shut)
    if len(openings) < 2:
        return None
    area = math.fsum(piece.area for piece in pieces)
    return Board(
        graph=Graph(_neighbours(doors, len(cells)), square_places(anchors) if has_rows else ()),
        anchors=anchors,
        doors=doors,
        fixed_walls=fixed_walls,
        outline=outline,
        rim=openings,
        size=size,
        letter_height=letter,
        decoration=tuple(outside_of(region, ornaments)),
        kept=kept_area(pieces, sides, cells) / area,
        left_out=math.fsum(piece.area for piece in left_out) / area,
    )


def _neighbours(doors: dict[Pair, Door], count: int) -> tuple[tuple[int, ...], ...]:
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for a, b in doors:
        neighbours[a].append(b)
        neighbours[b].append(a)
    return tuple(map(tuple, neighbours))
