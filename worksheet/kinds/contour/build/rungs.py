"""Cuts the lanes into cells with rungs: short walls that stand square across them."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from worksheet.engine.geometry import UNIT
from worksheet.kinds.contour.build.meeting import FOOT, SQUARE, STEEP, junctions, unhindered
from worksheet.kinds.contour.build.raster import Raster
from worksheet.kinds.contour.build.strands import NOTHING, Strands
from worksheet.kinds.contour.build.vectors import (
    ONE,
    Array,
    box_of,
    directions,
    divided,
    dot,
    integers,
    lengths,
    rows,
    turned,
)

SHORTEST_RUNG, USUAL_RUNG, LONGEST_RUNG = (share * UNIT // 100 for share in (72, 170, 215))
SHORTEST_CELL, USUAL_CELL = 82 * UNIT // 100, 110 * UNIT // 100
MIDDLES_APART = 62 * UNIT // 100
RUNG_PARTS = 8
DOORWAY, DOORWAYS_APART = 84 * UNIT // 100, 5 * UNIT // 2


def place_rungs(
    bold: list[Array], thin: list[Array], is_border: list[bool], floor_edges: Array
) -> Array:
    """Returns each rung's points. Its two ends are points of the walls that it joins."""
    strands = Strands(thin + bold)
    points, count = strands.points, len(strands.points)
    normals = turned(strands.tangents())
    # A place is one side of one point: the first `count` are on the side of the normal.
    sources, ways = np.tile(np.arange(count), 2), np.concatenate([normals, -normals])
    hits = strands.facing(sources, ways, LONGEST_RUNG)
    starts, ends = rows(points, sources), rows(points, hits)
    spans, middles = ends - starts, (ends + starts) // 2
    facing = dot(directions(spans), rows(normals, hits)) // ONE
    raster = Raster(floor_edges)
    is_usable = (hits != NOTHING) & (lengths(spans) >= SHORTEST_RUNG)
    is_usable &= raster.at(raster.inside(floor_edges), middles)
    is_long = is_usable & (abs(facing) >= SQUARE)
    is_usable &= lengths(spans) < USUAL_RUNG
    is_square = is_usable & (abs(facing) >= SQUARE)
    is_usable &= abs(facing) >= STEEP
    ladder = _Ladder(strands, np.where(facing < 0, hits, hits + count), middles)
    is_junction = junctions(points)
    for place in np.flatnonzero(is_junction[sources] & strands.is_end[sources]).tolist():
        ladder.reserve(place)
    for line in np.flatnonzero(is_border) + len(thin):
        own = np.arange(strands.firsts[line], strands.lasts[line] + 1)
        ladder.bar(own[_doorways(points[own], is_junction[own])].tolist())
    in_order = np.argsort(sources, kind="stable")
    is_loose = (strands.is_end & ~is_junction)[sources]
    square = is_square.tolist()
    ladder.add(in_order[(is_usable & is_loose)[in_order]].tolist(), ladder.near, square)
    ladder.add(in_order[is_square[in_order]].tolist(), ladder.nearish, square)
    ladder.add(in_order[is_square[in_order]].tolist(), ladder.near, square)
    ladder.add(in_order[is_usable[in_order]].tolist(), ladder.near, square)
    ladder.add(in_order[is_long[in_order]].tolist(), ladder.nearish, square)
    chosen = integers(ladder.chosen)
    parts = np.arange(RUNG_PARTS + 1)[:, None]
    rungs = points[sources[chosen], None] + divided(spans[chosen, None] * parts, RUNG_PARTS)
    return integers(rungs[unhindered(strands, rungs, FOOT, 0)])


def _doorways(border: Array, is_post: Array) -> Array:
    """Returns which of a border's points are kept free of rungs, so that it can have doors."""
    along = np.concatenate([[0], np.cumsum(lengths(np.diff(border, axis=0)))])
    posts = [0, *along[is_post].tolist(), int(along[-1])]
    is_kept = np.zeros(len(border), bool)
    for start, end in pairwise(posts):
        if end - start >= DOORWAY:
            count = 1 + (end - start) // DOORWAYS_APART
            for nth in range(count):
                middle = start + (end - start) * (2 * nth + 1) // (2 * count)
                is_kept |= 2 * abs(along - middle) < DOORWAY
    return is_kept


class _Ladder:
    """Chooses rungs one by one, and remembers which places are too near to them for another."""

    def __init__(self, strands: Strands, opposite: Array, middles: Array) -> None:
        self.count = count = len(strands.points)
        self.opposite, self.middles = opposite.tolist(), middles
        self.walks = [
            (
                np.concatenate([way, way + count]).tolist(),
                lengths(rows(strands.points, way) - strands.points).tolist() * 2,
            )
            for way in (strands.before, strands.after)
        ]
        self.near, self.nearish = bytearray(2 * count), bytearray(2 * count)
        self.chosen: list[int] = []
        spots = (middles - box_of(middles)[0]) // 64 + 16
        self.spots = (spots[:, 0].tolist(), spots[:, 1].tolist())
        self.crowded = np.zeros(box_of(spots)[1] + 16, bool)
        self.reach = MIDDLES_APART // 64
        x, y = np.mgrid[-self.reach : self.reach + 1, -self.reach : self.reach + 1]
        self.disc = (x * x + y * y) * 64**2 < MIDDLES_APART**2

    def add(self, places: Iterable[int], barred: bytearray, is_square: list[bool]) -> None:
        """Adds a rung at each free place, and carries it on through the lanes beyond.

        Rungs that line up leave whole sides between cells, which are wide enough for doors.
        """
        for place in places:
            if not barred[place] and self._try(place, barred):
                for behind in (self.opposite[place], place):
                    onward = (behind + self.count) % (2 * self.count)
                    while is_square[onward] and self._try(onward, self.near):
                        onward = (self.opposite[onward] + self.count) % (2 * self.count)

    def _try(self, place: int, barred: bytearray) -> bool:
        if barred[place] or barred[self.opposite[place]]:
            return False
        x, y, reach = self.spots[0][place], self.spots[1][place], self.reach
        if self.crowded[x, y]:
            return False
        self.crowded[x - reach : x + reach + 1, y - reach : y + reach + 1] |= self.disc
        self.reserve(place)
        self.reserve(self.opposite[place])
        self.chosen.append(place)
        return True

    def bar(self, points: list[int]) -> None:
        for point in points:
            for place in (point, point + self.count):
                self.near[place] = self.nearish[place] = True

    def reserve(self, place: int) -> None:
        near, nearish = self.near, self.nearish
        for onward, steps in self.walks:
            at, gone = place, 0
            while gone < USUAL_CELL:
                nearish[at] = True
                if gone < SHORTEST_CELL:
                    near[at] = True
                gone += steps[at] or USUAL_CELL
                at = onward[at]
