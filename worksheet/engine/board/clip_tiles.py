"""What is left of each tile inside a shape."""

from collections.abc import Sequence
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.engine.board.anchors import ANCHOR_ROOM, find_anchors
from worksheet.engine.board.lattices import Tile
from worksheet.engine.board.necks import NECK_WIDTH, ties_across_necks
from worksheet.engine.geometry import UNIT, Line, Point
from worksheet.engine.polygons import linestrings, points_of, prepared_lines, rings_of, table_of


class Piece(NamedTuple):
    rings: tuple[Line, ...]
    anchor: Point | None
    """A point well inside it, or None for a sliver: a piece too thin to be a cell."""
    area: float
    clipped: bool = False


def stepped_pieces(tiles: Sequence[Tile], shape: shapely.MultiPolygon) -> list[Piece]:
    """Return the whole tiles whose centres lie inside."""
    return _in_order(_whole_ones(tiles, _centres_inside(tiles, shape)))


def smooth_pieces(tiles: Sequence[Tile], shape: shapely.MultiPolygon) -> list[Piece]:
    """Return the whole tiles inside the shape, and those on its boundary clipped to it."""
    shape_rings = [ring for rings in rings_of(shape.geoms) for ring in rings]
    points, tile_numbers = points_of([tile.ring for tile in tiles])
    polygons = shapely.polygons(shapely.linearrings(points, indices=tile_numbers))
    near = _within_reach(polygons, shape_rings, NECK_WIDTH + 5)
    ties = ties_across_necks(shape_rings + [tiles[number].ring for number in near.tolist()])
    cuts = shapely.multilinestrings([*linestrings(shape_rings), *ties])
    shapely.prepare(cuts)
    # Snapping moves a line by less than this, so it never touches a tile that we call whole.
    numbers = near[shapely.dwithin(cuts, polygons[near], 2.5)]
    crossed, inside = polygons[numbers], _centres_inside(tiles, shape)
    inside[numbers] = False
    # Noding all lines at once makes neighbouring pieces agree on every shared point.
    noded = shapely.union_all([*shapely.boundary(crossed), cuts], grid_size=1)
    faces = shapely.get_parts(shapely.polygonize([noded]))
    probes = shapely.point_on_surface(faces)
    in_crossed_tile = np.unique(shapely.STRtree(crossed).query(probes, "intersects")[0])
    faces = faces[in_crossed_tile][shapely.contains(shape, probes[in_crossed_tile])]
    return _in_order(_clipped(faces) + _whole_ones(tiles, inside))


def _within_reach(polygons: np.ndarray, lines: Sequence[Line], reach: float) -> np.ndarray:
    """Return the numbers of the polygons within reach of the lines.

    Boxes round the segments rule most out, far more cheaply than distances would.
    """
    points, line_numbers = points_of(lines)
    ends = np.stack([points[:-1], points[1:]])[:, line_numbers[:-1] == line_numbers[1:]]
    boxes = shapely.box(*(ends.min(axis=0) - reach).T, *(ends.max(axis=0) + reach).T)
    maybe = np.unique(shapely.STRtree(polygons).query(boxes)[1])
    return np.asarray(maybe[shapely.dwithin(prepared_lines(lines), polygons[maybe], reach)])


def _clipped(faces: np.ndarray) -> list[Piece]:
    rings, areas = rings_of(faces), shapely.area(faces)
    roomy = (areas > 3 * ANCHOR_ROOM**2).tolist()
    anchors = iter(find_anchors(list(compress(rings, roomy))))
    return [
        Piece(own, next(anchors) if has_room else None, area, clipped=True)
        for own, has_room, area in zip(rings, roomy, areas.tolist(), strict=True)
    ]


def _whole_ones(tiles: Sequence[Tile], chosen: np.ndarray) -> list[Piece]:
    return list(map(whole, compress(tiles, chosen.tolist())))


def whole(tile: Tile) -> Piece:
    twice_area = 0
    for (ax, ay), (bx, by) in pairwise(tile.ring):
        twice_area += ax * by - bx * ay
    return Piece((tile.ring,), tile.centre, twice_area / 2)


def _centres_inside(tiles: Sequence[Tile], shape: shapely.MultiPolygon) -> np.ndarray:
    shapely.prepare(shape)
    return np.asarray(shapely.contains_xy(shape, table_of([tile.centre for tile in tiles])))


def _in_order(pieces: list[Piece]) -> list[Piece]:
    """Return the cells in reading order and then the slivers, so that GEOS decides no number."""
    cells = sorted((p.anchor[1] // UNIT, p.anchor, p) for p in pieces if p.anchor)
    slivers = sorted((p for p in pieces if not p.anchor), key=lambda piece: piece.rings)
    return [piece for _, _, piece in cells] + slivers
