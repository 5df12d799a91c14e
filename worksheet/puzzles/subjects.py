"""What a maze can be of, besides one of our pictures. These last for one request only."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, NamedTuple

import shapely
from PIL import Image, ImageOps
from pydantic import Field, TypeAdapter

from worksheet.boards.board import Board
from worksheet.errors import MazeError
from worksheet.geometry import Ornament
from worksheet.pictures.catalogue import Picture
from worksheet.pictures.silhouette import Silhouette
from worksheet.pictures.words import Lettering
from worksheet.polygons import rings_of
from worksheet.settings.maze import LARGEST_GRID, MazeSettings
from worksheet.settings.parsing import parse
from worksheet.text.shaping import is_covered
from worksheet.uploads.images import read_image

MOST_POINTS, LONGEST_BOUNDARY = 4000, 45_000
_Coordinate = Annotated[int, Field(ge=0, le=1000)]
_Ring = Annotated[list[tuple[_Coordinate, _Coordinate]], Field(min_length=4)]
_POLYGONS = TypeAdapter(list[list[_Ring]])


@dataclass(frozen=True)
class Own(ABC):
    """A user's own subject. Its payload is all that a recipe needs to make it again."""

    payload: bytes = field(repr=False)
    boards: dict[Any, Board | None] = field(default_factory=dict, compare=False, repr=False)
    """Kept here rather than in the shared cache, so that they go when the request ends."""

    @abstractmethod
    def validate(self) -> object:
        """Raises ValueError unless the payload, which a stranger may have written, is sound."""


class Word(Own):
    @classmethod
    def of(cls, text: str) -> "Word":
        return cls(text.encode())

    @property
    def text(self) -> str:
        return self.payload.decode()

    def validate(self) -> str:
        settings = parse(MazeSettings, {"word": self.text})
        settings.check()
        if settings.word != self.text:
            raise MazeError("word", "The word needs a letter or a digit.")
        return self.text

    @cached_property
    def lettering(self) -> Lettering:
        if not is_covered(self.validate()):
            raise MazeError("word", "We have no font for some of these letters. Try another word.")
        if (lettering := Lettering(self.text)).letters.is_empty:
            raise MazeError("word", "The word needs a letter or a digit.")
        return lettering


class Traced(Own):
    """An uploaded image's outline."""

    @classmethod
    def of(cls, shape: shapely.MultiPolygon) -> "Traced":
        return cls(json.dumps(rings_of(shape.geoms), separators=(",", ":")).encode())

    def validate(self) -> Silhouette:
        return self.silhouette

    @cached_property
    def silhouette(self) -> Silhouette:
        """The largest part is the maze; the others are drawn beside it in grey."""
        parts = _POLYGONS.validate_json(self.payload)
        shape = shapely.MultiPolygon([shapely.Polygon(outer, holes) for outer, *holes in parts])
        too_intricate = (
            shapely.get_num_coordinates(shape) > MOST_POINTS or shape.length > LONGEST_BOUNDARY
        )
        if too_intricate or shape.is_empty or not shape.is_valid:
            raise ValueError("not an outline that tracing could give")
        largest, *others = sorted(shape.geoms, key=lambda part: -part.area)
        decoration = tuple(Ornament(ring) for rings in rings_of(others) for ring in rings)
        return Silhouette(shapely.MultiPolygon([largest]), decoration)


class Tones(Own):
    """An uploaded image's greys: a byte each for width and height, then one for each block."""

    @classmethod
    def of(cls, greys: Image.Image) -> "Tones":
        return cls(bytes(greys.size) + greys.tobytes())

    def validate(self) -> Image.Image:
        return self.image

    @cached_property
    def image(self) -> Image.Image:
        width, height = self.payload[:2]
        if not 0 < min(width, height) <= max(width, height) <= LARGEST_GRID:
            raise ValueError("not a size that an upload could have")
        return Image.frombytes("L", (width, height), self.payload[2:])

    def at_grid(self, grid: int) -> "Tones":
        """In sixteen greys, which is as many as walls can show."""
        width, height = (
            max(1, round(side * grid / max(self.image.size))) for side in self.image.size
        )
        blocks = self.image.resize((width, height), Image.Resampling.BOX)
        return Tones.of(blocks.point(lambda grey: round(grey / 17) * 17))

    def rows(self) -> list[bytes]:
        greys, width = self.image.tobytes(), self.image.width
        return [greys[start : start + width] for start in range(0, len(greys), width)]


Subject = Picture | Word | Traced | Tones


class Upload(NamedTuple):
    """All that we take from an image. A form carries this, so the file is sent only once."""

    traced: Traced | None
    tones: Tones | None
    warnings: tuple[str, ...] = ()

    @classmethod
    def read(cls, data: bytes) -> "Upload":
        found = read_image(data)
        traced = None if found.outline is None else Traced.of(found.outline)
        return cls(traced, Tones.of(ImageOps.autocontrast(found.greys, cutoff=1)), found.warnings)

    def subject(self, style: str) -> Traced | Tones:
        if subject := self.tones if style == "tone" else self.traced:
            return subject
        if style == "tone":
            raise MazeError("image", "A tone maze needs a photograph. Upload the file.")
        raise MazeError(
            "style",
            "This picture has no clear subject to cut out. Make a tone maze of it instead "
            "(style=tone), or use a picture with a plain background.",
        )
