"""Distances on a grid of samples, and the lines along which they are equal."""

import math

import numpy as np

from worksheet.kinds.contour.build.vectors import Array, box_of, divided, integers, ranges, root

PIXEL = 200
BEYOND = 30_000
"""Farther than any distance that matters. Two of its squares still fit 32 bits."""


class Raster:
    """Samples a pixel apart, over some points and a margin. Its arrays are indexed [x, y]."""

    def __init__(self, points: Array, margin: int = 2) -> None:
        low, high = box_of(points.reshape(-1, 2))
        self.origin = (low // PIXEL - margin) * PIXEL
        self.shape = tuple(((high - self.origin) // PIXEL + margin + 2).tolist())

    def at(self, values: Array, points: Array) -> Array:
        """Returns the sample nearest each point. A point off the grid takes its edge's."""
        x, y = np.clip(divided(points - self.origin, PIXEL), 0, np.subtract(self.shape, 1)).T
        return np.asarray(values[x, y])

    def between(self, values: Array, points: Array) -> Array:
        """Returns the value at each point, from the four samples round it."""
        placed = np.clip(points - self.origin, 0, np.subtract(self.shape, 1) * PIXEL - 1)
        (x, y), (right, down) = (placed // PIXEL).T, (placed % PIXEL).T
        top = values[x, y] * (PIXEL - right) + values[x + 1, y] * right
        bottom = values[x, y + 1] * (PIXEL - right) + values[x + 1, y + 1] * right
        return integers((top * (PIXEL - down) + bottom * down) // PIXEL**2)

    def inside(self, segments: Array) -> Array:
        """Returns which samples the segments enclose, by the even-odd rule."""
        column, y = _crossings(segments - self.origin)
        flips = np.bincount(
            column * self.shape[1] + y // PIXEL + 1, minlength=math.prod(self.shape)
        )
        return np.asarray(np.logical_xor.accumulate((flips & 1).reshape(self.shape) > 0, axis=1))

    def distances(self, segments: Array, where: Array, limit: int = BEYOND) -> Array:
        """Returns how far each sample is from the segments: 0 off `where`, and at most `limit`.

        It measures to the points where they cross a row or a column, so slopes have no steps.
        """
        placed = segments - self.origin
        squares = np.where(where, limit * limit, 0).astype(np.int32)
        squares = _nearer(squares, placed)
        squares = _nearer(np.ascontiguousarray(squares.T), placed[..., ::-1]).T
        return root(squares)

    def contours(self, values: Array, first: int, spacing: int) -> list[Array]:
        """Returns the rings at `first`, `first + spacing` and so on, from the lowest level up.

        Neighbouring samples must differ by under `spacing`, and those at the edge be under `first`.
        """
        bands = np.maximum((values - first) // spacing, -1)
        corners = np.stack([bands[:-1, :-1], bands[1:, :-1], bands[1:, 1:], bands[:-1, 1:]])
        x, y = np.nonzero(corners.min(axis=0) != corners.max(axis=0))
        levels = corners[:, x, y].max(axis=0)
        high = corners[:, x, y] == levels
        side, square = np.nonzero(high & ~np.roll(high, -1, axis=0))
        # A ring comes in where a square's edge falls, and leaves by the next edge that rises.
        ahead = np.stack([high[(side + turn) % 4, square] for turn in (2, 3, 4)])
        leaving = (side + 1 + ahead.argmax(axis=0)) % 4
        offsets = integers([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
        corner = np.stack([x[square], y[square]], axis=1)

        def name(edge: Array) -> list[int]:
            middle = 2 * corner + offsets[edge] + offsets[edge + 1]
            return list((middle[:, 0] * 2 * self.shape[1] + middle[:, 1]).tolist())

        start, end = corner + offsets[side], corner + offsets[side + 1]
        top, bottom = values[start[:, 0], start[:, 1]], values[end[:, 0], end[:, 1]]
        share = PIXEL * (top - first - levels[square] * spacing) // (top - bottom)
        points = self.origin + start * PIXEL + (end - start) * share[:, None]
        entered = dict(zip(name(side), range(len(side)), strict=True))
        following = [entered.get(each, -1) for each in name(leaving)]
        rings, seen = [], bytearray(len(side))
        for at in np.lexsort((square, levels[square])).tolist():
            walk = []
            while at >= 0 and not seen[at]:
                seen[at] = True
                walk.append(at)
                at = following[at]
            if len(walk) > 3:
                rings.append(points[[*walk, walk[0]] if at == walk[0] else walk])
        return rings


def blurred(values: Array, radius: int) -> Array:
    """Returns the values averaged twice over a square, which is near a Gaussian blur."""
    width = 2 * radius + 1
    values = np.pad(values, 2 * radius, mode="edge")
    for _ in range(4):
        running = np.cumsum(values, axis=0)
        values = running[width - 1 :].copy()
        values[1:] -= running[:-width]
        values = values.T
    return divided(values, width**4)


def _crossings(segments: Array) -> tuple[Array, Array]:
    """Returns the column and the y of each place where a segment crosses a column."""
    (ax, bx), (ay, by) = np.ascontiguousarray(segments.T)
    left, right = np.minimum(ax, bx), np.maximum(ax, bx)
    left_y = np.where(ax > bx, by, ay)
    first = -(-left // PIXEL)
    segment, nth = ranges(-(-right // PIXEL) - first)
    column = first[segment] + nth
    rise = (ay + by - 2 * left_y)[segment] * (column * PIXEL - left[segment])
    return column, left_y[segment] + divided(rise, (right - left)[segment])


def _nearer(squares: Array, segments: Array) -> Array:
    """Returns the squared distances, lowered wherever a crossing of some column is nearer."""
    column, y = _crossings(segments)
    above, below = (np.full(squares.shape, way * 4 * BEYOND, np.int32) for way in (-1, 1))
    places = column * squares.shape[1] + y // PIXEL
    np.maximum.at(above.ravel(), places + 1, y.astype(np.int32))
    np.minimum.at(below.ravel(), places, y.astype(np.int32))
    ys = np.arange(squares.shape[1], dtype=np.int32) * PIXEL
    up = ys - np.maximum.accumulate(above, axis=1)
    down = np.minimum.accumulate(below[:, ::-1], axis=1)[:, ::-1] - ys
    upright = np.minimum(np.minimum(up, down), BEYOND) ** 2
    squares = np.minimum(squares, upright)
    for shift in range(1, min(len(squares), BEYOND // PIXEL)):
        aside = (shift * PIXEL) ** 2
        if shift % 4 == 1 and aside >= squares.max():
            break
        slanted = upright + np.int32(aside)
        np.minimum(squares[shift:], slanted[:-shift], out=squares[shift:])
        np.minimum(squares[:-shift], slanted[shift:], out=squares[:-shift])
    return np.asarray(squares)
