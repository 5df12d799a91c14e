"""Finds where two bold lines come so close that their ink runs together."""

import math

import numpy as np

from worksheet.engine.geometry import UNIT
from worksheet.kinds.contour.build.plane import Plane
from worksheet.kinds.contour.build.vectors import (
    FAR,
    Array,
    cross,
    dot,
    integers,
    keys,
    least,
    lengths,
    ranges,
    rows,
)

CLOSED = 0.4203 * UNIT
"""Between the lines' middles. It leaves a little over for heavy walls and for toner."""


def pinches(plane: Plane, is_floor: Array) -> Array:
    """Returns pairs of edges whose tails face each other at the narrowest point of a pinch."""
    edges = np.flatnonzero(is_floor)
    one, other = edges[_near_pairs(rows(plane.tails, edges), math.ceil(CLOSED))]
    span = rows(plane.tails, other) - rows(plane.tails, one)
    before = np.argsort(plane.following)
    ways = plane.heads - rows(plane.tails, before)
    is_facing = (plane.faces[one] == plane.faces[other]) & (dot(span, span) < CLOSED**2)
    for near, far, towards in ((one, other, span), (other, one, -span)):
        way = rows(ways, near)
        is_facing &= 2 * cross(way, towards) > abs(dot(way, towards))
        is_facing &= (plane.nodes[far] != plane.nodes[near ^ 1]) & (
            plane.nodes[far] != plane.nodes[before[near]]
        )
    one, other = one[is_facing], other[is_facing]
    count = len(plane.edges)
    widths = lengths(plane.tails[other] - plane.tails[one])
    best = least(one, widths * count + other, count)
    narrowest = np.flatnonzero(
        (best < FAR) & (best <= best[before]) & (best <= best[plane.following])
    )
    found: list[tuple[int, int]] = []
    middles = np.empty((0, 2), np.int64)
    for edge in narrowest[np.argsort(best[narrowest], kind="stable")].tolist():
        facing = int(best[edge] % count)
        middle = (plane.tails[edge] + plane.tails[facing]) // 2
        if (lengths(middles - middle) > CLOSED).all():
            found.append((edge, facing))
            middles = np.concatenate([middles, [middle]])
    return integers(found).reshape(-1, 2)


def _near_pairs(points: Array, reach: int) -> Array:
    """Returns two rows of numbers of points, which include every pair that is within reach."""
    places = keys(points // (reach, 1))
    order = places.argsort()
    # Each point looks up and down its own column, and those on either side.
    middles = (places[order] + keys(integers([(-1, 0), (0, 0), (1, 0)]))[:, None]).ravel()
    first, last = (places[order].searchsorted(middles + way * reach) for way in (-1, 1))
    which, nth = ranges(last - first)
    return np.stack([np.tile(order, 3)[which], order[first[which] + nth]])
