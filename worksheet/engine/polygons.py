"""Converts between shapely's geometry and our lines of integers."""

import struct
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise, repeat
from operator import iconcat
from typing import Any, TypeVar

import numpy as np
import shapely

from worksheet.engine.geometry import UNIT, Line, circle, from_least

T = TypeVar("T")
R = TypeVar("R", bound=tuple[Any, ...])

_LOWEST, _HIGHEST = -3 * UNIT, 64 * UNIT
_SHARED = np.arange(_LOWEST, _HIGHEST).astype(object)
"""One object for each usual coordinate. A booklet's points then take half the memory."""


def line_of(geometry: shapely.Geometry) -> Line:
    return rounded(shapely.get_coordinates(geometry))


def rounded(coordinates: np.ndarray) -> Line:
    numbers = np.rint(coordinates).astype(int)
    if numbers.size and numbers.min() >= _LOWEST and numbers.max() < _HIGHEST:
        numbers = _SHARED[numbers - _LOWEST]
    return tuple(zip(*numbers.T.tolist(), strict=True))


def rings_of(polygons: Sequence[shapely.Polygon] | np.ndarray) -> list[tuple[Line, ...]]:
    """Return each polygon's outer ring and then its holes, all with the inside on their right."""
    if not len(polygons):
        return []
    rings, polygon_numbers = shapely.get_rings(shapely.orient_polygons(polygons), return_index=True)
    points = line_of(rings)
    ends = np.cumsum(shapely.get_num_coordinates(rings)).tolist()
    found: list[list[Line]] = [[] for _ in polygons]
    for number, (start, end) in zip(polygon_numbers.tolist(), pairwise([0, *ends]), strict=False):
        found[number].append(from_least(points[start:end]))
    return [(outer, *sorted(holes)) for outer, *holes in found]


def rings_by_area(areas: Sequence[shapely.Geometry]) -> list[list[tuple[Line, ...]]]:
    """Return `rings_of` each area's polygons. One call for them all is several times as quick."""
    parts, owners = shapely.get_parts(list(areas), return_index=True)
    parts, inner = shapely.get_parts(parts, return_index=True)
    solid = shapely.area(parts) > 0
    found: list[list[tuple[Line, ...]]] = [[] for _ in areas]
    for owner, rings in zip(owners[inner][solid].tolist(), rings_of(parts[solid]), strict=True):
        found[owner].append(rings)
    return found


def flattened(parts: Iterable[Sequence[T]]) -> list[T]:
    """Return the parts' items in one list. This takes half the time of `itertools.chain`."""
    return reduce(iconcat, parts, [])


def records(kind: type[R], *columns: Iterable[Any]) -> list[R]:
    """Return a named tuple for each row of the columns, in a third of its constructor's time."""
    return list(map(tuple.__new__, repeat(kind), zip(*columns, strict=True)))


def table_of(points: Iterable[tuple[int, int]]) -> np.ndarray:
    """Return pairs of integers as a table. numpy reads tuples several times more slowly."""
    numbers = flattened(points)
    return np.frombuffer(struct.pack(f"{len(numbers)}q", *numbers), np.int64).reshape(-1, 2)


def points_of(lines: Sequence[Line]) -> tuple[np.ndarray, np.ndarray]:
    """Return all the lines' points in one table, and for each point the number of its line."""
    numbers = flattened(flattened(lines))
    points = np.frombuffer(struct.pack(f"{len(numbers)}d", *numbers)).reshape(-1, 2)
    return points, np.repeat(np.arange(len(lines)), list(map(len, lines)))


def points_along(lines: Sequence[Line], numbers: np.ndarray, distances: np.ndarray) -> np.ndarray:
    """Return the point at each distance along the line of that number, exactly as `along` does."""
    points, line_numbers = points_of(lines)
    moves = np.diff(points, axis=0, append=0)
    # The step from a line's last point is endless, so nothing gets past that point.
    steps = np.where(np.diff(line_numbers, append=-1), np.inf, np.sqrt(squared(moves)))
    at, left = np.searchsorted(line_numbers, numbers), distances.astype(float)
    going = np.arange(len(at))
    while len(going := going[left[going] >= steps[at[going]]]):
        left[going] -= steps[at[going]]
        at[going] += 1
    return np.asarray(np.rint(points[at] + moves[at] * (left / steps[at])[:, None]), np.int64)


def pair_keys(pairs: np.ndarray) -> np.ndarray:
    """Return one number for each pair of integers, which sorts as the pair would."""
    return np.asarray((pairs[:, 0] << 32) + pairs[:, 1])


def squared(vectors: np.ndarray) -> np.ndarray:
    """Return each vector's squared length. numpy is slow to sum along so short an axis."""
    x, y = vectors[..., 0], vectors[..., 1]
    return np.asarray(x * x + y * y)


def linestrings(lines: Sequence[Line]) -> np.ndarray:
    """Return the lines as shapely's, made in one call because that is much quicker."""
    points, numbers = points_of(lines)
    return np.asarray(shapely.linestrings(points, indices=numbers))


def polygon_from(rings: Sequence[Line]) -> shapely.Polygon:
    """Return the polygon of an outer ring and holes.

    For long rings this beats `shapely.Polygon`.
    """
    points, numbers = points_of(rings)
    outer, *holes = shapely.linearrings(points, indices=numbers)
    return shapely.polygons(outer, holes or None)


def prepared_lines(lines: Sequence[Line]) -> shapely.Geometry:
    """Return the lines as one geometry, indexed for many questions of distance."""
    geometry = shapely.multilinestrings(linestrings(lines)) if lines else shapely.MultiLineString()
    shapely.prepare(geometry)
    return geometry


def areas_of(geometry: shapely.Geometry) -> shapely.MultiPolygon:
    parts = polygons_of(geometry)
    return shapely.multipolygons(parts) if len(parts) else shapely.MultiPolygon()


def polygons_of(geometry: shapely.Geometry) -> np.ndarray:
    """Return the geometry's polygons, without the stray lines that snapping can leave."""
    if isinstance(geometry, shapely.Polygon):
        parts = np.array([geometry])
    elif isinstance(geometry, shapely.MultiPolygon):
        parts = shapely.get_parts(geometry)
    else:
        parts = shapely.get_parts(shapely.get_parts(geometry))
    return np.asarray(parts[shapely.area(parts) > 0])


def thick_line(line: Line, width: float) -> shapely.Geometry:
    """Return a round pen's stroke. Unlike `buffer`, it is the same in every version of GEOS."""
    pen = np.array(circle((0, 0), width / 2, 24))
    dabs = np.array(line)[:, None] + pen
    stamps = np.concatenate([dabs[:-1], dabs[1:]], axis=1)
    return shapely.union_all(shapely.convex_hull(shapely.linestrings(stamps)), grid_size=1)
