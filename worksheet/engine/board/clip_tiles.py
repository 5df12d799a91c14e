"""What is left of each tile inside a shape."""

from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.engine.board.anchors import ANCHOR_ROOM, find_anchors
from worksheet.engine.board.necks import NECK_WIDTH, Corners, ties_across_necks
from worksheet.engine.board.segments import Segments
from worksheet.engine.board.tiling import Tiling
from worksheet.engine.geometry import UNIT, Line, Point
from worksheet.engine.polygons import flattened, points_of, records, rings_of, rounded


class Piece(NamedTuple):
    rings: tuple[Line, ...]
    anchor: Point | None
    """A point well inside it, or None for a sliver: a piece too thin to be a cell."""
    area: float
    clipped: bool = False


def stepped_pieces(tiles: Tiling, shape: shapely.MultiPolygon) -> list[Piece]:
    """Return the whole tiles whose centres lie inside."""
    return _in_order(whole_pieces(tiles.only(_centres_inside(tiles, shape))))


def smooth_pieces(tiles: Tiling, shape: shapely.MultiPolygon) -> list[Piece]:
    """Return the whole tiles inside the shape, and those on its boundary clipped to it."""
    points, numbers = points_of(flattened(rings_of(shape.geoms)))
    rings = shapely.linestrings(points, indices=numbers)
    reach = tiles.radius() + NECK_WIDTH + 5
    is_near = tiles.marked(_in_steps(rings).near_points(tiles.centres, reach)[0])
    near = tiles.only(is_near)
    cuts = np.concatenate([rings, _ties(Corners.of(points, numbers), near)])
    polygons = shapely.STRtree(near.polygons())
    # Snapping moves a line by less than this, so it never touches a tile that we call whole.
    is_crossed = near.marked(near.segments().near(_in_steps(cuts), 2.5)[0])
    # A tiny hole can lie within one tile, and touch none of its sides.
    is_crossed[polygons.query(shapely.get_point(cuts, 0), "intersects")[1]] = True
    is_whole = _centres_inside(tiles, shape)
    is_whole[is_near] &= ~is_crossed
    # Noding all lines at once makes neighbouring pieces agree on every shared point.
    noded = shapely.union_all(np.concatenate([cuts, near.only(is_crossed).walks()]), grid_size=1)
    faces = shapely.get_parts(shapely.polygonize([noded]))
    probes = shapely.point_on_surface(faces)
    (in_shape,) = np.nonzero(shapely.contains(shape, probes))
    face, tile = polygons.query(probes[in_shape], "intersects")
    clipped = _clipped(faces[np.unique(in_shape[face[is_crossed[tile]]])])
    return _in_order(clipped + whole_pieces(tiles.only(is_whole)))


def _in_steps(lines: np.ndarray) -> Segments:
    """Return shapely's lines as segments that are no longer than a cell."""
    points, numbers = shapely.get_coordinates(shapely.segmentize(lines, UNIT), return_index=True)
    return Segments.of_points(points, numbers)


def _ties(shape: Corners, tiles: Tiling) -> np.ndarray:
    # A tile with no jutting corner of its own can make a neck only with one of the shape's.
    _, beside = tiles.segments().near_points(shape.here[shape.jutting], NECK_WIDTH + 1)
    corners = Corners.of(tiles.points, tiles.numbers)
    (rows,) = np.nonzero(tiles.marked(np.r_[beside, corners.rings[corners.jutting]])[corners.rings])
    return ties_across_necks(shape, Corners(*(column.take(rows, axis=0) for column in corners)))


def _clipped(faces: np.ndarray) -> list[Piece]:
    rings, areas = rings_of(faces), shapely.area(faces)
    roomy = (areas > 3 * ANCHOR_ROOM**2).tolist()
    found = iter(find_anchors(list(compress(rings, roomy))))
    anchors = [next(found) if has_room else None for has_room in roomy]
    return records(Piece, rings, anchors, areas.tolist(), [True] * len(rings))


def whole_pieces(tiles: Tiling) -> list[Piece]:
    centres, areas = rounded(tiles.centres), tiles.areas().tolist()
    return records(Piece, zip(tiles.rings()), centres, areas, [False] * len(centres))


def _centres_inside(tiles: Tiling, shape: shapely.MultiPolygon) -> np.ndarray:
    shapely.prepare(shape)
    return np.asarray(shapely.contains_xy(shape, tiles.centres))


def _in_order(pieces: list[Piece]) -> list[Piece]:
    """Return the cells in reading order and then the slivers, so that GEOS decides no number."""
    cells = sorted([(p.anchor[1] // UNIT, *p.anchor, p) for p in pieces if p.anchor])
    slivers = sorted((p for p in pieces if not p.anchor), key=lambda piece: piece.rings)
    return [cell[-1] for cell in cells] + slivers
