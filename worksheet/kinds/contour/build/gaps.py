"""Finds where walls could open. A gap counts only if a way of the full width leads to it."""

from typing import NamedTuple

import numpy as np

from worksheet.engine.geometry import UNIT, Point
from worksheet.kinds.contour.build.cells import BORDER, LANE, OUTLINE, ROOM, RUNG, VOID, Cells
from worksheet.kinds.contour.build.vectors import (
    ONE,
    Array,
    apart,
    as_points,
    cross,
    directions,
    divided,
    integers,
    least,
    lengths,
    ranges,
    rows,
    turned,
)

LONGEST = {RUNG: 9 * UNIT, LANE: 13 * UNIT // 10, BORDER: UNIT, OUTLINE: 11 * UNIT // 10}
STRIDE = UNIT // 2
"""A long bold side is tried for gaps this far apart."""
SLACK = 60
STRAIGHT = 96
"""A chord as a percentage of its arc."""
BENDS = (
    integers([(8, 0), (5, 0), (13, 0), (8, 6), (8, -6), (20, 0), (14, 12), (14, -12)]) * UNIT // 20
)
"""Where a way may turn, best first: so far in from the gap, and so far along it."""


class Gap(NamedTuple):
    """The part of a side that could open: its edges from `first` to before `last`."""

    side: int
    first: int
    last: int
    middle: Point
    bends: tuple[Point | None, ...]
    """Where the way turns in the cell on each side, if it cannot be straight."""


def find_gaps(cells: Cells) -> list[Gap]:
    """Returns the gaps to which a way from each anchor keeps clear of all other ink."""
    trials = _Trials(cells)
    # An opening at a tip or in a corner would spoil the outline.
    arcs = cells.along[trials.last] - cells.along[trials.first]
    is_clear = (cells.kinds[trials.sides] != OUTLINE) | (
        100 * lengths(trials.chords) > STRAIGHT * arcs
    )
    bends = []
    for owners, inwards in zip(cells.pairs[trials.sides].T, (1, -1), strict=True):
        gaps = np.flatnonzero(is_clear & (owners != VOID))
        is_clear[gaps] = trials.is_clear(
            gaps, owners[gaps], cells.anchors[owners[gaps]], trials.middles[gaps]
        )
        gaps = gaps[~is_clear[gaps] & (cells.kinds[trials.sides[gaps]] != OUTLINE)]
        bends.append(trials.bends(gaps, owners[gaps], inwards))
        is_clear[list(bends[-1])] = True
    starts = cells.starts[trials.sides]
    columns = [np.arange(len(starts)), trials.sides, trials.first - starts, trials.last - starts]
    return [
        Gap(side, first, last, (x, y), (bends[0].get(gap), bends[1].get(gap)))
        for gap, side, first, last, x, y in np.stack([*columns, *trials.middles.T], 1)[
            is_clear
        ].tolist()
    ]


class _Trials:
    """The gaps that are worth trying. `first` and `last` are places in the cells' `flat` edges."""

    def __init__(self, cells: Cells) -> None:
        self.cells, plane, along = cells, cells.plane, cells.along
        has_room = (cells.pairs == VOID) | (cells.rooms[cells.pairs] >= ROOM)
        is_between = (cells.pairs[:, 0] != cells.pairs[:, 1]) & has_room.all(axis=1)
        sides = np.flatnonzero(is_between & (cells.spans > 2 * ROOM))
        spans, kinds = cells.spans[sides], cells.kinds[sides]
        widths = np.minimum(spans, integers([LONGEST[kind] for kind in range(4)])[kinds])
        extra = np.where(
            kinds >= BORDER, np.minimum((spans - widths + STRIDE) // (2 * STRIDE), 4), 0
        )
        which, nth = ranges(1 + 2 * extra)
        self.sides = sides = sides[which]
        # The middle one comes first, and then those to its left and right in turn.
        offsets = (nth + 1) // 2 * np.where(nth % 2, -1, 1) * (spans - widths)[which]
        starts, half = cells.starts[sides], widths[which] // 2
        centres = along[starts] + spans[which] // 2 + offsets // (2 * np.maximum(extra[which], 1))
        self.first = np.maximum(np.searchsorted(along, centres - half + SLACK, "right") - 1, starts)
        self.last = np.minimum(
            np.searchsorted(along, centres + half - SLACK), starts + cells.counts[sides]
        )
        opening, closing = cells.flat[self.first], cells.flat[self.last - 1] ^ 1
        self.chords = plane.tails[closing] - plane.tails[opening]
        inks = cells.inks[opening], cells.inks[closing]
        self.whites = lengths(self.chords) - inks[0] - inks[1]
        centres = (along[self.first] + along[self.last] + inks[0] - inks[1]) // 2
        at = np.searchsorted(along, centres, "right") - 1
        edges = cells.flat[at]
        onward = (plane.heads[edges] - plane.tails[edges]) * (centres - along[at])[:, None]
        self.middles = plane.tails[edges] + divided(onward, plane.lengths[edges, None])
        places = np.full(len(plane.edges), -1)
        inner = np.delete(np.arange(len(cells.flat)), cells.starts)
        places[plane.nodes[cells.flat[inner]]] = inner
        self.places = places[plane.nodes]
        """For each edge whose tail is within a side, the place of that point."""

    def is_clear(self, gaps: Array, owners: Array, starts: Array, ends: Array) -> Array:
        """Returns which lines keep their room from the ink round their cell, but for their gap."""
        which, edges = self.cells.edges_round(owners)
        ways, inks = ends - starts, self.cells.inks[edges]
        point = rows(self.cells.plane.tails, edges) - rows(starts, which)
        # Most points are far from the whole line through a way, which is quicker to see.
        room = (ROOM + int(inks.max(initial=0)) + 2) * (lengths(ways) + 1)
        near = np.flatnonzero(abs(cross(point, rows(ways, which))) < room[which])
        near = near[apart(rows(point, near), rows(ways, which[near])) - inks[near] < ROOM]
        which, places = which[near], self.places[edges[near]]
        is_wall = (places <= self.first[gaps][which]) | (places >= self.last[gaps][which])
        return np.asarray(np.bincount(which[is_wall], minlength=len(gaps)) == 0)

    def bends(self, gaps: Array, owners: Array, inwards: int) -> dict[int, Point]:
        """Returns, for each gap that has one, a point at which its way can turn and stay clear."""
        is_wide = self.whites[gaps] >= 2 * ROOM
        gaps, owners = gaps[is_wide], owners[is_wide]
        ways = directions(self.chords[gaps])[:, None]
        moves = inwards * turned(ways) * BENDS[:, :1] + ways * BENDS[:, 1:]
        points = (self.middles[gaps, None] + divided(moves, ONE)).reshape(-1, 2)
        which = np.repeat(np.arange(len(gaps)), len(BENDS))
        good = np.arange(len(points))
        for ends in (self.middles[gaps], self.cells.anchors[owners]):
            of = which[good]
            good = good[self.is_clear(gaps[of], owners[of], points[good], ends[of])]
        best = least(which[good], good, len(gaps))
        has_one = best < len(points)
        return dict(zip(gaps[has_one].tolist(), as_points(points[best[has_one]]), strict=True))
