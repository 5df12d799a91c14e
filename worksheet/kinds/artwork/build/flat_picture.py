"""An upload's artwork as the regions and islands of a contour maze."""

import numpy as np
import shapely

from worksheet.engine.polygons import areas_of, line_of, thick_line
from worksheet.engine.shapes.artwork_payload import Artwork
from worksheet.kinds.artwork.build.pieces import PAPER, ArtworkPiece, pieces_of, side_of, stroke_of
from worksheet.kinds.contour.build.picture import DrawnLine, FlatPatch, FlatPicture
from worksheet.kinds.contour.build.vectors import integers

MOST_PIECES, MOST_ISLANDS = 90, 14
"""More pieces are a photograph's shading, and more islands are lettering or a pattern."""
MOST_IN_A_SKETCH = 7
# Each of these lengths goes so many times into the picture's longer side.
NARROWEST_REGION, LONGEST_ISLAND, RIM, STEP, LEAST_OVERLAP, FINEST_MARK = 22, 3, 60, 90, 120, 120
SMALLEST_ISLAND, LARGEST_ISLAND = 8000, 60
"""The same for areas, in the picture's square."""
INK = "#000000"
DARK, PEN_INK = 80, 190
"""Brightness out of 255. Darker colours are ink: in any picture, and in a pen drawing."""


def flat_picture(artwork: Artwork) -> FlatPicture | None:
    """Return None unless the maze is one shape in a few flat colours."""
    shape = artwork.shape
    if len(shape.geoms) != 1 or len(pieces := _pieces(artwork)) > MOST_PIECES:
        return None
    side = side_of(shape)
    fields, islands = _fields(pieces, side), _islands(pieces, artwork)
    rest = [piece for piece in pieces if piece not in islands]
    roomy = [piece for piece in rest if piece in fields]
    lines = [piece for piece in rest if piece not in roomy and 2 * side_of(piece.area) > side]
    # Regions grow over the drawn lines between them, so that each line becomes one wall.
    reach = max([side // LEAST_OVERLAP, *(5 * stroke_of(each.area) // 4 for each in lines)])
    zones = [
        FlatPatch(grown(piece.filled, reach, side // STEP), f"zone {number}", "zone")
        for number, piece in enumerate(roomy)
    ]
    solids = [FlatPatch(piece.area, piece.colour, "island") for piece in islands]
    beside = [
        DrawnLine(integers(line_of(part.exterior)), PAPER, filled=True)
        for part in artwork.loose.geoms
    ]
    return FlatPicture((FlatPatch(shape, PAPER), *zones, *solids), (), tuple(beside))


def dark_features(artwork: Artwork) -> list[ArtworkPiece]:
    """Return the eyes, the mouth and the like, or nothing if the picture is not in flat colours."""
    if artwork.shape.is_empty or len(pieces := _pieces(artwork)) > MOST_PIECES:
        return []
    return _islands(pieces, artwork)


def _fields(pieces: list[ArtworkPiece], side: int) -> list[ArtworkPiece]:
    return [piece for piece in pieces if NARROWEST_REGION * stroke_of(piece.area) >= side]


def _islands(pieces: list[ArtworkPiece], artwork: Artwork) -> list[ArtworkPiece]:
    shape, side = artwork.shape, side_of(artwork.shape)
    fields = _fields(pieces, side)
    islands = [
        piece
        for piece in pieces
        if _is_island(piece, shape, side) and not _is_on_ink(piece, fields)
    ]
    if len(islands) > MOST_IN_A_SKETCH and pen_pieces(artwork):
        # Most of them are stray strokes. A sketch's face is its bold marks of one colour.
        marks = (each._replace(colour=in_pen(each.colour)) for each in pieces_of(artwork))
        bold = (each for each in marks if FINEST_MARK * stroke_of(each.area) >= side)
        islands = [each for each in bold if _is_island(each, shape, side)]
    return islands if len(islands) <= MOST_ISLANDS else []


def _pieces(artwork: Artwork) -> list[ArtworkPiece]:
    """Return the pieces with all ink as one, since a pen's line is traced in several shades."""
    return pen_pieces(artwork) or pieces_of(
        artwork, lambda colour: INK if _brightness(colour) < DARK else colour
    )


def pen_pieces(artwork: Artwork) -> list[ArtworkPiece]:
    """Return the pieces of ink and of paper, or nothing unless most of the shape is paper."""
    if sum(round(patch.area.area) for patch in artwork.on_maze) >= artwork.shape.area:
        return []
    drawn = pieces_of(artwork, in_pen)
    paper = sum(round(piece.area.area) for piece in drawn if piece.colour == PAPER)
    return drawn if 2 * paper > artwork.shape.area else []


def in_pen(colour: str) -> str:
    return INK if _brightness(colour) < PEN_INK else PAPER


def _brightness(colour: str) -> int:
    red, green, blue = bytes.fromhex(colour[1:])
    return (3 * red + 6 * green + blue) // 10


def _is_island(piece: ArtworkPiece, shape: shapely.MultiPolygon, side: int) -> bool:
    """Return whether it is a small dark feature, such as an eye or a mouth."""
    is_small = side**2 / SMALLEST_ISLAND <= piece.filled.area <= side**2 / LARGEST_ISLAND
    return bool(
        is_small
        and piece.colour == INK
        and LONGEST_ISLAND * side_of(piece.area) < side
        and not shapely.dwithin(shape.boundary, piece.area, side // RIM + 0.0003)
    )


def _is_on_ink(piece: ArtworkPiece, fields: list[ArtworkPiece]) -> bool:
    """Return whether it is only a dark field, showing through the eye of a white letter."""
    around = [each for each in fields if each.filled.contains_properly(piece.area)]
    return bool(around) and around[-1].colour == INK


def grown(area: shapely.Polygon, reach: int, step: int) -> shapely.MultiPolygon:
    """Return the area with a margin. shapely's `buffer` differs between its versions."""
    ring = integers(line_of(area.normalize().exterior))
    walked = np.cumsum(np.abs(np.diff(ring, axis=0)).sum(axis=1)) // max(1, step)
    corners = ring[1:][np.unique(walked, return_index=True)[1]].tolist()
    margin = thick_line(tuple(map(tuple, [*corners, corners[0]])), 2 * reach)
    return areas_of(shapely.union_all([area, margin], grid_size=1))
