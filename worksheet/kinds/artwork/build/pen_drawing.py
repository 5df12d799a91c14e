"""An upload from format 3 on. If it is a pen drawing, the maze keeps off its face."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import shapely

from worksheet.engine.polygons import areas_of
from worksheet.engine.shapes.artwork_payload import Artwork
from worksheet.engine.shapes.silhouette import Silhouette
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.artwork import Illustrated
from worksheet.engine.subjects.subject import Subject
from worksheet.kinds.artwork.build.features import INK, Features, in_pen
from worksheet.kinds.artwork.build.flat_picture import STEP, grown
from worksheet.kinds.artwork.build.pieces import PAPER, side_of, stroke_of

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

    avoids_islands: bool = field(default=True, compare=False)
    _read: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """What has been read from its payload, which its variants share."""

    @classmethod
    def of(cls, traced: Illustrated) -> "MaybeDrawn":
        return cls(traced.payload, traced.warnings, _read={"traced": traced.artwork})

    @property
    def features(self) -> Features:
        if "features" not in self._read:
            traced = self._read.get("traced") or Artwork.from_bytes(self.payload)
            self._read["features"] = _as_drawn(Features(traced))
        features: Features = self._read["features"]
        return features

    @cached_property
    def artwork(self) -> Artwork:
        return self.features.artwork

    @property
    def is_drawn(self) -> bool:
        return any(each.role == PEN for each in self.artwork.patches)

    @property
    def kept_clear(self) -> tuple[shapely.Polygon, ...]:
        """The eyes, buttons and the like that lie in a pen drawing's maze."""
        islands = self.features.islands if self.is_drawn and self.avoids_islands else ()
        return tuple(each.filled for each in islands)

    @cached_property
    def over_islands(self) -> "MaybeDrawn":
        return replace(self, avoids_islands=False, _boards={})

    def silhouette(self, spec: Spec) -> Silhouette:
        """Return the shape with what is kept clear, which for cells is holes."""
        plain = super().silhouette(spec)
        if self.is_on_panel(spec) or not self.kept_clear:
            return plain
        if spec.lattice == "winding":
            return replace(plain, features=self.kept_clear)
        holes = shapely.union_all(self.kept_clear, grid_size=1)
        return replace(plain, shape=areas_of(shapely.difference(plain.shape, holes, grid_size=1)))


def as_maybe_drawn(subject: Subject) -> MaybeDrawn:
    assert isinstance(subject, MaybeDrawn)
    return subject


def _as_drawn(features: Features) -> Features:
    """Return the features of a pen drawing with its pen's patches, and its head apart."""
    traced = features.artwork
    pieces = features.pen_pieces if features.painted <= MOST_PAINTED else []
    ink = shapely.MultiPolygon([each.area for each in pieces if each.colour == INK])
    if ink.is_empty or WIDEST_PEN * stroke_of(ink) > side_of(traced.shape):
        return features
    pens = (each._replace(role=PEN) for each in traced.on_maze if in_pen(each.colour) == INK)
    # A pen's patches are no part of the maze, so the pieces that were found still hold.
    features.artwork = replace(traced, patches=(*traced.patches, *pens))
    body = _without_head(features, stroke_of(ink)) if len(traced.shape.geoms) == 1 else None
    return Features(_with_maze(features.artwork, body)) if body else features


def _without_head(features: Features, pen: int) -> shapely.MultiPolygon | None:
    """Return the body, if there is a head and the body can hold the maze alone.

    A head is a space that the pen has drawn round, with small marks in it.
    """
    shape, marks = features.artwork.shape, [each.area for each in features.islands]
    for space in (each.filled for each in features.pen_pieces if each.colour == PAPER):
        is_small = space.area < (1 - LEAST_BODY) * shape.area
        if not is_small or sum(map(space.contains, marks)) < FEWEST_IN_A_FACE:
            continue
        head = grown(space, 5 * pen // 4, side_of(shape) // STEP)
        rest = areas_of(shapely.difference(shape, head, grid_size=1)).geoms
        body = max(rest, key=lambda part: part.area, default=None)
        if body and body.area >= LEAST_BODY * shape.area:
            return areas_of(body)
    return None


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
