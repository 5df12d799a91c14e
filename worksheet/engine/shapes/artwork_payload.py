"""An uploaded picture's own artwork, and the few bytes that hold it.

They are two lines of JSON. The first decides the maze, and the second only its colours. A ring is a
list of whole numbers: its first point, and then each step to the next.
"""

import json
from dataclasses import dataclass
from functools import cached_property
from operator import sub
from typing import Annotated, Literal, Self

import numpy as np
import shapely
from pydantic import Field, TypeAdapter

from worksheet.engine.geometry import Line
from worksheet.engine.polygons import areas_of, flattened, rings_of
from worksheet.engine.shapes.colour_edges import main_edges
from worksheet.engine.shapes.painting import Painting, Patch

MOST_BYTES = 56_000
MOST_PATCHES = 20
LONGEST_EDGE, LONGEST_PAINTED_EDGE = 45, 400
"""The most that the outline, and all edges together, may measure, in the shape's longer sides."""
FARTHEST_INK = 3
"""The most that the whole picture may measure, as a multiple of its maze's longer side."""

_Step = Annotated[int, Field(ge=-8000, le=8000)]
_Shape = list[Annotated[list[Annotated[list[_Step], Field(min_length=6)]], Field(min_length=1)]]
_Colour = Annotated[str, Field(pattern="^#[0-9a-f]{6}$")]
_Patch = tuple[_Colour, Literal["body", "loose"], _Shape]
_FORM = TypeAdapter(tuple[_Shape, _Shape])
_PAINT = TypeAdapter(Annotated[list[_Patch], Field(max_length=MOST_PATCHES)])


@dataclass(frozen=True)
class Artwork(Painting):
    """Its shape is the parts that are maze, which may be none. A patch's role says whether it
    lies on those or on the loose ink."""

    loose: shapely.MultiPolygon = shapely.MultiPolygon()  # noqa: RUF009 (it is immutable)

    @property
    def whole(self) -> shapely.MultiPolygon:
        return shapely.MultiPolygon([*self.shape.geoms, *self.loose.geoms])

    @property
    def on_maze(self) -> list[Patch]:
        return [each for each in self.patches if each.role == "body"]

    @cached_property
    def edges(self) -> shapely.Geometry:
        return main_edges(self.shape, self.on_maze)

    def moved(self, scale: float, shift: np.ndarray) -> "Artwork":
        def move(shape: shapely.Geometry) -> shapely.Geometry:
            return shapely.transform(shape, lambda points: points * scale + shift)

        patches = tuple(each._replace(area=move(each.area)) for each in self.patches)
        return Artwork(move(self.shape), patches, loose=move(self.loose))

    def as_bytes(self) -> bytes:
        form = [_steps(self.shape), _steps(self.loose)]
        paint = [(each.colour, each.role, _steps(each.area)) for each in self.patches]
        return "\n".join(json.dumps(each, separators=(",", ":")) for each in (form, paint)).encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Return the artwork.

        A stranger may have written the data, so unsound data raises ValueError.
        """
        form, _, paint = data.partition(b"\n")
        shape, loose = map(_shape, _FORM.validate_json(form))
        patches = (
            Patch(_shape(steps), colour, role)
            for colour, role, steps in _PAINT.validate_json(paint)
        )
        artwork = cls(shape, tuple(patches), loose=loose)
        if not artwork.is_sound():
            raise ValueError("not artwork that tracing could give")
        return artwork

    def is_sound(self) -> bool:
        """Return whether it is simple enough to be worked on quickly."""
        whole, painted = self.whole, [each.area for each in self.patches]
        if whole.is_empty or not shapely.is_valid([self.shape, self.loose, *painted]).all():
            return False
        everything = shapely.GeometryCollection([self.shape, self.loose, *painted])
        side = _side(whole if self.shape.is_empty else self.shape)
        return bool(
            _side(everything) <= FARTHEST_INK * side
            and self.shape.length <= LONGEST_EDGE * side
            and everything.length <= LONGEST_PAINTED_EDGE * side
        )


def _side(shape: shapely.Geometry) -> float:
    return float(np.ptp(np.reshape(shape.bounds, (2, 2)), axis=0).max())


def _steps(shape: shapely.Geometry) -> _Shape:
    def along(ring: Line) -> list[int]:
        numbers = flattened(ring[:-1])
        return list(map(sub, numbers, [0, 0, *numbers]))

    return [list(map(along, rings)) for rings in sorted(rings_of(areas_of(shape).geoms))]


def _shape(steps: _Shape) -> shapely.MultiPolygon:
    parts = ([np.reshape(ring, (-1, 2)).cumsum(axis=0) for ring in rings] for rings in steps)
    return shapely.MultiPolygon([shapely.Polygon(outer, holes) for outer, *holes in parts])
