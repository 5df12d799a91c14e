"""An upload's artwork as the regions and islands of a contour maze."""

import numpy as np
import shapely

from worksheet.engine.polygons import areas_of, line_of, thick_line
from worksheet.kinds.artwork.build.features import Features
from worksheet.kinds.artwork.build.pieces import PAPER, side_of, stroke_of
from worksheet.kinds.contour.build.picture import DrawnLine, FlatPatch, FlatPicture
from worksheet.kinds.contour.build.vectors import integers

STEP, LEAST_OVERLAP = 90, 120
"""Each of these lengths goes so many times into the picture's longer side."""


def flat_picture(features: Features) -> FlatPicture | None:
    """Return None unless the maze is one shape in a few flat colours."""
    artwork, shape = features.artwork, features.artwork.shape
    if len(shape.geoms) != 1 or not features.is_flat:
        return None
    side = side_of(shape)
    rest = [piece for piece in features.pieces if piece not in features.islands]
    roomy = [piece for piece in rest if piece in features.fields]
    lines = [piece for piece in rest if piece not in roomy and 2 * side_of(piece.area) > side]
    # Regions grow over the drawn lines between them, so that each line becomes one wall.
    reach = max([side // LEAST_OVERLAP, *(5 * stroke_of(each.area) // 4 for each in lines)])
    zones = [
        FlatPatch(grown(piece.filled, reach, side // STEP), f"zone {number}", "zone")
        for number, piece in enumerate(roomy)
    ]
    solids = [FlatPatch(piece.area, piece.colour, "island") for piece in features.islands]
    beside = [
        DrawnLine(integers(line_of(part.exterior)), PAPER, filled=True)
        for part in artwork.loose.geoms
    ]
    return FlatPicture((FlatPatch(shape, PAPER), *zones, *solids), (), tuple(beside))


def grown(area: shapely.Polygon, reach: int, step: int) -> shapely.MultiPolygon:
    """Return the area with a margin. shapely's `buffer` differs between its versions."""
    ring = integers(line_of(area.normalize().exterior))
    walked = np.cumsum(np.abs(np.diff(ring, axis=0)).sum(axis=1)) // max(1, step)
    corners = ring[1:][np.unique(walked, return_index=True)[1]].tolist()
    margin = thick_line(tuple(map(tuple, [*corners, corners[0]])), 2 * reach)
    return areas_of(shapely.union_all([area, margin], grid_size=1))
