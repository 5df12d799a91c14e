"""How an upload's colours part in grey: their levels, and the edges that a copier must keep."""

import math
from itertools import combinations

import numpy as np
import shapely

from worksheet.drawing.colours import lightness
from worksheet.drawing.marks import WHITE, Colour, channels
from worksheet.pictures.artwork import Artwork
from worksheet.pictures.painting import Patch

LEAST_SHARE = 0.04
"""Of the picture. A colour with less does not set its lightest level."""
MOST_STRETCH = 2.5
CLEAR_DIFFERENCE = 95
"""As a distance in RGB. The bands of a gradient are nearer than this."""
STEPS_ACROSS = 150


def on_maze(artwork: Artwork) -> list[Patch]:
    return [each for each in artwork.patches if each.role == "body"]


def levels(artwork: Artwork) -> dict[Colour, float]:
    """From 0 for the darkest grey to 1 for paper. They are spread as far as is fair, so a pastel
    picture shows, and a dark one of a single colour does not waste toner."""
    patches, area = on_maze(artwork), artwork.shape.area
    lights = {each.colour: lightness(each.colour) for each in patches} | {WHITE: 1}
    common = [lights[each.colour] for each in patches if each.area.area > LEAST_SHARE * area]
    is_covered = sum(each.area.area for each in patches) > (1 - LEAST_SHARE) * area
    lightest = max(common) if common and is_covered else 1
    top = 0.5 + lightest / 2
    stretch = min(MOST_STRETCH, top / max(lightest - min(lights.values()), 0.01))
    return {colour: min(1, top + stretch * (own - lightest)) for colour, own in lights.items()}


def main_edges(artwork: Artwork) -> shapely.Geometry:
    """Where two clearly different colours meet, even if they print as the same grey."""
    patches = on_maze(artwork)
    colours = [channels(each) for each in (WHITE, *(patch.colour for patch in patches))]
    widest = max((math.dist(*pair) for pair in combinations(colours, 2)), default=0)
    least = min(CLEAR_DIFFERENCE, 0.6 * widest)
    step = np.ptp(np.reshape(artwork.shape.bounds, (2, 2)), axis=0).max() / STEPS_ACROSS
    found = []
    for number, patch in enumerate(patches, 1):
        rings = shapely.get_parts(patch.area.boundary.segmentize(step))
        points, ring = shapely.get_coordinates(rings, return_index=True)
        steps = np.stack([points[:-1], points[1:]], axis=1)[ring[:-1] == ring[1:]]
        # A colour runs on under those above it, so the topmost other one is its neighbour.
        neighbour = np.zeros(len(steps), int)
        for other, (area, _, _) in enumerate(patches, 1):
            if other != number:
                neighbour[shapely.contains_xy(area, steps.mean(axis=1))] = other
        differs = np.linalg.norm(np.subtract(colours, colours[number]), axis=1) > least
        found += steps[differs[neighbour] & (neighbour < number)].tolist()
    return shapely.line_merge(shapely.MultiLineString(found))
