"""Decides which pieces are cells, which sides are doors, and where the slivers go."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress

import numpy as np
import shapely

from worksheet.engine.board.board import Pair
from worksheet.engine.board.clip_tiles import Piece
from worksheet.engine.board.necks import NECK_WIDTH
from worksheet.engine.board.shared_sides import Side
from worksheet.engine.geometry import UNIT, Line, along, length, middle
from worksheet.engine.polygons import linestrings

# With the boldest walls these leave a route 0.35 of a cell wide. All are off any exact tie.
DOOR_WIDTH = 0.5303 * UNIT
ROUTE_ROOM = 0.2653 * UNIT
"""The least distance from the route to the outline."""
WALL_ROOM = 0.2453 * UNIT
"""The least distance from the route to an inner wall, which is thinner than the outline."""
THIN = 0.1303 * UNIT
"""The mean width of a piece that ink all but fills."""


def find_doors(
    pieces: Sequence[Piece], sides: Sequence[Side], outline: shapely.Geometry, width: float
) -> dict[Pair, Line]:
    """Return the sides that are wide enough, with a clear way from anchor to anchor."""
    doors: dict[Pair, Line] = {}
    by_outline: list[Side] = []
    numbers: list[int] = []
    ways: list[Line] = []
    for side in sides:
        pair, line = side
        a, b = pieces[pair[0]], pieces[pair[1]]
        is_clipped = a.clipped or b.clipped
        if a.anchor and b.anchor and length(line) >= width:
            if is_clipped:
                numbers.append(len(by_outline))
                ways.append((a.anchor, middle(line), b.anchor))
            else:
                doors[pair] = line
        if is_clipped:
            by_outline.append(side)
    lines = linestrings(ways)
    cramped = shapely.dwithin(outline, lines, ROUTE_ROOM)
    walls = shapely.STRtree(linestrings([line for _, line in by_outline]))
    way, wall = walls.query(lines, "dwithin", WALL_ROOM)
    cramped[way[np.array(numbers, dtype=int)[way] != wall]] = True
    doors.update(by_outline[number] for number in compress(numbers, ~cramped))
    return doors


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
    pieces: Sequence[Piece], sides: Sequence[Side], outline: shapely.Geometry, cells: list[int]
) -> dict[int, int]:
    """Return the cell that each piece belongs to.

    A piece that would be a sealed pocket has none.
    """
    owners = {number: cell for cell, number in enumerate(cells)}
    spare = [(pair, line) for pair, line in sides if pair[0] not in owners or pair[1] not in owners]
    _spread(owners, list(compress(spare, _stay_white(spare, outline))))
    # What is left can still join if it is so thin that ink all but fills it.
    takers = {number for pair, _ in spare for number in pair if number not in owners}
    fat = {n for n in takers if 2 * pieces[n].area / length(pieces[n].rings[0]) > THIN}
    _spread(owners, [(pair, line) for pair, line in spare if fat.isdisjoint(pair)])
    return owners


def _stay_white(sides: Sequence[Side], outline: shapely.Geometry) -> np.ndarray:
    """Return whether some part of each side would still be open between the inked walls."""
    room = NECK_WIDTH / 2
    spans, white = [length(line) for _, line in sides], np.zeros(len(sides), dtype=bool)
    unsure = [number for number, span in enumerate(spans) if span > NECK_WIDTH]
    # The middle settles most of them. Then each end is tried.
    for share, inset in ((0.5, 0), (0, room), (1, -room)):
        points = [along(sides[n][1], share * spans[n] + inset)[1] for n in unsure]
        inked = shapely.dwithin(outline, shapely.points(np.reshape(points, (-1, 2))), room - 2)
        white[unsure] = ~inked
        unsure = list(compress(unsure, inked))
    return white


def _spread(owners: dict[int, int], sides: Sequence[Side]) -> None:
    """Give pieces to cells, working outwards from the cells through the longest side on offer."""
    offers: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
    for (a, b), line in sides:
        if a not in owners or b not in owners:
            rank = -round(length(line))
            offers[a].append((rank, b, a))
            offers[b].append((rank, a, b))
    waiting = sorted(offer for giver in offers if giver in owners for offer in offers[giver])
    while waiting:
        _, taker, giver = heapq.heappop(waiting)
        if taker not in owners:
            owners[taker] = owners[giver]
            for offer in offers[taker]:
                heapq.heappush(waiting, offer)


def kept_area(pieces: Sequence[Piece], sides: Sequence[Side], cells: list[int]) -> float:
    """Return the area that looks like maze: the cells and the slivers right beside them."""
    core = set(cells)
    slivers = {number for number, piece in enumerate(pieces) if not piece.anchor}
    pairs = [(a, b) for (a, b), _ in sides if a in slivers or b in slivers]
    beside = {number for pair in pairs if not core.isdisjoint(pair) for number in pair}
    return math.fsum(pieces[number].area for number in core | beside)
