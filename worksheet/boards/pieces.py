"""What is left of each tile inside a shape."""

from collections.abc import Sequence
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.boards.lattices import Tile
from worksheet.boards.necks import NECK_WIDTH, ties_across_necks
from worksheet.geometry import UNIT, Line, Point
from worksheet.polygons import linestrings, rings_of

ANCHOR_STEP = UNIT // 16
ANCHOR_ROOM = UNIT // 4


class Piece(NamedTuple):
    rings: tuple[Line, ...]
    anchor: Point | None
    """None for a sliver: a piece too thin to be a cell."""
    area: float
    clipped: bool = False


def stepped_pieces(tiles: Sequence[Tile], shape: shapely.MultiPolygon) -> list[Piece]:
    """The whole tiles whose centres lie inside."""
    return _in_order([whole(tile) for tile in compress(tiles, _centres_inside(tiles, shape))])


def smooth_pieces(tiles: Sequence[Tile], shape: shapely.MultiPolygon) -> list[Piece]:
    """Whole tiles inside, and the tiles on the boundary clipped to it."""
    boundary = shape.boundary
    shapely.prepare(boundary)
    edges = linestrings([tile.ring for tile in tiles])
    points, tile_numbers = shapely.get_coordinates(edges, return_index=True)
    polygons = shapely.polygons(shapely.linearrings(points, indices=tile_numbers))
    (near,) = np.nonzero(shapely.dwithin(boundary, polygons, NECK_WIDTH + 5))
    shape_rings = [ring for rings in rings_of(shape.geoms) for ring in rings]
    ties = ties_across_necks(shape_rings + [tiles[number].ring for number in near.tolist()])
    cuts = shapely.multilinestrings([*linestrings(shape_rings), *ties])
    shapely.prepare(cuts)
    # Snapping moves a line by less than this, so it never touches a tile that we call whole.
    crossed = np.zeros(len(tiles), dtype=bool)
    crossed[near] = shapely.dwithin(cuts, polygons[near], 2.5)
    inside = _centres_inside(tiles, shape) & ~crossed
    # Noding all lines at once makes neighbouring pieces agree on every shared point.
    noded = shapely.union_all([*edges[crossed], cuts], grid_size=1)
    faces = shapely.get_parts(shapely.polygonize([noded]))
    probes = shapely.point_on_surface(faces)
    in_crossed_tile = np.unique(shapely.STRtree(polygons[crossed]).query(probes, "intersects")[0])
    faces = faces[in_crossed_tile][shapely.contains(shape, probes[in_crossed_tile])]
    clipped = [
        Piece(rings, _anchor(rings) if area > 3 * ANCHOR_ROOM**2 else None, area, clipped=True)
        for rings, area in zip(rings_of(faces), shapely.area(faces).tolist(), strict=True)
    ]
    return _in_order(clipped + [whole(tile) for tile in compress(tiles, inside)])


def whole(tile: Tile) -> Piece:
    area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise(tile.ring)) / 2
    return Piece((tile.ring,), tile.centre, area)


def _centres_inside(tiles: Sequence[Tile], shape: shapely.MultiPolygon) -> np.ndarray:
    shapely.prepare(shape)
    return np.asarray(shapely.contains_xy(shape, [tile.centre for tile in tiles]))


def _in_order(pieces: list[Piece]) -> list[Piece]:
    """Reading order, then the slivers: the numbering must not depend on GEOS."""
    cells = sorted((p.anchor[1] // UNIT, p.anchor, p) for p in pieces if p.anchor)
    slivers = sorted((p for p in pieces if not p.anchor), key=lambda piece: piece.rings)
    return [piece for _, _, piece in cells] + slivers


def _anchor(rings: tuple[Line, ...]) -> Point | None:
    """The point of a fixed fine grid farthest from the edge; of equals, the most central."""
    xs, ys = zip(*rings[0], strict=True)
    spots = [
        (x, y) for y in _grid_between(min(ys), max(ys)) for x in _grid_between(min(xs), max(xs))
    ]
    if not spots:
        return None
    ax, ay, dx, dy = np.array(
        [(ax, ay, bx - ax, by - ay) for ring in rings for (ax, ay), (bx, by) in pairwise(ring)],
        dtype=float,
    ).T
    x, y = np.array(spots, dtype=float).T[:, :, None]
    px, py = x - ax, y - ay
    along = np.minimum(np.maximum((px * dx + py * dy) / (dx * dx + dy * dy), 0), 1)
    room = np.rint(np.sqrt(((px - along * dx) ** 2 + (py - along * dy) ** 2).min(axis=1)))
    crossings = ((py < 0) != (py < dy)) & ((px * dy < py * dx) == (dy > 0))
    room *= crossings.sum(axis=1) % 2
    most = room.max()
    if most < ANCHOR_ROOM:
        return None
    twice_middle = (min(xs) + max(xs), min(ys) + max(ys))
    return min(
        compress(spots, (room == most).tolist()),
        key=lambda spot: abs(2 * spot[0] - twice_middle[0]) + abs(2 * spot[1] - twice_middle[1]),
    )


def _grid_between(low: int, high: int) -> range:
    first = -(-(low + ANCHOR_ROOM) // ANCHOR_STEP) * ANCHOR_STEP
    return range(first, high - ANCHOR_ROOM + 1, ANCHOR_STEP)
