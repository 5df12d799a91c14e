"""The edges within a painting that must outlast its colours."""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np
import shapely

from worksheet.engine.shapes.painting import Patch
from worksheet.engine.shapes.silhouette import Silhouette

CLEAR_DIFFERENCE = 95
"""The distance in RGB at which two colours clearly differ. A gradient's steps are nearer."""
STEP, CLEAR_OF_OUTLINE = 0.007, 0.007
"""Both of these lengths are shares of the picture's longer side."""


def main_edges(shape: shapely.MultiPolygon, patches: Sequence[Patch]) -> shapely.Geometry:
    """Return the lines where clearly different colours meet, even if their greys are equal."""
    colours = [(255,) * 3, *(tuple(bytes.fromhex(each.colour[1:])) for each in patches)]
    widest = max((math.dist(*pair) for pair in combinations(colours, 2)), default=0)
    least = min(CLEAR_DIFFERENCE, 0.6 * widest)
    side = max(Silhouette(shape).size)
    found: list[shapely.LineString] = []
    for number, patch in enumerate(patches, 1):
        rings = shapely.get_parts(patch.area.boundary.segmentize(STEP * side))
        points, ring = shapely.get_coordinates(rings, return_index=True)
        steps = np.stack([points[:-1], points[1:]], axis=1)[ring[:-1] == ring[1:]]
        # A colour runs on under those above it, so the topmost other one is its neighbour.
        neighbour, middles = np.zeros(len(steps), int), steps.mean(axis=1)
        for other, (area, _, _) in enumerate(patches, 1):
            if other != number:
                neighbour[shapely.contains_xy(area, middles)] = other
        differs = np.linalg.norm(np.subtract(colours, colours[number]), axis=1) > least
        found.extend(shapely.linestrings(steps[differs[neighbour] & (neighbour < number)]))
    inside = shape.buffer(-CLEAR_OF_OUTLINE * side, quad_segs=2)
    lines = shapely.multilinestrings(found) if found else shapely.MultiLineString()
    return shapely.line_merge(lines).intersection(inside)
