"""Tiles as tables. Most of a box's tiles lie outside the shape, and never become objects."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.engine.board.segments import Segments
from worksheet.engine.geometry import Line, Point
from worksheet.engine.polygons import flattened, pair_keys, points_of, rounded, squared, table_of


class Tile(NamedTuple):
    centre: Point
    ring: Line


class Tiling(NamedTuple):
    centres: np.ndarray
    points: np.ndarray
    """The points of all the rings, one ring after another."""
    numbers: np.ndarray
    """For each point, the number of its tile."""

    @classmethod
    def of(cls, tiles: Iterable[Tile]) -> "Tiling":
        centres, rings = zip(*tiles, strict=True)
        points, numbers = points_of(rings)
        return cls(table_of(centres), points.astype(np.int64), numbers)

    def only(self, chosen: np.ndarray) -> "Tiling":
        """Return the tiles for which `chosen` is true."""
        (kept,) = np.nonzero(chosen[self.numbers])
        numbers = (chosen.cumsum() - 1)[self.numbers[kept]]
        return Tiling(self.centres[chosen], self.points.take(kept, axis=0), numbers)

    def marked(self, numbers: np.ndarray) -> np.ndarray:
        """Return for each tile whether it is among these."""
        return np.bincount(numbers, minlength=len(self.centres)) > 0

    def radius(self) -> float:
        """Return the greatest distance of a corner from its tile's centre."""
        return float(np.sqrt(squared(self.points - self.centres.take(self.numbers, axis=0)).max()))

    def areas(self) -> np.ndarray:
        (ax, ay), (bx, by) = self.points[:-1].T, self.points[1:].T
        is_side = self.numbers[:-1] == self.numbers[1:]
        return np.bincount(self.numbers[1:], (ax * by - bx * ay) * is_side) / 2

    def polygons(self) -> np.ndarray:
        return np.asarray(shapely.polygons(shapely.linearrings(self.points, indices=self.numbers)))

    def segments(self) -> Segments:
        return Segments.of_points(self.points, self.numbers)

    def rings(self) -> list[Line]:
        """Return the rings with one shared object for each corner, which saves much memory."""
        corners, corner_numbers = self._corners()
        points = tuple(map(rounded(corners).__getitem__, corner_numbers.tolist()))
        ends = np.bincount(self.numbers).cumsum().tolist()
        return [points[start:end] for start, end in pairwise([0, *ends])]

    def walks(self) -> np.ndarray:
        """Return lines that go along each side once. GEOS is quickest with a few long ones."""
        corners, corner_numbers = self._corners()
        sides = np.stack([corner_numbers[:-1], corner_numbers[1:]], axis=1)
        sides = sides[self.numbers[:-1] == self.numbers[1:]]
        _, distinct = np.unique(pair_keys(np.sort(sides)), return_index=True)
        ahead: list[list[int]] = [[] for _ in range(len(corners))]
        for a, b in sides[distinct].tolist():
            ahead[a].append(b)
            ahead[b].append(a)
        lines = []
        for start, ways in enumerate(ahead):
            while ways:
                lines.append(line := [here := start])
                while ahead[here]:
                    ahead[following := ahead[here].pop()].remove(here)
                    line.append(here := following)
        line_numbers = np.arange(len(lines)).repeat(list(map(len, lines)))
        return np.asarray(shapely.linestrings(corners[flattened(lines)], indices=line_numbers))

    def _corners(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the distinct points, and for each point its number among them."""
        _, firsts, numbers = np.unique(
            pair_keys(self.points), return_index=True, return_inverse=True
        )
        return self.points[firsts], numbers
