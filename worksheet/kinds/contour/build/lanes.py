"""Lays the long thin walls that part each region into lanes."""

import numpy as np

from worksheet.engine.geometry import UNIT
from worksheet.kinds.contour.build import guides
from worksheet.kinds.contour.build.easing import SHORTEST, eased, runs_of
from worksheet.kinds.contour.build.raster import Raster
from worksheet.kinds.contour.build.regions import Regions
from worksheet.kinds.contour.build.vectors import (
    STEP,
    Array,
    dot,
    evened,
    integers,
    rolled,
    rows,
    segments,
)

APART = 74 * UNIT // 100
"""A wall stops where it would come closer than this to another."""
LARGE_HOLE = 8
"""Rings go round a hole that takes one part in so many of their region. They pass smaller ones."""
SMALL_RING = 32
"""In points. It may turn more tightly than a longer one."""
GRAIN = 64
IN_SIGHT = 3 * UNIT
SHORTEST_RULED = 3
"""In points. Such a wall will be carried on at both ends."""


def lay_lanes(regions: Regions, bold: list[Array], inset: int) -> list[Array]:
    """Returns the thin walls. `inset` is how much further than theirs a bold wall's ink reaches."""
    plane = regions.plane
    taken = _Taken(plane.tails)
    ruled: list[Array] = []
    flowing: list[Array] = []
    for face, lanes in regions.lanes.items():
        edges = np.flatnonzero(plane.faces == face)
        sides = np.stack([rows(plane.tails, edges), rows(plane.heads, edges)], axis=1)
        raster = Raster(sides)
        inside = raster.inside(sides)
        room = raster.distances(sides, inside, IN_SIGHT) - inset
        if room.max() < APART:
            continue
        is_rings = lanes.style == "rings"
        if is_rings:
            areas = abs(plane.cycle_areas[plane.cycles[edges]])
            lines = guides.rings(sides[LARGE_HOLE * areas >= areas.max()], raster, inset)
        else:
            lines = guides.ruled(lanes, sides[:, 0], inset)
        shortest = SHORTEST if is_rings else SHORTEST_RULED
        walls = taken.add(lines, raster, room, shortest)
        (flowing if is_rings else ruled).extend(walls)
        # What is still bare gets rings of its own. Ruled lanes are left alone unless it is much.
        bare = np.minimum(room, raster.distances(segments(walls), inside, IN_SIGHT))
        if is_rings or bare.max() > 3 * UNIT // 2:
            rings = raster.contours(bare, APART + GRAIN // 2, guides.PITCH)
            flowing += taken.add(list(map(evened, rings)), raster, room, SHORTEST)
    return ruled + eased(bold, ruled, flowing, inset)


class _Taken:
    """The area that is too near to some thin wall for another."""

    def __init__(self, corners: Array) -> None:
        self.origin = corners.min(axis=0) - 2 * UNIT
        width, self.height = ((corners.max(axis=0) + 2 * UNIT - self.origin) // GRAIN).tolist()
        self.marks = np.zeros(width * self.height, bool)
        reach = APART // GRAIN + 1
        x, y = np.mgrid[-reach : reach + 1, -reach : reach + 1]
        self.disc = (x * self.height + y)[(x * x + y * y) * GRAIN**2 < APART**2]

    def add(self, lines: list[Array], raster: Raster, room: Array, shortest: int) -> list[Array]:
        """Returns the parts of the lines that have room, and takes the area round each in turn."""
        if not lines:
            return []
        has_room = raster.between(room, np.concatenate(lines)) >= APART
        parts = np.split(has_room, np.cumsum(list(map(len, lines)))[:-1])
        return [
            run for each in zip(lines, parts, strict=True) for run in self._add(*each, shortest)
        ]

    def _add(self, line: Array, is_free: Array, shortest: int) -> list[Array]:
        if is_free.sum() < shortest:
            return []
        is_free[is_free] = ~self.marks[self._places(line)[is_free]]
        is_ring = line[0].tolist() == line[-1].tolist()
        if is_ring:
            line, is_free = line[:-1], is_free[:-1]
            is_free &= _is_gentle(line)
            start = int(is_free.argmin())
            line, is_free = rolled(line, start), rolled(is_free, start)
            _give_way(line, is_free)
        runs = runs_of(line, is_free, is_ring, shortest)
        for run in runs:
            self.marks[self._places(np.concatenate([run[::2], run[-1:]]))[:, None] + self.disc] = (
                True
            )
        return runs

    def _places(self, points: Array) -> Array:
        x, y = ((points - self.origin) // GRAIN).T
        return integers(x * self.height + y)


def _is_gentle(ring: Array) -> Array:
    """Returns where the ring does not turn back on itself."""
    chords = rolled(ring, -3 % len(ring)) - rolled(ring, 3 % len(ring))
    least = 47 if len(ring) < SMALL_RING else 53
    return np.asarray(dot(chords, chords) > (least * STEP // 10) ** 2)


def _give_way(ring: Array, is_free: Array) -> None:
    """Where two stretches of a ring come too close, the later one is no longer free."""
    free = np.flatnonzero(is_free)
    x, y = (ring[free] // 4).T.astype(np.int32)
    squares = (x[:, None] - x[::2]) ** 2 + (y[:, None] - y[::2]) ** 2
    later, earlier = np.nonzero(squares < (APART // 4) ** 2)
    later, earlier = free[later], free[2 * earlier]
    clash = (later - earlier > 6) & (later - earlier < len(ring) - 6)
    for one, other in zip(later[clash].tolist(), earlier[clash].tolist(), strict=True):
        if is_free[other]:
            is_free[one] = False
