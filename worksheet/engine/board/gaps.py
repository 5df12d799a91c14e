"""Where each cell's stretch of the outer boundary could be opened."""

from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from worksheet.engine.board.shared_sides import Segment
from worksheet.engine.geometry import UNIT, Line, length
from worksheet.engine.polygons import points_along, squared

GAP = 0.7 * UNIT
NARROWEST_GAP = 0.5903 * UNIT
"""The least width of a gap. It allows a hexagon's corner, but not a square's or a tip."""


class Gaps(NamedTuple):
    """A row for each gap."""

    cells: np.ndarray
    spans: np.ndarray
    """Where it starts and ends, as distances along the boundary."""
    starts: np.ndarray
    ends: np.ndarray

    def only(self, rows: np.ndarray) -> "Gaps":
        return Gaps(*(column[rows] for column in self))

    @property
    def middles(self) -> np.ndarray:
        return np.asarray((self.starts + self.ends) // 2)

    def outside(self, reach: float) -> np.ndarray:
        """Return the point that lies so far straight out from each gap."""
        across = self.ends - self.starts
        outwards = across[:, ::-1] * (1, -1) / np.sqrt(squared(across))[:, None]
        return np.asarray(np.rint(self.middles + outwards * reach))


def find_gaps(boundary: Line, owners: dict[Segment, int], width: float) -> Gaps:
    """Return a gap in the middle of each cell's stretch, and more in a long one."""
    stretches: list[Line] = []
    found: list[tuple[int, int, float, float]] = []
    first, start = 0, 0.0
    for cell, group in groupby(map(owners.__getitem__, pairwise(boundary))):
        last = first + len(list(group))
        span = length(stretch := boundary[first : last + 1])
        if span >= width + 0.0203 * UNIT:
            parts = max(1, round(span / UNIT))
            for at in {span / 2, *[span * odd / (2 * parts) for odd in range(1, 2 * parts, 2)]}:
                found.append((cell, len(stretches), start, at))
            stretches.append(stretch)
        first, start = last, start + span
    cells, numbers, starts, places = np.reshape(found, (-1, 4, 1)).transpose(1, 0, 2)
    halves = np.array([-width / 2, width / 2])
    posts = points_along(stretches, numbers.repeat(2), (places + halves).ravel())
    gaps = Gaps(cells[:, 0].astype(int), starts + places + halves, posts[::2], posts[1::2])
    return gaps.only(np.sqrt(squared(gaps.ends - gaps.starts)) >= NARROWEST_GAP)
