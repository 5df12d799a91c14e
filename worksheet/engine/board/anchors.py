"""Finds a point well inside each clipped piece."""

from collections.abc import Sequence

import numpy as np

from worksheet.engine.geometry import UNIT, Line, Point
from worksheet.engine.polygons import flattened, points_of, rounded

ANCHOR_STEP = UNIT // 16
ANCHOR_ROOM = UNIT // 4
BATCH = 96
"""How many pieces are measured in one table, which must stay small to be quick."""
FAR_AWAY = (-1e6, -1e6, -1e6 + 1, -1e6)
"""A segment that pads a table. It is near nothing, and no level ray crosses it."""


def find_anchors(pieces: Sequence[tuple[Line, ...]]) -> list[Point | None]:
    """Return each piece's anchor, or None if it has no room for one.

    That is the point of a fixed fine grid farthest from its edge. Of equals, the most central wins.
    """
    points, ring_numbers = points_of(flattened(pieces))
    (firsts,) = np.nonzero(ring_numbers[:-1] == ring_numbers[1:])
    segments = np.vstack([np.hstack([points[firsts], points[firsts + 1]]), FAR_AWAY]).T
    piece_of_ring = np.arange(len(pieces)).repeat(list(map(len, pieces)))
    counts = np.bincount(piece_of_ring[ring_numbers[firsts]])
    starts, order = counts.cumsum() - counts, counts.argsort()
    spots, has_room = np.zeros((len(pieces), 2)), np.zeros(len(pieces), dtype=bool)
    for first in range(0, len(order), BATCH):
        batch = order[first : first + BATCH]
        places = np.arange(counts[batch].max())[:, None]
        table = segments.take(np.where(places < counts[batch], starts[batch] + places, -1), axis=1)
        spots[batch], has_room[batch] = _roomiest(table)
    return [spot if fits else None for spot, fits in zip(rounded(spots), has_room, strict=True)]


def _roomiest(table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the best spot in each piece of a batch, and whether it has room enough.

    The tables' axes are segment, row, column and piece.
    """
    starts = table[:2]
    low = np.where(starts > FAR_AWAY[0], starts, np.inf).min(axis=1)
    high = starts.max(axis=1)
    firsts = np.ceil((low + ANCHOR_ROOM) / ANCHOR_STEP) * ANCHOR_STEP
    # A smaller piece gets spots too near its far side, and they fail for want of room.
    columns, rows = np.maximum((high - ANCHOR_ROOM - firsts).max(axis=1) // ANCHOR_STEP + 1, 1)
    x = firsts[0] + ANCHOR_STEP * np.arange(columns)[:, None]
    y = firsts[1] + ANCHOR_STEP * np.arange(rows)[:, None, None]
    ax, ay, bx, by = table[:, :, None, None]
    dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
    span = np.sqrt(dx * dx + dy * dy)
    # A spot lies so far aside from a segment's line, and so far beyond its nearer end.
    # These two large tables are changed in place, since making more is slower than the sums.
    aside = px * dy / span - py * dx / span
    crossings = ((py < 0) != (py < dy)) & ((aside < 0) == (dy > 0))
    beyond = (px * dx / span - span / 2) + py * dy / span
    np.abs(beyond, out=beyond)
    beyond -= span / 2
    np.maximum(beyond, 0, out=beyond)
    beyond *= beyond
    aside *= aside
    aside += beyond
    room = np.rint(np.sqrt(aside.min(axis=0))) * np.logical_xor.reduce(crossings)
    most_room = room.max(axis=(0, 1))
    off_centre = np.abs(2 * x - low[0] - high[0]) + np.abs(2 * y - low[1] - high[1])
    best = np.where(room == most_room, off_centre, np.inf).reshape(-1, x.shape[1]).argmin(axis=0)
    spots = firsts + ANCHOR_STEP * np.array([best % columns, best // columns])
    return spots.T, most_room >= ANCHOR_ROOM
