"""Evens out the corridors between flowing walls, and irons out the walls' wobbles."""

import numpy as np

from worksheet.engine.geometry import UNIT
from worksheet.kinds.contour.build.strands import NOTHING, Strands
from worksheet.kinds.contour.build.vectors import (
    ONE,
    Array,
    divided,
    dot,
    evened,
    rolled,
    rows,
    turned,
)

SHORTEST = 8
"""Of a wall, in points."""
NARROWEST, ROOMY = 75 * UNIT // 100, 11 * UNIT // 10
"""A corridor that stays narrower loses a wall. One that is wider draws no wall towards it."""
ROUNDS = 4
FINE = 16
"""Averages are taken in these parts of a unit."""


def eased(bold: list[Array], ruled: list[Array], flowing: list[Array], inset: int) -> list[Array]:
    """Returns the flowing walls, each moved towards the middle of the two corridors beside it."""
    if not flowing:
        return []
    strands, own = Strands(bold + ruled + flowing), Strands(flowing)
    fixed = len(bold) + len(ruled)
    moving = np.flatnonzero(strands.owners >= fixed)
    insets = np.where(strands.owners < len(bold), inset, 0)
    points = strands.points
    for _ in range(ROUNDS):
        normals, _, (one, other) = _corridors(strands, moving, insets)
        shifts = own.smoothed(FINE * (one - other), 20)
        own.points += divided(normals * shifts[:, None], 5 * FINE * ONE // 2)
        own.points = points[moving[0] :] = _ironed(own)
    _, hits, widths = _corridors(strands, moving, insets)
    has_room = np.ones(len(points), bool)
    has_room[moving] = ((widths >= NARROWEST) | (hits > moving)).all(axis=0)
    walls = []
    for first, last, is_ring in list(
        zip(strands.firsts, strands.lasts, strands.closed, strict=True)
    )[fixed:]:
        walls += runs_of(points[first : last + 1], has_room[first : last + 1], is_ring)
    return list(map(evened, walls))


def runs_of(line: Array, is_kept: Array, is_ring: bool, shortest: int = SHORTEST) -> list[Array]:
    """Returns the kept stretches that are long enough. A ring is given without its last point."""
    if is_ring:
        if is_kept.all():
            return [np.concatenate([line, line[:1]])]
        start = int(is_kept.argmin())
        line, is_kept = rolled(line, start), rolled(is_kept, start)
    padded = np.concatenate([[False], is_kept, [False]])
    (changes,) = (padded[1:] != padded[:-1]).nonzero()
    return [line[a:b] for a, b in changes.reshape(-1, 2).tolist() if b - a >= shortest]


def _corridors(strands: Strands, moving: Array, insets: Array) -> tuple[Array, Array, Array]:
    """Returns each point's normal, and for both its sides the facing point and the width."""
    normals = turned(rows(strands.tangents(), moving))
    both, ways = np.concatenate([moving, moving]), np.concatenate([normals, -normals])
    hits = strands.facing(both, ways, ROOMY + UNIT // 8)
    spans = rows(strands.points, hits) - rows(strands.points, both)
    widths = np.minimum(dot(spans, ways) // ONE - insets[hits], ROOMY)
    return normals, hits.reshape(2, -1), np.where(hits == NOTHING, ROOMY, widths).reshape(2, -1)


def _ironed(strands: Strands) -> Array:
    """Returns the points smoothed. What the average takes from a curve is given back to it."""
    ironed = []
    for values in FINE * strands.points.T:
        once = strands.smoothed(values, 9, strands.is_end)
        ironed.append(divided(once + strands.smoothed(values - once, 12, strands.is_end), FINE))
    return np.stack(ironed, axis=1)
