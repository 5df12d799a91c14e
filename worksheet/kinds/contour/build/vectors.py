"""Arithmetic on arrays of integer points. x and y are on the last axis."""

from collections.abc import Iterable

import numpy as np

from worksheet.engine.geometry import UNIT, Line

Array = np.ndarray
ONE = 1024
"""The length of a direction."""
STEP = UNIT // 5
"""The usual distance between a wall's points."""
FAR = 1 << 60


def integers(values: object) -> Array:
    """Returns them in 64 bits on every platform."""
    return np.asarray(values, dtype=np.int64)


def as_points(points: Array) -> Line:
    return tuple(zip(*points.T.tolist(), strict=True))


def rows(table: Array, places: Array) -> Array:
    """Returns `table[places]`, which numpy is several times slower to find for a table."""
    return table.take(places, axis=0)


def rolled(table: Array, start: int) -> Array:
    """Returns the rows from this one on, and then those before it."""
    return np.concatenate([table[start:], table[:start]])


def box_of(points: Array) -> tuple[Array, Array]:
    """Returns the least x and y, and the greatest."""
    x, y = points.T
    return integers((x.min(), y.min())), integers((x.max(), y.max()))


def root(squares: Array) -> Array:
    """Returns square roots, rounded down. IEEE 754 makes them exact below 2 ** 52."""
    return np.asarray(np.sqrt(squares, dtype=np.float64), np.int64)


def divided(numerator: Array, denominator: Array | int) -> Array:
    """Returns the nearest integers, for a positive denominator."""
    return integers((numerator + denominator // 2) // denominator)


def dot(a: Array, b: Array) -> Array:
    return integers(a[..., 0] * b[..., 0] + a[..., 1] * b[..., 1])


def cross(a: Array, b: Array) -> Array:
    return integers(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])


def lengths(vectors: Array) -> Array:
    return root(dot(vectors, vectors))


def directions(vectors: Array) -> Array:
    return divided(vectors * ONE, np.maximum(lengths(vectors), 1)[..., None])


def apart(points: Array, ways: Array) -> Array:
    """Returns how far each point is from the segment that runs from the origin along its way."""
    square, along = np.maximum(dot(ways, ways), 1), dot(points, ways)
    beside = np.minimum(np.maximum(along, 0), square)
    return root(np.maximum(dot(points, points) - beside * (2 * along - beside) // square, 0))


def turned(vectors: Array) -> Array:
    """Returns them a quarter turn on, which points to the inside of a ring."""
    return integers(vectors[..., ::-1] * (-1, 1))


def ranges(counts: Array) -> tuple[Array, Array]:
    """Returns every pair (i, j) with j below counts[i], as two arrays."""
    owners = np.arange(len(counts)).repeat(counts)
    return owners, np.arange(len(owners)) - (counts.cumsum() - counts)[owners]


def sums(groups: Array, values: Array, count: int) -> Array:
    totals = np.zeros(count, np.int64)
    np.add.at(totals, groups, integers(values))
    return totals


def least(groups: Array, values: Array, count: int) -> Array:
    """Returns each group's least value, or FAR if it has none."""
    found = np.full(count, FAR, np.int64)
    np.minimum.at(found, groups, integers(values))
    return found


def keys(points: Array) -> Array:
    """Returns one number for each point, in the order of x and then y."""
    return integers(points[..., 0] * (1 << 24) + points[..., 1])


def segments(lines: Iterable[Array]) -> Array:
    """Returns the two ends of every segment of these lines."""
    parts = [line.repeat(2, axis=0)[1:-1] for line in lines]
    return np.concatenate(parts).reshape(-1, 2, 2) if parts else np.empty((0, 2, 2), np.int64)


def subdivided(line: Array, longest: int = STEP + STEP // 5) -> Array:
    """Returns the line with points added, so that no segment is longer than this."""
    spans = line[1:] - line[:-1]
    parts = -(-lengths(spans) // longest)
    segment, part = ranges(parts)
    added = divided(rows(spans, segment) * part[:, None], parts[segment, None])
    return np.concatenate([rows(line, segment) + added, line[-1:]])


def evened(line: Array) -> Array:
    """Returns points about a step apart along the line, with the same two ends."""
    spans = line[1:] - line[:-1]
    steps = lengths(spans)
    ends = steps.cumsum()
    whole = int(ends[-1])
    parts = max(1, (whole + STEP // 2) // STEP)
    wanted = np.arange(parts) * whole // parts
    at = ends[:-1].searchsorted(wanted, side="right")
    gone, step = wanted - (ends - steps)[at], np.maximum(steps[at], 1)
    added = divided(rows(spans, at) * gone[:, None], step[:, None])
    return np.concatenate([rows(line, at) + added, line[-1:]])
