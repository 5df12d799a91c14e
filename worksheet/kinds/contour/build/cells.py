"""Turns the faces between the walls into cells, each with room for a pencil at its anchor."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.engine.geometry import UNIT
from worksheet.engine.polygons import flattened
from worksheet.kinds.contour.build.plane import Groups, Plane
from worksheet.kinds.contour.build.sizes import THIN, WHITE
from worksheet.kinds.contour.build.vectors import (
    Array,
    cross,
    divided,
    integers,
    least,
    lengths,
    ranges,
    rows,
    sums,
)

RUNG, LANE, BORDER, OUTLINE = range(4)
"""The kinds of wall. The outline has cells on one side only."""
VOID = -1
ROOM = WHITE // 2 + 14
"""From a way to the ink at a wall's points. The 14 covers the wall between two points."""
COMFORT = ROOM + UNIT // 20
WIDE_SEARCH = integers([(x, y) for x in range(-3, 4) for y in range(-3, 4) if x * x + y * y <= 9])
CLOSE_SEARCH = integers([(x, y) for x in range(-1, 2) for y in range(-1, 2)])


class Side(NamedTuple):
    """A wall from one junction to the next."""

    edges: list[int]
    kind: int
    length: int


class Cells:
    """A cell is known by one of its faces. It has more if it has taken in cramped ones."""

    def __init__(self, plane: Plane, kinds: Array, is_void: Array, bold: int) -> None:
        self.plane, self.count = plane, plane.face_count
        chains = plane.chains(kinds)
        self.flat = integers(flattened(chains))
        """The edges of all the sides, one side after another."""
        self.counts = integers([len(chain) for chain in chains])
        self.starts = np.cumsum(self.counts) - self.counts
        firsts = self.flat[self.starts]
        self.along = np.concatenate([[0], np.cumsum(plane.lengths[self.flat])])
        self.spans = self.along[self.starts + self.counts] - self.along[self.starts]
        self.kinds = kinds[firsts >> 1]
        self.sides = list(map(Side, chains, self.kinds.tolist(), self.spans.tolist()))
        self._faces = np.stack([plane.faces[firsts], plane.faces[firsts ^ 1]], axis=1)
        widths = np.where(kinds[plane.edges >> 1] >= BORDER, bold, THIN)
        self.inks = -least(plane.nodes, -widths // 2, len(plane.edges))[plane.nodes]
        """How far the ink reaches from each edge's tail."""
        self._is_void = np.isin(np.arange(self.count), plane.faces[is_void])
        self._groups = Groups(self.count)
        self._regroup()
        self.anchors = np.zeros((self.count, 2), np.int64)
        self.rooms = np.zeros(self.count, np.int64)
        self._anchor(np.flatnonzero(~self._is_void))
        self._merge_cramped()
        is_gone = (self.pairs[:, 0] == self.pairs[:, 1]) & (self.kinds < BORDER)
        self.removed = set(np.flatnonzero(is_gone).tolist())
        """The sides that have been taken out. Ways may run where they were."""

    def is_flat(self) -> bool:
        """Returns whether walls meet only at their ends, as everything else here assumes."""
        ends = self.starts + self.counts
        # A closed side is given in two parts, as shapely lets nothing touch a closed line.
        points = np.insert(
            rows(self.plane.tails, self.flat), ends, self.plane.heads[self.flat[ends - 1]], axis=0
        )
        lines = shapely.linestrings(
            points, indices=np.repeat(np.arange(len(ends)), self.counts + 1)
        )
        is_closed = shapely.is_closed(lines)
        rings = [shapely.get_coordinates(line) for line in lines[is_closed]]
        parts = [
            shapely.linestrings(part)
            for ring in rings
            for part in (ring[:2], ring[1:])
            if len(part) > 1
        ]
        return bool(
            self.plane.lengths.all()
            and shapely.is_simple(shapely.multilinestrings([*lines[~is_closed], *parts]))
        )

    def _regroup(self) -> None:
        self.cell_of = np.where(self._is_void, VOID, self._groups.leaders())
        self.pairs = self.cell_of[self._faces]
        """The cells on the two sides of each side."""
        owners = self.cell_of[self.plane.faces]
        is_gone = (self.pairs[:, 0] == self.pairs[:, 1]) & (self.kinds < BORDER)
        gone = self.flat[np.repeat(is_gone, self.counts)]
        owners[gone] = owners[gone ^ 1] = VOID
        standing = np.flatnonzero(owners != VOID)
        self._rims = standing[np.argsort(owners[standing], kind="stable")]
        self._rim_counts = np.bincount(owners[standing], minlength=self.count)
        self._rim_starts = np.cumsum(self._rim_counts) - self._rim_counts

    def edges_round(self, cells: Array) -> tuple[Array, Array]:
        """Returns the edges round each of these cells, after the place in `cells` of its owner."""
        which, nth = ranges(self._rim_counts[cells])
        return which, self._rims[self._rim_starts[cells][which] + nth]

    def _room_at(self, cells: Array, points: Array) -> Array:
        """Returns how far each point is from the ink round its cell, or -1 if it is outside."""
        which, edges = self.edges_round(cells)
        at = rows(points, which)
        a, b = rows(self.plane.tails, edges) - at, rows(self.plane.heads, edges) - at
        crosses = ((a[:, 1] > 0) != (b[:, 1] > 0)) & ((cross(a, b) > 0) == (b[:, 1] > 0))
        is_inside = np.bincount(which[crosses], minlength=len(cells)) % 2 == 1
        return np.where(is_inside, least(which, lengths(a) - self.inks[edges], len(cells)), -1)

    def _anchor(self, cells: Array) -> None:
        """Puts each anchor at its cell's centre, or at a roomier point if that is near a wall."""
        which, edges = self.edges_round(cells)
        a, b = rows(self.plane.tails, edges), rows(self.plane.heads, edges)
        weights = cross(a, b)
        areas = np.maximum(3 * sums(which, weights, len(cells)), 1)
        moments = [sums(which, (a + b)[:, axis] * weights, len(cells)) for axis in (0, 1)]
        self.anchors[cells] = divided(np.stack(moments, axis=1), areas[:, None])
        self.rooms[cells] = self._room_at(cells, self.anchors[cells])
        self._shift(cells[self.rooms[cells] < ROOM - UNIT // 16], UNIT // 5 * WIDE_SEARCH)
        self._shift(cells[self.rooms[cells] < COMFORT], UNIT // 16 * CLOSE_SEARCH)
        self._shift(cells[self.rooms[cells] < COMFORT], UNIT // 48 * CLOSE_SEARCH)

    def _shift(self, cells: Array, moves: Array) -> None:
        points = self.anchors[cells, None] + moves
        rooms = self._room_at(np.repeat(cells, len(moves)), points.reshape(-1, 2))
        rooms = rooms.reshape(-1, len(moves))
        best = np.arange(len(cells)), (rooms - lengths(moves) // 16).argmax(axis=1)
        self.anchors[cells], self.rooms[cells] = points[best], rooms[best]

    def _merge_cramped(self) -> None:
        """Joins each face that has no room for a pencil to a neighbour, across a thin wall."""
        is_cramped = (self.rooms < ROOM) & ~self._is_void
        shared: dict[int, Counter[int]] = defaultdict(Counter)
        touched = is_cramped[self._faces].any(axis=1) & (self.kinds < BORDER)
        for side in np.flatnonzero(touched).tolist():
            a, b = self._faces[side].tolist()
            if a != b:
                # A lane is kept whole by losing a rung, where one is nearly as long.
                worth = self.sides[side].length * (3 if self.sides[side].kind == RUNG else 2)
                shared[a][b] += worth
                shared[b][a] += worth
        hosts = []
        for face in np.flatnonzero(is_cramped).tolist():
            if shared[face] and self._groups.leader(face) == face and face not in hosts:
                host = max(sorted(shared[face]), key=shared[face].__getitem__)
                self._groups.join(face, host)
                hosts.append(host)
        self._regroup()
        self._anchor(np.unique(self.cell_of[integers(hosts)]))

    def absorb(self, kept: set[int]) -> None:
        """Opens every other cell into one of these, by the cheapest walls that will do it."""
        pairs, kept = self.pairs.tolist(), set(kept)
        inner = [side for side, (a, b) in enumerate(pairs) if a != b and VOID not in (a, b)]
        inner = [side for side in inner if not kept.issuperset(pairs[side])]

        is_tight = dict(zip(inner, self._is_tight(integers(inner)).tolist(), strict=True))

        def cost(side: int) -> tuple[bool, bool, int]:
            _, kind, length = self.sides[side]
            return is_tight[side], kind == BORDER, -length

        for side in sorted(inner, key=cost):
            a, b = map(self._groups.leader, pairs[side])
            if a != b and not (a in kept and b in kept):
                self._groups.join(*((b, a) if a in kept else (a, b)))
                self.removed.add(side)
        self._regroup()

    def _is_tight(self, sides: Array) -> Array:
        """Returns which sides would leave no white to speak of if they were taken out."""
        middles = self.plane.tails[self.flat[self.starts[sides] + self.counts[sides] // 2]]
        side_of = np.empty(len(self.plane.segments), np.int64)
        side_of[self.flat >> 1] = np.repeat(np.arange(len(self.sides)), self.counts)
        is_tight = self.spans[sides] < UNIT // 2
        for cells in self.pairs[sides].T:
            which, edges = self.edges_round(cells)
            room = lengths(self.plane.tails[edges] - middles[which]) - self.inks[edges]
            is_near = (room < UNIT // 10) & (side_of[edges >> 1] != sides[which])
            is_tight[which[is_near]] = True
        return np.asarray(is_tight)

    def areas(self) -> Array:
        """Returns the area of each cell."""
        owners = self.cell_of[self.plane.faces]
        twice = cross(self.plane.tails, self.plane.heads)
        return integers(sums(owners[owners != VOID], twice[owners != VOID], self.count) // 2)
