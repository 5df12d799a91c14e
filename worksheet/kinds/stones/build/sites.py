"""Spreads the middles of stones evenly over a shape. Neighbours end up about a UNIT apart."""

from collections.abc import Sequence

import numpy as np
import shapely

from worksheet.engine.dice import Dice
from worksheet.engine.geometry import UNIT, Line, Point, spaced
from worksheet.engine.polygons import polygon_from, table_of

PIXEL = UNIT // 10
DEPTH = 45 * UNIT // 100
"""No middle is nearer than this to an edge of the shape."""
FIRST_SPACING, LEAST_SPACING = 84 * UNIT // 100, 82 * UNIT // 100
SAMPLE, REACH = 2 * PIXEL, 3 * UNIT // 4
"""A site is drawn towards samples of the floor, which are so far apart and so near to it."""
ROUNDS = (4, 3, 1)
"""Of evening out, after each filling. More would settle the stones into a honeycomb."""
FEATURES_MAY_TAKE = 55
"""Per cent of the places where a stone could lie."""

Rings = tuple[Line, ...]
"""An outer ring and then its holes."""


def edge_points(rings: Sequence[Line]) -> np.ndarray:
    """Return points along the rings, so close together that no stone fits between them."""
    return table_of([point for ring in rings for point in spaced(ring, PIXEL)])


class ShapePixels:
    """A shape as pixels. `deep` holds those where the middle of a stone may lie."""

    def __init__(self, outline: Rings) -> None:
        right, bottom = np.max(outline[0], axis=0)
        self.size = (right // PIXEL + 2, bottom // PIXEL + 2)
        self.inside = self._covered(outline)
        self.deep = self.inside & ~self._near(outline)

    def keep_clear(self, features: Sequence[Rings]) -> list[Rings]:
        """Return the features that stones will now go round: all of them, or none.

        Half a face would look worse than no face.
        """
        inside, deep = self.inside.copy(), self.deep.copy()
        for rings in features:
            inside &= ~self._covered(rings)
            deep &= inside & ~self._near(rings)
        if 100 * deep.sum() < (100 - FEATURES_MAY_TAKE) * self.deep.sum():
            return []
        self.inside, self.deep = inside, deep
        return list(features)

    def _covered(self, rings: Rings) -> np.ndarray:
        low = np.maximum(np.min(rings[0], axis=0) // PIXEL, 0)
        high = np.minimum(np.max(rings[0], axis=0) // PIXEL + 1, self.size)
        window = np.s_[low[0] : high[0], low[1] : high[1]]
        covered = np.zeros(self.size, bool)
        covered[window] = shapely.contains_xy(polygon_from(rings), *np.mgrid[window] * PIXEL)
        return covered

    def _near(self, rings: Rings) -> np.ndarray:
        points = edge_points(rings).T[..., None]
        reach = DEPTH // PIXEL + 1
        pixels = points // PIXEL + _window(reach)
        across, down = pixels * PIXEL - points
        is_near = across * across + down * down < DEPTH**2
        x, y = (
            np.clip(each[is_near], 0, side - 1)
            for each, side in zip(pixels, self.size, strict=True)
        )
        near = np.zeros(self.size, bool)
        near[x, y] = True
        return near


def _window(reach: int) -> np.ndarray:
    """Return the x and the y of each step within a square, shaped to be added to many points."""
    return np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, 1, -1)


def spread(raster: ShapePixels, dice: Dice) -> list[Point]:
    """Return the middles in reading order, which gives nothing of a route away."""
    deep = np.argwhere(raster.deep) * PIXEL
    if not len(deep):
        return []
    sites = deep[:0]
    for rounds in ROUNDS:
        sites = _filled(sites, raster, dice)
        for _ in range(rounds):
            sites = _centred(sites, deep, raster)
        sites = _thinned(sites)
    return sorted(((x, y) for x, y in sites.tolist()), key=lambda site: site[::-1])


def _squares(points: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Return the squared distance from each of the points to each of the others."""
    a, b = points.astype(np.int32), others.astype(np.int32)
    across, down = a[:, :1] - b[:, 0], a[:, 1:] - b[:, 1]
    # These arrays are large, so no more of them are made.
    across *= across
    down *= down
    across += down
    return np.asarray(across)


def _filled(sites: np.ndarray, raster: ShapePixels, dice: Dice) -> np.ndarray:
    """Return the sites with more in every space. The highest comes first, so they pack closely."""
    reach = FIRST_SPACING // PIXEL
    offsets = np.mgrid[-reach : reach + 1, -reach : reach + 1] * PIXEL
    far_enough = (offsets**2).sum(axis=0) >= FIRST_SPACING**2
    free = np.pad(raster.deep.T, reach)

    def take(x: int, y: int) -> None:
        free[y : y + 2 * reach + 1, x : x + 2 * reach + 1] &= far_enough

    for x, y in ((sites + PIXEL // 2) // PIXEL).tolist():
        take(x, y)
    found = sites.tolist()
    while free.any():
        top = int(free.argmax()) // free.shape[1]
        down, across = dice.pick(np.argwhere(free[top : top + 3]).tolist())
        x, y = across - reach, top + down - reach
        take(x, y)
        found.append([x * PIXEL, y * PIXEL])
    return np.array(found, dtype=np.int64)


def _nearest_floor(sites: np.ndarray, raster: ShapePixels) -> tuple[np.ndarray, np.ndarray]:
    """Return the samples of floor that are in reach of a site, and the first nearest to each."""
    floor, middles = raster.inside[::2, ::2], sites.T[..., None]
    x, y = samples = middles // SAMPLE + _window(REACH // SAMPLE + 1)
    across, down = samples * SAMPLE - middles
    squares = across * across + down * down
    is_near = (squares < REACH**2) & (x >= 0) & (x < len(floor)) & (y >= 0) & (y < floor.shape[1])
    ranks = squares * len(sites) + np.arange(len(sites))[:, None]
    best = np.full(floor.shape, unreached := REACH**2 * len(sites))
    np.minimum.at(best.ravel(), (x * floor.shape[1] + y)[is_near], ranks[is_near])
    is_reached = floor & (best < unreached)
    return np.argwhere(is_reached) * SAMPLE, best[is_reached] % len(sites)


def _centred(sites: np.ndarray, deep: np.ndarray, raster: ShapePixels) -> np.ndarray:
    """Return each site moved to the middle of the floor that is nearest to it."""
    floor_points, owners = _nearest_floor(sites, raster)
    sums = np.zeros_like(sites)
    for axis in (0, 1):
        np.add.at(sums[:, axis], owners, floor_points[:, axis])
    moved = sums // np.maximum(np.bincount(owners, minlength=len(sites)), 1)[:, None]
    x, y = (moved // PIXEL).T
    around = raster.deep[x, y] & raster.deep[x + 1, y] & raster.deep[x, y + 1]
    shallow = ~(around & raster.deep[x + 1, y + 1])
    moved[shallow] = deep[_squares(moved[shallow], deep).argmin(axis=1)]
    return np.asarray(moved)


def _thinned(sites: np.ndarray) -> np.ndarray:
    is_kept = np.ones(len(sites), bool)
    for site, other in np.argwhere(_squares(sites, sites) < LEAST_SPACING**2).tolist():
        if other < site and is_kept[other]:
            is_kept[site] = False
    return np.asarray(sites[is_kept])
