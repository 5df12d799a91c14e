"""Finds the cells that can take S or E, and where their openings and labels would go."""

from collections.abc import Sequence

import numpy as np
import shapely

from worksheet.engine.board.board import Opening
from worksheet.engine.board.cells import ROUTE_ROOM, WALL_ROOM
from worksheet.engine.board.gaps import Gaps, find_gaps
from worksheet.engine.board.rim_clearance import Boundary
from worksheet.engine.board.segments import Segments
from worksheet.engine.board.shared_sides import Segment
from worksheet.engine.geometry import UNIT, Line, Point
from worksheet.engine.polygons import prepared_lines, records, rounded, squared, table_of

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
    gaps, boundary = find_gaps(outline[0], owners, gap), Boundary(outline[0])
    near = 0.24 * UNIT + 0.1 * letter
    inside, middles = table_of(anchors)[gaps.cells], gaps.middles
    ways_in = Segments.through(inside, middles, gaps.outside(near))
    cramped = boundary.shuts_in(gaps.spans)
    cramped |= (shut.start <= inside[:, 0]) & (inside[:, 0] < shut.stop)
    cramped[boundary.crowds(ways_in, gaps.spans)] = True
    cramped[ways_in.near(Segments.of(inner_walls), WALL_ROOM)[0]] = True
    cramped[ways_in.near(Segments.of(outline[1:]), ROUTE_ROOM)[0]] = True
    for posts in (gaps.starts, gaps.ends):
        cramped[ways_in.near_own(posts, ROUTE_ROOM)] = True
    best_first = np.lexsort((gaps.spans[:, 0], squared(inside - middles), gaps.cells))
    gaps = gaps.only(best_first[~cramped[best_first]])
    return _with_room_outside(gaps, prepared_lines([outline[0], *ornaments]), near, letter)


def _with_room_outside(
    gaps: Gaps, obstacles: shapely.Geometry, near: float, letter: int
) -> dict[int, Opening]:
    """Return the opening at each cell's first gap whose arrow and letter touch nothing."""
    far, margin = near + ARROW_LENGTH * letter, 0.11 * UNIT + 0.07 * letter
    nears, fars, letters = map(gaps.outside, (near, far, far + (LETTER_RADIUS + 0.15) * letter))
    cramped = shapely.dwithin(obstacles, _arrow_rooms(nears, fars), margin)
    cramped |= shapely.dwithin(obstacles, shapely.points(letters), LETTER_RADIUS * letter + margin)
    (clear,) = np.nonzero(~cramped)
    cells, firsts = np.unique(gaps.cells[clear], return_index=True)
    rows = clear[firsts]
    points = (rounded(table[rows]) for table in (gaps.middles, nears, fars, letters))
    openings = records(Opening, map(tuple, gaps.spans[rows].tolist()), *points)
    return dict(zip(cells.tolist(), openings, strict=True))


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


def _arrow_rooms(near: np.ndarray, far: np.ndarray) -> np.ndarray:
    """Return a ring for each opening that holds its `arrow`, whichever way that points."""
    along = (near - far) / ARROW_LENGTH
    neck, aside = near - along * ARROW_HEAD, along[:, ::-1] * (-ARROW_HALF_WIDTH, ARROW_HALF_WIDTH)
    corners = np.stack([near, neck + aside, far, neck - aside, near], axis=1)
    return np.asarray(shapely.linestrings(np.rint(corners)))
