"""An upload from format 3 on. If it is a pen drawing, the maze keeps off its face."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import shapely

from worksheet.engine.polygons import areas_of
from worksheet.engine.shapes.artwork_payload import Artwork
from worksheet.engine.shapes.silhouette import Silhouette
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.artwork import Illustrated
from worksheet.kinds.artwork.build.flat_picture import (
    INK,
    MOST_PIECES,
    STEP,
    dark_features,
    grown,
    in_pen,
    pen_pieces,
)
from worksheet.kinds.artwork.build.pieces import PAPER, ArtworkPiece, side_of, stroke_of

PEN = "pen"
"""The role of a copy of each patch of ink. It is drawn in black wherever there is no floor."""
WIDEST_PEN = 22
"""A pen's line goes at least so many times into the picture's longer side."""
MOST_PAINTED = 0.8
"""The share of the shape that its patches may add up to. More is pale clip art, with shading."""
FEWEST_IN_A_FACE = 2
LEAST_BODY = 0.65
"""The share of the shape that must be left in one piece without the head."""


@dataclass(frozen=True)
class MaybeDrawn(Illustrated):
    """Its payload and its fingerprint are those of the picture as it was traced."""

    avoids_features: bool = field(default=True, compare=False)

    @cached_property
    def artwork(self) -> Artwork:
        traced = Artwork.from_bytes(self.payload)
        if sum(round(each.area.area) for each in traced.on_maze) > MOST_PAINTED * traced.shape.area:
            return traced
        pieces = pen_pieces(traced)
        ink = shapely.MultiPolygon([each.area for each in pieces if each.colour == INK])
        if ink.is_empty or WIDEST_PEN * stroke_of(ink) > side_of(traced.shape):
            return traced
        pens = (each._replace(role=PEN) for each in traced.on_maze if in_pen(each.colour) == INK)
        drawn = replace(traced, patches=(*traced.patches, *pens))
        is_simple = len(traced.shape.geoms) == 1 and len(pieces) <= MOST_PIECES
        return _head_apart(drawn, pieces, stroke_of(ink)) if is_simple else drawn

    @cached_property
    def features(self) -> tuple[shapely.Polygon, ...]:
        """The eyes, buttons and the like that lie in a pen drawing's maze."""
        is_drawn = any(each.role == PEN for each in self.artwork.patches)
        found = dark_features(self.artwork) if is_drawn and self.avoids_features else ()
        return tuple(each.filled for each in found)

    @cached_property
    def featureless(self) -> "MaybeDrawn":
        return replace(self, avoids_features=False, _boards={})

    def silhouette(self, spec: Spec) -> Silhouette:
        """Return the shape with its features, which for cells are holes."""
        plain = super().silhouette(spec)
        if not self.features or self.is_on_panel(spec):
            return plain
        if spec.lattice == "winding":
            return replace(plain, features=self.features)
        holes = shapely.union_all(self.features, grid_size=1)
        return replace(plain, shape=areas_of(shapely.difference(plain.shape, holes, grid_size=1)))


def _head_apart(artwork: Artwork, pieces: list[ArtworkPiece], pen: int) -> Artwork:
    """Return the artwork with its head as loose ink, if the body can hold the maze alone.

    A head is a space that the pen has drawn round, with small marks in it.
    """
    shape, marks = artwork.shape, [each.area for each in dark_features(artwork)]
    for space in (each.filled for each in pieces if each.colour == PAPER):
        if sum(map(space.contains, marks)) < FEWEST_IN_A_FACE:
            continue
        head = grown(space, 5 * pen // 4, side_of(shape) // STEP)
        rest = areas_of(shapely.difference(shape, head, grid_size=1)).geoms
        body = max(rest, key=lambda part: part.area, default=None)
        if body and body.area >= LEAST_BODY * shape.area:
            return _with_maze(artwork, areas_of(body))
    return artwork


def _with_maze(artwork: Artwork, body: shapely.MultiPolygon) -> Artwork:
    """Return the artwork with only this part of its shape as the maze, and the rest loose.

    The ink of the rest is left to the pen's patches, which keep off the floor.
    """
    apart = areas_of(shapely.difference(artwork.shape, body, grid_size=1))
    divided = (
        each._replace(area=areas_of(shapely.intersection(each.area, part, grid_size=1)), role=role)
        for part, role in ((body, "body"), (apart, "loose"))
        for each in artwork.on_maze
        if role == "body" or in_pen(each.colour) != INK
    )
    others = (each for each in artwork.patches if each.role != "body")
    patches = tuple(each for each in (*divided, *others) if not each.area.is_empty)
    loose = areas_of(shapely.union_all([artwork.loose, apart], grid_size=1))
    return Artwork(body, patches, loose=loose)
