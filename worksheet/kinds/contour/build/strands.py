"""Walls as rows of points, and what lies straight across a corridor from each."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely

from worksheet.kinds.contour.build.vectors import (
    ONE,
    Array,
    box_of,
    cross,
    directions,
    integers,
    rows,
)

CELL_BITS = 7
NEAREST = 270
"""A ray starts this far out, clear of its own wall."""
NOTHING = -1


class Strands:
    """The points of many lines in one array. A ring's first point is held once."""

    def __init__(self, lines: Sequence[Array]) -> None:
        self.closed = [line[0].tolist() == line[-1].tolist() for line in lines]
        parts = [line[:-1] if ring else line for line, ring in zip(lines, self.closed, strict=True)]
        self.points = np.concatenate(parts)
        counts = integers([len(part) for part in parts])
        self.owners = np.repeat(np.arange(len(parts)), counts)
        self.lasts = np.cumsum(counts) - 1
        self.firsts = self.lasts - counts + 1
        self.before, self.after = np.arange(len(self.points)) - 1, np.arange(len(self.points)) + 1
        """Each point's neighbours. An end is its own."""
        self.before[self.firsts] = np.where(self.closed, self.lasts, self.firsts)
        self.after[self.lasts] = np.where(self.closed, self.firsts, self.lasts)

    def lines(self) -> list[Array]:
        parts = [self.points[a:b] for a, b in pairwise([*self.firsts.tolist(), None])]
        return [
            np.concatenate([part, part[:1]]) if ring else part
            for part, ring in zip(parts, self.closed, strict=True)
        ]

    def as_geometry(self) -> shapely.Geometry:
        lines = self.lines()
        owners = np.arange(len(lines)).repeat(list(map(len, lines)))
        return shapely.multilinestrings(shapely.linestrings(np.concatenate(lines), indices=owners))

    @cached_property
    def is_end(self) -> Array:
        own = np.arange(len(self.points))
        return np.asarray((self.before == own) | (self.after == own))

    def tangents(self) -> Array:
        return directions(rows(self.points, self.after) - rows(self.points, self.before))

    def smoothed(self, values: Array, rounds: int, is_held: Array | None = None) -> Array:
        """Returns each value averaged with those of its neighbours along the line."""
        before, after = self.before, self.after
        if is_held is not None:
            before, after = (
                np.where(is_held, np.arange(len(values)), way) for way in (before, after)
            )
        for _ in range(rounds):
            values = (values.take(before) + values + values.take(after) + 1) // 3
        return values

    def facing(self, sources: Array, ways: Array, reach: int) -> Array:
        """Returns the point that a ray from each source meets first, or NOTHING."""
        low, high = box_of(self.points)
        low -= reach + 256
        width, height = ((high + reach + 256 - low) >> CELL_BITS).tolist()
        marks = np.full(width * height, NOTHING, np.int32)
        x, y = ((self.points - low - 64) >> CELL_BITS).T
        numbers, places = np.arange(len(x), dtype=np.int32), x * height + y
        for offset in (0, 1, height, height + 1):
            np.maximum.at(marks, places + offset, numbers)
        origins = rows(self.points, sources)
        (x, y), (dx, dy) = ((origins - low) * ONE).T.astype(np.int32), ways.T.astype(np.int32)
        hits, flying = np.full(len(sources), NOTHING, np.int64), np.arange(len(sources))
        for far in range(NEAREST, reach, 1 << CELL_BITS):
            shift = CELL_BITS + 10
            found = marks.take(((x + dx * far) >> shift) * height + ((y + dy * far) >> shift))
            if (landed := found >= 0).any():
                hits[flying[landed]] = found[landed]
                (left,) = (~landed).nonzero()
                flying, x, y, dx, dy = (each[left] for each in (flying, x, y, dx, dy))
        landed = np.flatnonzero(hits >= 0)
        hits[landed] = self._squarest(hits[landed], rows(origins, landed), rows(ways, landed))
        return hits

    def _squarest(self, hits: Array, origins: Array, ways: Array) -> Array:
        """Returns, of each hit and its near neighbours, the one that is nearest to the ray."""
        before, after = self.before[hits], self.after[hits]
        near = np.stack([hits, before, after, self.before[before], self.after[after]])
        x, y = self.points.T
        aside = x[near] * ways[:, 1] - y[near] * ways[:, 0] - cross(origins, ways)
        return integers(near[abs(aside).argmin(axis=0), np.arange(len(hits))])
