"""Decides which pieces are cells, which sides are doors, and where the slivers go."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress

import numpy as np

from worksheet.engine.board.board import Pair
from worksheet.engine.board.clip_tiles import Piece
from worksheet.engine.board.necks import NECK_WIDTH
from worksheet.engine.board.segments import Segments
from worksheet.engine.board.shared_sides import Sides
from worksheet.engine.geometry import UNIT, length
from worksheet.engine.polygons import flattened, pair_keys, points_along, table_of

# With the boldest walls these leave a route 0.35 of a cell wide. All are off any exact tie.
DOOR_WIDTH = 0.5303 * UNIT
ROUTE_ROOM = 0.2653 * UNIT
"""The least distance from the route to the outline."""
WALL_ROOM = 0.2453 * UNIT
"""The least distance from the route to an inner wall, which is thinner than the outline."""
THIN = 0.1303 * UNIT
"""The mean width of a piece that ink all but fills."""
NO_CELL = -1


def find_doors(
    pieces: Sequence[Piece], sides: Sides, outline: Segments, width: float
) -> np.ndarray:
    """Return the rows of the sides that are wide enough, with a clear way from anchor to anchor."""
    first, second = sides.pairs.T
    anchors = [piece.anchor for piece in pieces]
    is_roomy = np.fromiter(map(bool, anchors), bool)
    is_clipped = np.array([piece.clipped for piece in pieces], bool)
    is_door = is_roomy[first] & is_roomy[second] & (sides.lengths >= width)
    (by_outline,) = np.nonzero(is_clipped[first] | is_clipped[second])
    unsure = by_outline[is_door[by_outline]]
    spots = table_of([anchor or (0, 0) for anchor in anchors])
    ways = Segments.through(spots[first[unsure]], sides.middles[unsure], spots[second[unsure]])
    is_door[unsure[ways.near(outline, ROUTE_ROOM)[0]]] = False
    way, wall = ways.near(Segments.of(sides.lines_of(by_outline)), WALL_ROOM)
    is_door[unsure[way[unsure[way] != by_outline[wall]]]] = False
    (doors,) = np.nonzero(is_door)
    # Of several between the same two pieces, the last is their door.
    return np.asarray(doors[np.diff(pair_keys(sides.pairs[doors]), append=-1) != 0])


def groups(doors: Iterable[Pair]) -> list[list[int]]:
    """Return the pieces that doors join, the largest group first."""
    neighbours = defaultdict(list)
    for a, b in doors:
        neighbours[a].append(b)
        neighbours[b].append(a)
    found = []
    while neighbours:
        group = [min(neighbours)]
        seen = set(group)
        for number in group:
            for other in neighbours.pop(number):
                if other not in seen:
                    seen.add(other)
                    group.append(other)
        found.append(sorted(group))
    return sorted(found, key=len, reverse=True)


def share_out(
    pieces: Sequence[Piece], sides: Sides, outline: Segments, cells: list[int]
) -> np.ndarray:
    """Return the cell that each piece belongs to.

    A piece that would be a sealed pocket has `NO_CELL`.
    """
    owners = np.full(len(pieces), NO_CELL)
    owners[cells] = np.arange(len(cells))
    (spare,) = np.nonzero((owners[sides.pairs] == NO_CELL).any(axis=1))
    owners = _spread(owners, sides, _stay_white(sides, spare, outline))
    # What is left can still join if it is so thin that ink all but fills it.
    is_fat = np.zeros(len(pieces), dtype=bool)
    for number in np.flatnonzero(owners == NO_CELL).tolist():
        is_fat[number] = 2 * pieces[number].area / length(pieces[number].rings[0]) > THIN
    return _spread(owners, sides, spare[~is_fat[sides.pairs[spare]].any(axis=1)])


def _stay_white(sides: Sides, rows: np.ndarray, outline: Segments) -> np.ndarray:
    """Return the rows of those sides that would still be open somewhere between the inked walls."""
    room = NECK_WIDTH / 2
    rows = rows[sides.lengths[rows] > NECK_WIDTH]
    # Each is tried in the middle and near both ends.
    spans, tried = sides.lengths[rows], np.tile(np.arange(len(rows)), 3)
    distances = np.r_[spans / 2, np.full(len(rows), room), spans - room]
    spots = points_along(sides.lines_of(rows), tried, distances)
    inked = np.unique(outline.near_points(spots, room - 2)[0])
    return np.asarray(rows[np.bincount(tried[inked], minlength=len(rows)) < 3])


def _spread(given: np.ndarray, sides: Sides, rows: np.ndarray) -> np.ndarray:
    """Give pieces to cells, working outwards from the cells through the longest side on offer."""
    rows = rows[(given[sides.pairs[rows]] == NO_CELL).any(axis=1)]
    owners, ranks = given.tolist(), -np.rint(sides.lengths[rows])
    offers: dict[int, list[tuple[float, int, int]]] = defaultdict(list)
    for rank, (a, b) in zip(ranks.tolist(), sides.pairs[rows].tolist(), strict=True):
        offers[a].append((rank, b, a))
        offers[b].append((rank, a, b))
    givers = [number for number in offers if owners[number] != NO_CELL]
    waiting = sorted(flattened(map(offers.__getitem__, givers)))
    while waiting:
        _, taker, giver = heapq.heappop(waiting)
        if owners[taker] == NO_CELL:
            owners[taker] = owners[giver]
            for offer in offers[taker]:
                heapq.heappush(waiting, offer)
    return np.array(owners)


def kept_area(pieces: Sequence[Piece], sides: Sides, cells: list[int]) -> float:
    """Return the area that looks like maze: the cells and the slivers right beside them."""
    is_kept = np.zeros(len(pieces), dtype=bool)
    is_kept[cells] = True
    is_sliver = np.array([not piece.anchor for piece in pieces])
    a, b = sides.pairs.T
    is_kept[sides.pairs[(is_kept[a] & is_sliver[b]) | (is_kept[b] & is_sliver[a])]] = True
    return math.fsum([piece.area for piece in compress(pieces, is_kept.tolist())])
