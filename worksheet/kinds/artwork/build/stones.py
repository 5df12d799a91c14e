"""Stepping stones in the shape of an upload."""

import shapely

from worksheet.engine.polygons import areas_of
from worksheet.engine.shapes.silhouette import Silhouette
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.subject import Subject
from worksheet.kinds.artwork.build.features import Features
from worksheet.kinds.artwork.build.pen_drawing import as_maybe_drawn
from worksheet.kinds.artwork.build.tuned import OfDrawing
from worksheet.kinds.stones.build.builder import StonesBuilder
from worksheet.kinds.stones.build.plan import StonesPlan

HEADS_IN_SHAPE = 100
"""Loose ink that touches the maze is kept clear, unless so many of it would fit in the shape."""


class ArtworkStonesBuilder(OfDrawing, StonesBuilder):
    """It has no panel to fall back on, since stones would hide the picture on it."""

    def silhouette(self, spec: Spec, subject: Subject, plan: StonesPlan) -> Silhouette:
        own = as_maybe_drawn(subject)
        return own.remembered(Silhouette, lambda: _with_features(own.features))


def _with_features(found: Features) -> Silhouette:
    """Return all of the picture, so that its lettering has room too. Its largest part is paved."""
    artwork = found.artwork
    whole = areas_of(shapely.union_all([artwork.shape, artwork.loose], grid_size=1))
    largest = max(whole.geoms, key=lambda part: part.area)
    heads = (part for part in artwork.loose.geoms if HEADS_IN_SHAPE * part.area > largest.area)
    features = (*(each.filled for each in found.islands), *heads)
    return Silhouette(
        whole, features=tuple(each for each in features if largest.contains(each.centroid))
    )
