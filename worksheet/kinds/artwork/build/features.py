"""What an upload's artwork is made of: ink and paper, roomy fields, and small dark marks."""

from functools import cached_property

import shapely

from worksheet.engine.shapes.artwork_payload import Artwork
from worksheet.kinds.artwork.build.pieces import PAPER, ArtworkPiece, pieces_of, side_of, stroke_of

MOST_PIECES, MOST_ISLANDS = 90, 14
"""More pieces are a photograph's shading, and more islands are lettering or a pattern."""
MOST_IN_A_SKETCH = 7
"""A pen drawing with more islands has stray strokes among them."""
NARROWEST_FIELD, LONGEST_ISLAND, RIM, FINEST_MARK = 22, 3, 60, 120
"""Each of these lengths goes so many times into the picture's longer side."""
SMALLEST_ISLAND, LARGEST_ISLAND = 8000, 60
"""The same for areas, in the picture's square."""
INK = "#000000"
DARK, PEN_INK = 80, 190
"""Brightness out of 255. Darker colours are ink: in any picture, and in a pen drawing."""


class Features:
    """Each list is found once, and only if it is wanted, since cutting out pieces is slow."""

    def __init__(self, artwork: Artwork) -> None:
        self.artwork = artwork

    @cached_property
    def painted(self) -> float:
        """The patches' areas added up, as a share of the shape's. They may overlap."""
        painted = sum(round(patch.area.area) for patch in self.artwork.on_maze)
        return float(painted / max(1, self.artwork.shape.area))

    @cached_property
    def pen_pieces(self) -> list[ArtworkPiece]:
        """The pieces of ink and of paper, or nothing unless most of the shape is paper."""
        if self.artwork.shape.is_empty or self.painted >= 1:
            return []
        drawn = pieces_of(self.artwork, in_pen)
        paper = sum(round(piece.area.area) for piece in drawn if piece.colour == PAPER)
        return drawn if 2 * paper > self.artwork.shape.area else []

    @cached_property
    def pieces(self) -> list[ArtworkPiece]:
        """The pieces with all ink as one, since a pen's line is traced in several shades."""
        return self.pen_pieces or pieces_of(
            self.artwork, lambda colour: INK if _brightness(colour) < DARK else colour
        )

    @property
    def is_flat(self) -> bool:
        return not self.artwork.shape.is_empty and len(self.pieces) <= MOST_PIECES

    @cached_property
    def fields(self) -> list[ArtworkPiece]:
        return self._as_wide_as(NARROWEST_FIELD, self.pieces)

    @cached_property
    def islands(self) -> list[ArtworkPiece]:
        """The eyes, the mouth and the like, or nothing if the picture is not in flat colours."""
        if not self.is_flat:
            return []
        found = [each for each in self.pieces if self._is_island(each) and not self._on_ink(each)]
        if len(found) > MOST_IN_A_SKETCH and self.pen_pieces:
            # A sketch's face is its bold marks of one colour.
            shades = pieces_of(self.artwork, _shade_of_ink)
            marks = [each._replace(colour=in_pen(each.colour)) for each in shades]
            found = list(filter(self._is_island, self._as_wide_as(FINEST_MARK, marks)))
        return found if len(found) <= MOST_ISLANDS else []

    def _as_wide_as(self, times: int, pieces: list[ArtworkPiece]) -> list[ArtworkPiece]:
        side = side_of(self.artwork.shape)
        return [piece for piece in pieces if times * stroke_of(piece.area) >= side]

    def _is_island(self, piece: ArtworkPiece) -> bool:
        shape, side = self.artwork.shape, side_of(self.artwork.shape)
        return bool(
            piece.colour == INK
            and side**2 / SMALLEST_ISLAND <= piece.filled.area <= side**2 / LARGEST_ISLAND
            and LONGEST_ISLAND * side_of(piece.area) < side
            and not shapely.dwithin(shape.boundary, piece.area, side // RIM + 0.0003)
        )

    def _on_ink(self, piece: ArtworkPiece) -> bool:
        """Return whether it is only a dark field, showing through the eye of a white letter."""
        around = [each for each in self.fields if each.filled.contains_properly(piece.area)]
        return bool(around) and around[-1].colour == INK


def in_pen(colour: str) -> str:
    return INK if _brightness(colour) < PEN_INK else PAPER


def _shade_of_ink(colour: str) -> str:
    return colour if in_pen(colour) == INK else PAPER


def _brightness(colour: str) -> int:
    red, green, blue = bytes.fromhex(colour[1:])
    return (3 * red + 6 * green + blue) // 10
