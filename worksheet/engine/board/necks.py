"""Finds where ink would close a passage, so that the pieces can be parted there.

An eye that comes within a wall's thickness of a grid line seals the corner behind it. Once that
corner is a piece of its own, it can join the cell on its open side instead.
"""

from typing import NamedTuple

import numpy as np
import shapely

from worksheet.engine.geometry import UNIT

NECK_WIDTH = 0.1903 * UNIT
"""The width below which ink closes a neck. It is a little more than the boldest outline."""
OVERSHOOT = 2
"""A tie goes slightly through what it meets, so that rounding cannot leave it short."""


class Corners(NamedTuple):
    """A row for each corner of some rings, which all have their inside on the right."""

    here: np.ndarray
    ahead: np.ndarray
    """The step to the next corner."""
    behind: np.ndarray
    rings: np.ndarray
    """The number of its ring."""

    @classmethod
    def of(cls, points: np.ndarray, ring_numbers: np.ndarray) -> "Corners":
        """Return the corners of rings in a table, as `points_of` gives them."""
        (rows,) = np.nonzero(ring_numbers[:-1] == ring_numbers[1:])
        here, following = (points.take(each, axis=0).astype(int) for each in (rows, rows + 1))
        counts, earlier = np.bincount(ring_numbers) - 1, np.arange(len(rows)) - 1
        earlier[counts.cumsum() - counts] += counts
        return cls(here, following - here, here.take(earlier, axis=0) - here, ring_numbers[rows])

    @property
    def jutting(self) -> np.ndarray:
        """Return the rows of those that jut inwards."""
        return np.flatnonzero(_cross(self.behind, self.ahead) > 0)


def ties_across_necks(*sets: Corners) -> np.ndarray:
    """Return a line from each corner that juts inwards to whatever it nearly touches."""
    corners = Corners(*map(np.concatenate, zip(*sets, strict=True)))
    (here, ahead, behind, _), jutting = corners, corners.jutting
    segments = shapely.STRtree(shapely.linestrings(np.stack([here, here + ahead], axis=1)))
    near, segment = segments.query(shapely.points(here[jutting]), "dwithin", NECK_WIDTH)
    corner = jutting[near]

    def faces(vertex: np.ndarray, direction: np.ndarray) -> np.ndarray:
        """Return whether the vertex is the nearest part of its ring to what lies that way."""
        away = (_dot(direction, ahead[vertex]) <= 0) & (_dot(direction, behind[vertex]) <= 0)
        return np.asarray(away & direction.any(axis=1))

    along, offset = ahead[segment], here[corner] - here[segment]
    outwards = along[:, ::-1] * (1, -1)
    span, height = _dot(along, along), _cross(along, offset)
    over_segment = (_dot(offset, along) > 0) & (_dot(offset, along) < span) & (height > 0)
    to_segment = over_segment & faces(corner, outwards)
    reach = height / span + OVERSHOOT / np.sqrt(span)
    feet = np.rint(here[corner] + outwards * reach[:, None])
    to_corner = faces(corner, -offset) & faces(segment, offset) & np.isin(segment, jutting)
    to_corner &= _dot(offset, offset) < NECK_WIDTH**2
    starts = np.vstack([here[corner][to_segment], here[corner][to_corner]])
    ends = np.vstack([feet[to_segment], here[segment][to_corner]])
    return np.asarray(shapely.linestrings(np.stack([starts, ends], axis=1)))


def _dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.asarray(a[:, 0] * b[:, 0] + a[:, 1] * b[:, 1])


def _cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.asarray(a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0])
