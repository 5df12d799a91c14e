"""Where the outer boundary gets in the way of its own openings."""

import numpy as np

from worksheet.engine.board.cells import DOOR_WIDTH, ROUTE_ROOM
from worksheet.engine.board.segments import Segments
from worksheet.engine.geometry import UNIT, Line
from worksheet.engine.polygons import squared, table_of

SMALLEST_BAY = 3 * UNIT
"""The shortest edge of a bay that is checked. A smaller one has no room for a label anyway."""


class Boundary:
    """The outer boundary. Its methods take gaps as rows of two distances along it."""

    def __init__(self, ring: Line) -> None:
        self._points = points = table_of(ring)
        self._along = np.r_[0, np.sqrt(squared(points[1:] - points[:-1])).cumsum()]
        self._segments = Segments.through(points[:-1], points[1:])

    def crowds(self, ways: Segments, gaps: np.ndarray) -> np.ndarray:
        """Return the numbers of the ways that come too near it, apart from at their own gap."""
        way, segment = ways.near(self._segments, ROUTE_ROOM)
        first, last = gaps[way].T
        standing = (self._along[segment + 1] < first) | (self._along[segment] > last)
        return np.asarray(way[standing])

    def shuts_in(self, gaps: np.ndarray) -> np.ndarray:
        """Return which gaps lead into a bay with a neck narrower than a door, as behind a tail."""
        points, along = self._points, self._along
        point, segment = self._segments.near_points(points, DOOR_WIDTH)
        (ax, ay), (bx, by) = (
            (points[segment + 1] - points[segment]).T,
            (points[point] - points[segment]).T,
        )
        low, high = np.sort([along[point], along[segment]], axis=0)
        is_neck = (ax * by < ay * bx) & (
            np.minimum(high - low, along[-1] - high + low) > SMALLEST_BAY
        )
        low, high = low[is_neck], high[is_neck]
        between = (low < gaps[:, :1]) & (gaps[:, :1] < high)
        # The bay is the shorter way round from one side of its neck to the other.
        return np.asarray((between == (2 * (high - low) < along[-1])).any(axis=1))
