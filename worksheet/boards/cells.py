"""Decides which pieces are cells, which sides are doors, and where the slivers go."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence

import shapely

from worksheet.boards.board import Pair
from worksheet.boards.pieces import Piece
from worksheet.boards.sides import Segment, Side
from worksheet.geometry import UNIT, Line, length, middle
from worksheet.polygons import linestrings

# With the boldest walls these leave a route 0.35 of a cell wide. Both are off any exact tie.
DOOR_WIDTH = 0.5303 * UNIT
ROUTE_ROOM = 0.2653 * UNIT
NECK_WIDTH = 0.2003 * UNIT
"""Ink would seal a narrower neck."""


def find_doors(
    pieces: Sequence[Piece], sides: Sequence[Side], loose: Sequence[Segment], width: float
) -> dict[Pair, Line]:
    """Sides that are wide enough, where the way from anchor to anchor clears the outline."""
    doors: dict[Pair, Line] = {}
    doubtful: list[Side] = []
    ways: list[Line] = []
    for side in sides:
        a, b = pieces[side.pair[0]], pieces[side.pair[1]]
        if not (a.anchor and b.anchor) or length(side.line) < width:
            continue
        if a.clipped or b.clipped:
            doubtful.append(side)
            ways.append((a.anchor, middle(side.line), b.anchor))
        else:
            doors[side.pair] = side.line
    outline = shapely.multilinestrings(linestrings(loose))
    shapely.prepare(outline)
    cramped = shapely.dwithin(outline, linestrings(ways), ROUTE_ROOM)
    doors.update(side for side, refused in zip(doubtful, cramped, strict=True) if not refused)
    return doors


def largest_group(pieces: Sequence[Piece], doors: dict[Pair, Line]) -> list[int]:
    """The most pieces that doors join; of equal groups, the first."""
    neighbours = defaultdict(list)
    for a, b in doors:
        neighbours[a].append(b)
        neighbours[b].append(a)
    largest: list[int] = []
    for first in range(len(pieces)):
        group = [first] if first in neighbours else []
        seen = {first}
        for number in group:
            fresh = [other for other in neighbours.pop(number) if other not in seen]
            seen.update(fresh)
            group += fresh
        largest = max(largest, group, key=len)
    return sorted(largest)


def share_out(pieces: Sequence[Piece], sides: Sequence[Side], cells: list[int]) -> dict[int, int]:
    """The cell that each piece belongs to. Spare pieces join through their longest side."""
    owners = {number: cell for cell, number in enumerate(cells)}
    offers: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
    for (a, b), line in sides:
        for giver, taker in ((a, b), (b, a)):
            if taker not in owners and _may_join(pieces[taker], line):
                offers[giver].append((-round(length(line)), taker, giver))
    waiting = sorted(offer for number in cells for offer in offers.get(number, ()))
    while waiting:
        _, taker, giver = heapq.heappop(waiting)
        if taker not in owners:
            owners[taker] = owners[giver]
            for offer in offers[taker]:
                heapq.heappush(waiting, offer)
    return owners


def _may_join(piece: Piece, side: Line) -> bool:
    """Through a narrow neck only if ink fills the piece anyway: else it is a sealed pocket."""
    mean_width = 2 * piece.area / length(piece.rings[0])
    return length(side) >= NECK_WIDTH or mean_width < NECK_WIDTH / 2


def kept_area(pieces: Sequence[Piece], sides: Sequence[Side], cells: list[int]) -> float:
    """The cells and the slivers right beside them: what reads as maze."""
    core = set(cells)
    beside = {
        other
        for pair, _ in sides
        for one, other in (pair, pair[::-1])
        if one in core and not pieces[other].anchor
    }
    return math.fsum(pieces[number].area for number in core | beside)
