"""Cuts a pebble round each site, so that two pebbles share a flat side or are well apart.

A pebble is a convex core, grown by ROUNDING all round. The core is cut back from each neighbour
and from the edge of the shape.
"""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

import numpy as np

from worksheet.engine.board.board import Pair
from worksheet.engine.geometry import UNIT, Line, Point, circle
from worksheet.engine.polygons import squared

ROUNDING = 30 * UNIT // 100
CONTACT = 4 * UNIT // 100
"""The shortest flat side that two pebbles share. Their curves stay close for much longer."""
GAP = 19 * UNIT // 100
"""The least space between two pebbles that do not touch."""
MARGIN = 5 * UNIT // 100
"""Between a pebble and the edge of the shape."""
ROOM = 38 * UNIT // 100
"""The radius of the circle round its site that every pebble holds."""
LARGEST = 70 * UNIT // 100
NO_NEIGHBOUR = -1
_UNCUT = [(x, y, NO_NEIGHBOUR) for x, y in circle((0, 0), LARGEST - ROUNDING, 10)[:-1]]
_CURVE = np.array(circle((0, 0), ROUNDING, 36)[:-1])

Core = list[tuple[int, int, int]]
"""Corners, counted from the site, each with the neighbour along the side that follows it."""


class Pebbles(NamedTuple):
    sites: tuple[Point, ...]
    rings: tuple[Line, ...]
    touching: tuple[Pair, ...]
    near: tuple[Pair, ...]
    """Those that touch, and those that a hasty eye might think do."""


def cut_pebbles(sites: Sequence[Point], edge: np.ndarray) -> Pebbles:
    """Return a pebble for each site that has ROOM for one. `edge` holds the points to avoid."""
    middles = np.array(sites)
    between = middles[None] - middles[:, None]
    in_reach = squared(between) < (2 * LARGEST + GAP) ** 2
    offsets: list[dict[int, Point]] = [{} for _ in sites]
    for a, b in np.argwhere(in_reach).tolist():
        if a != b:
            offsets[a][b] = (sites[b][0] - sites[a][0], sites[b][1] - sites[a][1])
    cores, edge = [], np.asfortranarray(edge)
    for middle, others in zip(middles, offsets, strict=True):
        core = _UNCUT
        for other, offset in others.items():
            core = _cut(core, offset, _length(offset) // 2, other)
        cores.append(_inside(core, edge - middle, others))

    pairs = [(a, b) for a, others in enumerate(offsets) for b in others if a < b]
    touching, cramped = pairs, set()
    # Parting two pebbles shortens their other sides, so the rest are looked at again.
    while parted := {(a, b) for a, b in touching if _contact(cores, a, b, offsets[a][b]) < CONTACT}:
        touching = [pair for pair in touching if pair not in parted]
        for a, b in sorted(parted):
            cramped |= _part(cores, a, b, offsets[a][b])

    numbers = {old: new for new, old in enumerate(sorted(set(range(len(sites))) - cramped))}
    near = {*touching, *((a, b) for a, b in pairs if _space(cores, a, b, offsets[a][b]) < 2 * GAP)}

    def renumbered(found: Sequence[Pair]) -> tuple[Pair, ...]:
        return tuple((numbers[a], numbers[b]) for a, b in found if a in numbers and b in numbers)

    return Pebbles(
        tuple(sites[old] for old in numbers),
        tuple(_ring(cores[old], sites[old]) for old in numbers),
        renumbered(touching),
        renumbered(sorted(near)),
    )


def _length(vector: Point) -> int:
    return isqrt(vector[0] ** 2 + vector[1] ** 2)


def _cut(core: Core, toward: Point, reach: int, neighbour: int = NO_NEIGHBOUR) -> Core:
    """Return the core of a pebble that reaches no farther than this in one direction."""
    limit = max(reach - ROUNDING, MARGIN) * _length(toward)
    beyond = [x * toward[0] + y * toward[1] - limit for x, y, _ in core]
    if max(beyond) <= 0:
        return core
    kept = []
    for corner, (x, y, side) in enumerate(core):
        following = (corner + 1) % len(core)
        here, there = beyond[corner], beyond[following]
        if here <= 0:
            kept.append((x, y, side))
        if (here <= 0) != (there <= 0):
            to_x, to_y, _ = core[following]
            crossing = (
                x + (to_x - x) * here // (here - there),
                y + (to_y - y) * here // (here - there),
            )
            kept.append((*crossing, neighbour if here <= 0 else side))
    return kept


def _inside(core: Core, edge: np.ndarray, others: dict[int, Point]) -> Core:
    """Return the core cut back from the nearest point of the edge, until none is left in it."""
    edge = edge[squared(edge) < (LARGEST + MARGIN) ** 2]
    if others and len(edge):
        offsets = np.array(list(others.values()))
        edge = edge[(2 * edge @ offsets.T < squared(offsets) + 2 * MARGIN * UNIT).all(1)]
    while len(edge):
        x, y = edge[squared(edge).argmin()].tolist()
        reach = _length((x, y))
        core = _cut(core, (x, y), reach - MARGIN)
        edge = edge[edge @ (x, y) < (reach - MARGIN // 3) * reach]
    return core


def _contact(cores: Sequence[Core], a: int, b: int, offset: Point) -> int:
    """Return the length of the flat side that two pebbles share, which may be less than none."""
    spans = []
    for core, other in ((cores[a], b), (cores[b], a)):
        along = [
            x * offset[1] - y * offset[0]
            for corner, (x, y, side) in enumerate(core)
            if other in (side, core[corner - 1][2])
        ]
        if not along:
            return 0
        spans.append((min(along), max(along)))
    lows, highs = zip(*spans, strict=True)
    return int(min(highs) - max(lows)) // _length(offset)


def _reach(core: Core, toward: Point) -> int:
    return max(x * toward[0] + y * toward[1] for x, y, _ in core) // _length(toward) + ROUNDING


def _space(cores: Sequence[Core], a: int, b: int, offset: Point) -> int:
    """Return the width of the empty strip between two pebbles."""
    return _length(offset) - _reach(cores[a], offset) - _reach(cores[b], (-offset[0], -offset[1]))


def _part(cores: list[Core], a: int, b: int, offset: Point) -> set[int]:
    """Open a GAP between two pebbles. Return the one to leave out, if both have no ROOM then."""
    lacking = GAP - _space(cores, a, b, offset)
    if lacking <= 0:
        return set()
    both = _length(offset) - GAP
    if both < 2 * ROOM:
        return {b}
    own = min(max(_reach(cores[a], offset) - lacking // 2, ROOM), both - ROOM)
    cores[a] = _cut(cores[a], offset, own)
    cores[b] = _cut(cores[b], (-offset[0], -offset[1]), both - own)
    return set()


def _ring(core: Core, site: Point) -> Line:
    corners = np.array(core)[:, :2]
    points = corners[(_CURVE @ corners.T).argmax(axis=1)] + _CURVE + site
    ring = list(zip(*points.T.tolist(), strict=True))
    return (*ring, ring[0])
