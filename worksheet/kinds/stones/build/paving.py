"""Fills any silhouette with stones. It knows nothing of pictures, topics or pages."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from worksheet.engine.board.board import Pair
from worksheet.engine.board.decoration import outside_of
from worksheet.engine.dice import Dice
from worksheet.engine.geometry import UNIT, Line, Ornament, Point
from worksheet.engine.polygons import rings_of
from worksheet.engine.shapes.silhouette import Silhouette
from worksheet.kinds.stones.build.pebbles import cut_pebbles
from worksheet.kinds.stones.build.sites import ShapePixels, edge_points, spread

ROUND = 8
"""The stretch of a round stone. A stretch counts eighths of a stone's height."""


@dataclass(frozen=True, eq=False)
class Paving:
    outline: tuple[Line, ...]
    """The outer boundary, then each hole."""
    decoration: tuple[Ornament, ...]
    has_features: bool
    """Whether the stones leave the silhouette's features, such as a smile, uncovered."""
    size: Point
    stretch: int
    anchors: tuple[Point, ...]
    rings: tuple[Line, ...]
    touching: tuple[Pair, ...]
    near: tuple[Pair, ...]
    """Those that touch, and those that a hasty eye might think do."""
    weight_of_a_cell: ClassVar[int] = 4
    """In square cells, by their memory."""

    def __len__(self) -> int:
        return len(self.anchors)

    @cached_property
    def touch_masks(self) -> list[int]:
        """For each stone, a number with a bit set for each stone that it touches."""
        return self._masks(self.touching)

    @cached_property
    def near_masks(self) -> list[int]:
        return self._masks(self.near)

    def _masks(self, pairs: tuple[Pair, ...]) -> list[int]:
        masks = [0] * len(self)
        for a, b in pairs:
            masks[a] |= 1 << b
            masks[b] |= 1 << a
        return masks


def pave(silhouette: Silhouette, grid: int, stretch: int = ROUND) -> Paving | None:
    """Return the stones, or None if none fits. The longer side is `grid` half stones' heights.

    Wide stones are round ones, laid in a squeezed copy of the shape and stretched with it.
    """
    scale = grid * UNIT / 2 / max(silhouette.size)
    placed = silhouette.scaled(scale, scale)
    (outline, *loose) = sorted(rings_of(placed.shape.geoms), key=lambda rings: -_area(rings[0]))
    squeezed = tuple(_widened(ring, ROUND, stretch) for ring in outline)
    raster = ShapePixels(squeezed)
    features = raster.keep_clear(
        [tuple(_widened(r, ROUND, stretch) for r in rings) for rings in rings_of(placed.features)]
    )
    if not (sites := spread(raster, Dice(grid))):
        return None
    edge = edge_points([*squeezed, *(ring for rings in features for ring in rings)])
    pebbles = cut_pebbles(sites, edge)
    loose_parts = [Ornament(ring) for rings in loose for ring in rings]
    return Paving(
        outline=outline,
        decoration=(*outside_of(placed.shape, placed.decoration), *loose_parts),
        has_features=bool(features),
        size=(round(placed.size[0]), round(placed.size[1])),
        stretch=stretch,
        anchors=_widened(pebbles.sites, stretch, ROUND),
        rings=tuple(_widened(ring, stretch, ROUND) for ring in pebbles.rings),
        touching=pebbles.touching,
        near=pebbles.near,
    )


def _area(ring: Line) -> int:
    x, y = np.array(ring).T
    return abs(int(x[:-1] @ y[1:] - x[1:] @ y[:-1])) // 2


def _widened(line: Line, times: int, over: int) -> Line:
    return line if times == over else tuple((x * times // over, y) for x, y in line)
