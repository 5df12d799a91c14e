"""Where winding paths may run: sites inside a shape, and the steps between them.

All is integers or exact comparisons, so that a code gives the same maze everywhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.boards.board import Opening, Pair
from worksheet.boards.cells import groups
from worksheet.geometry import UNIT, Line, Ornament, Point, circle

PATH_WIDTH = 0.635 * UNIT
"""The white between a path's two edges."""
PITCH = 704
"""The least between the middles of two paths: 0.88 of a cell."""
MARGIN = 0.5003 * UNIT
"""From the middle of a path to the outline. It is off any exact tie."""
FACE_MARGIN = 0.6003 * UNIT
"""The same to an eye, or to any other hole or feature."""
PIXEL = UNIT // 8
SITE_SPACING = 340
LONGEST_STEP = 1060
HEADINGS = 24
_COMPASS = np.array(circle((0, 0), 10_000, HEADINGS)[:-1])


class Step(NamedTuple):
    site: int
    heading: int
    shadow: int
    """A bit for each site that is too near this step for another path to use."""
    takes: int
    """The bits that it uses up: that of its site, and for a ribbon that of the part it enters."""


class Gate(NamedTuple):
    """A site that can take S or E, with a straight way out."""

    site: int
    inwards: int
    """A heading."""
    shadow: int
    opening: Opening


@dataclass(frozen=True, eq=False)
class Ground:
    sites: tuple[Point, ...]
    steps: Sequence[Sequence[Step]]
    parts: tuple[tuple[Line, ...], ...]
    """The rings of each solid part: one for a picture, or the letters of a word."""
    part_of: Sequence[int]
    """For each site."""
    keep_off: tuple[Line, ...]
    """The rings of holes and features."""
    size: Point
    letter_height: int
    decoration: tuple[Ornament, ...]
    sharpest_turn: int = 5
    """In headings: 75 degrees."""
    sites_for_a_cell: float = 5.5
    """About how many a path uses up with each step."""
    ends: tuple[tuple[Gate, Gate], ...] = ()
    """The pairs that can be S and E."""
    path_mm: float = 0
    """The narrowest that any of those pairs prints on A4."""
    room_for: int = 6
    """No more wrong turns than this are demanded of it, though it takes as many as fit."""
    _hops: dict[int, list[int]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.sites)

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [[step.site for step in steps] for steps in self.steps]

    def hops_to(self, goal: int) -> list[int]:
        """The fewest steps from each site; the number of sites where none leads there."""
        if goal not in self._hops:
            hops, reached = [len(self)] * len(self), [goal]
            hops[goal] = 0
            for site in reached:
                for other in self.neighbours[site]:
                    if hops[other] == len(self):
                        hops[other] = hops[site] + 1
                        reached.append(other)
            self._hops[goal] = hops
        return self._hops[goal]

    def joined(self, pairs: Sequence[Pair]) -> list[Pair]:
        """Those that steps lead between."""
        doors = [(a, b) for a, others in enumerate(self.neighbours) for b in others if a < b]
        group_of = {site: number for number, group in enumerate(groups(doors)) for site in group}
        return [(a, b) for a, b in pairs if a in group_of and group_of[a] == group_of.get(b)]


class Room:
    """The part of a shape where the middle of a path may lie."""

    def __init__(self, shape: shapely.Geometry, keep_off: shapely.Geometry) -> None:
        self.shape, self.edge, self.keep_off = shape, shape.boundary, keep_off
        shapely.prepare([self.shape, self.edge, self.keep_off])

    def has(self, geometries: np.ndarray) -> np.ndarray:
        """Of points or lines that start inside the shape."""
        clear = ~shapely.dwithin(self.edge, geometries, MARGIN)
        clear[clear] = ~shapely.dwithin(self.keep_off, geometries[clear], FACE_MARGIN)
        return np.asarray(clear)


def scatter_sites(room: Room, spacing: int = SITE_SPACING) -> np.ndarray:
    """Farthest-point sampling: it starts at the tips and edges, so thin limbs get their sites."""
    left, top, right, bottom = (round(side) // PIXEL for side in room.shape.bounds)
    pixels = np.mgrid[left : right + 1, top : bottom + 1].reshape(2, -1).T * PIXEL
    pixels = pixels[shapely.contains_xy(room.shape, pixels)]
    pixels = pixels[room.has(shapely.points(pixels))]
    xs, ys = pixels.T.copy()
    chosen: list[int] = []
    nearest = np.full(len(pixels), (3 * UNIT) ** 2)
    while len(pixels) and nearest[site := int(nearest.argmax())] >= spacing**2:
        chosen.append(site)
        # Pixels are in order of x, and those farther off than this cannot change.
        near = slice(*np.searchsorted(xs, (xs[site] - 3 * UNIT, xs[site] + 3 * UNIT)))
        apart = (xs[near] - xs[site]) ** 2 + (ys[near] - ys[site]) ** 2
        np.minimum(nearest[near], apart, out=nearest[near])
    return np.asarray(pixels[sorted(chosen)])


def pairs_within(sites: np.ndarray, shortest: int, longest: int) -> np.ndarray:
    """Rows of two site numbers, the lower first."""
    xs, ys = sites.T.astype(np.int32)
    pairs = []
    for first in range(0, len(sites), 256):
        part = slice(first, first + 256)
        apart = (xs[part, None] - xs) ** 2 + (ys[part, None] - ys) ** 2
        pairs.append(
            np.add(np.argwhere((apart >= shortest**2) & (apart <= longest**2)), (first, 0))
        )
    found = np.vstack(pairs)
    return np.asarray(found[found[:, 0] < found[:, 1]])


def steps_along(sites: np.ndarray, pairs: np.ndarray) -> list[list[Step]]:
    starts, ends = sites[pairs[:, 0]], sites[pairs[:, 1]]
    steps: list[list[Step]] = [[] for _ in sites]
    for (a, b), heading, shadow in zip(
        pairs.tolist(), headings(ends - starts), shadows(sites, starts, ends), strict=True
    ):
        steps[a].append(Step(b, heading, shadow, 1 << b))
        steps[b].append(Step(a, (heading + HEADINGS // 2) % HEADINGS, shadow, 1 << a))
    return steps


def headings(directions: np.ndarray) -> list[int]:
    found: list[int] = (directions @ _COMPASS.T).argmax(axis=1).tolist()
    return found


def shadows(sites: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Sequence[int]:
    """For each segment, a bit for every site nearer to it than the pitch."""
    if not len(starts):
        return []
    segment, site = shapely.STRtree(shapely.points(sites)).query(
        shapely.box(*(np.minimum(starts, ends) - PITCH).T, *(np.maximum(starts, ends) + PITCH).T)
    )
    (dx, dy), (x, y) = (ends - starts)[segment].T, (sites[site] - starts[segment]).T
    along, span = x * dx + y * dy, dx * dx + dy * dy
    beside = (along > 0) & (along < span) & ((x * dy - y * dx) ** 2 < PITCH**2 * span)
    by_an_end = np.minimum(x * x + y * y, (x - dx) ** 2 + (y - dy) ** 2) < PITCH**2
    near = beside | by_an_end
    bits = np.zeros((len(starts), len(sites) // 8 + 1), dtype=np.uint8)
    np.bitwise_or.at(bits, (segment[near], site[near] // 8), (1 << site[near] % 8).astype(np.uint8))
    return [int.from_bytes(row.tobytes(), "little") for row in bits]
