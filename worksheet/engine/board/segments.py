"""Which short lines come near each other.

GEOS builds an index for each line that it is asked about, which is slow for thousands of tiny ones.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from worksheet.engine.geometry import Line
from worksheet.engine.polygons import points_of

Boxes = tuple[np.ndarray, np.ndarray]
"""Their middles, and half their widths and heights."""


class Segments(NamedTuple):
    """The segments of some lines, with their points as complex numbers.

    Each has some length. None should be much longer than a tile, since that slows every search.
    """

    starts: np.ndarray
    ends: np.ndarray
    lines: np.ndarray
    """For each segment, the number of its line."""

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Segments":
        return cls.of_points(*points_of(lines))

    @classmethod
    def of_points(cls, table: np.ndarray, lines: np.ndarray) -> "Segments":
        """Return the segments of a table of points, given the number of each point's line."""
        points, firsts = _as_complex(table), np.flatnonzero(lines[:-1] == lines[1:])
        return cls(points[firsts], points[firsts + 1], lines[firsts])

    @classmethod
    def through(cls, *tables: np.ndarray) -> "Segments":
        """Return a line for each row, through its point in each table."""
        points = _as_complex(np.array(tables))
        lines = np.tile(np.arange(points.shape[1]), len(tables) - 1)
        return cls(points[:-1].ravel(), points[1:].ravel(), lines)

    def near(self, other: "Segments", reach: float) -> tuple[np.ndarray, np.ndarray]:
        """Return the numbers of the lines here and in `other` that are within reach, in pairs.

        A pair may come more than once.
        """
        own, theirs = _with_boxes_near(self._boxes(), other._boxes(), reach)
        a, b, c, d = self.starts[own], self.ends[own], other.starts[theirs], other.ends[theirs]
        apart, side = _measured(*np.array([(a, b, c, d), (c, c, a, a), (d, d, b, b)]))
        is_crossing = (side[0] * side[1] < 0) & (side[2] * side[3] < 0)
        is_near = is_crossing | (apart <= reach).any(axis=0)
        return self.lines[own[is_near]], other.lines[theirs[is_near]]

    def near_points(self, table: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray]:
        """Return the numbers of the points and of the lines that are within reach, in pairs."""
        points = _as_complex(table)
        own, theirs = _with_boxes_near(self._boxes(), (points, np.zeros_like(points)), reach)
        is_near = _measured(points[theirs], self.starts[own], self.ends[own])[0] <= reach
        return theirs[is_near], self.lines[own[is_near]]

    def near_own(self, points: np.ndarray, reach: float) -> np.ndarray:
        """Return the numbers of the lines that are within reach of the point of the same number."""
        apart, _ = _measured(_as_complex(points)[self.lines], self.starts, self.ends)
        return np.asarray(self.lines[apart <= reach])

    def _boxes(self) -> Boxes:
        return (self.starts + self.ends) * 0.5, _unsigned(self.ends - self.starts) * 0.5


def _measured(
    points: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return each point's distance from its segment, and a number whose sign tells its side.

    Integers stay exact until the last line, which rounds as GEOS does.
    """
    back = np.conj(ends - starts)
    turned, span = (points - starts) * back, back.real**2 + back.imag**2
    beyond = turned.real - np.minimum(np.maximum(turned.real, 0), span)
    return np.sqrt(beyond**2 + turned.imag**2) / span * np.sqrt(span), turned.imag


def _with_boxes_near(one: Boxes, other: Boxes, reach: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the rows of the boxes that are within reach of each other, in pairs."""
    (middles, halves), (other_middles, other_halves) = one, other
    most = reach + sum(each.view(float).max(initial=0) for each in (halves, other_halves))
    own, theirs = _in_neighbouring_squares(middles, other_middles, most)
    gaps = _unsigned(middles[own] - other_middles[theirs]) - halves[own] - other_halves[theirs]
    (close,) = np.nonzero(np.maximum(gaps.real, gaps.imag) <= reach)
    return own[close], theirs[close]


def _in_neighbouring_squares(
    points: np.ndarray, others: np.ndarray, size: float
) -> tuple[np.ndarray, np.ndarray]:
    """Pair each point with the others in the nine squares round it, on a grid of this size."""
    places = (np.concatenate([points, others]).view(float) / size).astype(int)
    # The grid has an empty border, so that every square in use has its neighbours.
    places += 1 - places.min(initial=0)
    across = places.max(initial=0) + 2
    squares = places[1::2] * across + places[::2]
    own, theirs = squares[: len(points)], squares[len(points) :]
    # Once the others are sorted by square, those of three squares in a row are one slice.
    before = np.bincount(theirs + 1, minlength=across * across + 1).cumsum()
    middles = np.concatenate([own - across, own, own + across])
    ends = before[middles + 2]
    counts = ends - before[middles - 1]
    slices = np.arange(counts.sum()) + (ends - counts.cumsum()).repeat(counts)
    return np.tile(np.arange(len(own)), 3).repeat(counts), theirs.argsort()[slices]


def _as_complex(table: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(table, dtype=float).view(complex)[..., 0]


def _unsigned(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(np.abs(vectors.view(float)).view(complex))
