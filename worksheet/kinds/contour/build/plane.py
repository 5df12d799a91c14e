"""Finds the faces between segments that meet only at their ends."""

from functools import cached_property
from typing import Any, cast

import numpy as np

from worksheet.kinds.contour.build.vectors import Array, cross, integers, keys, lengths, rows, sums

OUTSIDE = 0
"""The face round everything."""


class Plane:
    """Segment n is two edges: 2n runs forwards and 2n + 1 back, so `edge ^ 1` is an edge's twin.

    Each edge has its face on the side that `turned` points to.
    """

    def __init__(self, segments: Array) -> None:
        self.segments = segments

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle only what is slow to work out again, since all of it is five times as large."""
        return Plane, (self.segments,), {"faces": self.faces}

    def shrink(self) -> None:
        """Drops all but the faces, so that a board which keeps this plane stays small."""
        self.__dict__ = {"segments": self.segments, "faces": self.faces}

    @cached_property
    def tails(self) -> Array:
        return self.segments.reshape(-1, 2)

    @cached_property
    def heads(self) -> Array:
        return self.segments.take((1, 0), axis=1).reshape(-1, 2)

    @cached_property
    def edges(self) -> Array:
        return np.arange(len(self.tails))

    @cached_property
    def nodes(self) -> Array:
        """The number of each edge's tail, in the order of x and then y."""
        return integers(np.unique(keys(self.tails), return_inverse=True)[1])

    @cached_property
    def degrees(self) -> Array:
        """How many segments meet at each edge's tail."""
        return integers(np.bincount(self.nodes)[self.nodes])

    @cached_property
    def cycle_areas(self) -> Array:
        """The area of each cycle. It is negative for a walk round the outside of something."""
        return integers(sums(self.cycles, cross(self.tails, self.heads), len(self.edges)) // 2)

    @cached_property
    def following(self) -> Array:
        x, y = (self.heads - self.tails).T
        slope = (x << 22) // (abs(x) + abs(y))
        angle = np.where(y > 0, (1 << 22) - slope, (3 << 22) + slope)
        order = np.argsort((integers(self.nodes) << 26) + angle, kind="stable")
        is_first = np.diff(self.nodes[order], prepend=-1) > 0
        before = np.empty_like(order)
        before[order] = order[np.where(is_first, self.edges + self.degrees[order], self.edges) - 1]
        return integers(before[self.edges ^ 1])

    @cached_property
    def cycles(self) -> Array:
        """For each edge, the least edge of the closed walk that it is on."""
        lowest, ahead = self.edges, self.following
        while not np.array_equal(lower := np.minimum(lowest, lowest[ahead]), lowest):
            lowest, ahead = lower, ahead[ahead]
        return lowest

    @cached_property
    def faces(self) -> Array:
        """Each edge's face. The walk round a hole belongs to the face that holds the hole."""
        is_bounded = self.cycle_areas > 0
        face_of = np.where(is_bounded, np.cumsum(is_bounded), OUTSIDE)
        loose = np.flatnonzero(~is_bounded[self.cycles])
        loose = loose[np.argsort(keys(self.tails[loose]), kind="stable")]
        leftmost = np.sort(np.unique(self.cycles[loose], return_index=True)[1])
        rising = np.flatnonzero(self.heads[:, 1] < self.tails[:, 1])
        (low_x, low_y), (high_x, high_y) = rows(self.tails, rising).T, rows(self.heads, rising).T
        for edge in loose[leftmost]:
            x, y = self.tails[edge]
            level = np.flatnonzero((high_y <= y) & (y < low_y))
            # The ray runs just below the point, so that it meets no corner.
            down, drop = 64 * (y - high_y[level]) + 1, (low_y - high_y)[level]
            at = 4096 * high_x[level] + 64 * (low_x - high_x)[level] * down // drop
            is_left = (at < 4096 * x) & (self.nodes[rising[level] ^ 1] != self.nodes[edge])
            if is_left.any():
                nearest = rising[level[is_left][at[is_left].argmax()]]
                face_of[self.cycles[edge]] = face_of[self.cycles[nearest]]
        return integers(face_of[self.cycles])

    @property
    def face_count(self) -> int:
        return int(self.faces.max()) + 1

    @cached_property
    def lengths(self) -> Array:
        return lengths(self.heads - self.tails)

    def ring(self, first: int) -> list[int]:
        """Returns the edges of the closed walk from this one."""
        walk, following = [first], self._following_list
        while (edge := following[walk[-1]]) != first:
            walk.append(edge)
        return walk

    def chains(self, kinds: Array) -> list[list[int]]:
        """Returns each segment once, in runs that end at a junction or where their kind changes."""
        following = self._following_list
        kind = kinds[self.edges >> 1]
        starts = (self.degrees != 2) | (kind != kind[self.following[self.edges ^ 1]])
        is_start, seen, found = starts.tolist(), bytearray(len(self.segments)), []
        for first in (*np.flatnonzero(starts).tolist(), *range(0, len(following), 2)):
            if not seen[first >> 1]:
                chain, edge = [first], following[first]
                seen[first >> 1] = True
                while not is_start[edge] and edge != first:
                    chain.append(edge)
                    seen[edge >> 1] = True
                    edge = following[edge]
                found.append(chain)
        return found

    def points(self, chain: list[int]) -> Array:
        return integers(self.tails[[*chain, chain[-1] ^ 1]])

    @cached_property
    def _following_list(self) -> list[int]:
        return cast("list[int]", self.following.tolist())


class Groups:
    """Numbers that are joined into groups, each led by one of its members."""

    def __init__(self, count: int) -> None:
        self._leaders = list(range(count))

    def leader(self, member: int) -> int:
        leaders = self._leaders
        while member != leaders[member]:
            leaders[member] = leaders[leaders[member]]
            member = leaders[member]
        return member

    def join(self, member: int, host: int) -> bool:
        """Returns whether they were apart. The host's leader leads both."""
        member, host = self.leader(member), self.leader(host)
        self._leaders[member] = host
        return member != host

    def leaders(self) -> Array:
        return integers([self.leader(member) for member in range(len(self._leaders))])
