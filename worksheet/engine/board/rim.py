"""Finds the cells that can take S or E, and where their openings and labels would go."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np
import shapely

from worksheet.engine.board.board import Opening
from worksheet.engine.board.cells import ROUTE_ROOM, WALL_ROOM
from worksheet.engine.board.rim_clearance import Boundary
from worksheet.engine.board.shared_sides import Segment
from worksheet.engine.geometry import UNIT, Line, Point, along, distance, length
from worksheet.engine.polygons import flattened, linestrings, prepared_lines, table_of

GAP = 0.7 * UNIT
NARROWEST_GAP = 0.5903 * UNIT
"""The least width of a gap. It allows a hexagon's corner, but not a square's or a tip."""

# These are in letter heights, so that labels print at much the same size on any grid.
ARROW_LENGTH = 1.0
ARROW_HEAD = 0.5
ARROW_HALF_WIDTH = 0.3
LETTER_RADIUS = 0.68


def letter_height(longer_side: int) -> int:
    return round(max(0.4 * UNIT, 0.029 * longer_side))


def find_rim(
    outline: Sequence[Line],
    owners: dict[Segment, int],
    anchors: Sequence[Point],
    inner_walls: Sequence[Line],
    ornaments: Sequence[Line],
    letter: int,
    gap: float,
    shut: range = range(0),
) -> dict[int, Opening]:
    """Return each rim cell's opening: the nearest to its anchor that has room inside and out.

    Cells whose x is in `shut` get none.
    """
    candidates = sorted(
        (distance(anchors[cell], opening.middle), cell, opening, posts)
        for cell, start, stretch in _stretches(outline[0], owners)
        if anchors[cell][0] not in shut
        for opening, posts in _openings(stretch, start, letter, gap)
    )
    if not candidates:
        return {}
    _, cells, openings, posts = zip(*candidates, strict=True)
    ways_in = linestrings(
        [(anchors[cell], way.middle, way.near) for cell, way in zip(cells, openings, strict=True)]
    )
    boundary, gaps = Boundary(outline[0]), np.array([opening.gap for opening in openings])
    outside = prepared_lines([outline[0], *ornaments])
    margin = 0.11 * UNIT + 0.07 * letter
    letters = shapely.points(table_of([opening.letter for opening in openings]))
    gap_ends = shapely.multipoints(table_of(flattened(posts)).reshape(-1, 2, 2))
    cramped = (
        shapely.dwithin(prepared_lines(inner_walls), ways_in, WALL_ROOM)
        | shapely.dwithin(prepared_lines(outline[1:]), ways_in, ROUTE_ROOM)
        | boundary.crowds(ways_in, gaps)
        | boundary.shuts_in(gaps)
        | shapely.dwithin(gap_ends, ways_in, ROUTE_ROOM)
        | shapely.dwithin(outside, linestrings([_arrow_room(o) for o in openings]), margin)
        | shapely.dwithin(outside, letters, LETTER_RADIUS * letter + margin)
    )
    rim: dict[int, Opening] = {}
    for cell, opening, refused in zip(cells, openings, cramped, strict=True):
        if not refused:
            rim.setdefault(cell, opening)
    return dict(sorted(rim.items()))


def _stretches(boundary: Line, owners: dict[Segment, int]) -> Iterator[tuple[int, float, Line]]:
    """Yield each cell's stretches of the boundary, with how far along it they start."""
    start = 0.0
    for cell, group in groupby(pairwise(boundary), key=owners.__getitem__):
        segments = list(group)
        stretch = (segments[0][0], *(end for _, end in segments))
        yield cell, start, stretch
        start += length(stretch)


def _openings(
    stretch: Line, start: float, letter: int, gap: float
) -> Iterator[tuple[Opening, Line]]:
    """Yield a stretch's possible openings, each with the two ends of its gap."""
    span = length(stretch)
    if span < gap + 0.0203 * UNIT:
        return
    parts = max(1, round(span / UNIT))
    for at in sorted({span / 2, *(span * (2 * part + 1) / (2 * parts) for part in range(parts))}):
        a, b = (along(stretch, at + offset)[1] for offset in (-gap / 2, gap / 2))
        width = distance(a, b)
        if width < NARROWEST_GAP:
            continue
        x, y = (a[0] + b[0]) // 2, (a[1] + b[1]) // 2
        out_x, out_y = (b[1] - a[1]) / width, (a[0] - b[0]) / width
        near = 0.24 * UNIT + 0.1 * letter
        far = near + ARROW_LENGTH * letter
        reaches = (near, far, far + (LETTER_RADIUS + 0.15) * letter)
        points = [(round(x + out_x * reach), round(y + out_y * reach)) for reach in reaches]
        yield Opening((start + at - gap / 2, start + at + gap / 2), (x, y), *points), (a, b)


def arrow(tail: Point, tip: Point) -> tuple[Line, Line]:
    """Return an arrow's shaft and its head."""
    along_x, along_y = (tip[0] - tail[0]) / ARROW_LENGTH, (tip[1] - tail[1]) / ARROW_LENGTH
    neck, left, right = (
        (
            round(tip[0] - along_x * ARROW_HEAD - along_y * aside),
            round(tip[1] - along_y * ARROW_HEAD + along_x * aside),
        )
        for aside in (0, ARROW_HALF_WIDTH, -ARROW_HALF_WIDTH)
    )
    return (tail, neck), (tip, left, right, tip)


def _arrow_room(opening: Opening) -> Line:
    """Return a ring that holds the opening's arrow, whichever way it points."""
    _, (tip, left, right, _) = arrow(opening.far, opening.near)
    return tip, left, opening.far, right, tip
