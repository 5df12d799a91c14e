"""Carries thin walls on to the walls that they head for."""

import numpy as np
import shapely

from worksheet.engine.geometry import UNIT
from worksheet.kinds.contour.build.strands import NOTHING, Strands
from worksheet.kinds.contour.build.vectors import (
    ONE,
    Array,
    cross,
    directions,
    divided,
    dot,
    evened,
    keys,
    lengths,
)

LONGEST_RUN_ON = 21 * UNIT // 10
GLANCING, STEEP, SQUARE = (sine * ONE // 100 for sine in (45, 78, 90))
"""The sines of the angles at which a wall may meet a bold one, may meet any, and looks square."""
FOOT, GLANCING_FOOT, GRAZE = 34 * UNIT // 100, 58 * UNIT // 100, 0.2303 * UNIT


def run_on(bold: list[Array], thin: list[Array]) -> tuple[list[Array], list[Array]]:
    """Returns the walls, with each thin one that heads steeply for another carried on to it."""
    strands = Strands(bold + thin)
    points, tangents = strands.points, strands.tangents()
    ends = np.flatnonzero(strands.is_end & (strands.owners >= len(bold)))
    ways = np.where((strands.before[ends] == ends)[:, None], -tangents[ends], tangents[ends])
    hits = strands.facing(ends, ways, LONGEST_RUN_ON)
    least = np.where(strands.owners[hits] < len(bold), GLANCING, STEEP)
    is_good = (hits != NOTHING) & (abs(cross(ways, tangents[hits])) > least * ONE)
    is_good &= ~strands.is_end[hits]
    ends, ways, hits = ends[is_good], ways[is_good], hits[is_good]
    is_good = unhindered(
        strands, points[np.stack([ends, hits], axis=1)], GLANCING_FOOT, 0.6003 * UNIT
    )
    ends, ways, hits = ends[is_good], ways[is_good], hits[is_good]
    _slide(strands, hits, points[ends], ways)
    lines = strands.lines()
    for end, hit in zip(ends.tolist(), hits.tolist(), strict=True):
        owner, added = strands.owners[end], evened(points[[end, hit]])[1:]
        is_first = strands.before[end] == end
        lines[owner] = np.concatenate(
            [added[::-1], lines[owner]] if is_first else [lines[owner], added]
        )
    return lines[: len(bold)], lines[len(bold) :]


def _slide(strands: Strands, feet: Array, origins: Array, ways: Array) -> None:
    """Moves each foot along its wall onto the ray, so that a straight wall has no kink."""
    points = strands.points
    back, on = (
        points[feet] - points[strands.before[feet]],
        points[strands.after[feet]] - points[feet],
    )
    along = directions(back + on)
    slant = cross(along, ways)
    shift = cross(origins - points[feet], ways) * ONE * np.sign(slant) // np.maximum(abs(slant), 1)
    shift = np.clip(shift, -2 * lengths(back) // 3, 2 * lengths(on) // 3)
    is_straight = dot(directions(back), directions(on)) > 97 * ONE * ONE // 100
    is_straight &= (lengths(back) > 60) & (lengths(on) > 60) & ~junctions(points)[feet]
    points[feet[is_straight]] += divided(along * shift[:, None], ONE)[is_straight]


def junctions(points: Array) -> Array:
    _, which, counts = np.unique(keys(points), return_inverse=True, return_counts=True)
    return np.asarray(counts[which] > 1)


def unhindered(strands: Strands, lines: Array, foot: int, apart: float) -> Array:
    """Returns which new walls keep off the old ones, and so far from each earlier new one.

    Only within a `foot` of its far end, or a square foot of its start, may one be near an old wall.
    """
    if not len(lines):
        return np.zeros(0, bool)
    # Each is drawn back a hair from the two walls that it is meant to touch.
    short = lines.astype(float)
    short[:, [0, -1]] += (lines[:, [1, -2]] - lines[:, [0, -1]]) / 256
    walls = shapely.linestrings(short)
    old = strands.as_geometry()
    shapely.prepare(old)
    is_good = ~shapely.intersects(old, walls)
    spans = lines[:, -1] - lines[:, 0]
    ways = directions(spans)
    middles = np.stack(
        [lines[:, 0] + ways * FOOT // ONE, lines[:, -1] - ways * foot // ONE], axis=1
    )
    is_grazing = shapely.dwithin(old, shapely.linestrings(middles), GRAZE)
    is_good &= ~is_grazing | (lengths(spans) <= FOOT + foot)
    tree = shapely.STRtree(walls)
    pairs = tree.query(walls, "dwithin", apart) if apart else tree.query(walls, "intersects")
    for later, earlier in sorted(pairs[:, pairs[0] > pairs[1]].T.tolist()):
        if is_good[earlier]:
            is_good[later] = False
    return np.asarray(is_good)
