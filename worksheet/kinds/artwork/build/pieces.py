"""An upload's artwork as it is seen: pieces of one colour, which do not overlap."""

from collections import defaultdict
from collections.abc import Callable
from itertools import dropwhile, groupby
from typing import NamedTuple

import shapely

from worksheet.engine.polygons import areas_of
from worksheet.engine.shapes.artwork_payload import Artwork

PAPER = "#ffffff"
SPECKS_IN_SQUARE = 8000
"""A piece is a speck if so many would fit in the picture's square."""


class ArtworkPiece(NamedTuple):
    area: shapely.Polygon
    colour: str

    @property
    def filled(self) -> shapely.Polygon:
        return shapely.Polygon(self.area.exterior)


def pieces_of(artwork: Artwork, seen_as: Callable[[str], str] = str) -> list[ArtworkPiece]:
    """Return all but the specks, with each before those that lie in its holes.

    Colours for which `seen_as` gives the same answer count as one.
    """
    bare, shown = artwork.shape, defaultdict(list)
    # Paper that lies on nothing but paper need not be cut out.
    patches = list(dropwhile(lambda patch: seen_as(patch.colour) == PAPER, artwork.on_maze))
    for colour, alike in groupby(reversed(patches), lambda patch: seen_as(patch.colour)):
        area = _together([patch.area for patch in alike])
        shown[colour].append(areas_of(shapely.intersection(area, bare, grid_size=1)))
        bare = areas_of(shapely.difference(bare, area, grid_size=1))
    shown[PAPER].append(bare)
    pieces = [
        ArtworkPiece(part, colour)
        for colour, areas in shown.items()
        for part in _together(areas).geoms
    ]
    least = side_of(artwork.shape) ** 2 / SPECKS_IN_SQUARE
    sizeable = [piece for piece in pieces if piece.area.area >= least]
    return sorted(sizeable, key=lambda piece: (-piece.filled.area, piece.area.bounds))


def _together(areas: list[shapely.MultiPolygon]) -> shapely.MultiPolygon:
    return areas_of(shapely.union_all(areas, grid_size=1) if areas[1:] else areas[0])


def side_of(shape: shapely.Geometry) -> int:
    left, top, right, bottom = map(float, shape.bounds)
    return round(max(right - left, bottom - top))


def stroke_of(shape: shapely.Geometry) -> int:
    """Return about how wide the shape is, if it is thought of as a line."""
    return int(2 * round(shape.area) // max(1, round(shape.length)))
