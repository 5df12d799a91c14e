"""The lines that a region's thin walls would follow if nothing were in their way."""

import math

import numpy as np

from worksheet.engine.geometry import UNIT, snap
from worksheet.kinds.contour.build.picture import Lanes
from worksheet.kinds.contour.build.raster import Raster, blurred
from worksheet.kinds.contour.build.vectors import (
    ONE,
    STEP,
    Array,
    directions,
    divided,
    dot,
    evened,
    integers,
    lengths,
    turned,
)

TIGHTEST, PITCH, LOOSEST = (share * UNIT // 100 for share in (86, 92, 100))
"""Lanes are squeezed or spread between these widths, to fill their region evenly."""
SOFTENING = 2
"""In pixels. It rounds the corners of rings, so that they flow."""
FINE = 1 << 14
"""The radius at which sines are rounded to integers."""


def rings(floor_edge: Array, raster: Raster, inset: int) -> list[Array]:
    """Returns rings that step in from an edge, whose bold ink takes `inset` more than a wall's."""
    depths = raster.distances(floor_edge, raster.inside(floor_edge))
    depths = blurred(depths, SOFTENING)
    deepest = int(depths.max()) - inset
    # The middle is best left as one corridor, or as a small round room.
    count = max(1, (deepest - TIGHTEST // 2) // TIGHTEST)
    pitch = min(max(2 * deepest // (2 * count + 1), TIGHTEST + UNIT // 50), LOOSEST)
    return [evened(ring) for ring in raster.contours(depths, inset + pitch, pitch)]


def ruled(lanes: Lanes, corners: Array, inset: int) -> list[Array]:
    """Returns the straight lines, rays or ovals that cover these corners."""
    point = integers(lanes.point)
    if lanes.style == "straight":
        return _straight(point, corners, inset)
    if lanes.style == "rays":
        radii = np.sort(lengths(corners - point))
        return _rays(point, int(radii[len(radii) // 2]), int(radii[-1]))
    return _ovals(point, lanes.stretch, corners, inset)


def _ovals(centre: Array, stretch: int, corners: Array, inset: int) -> list[Array]:
    """Returns rings round a centre, whose half width is `stretch` more than their half height."""
    circle, extra = _circle(160), integers((max(stretch, 0), max(-stretch, 0)))
    # Each is a narrow ellipse, widened all round. That keeps them evenly apart.
    axes = extra + abs(stretch) // 2
    core = divided(circle * axes, FINE)
    normals = directions(circle * np.maximum(axes[::-1], 1))
    # They step from the region's edge, where most of that runs beside them.
    offsets = ((corners[::2] - centre) @ normals.T - dot(core, normals)).max(axis=1) // ONE
    steps = (offsets - offsets.min()) // (UNIT // 8)
    usual = offsets[steps == np.bincount(steps).argmax()]
    edge = int(usual.sum()) // len(usual)
    edge += inset if 4 * (offsets < edge).sum() < len(offsets) else -inset
    first = edge + (int(offsets.max()) - edge) // PITCH * PITCH
    last = UNIT * 2 // 5 - abs(stretch) // 6
    return [evened(centre + core + divided(normals * at, ONE)) for at in range(first, last, -PITCH)]


def _straight(way: Array, corners: Array, inset: int) -> list[Array]:
    across = turned(way)
    along, aside = dot(corners, way) // ONE, dot(corners, across) // ONE
    low, width = int(aside.min()) + inset, int(np.ptp(aside)) - 2 * inset
    count = max(1, min((width + PITCH // 2) // PITCH, width // TIGHTEST))
    steps = np.arange(along.min(), along.max(), STEP)[:, None]
    return [
        divided(steps * way + (low + width * lane // count) * across, ONE)
        for lane in range(1, count)
    ]


def _rays(centre: Array, usual: int, reach: int) -> list[Array]:
    """Returns rays that double in number each time that they have spread far enough."""
    count = 8 * max(1, (44 * usual // 7 + 4 * UNIT) // (8 * 11 * UNIT // 10))
    ways, rays = _circle(2 * count), []
    for ray in sorted(range(2 * count), key=lambda ray: -math.gcd(ray, 16)):
        start = max(UNIT, TIGHTEST * 7 * 2 * count // (44 * math.gcd(ray, 16)) * 96 // 100)
        steps = np.arange(start // STEP * STEP, reach, STEP)[:, None]
        if len(steps) > 1:
            rays.append(centre + divided(steps * ways[ray], FINE))
    return rays


def _circle(corners: int) -> Array:
    """Returns a ring that starts at the top, so that a front view is symmetrical."""
    turns = [math.tau * (corner % corners) / corners for corner in range(corners + 1)]
    return integers([snap(FINE * math.sin(turn), -FINE * math.cos(turn)) for turn in turns])
