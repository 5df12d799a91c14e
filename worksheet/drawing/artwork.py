"""An upload's own artwork: pale under walls, and stronger on the body of winding paths.

It goes on across the paths, so that no letter is cut. A copier may drop pale greys, so in grey
its main edges are rows of fine black dots, which no wall ever is.
"""

from functools import cached_property

import shapely

from worksheet.drawing.colours import as_body, as_drawn, edges, faded, fills, lightness
from worksheet.drawing.linework import Layers, Linework
from worksheet.drawing.marks import BLACK, WHITE, Mark, Stroke
from worksheet.drawing.paths import Paths
from worksheet.drawing.walls import Walls
from worksheet.geometry import UNIT
from worksheet.pictures.artwork import Artwork
from worksheet.polygons import areas_of, line_of

UNDER_WALLS, ON_PATHS, ON_BODY = (0.7, 1), (0.87, 1), (0.6, 0.86)
"""The greys that its darkest colour and white become."""
STRENGTH_UNDER_WALLS, STRENGTH_ON_PATHS = 0.42, 0.17
"""Of its colours, where it is printed in full."""
PALEST_DARK = 0.6
DARK = 0.62
"""Of the way from its darkest colour to white."""
DOT_MM, DOT_SPACING_MM, LOOSE_EDGE_MM = 0.3, 0.75, 0.2


class _OnArtwork(Linework):
    @property
    def _artwork(self) -> Artwork:
        assert isinstance(self.pen.painting, Artwork)
        return self.pen.painting

    @cached_property
    def _floor(self) -> shapely.Geometry:
        outer, *holes = self.maze.board.outline
        return areas_of(shapely.make_valid(shapely.Polygon(outer, holes)))

    def _mm(self, length: float) -> float:
        return length * UNIT / self.cell_mm

    def _level(self, colour: str) -> float:
        """From 0 for its darkest colour to 1 for white, so that a pastel picture shows too."""
        darkest = min([PALEST_DARK, *(lightness(each.colour) for each in self._artwork.patches)])
        return (lightness(colour) - darkest) / (1 - darkest)

    def _grey(self, colour: str, greys: tuple[float, float]) -> str:
        return faded(BLACK, 1 - greys[0] - self._level(colour) * (greys[1] - greys[0]))

    def _pale(self, strength: float, greys: tuple[float, float]) -> list[Mark]:
        """The whole of it, on the floor."""
        if self.pen.colour == "none":
            return []
        is_full = self.pen.colour == "full"
        return [
            fill
            for area, colour, _ in self._artwork.patches
            for fill in fills(
                area.intersection(self._floor),
                faded(colour, strength) if is_full else self._grey(colour, greys),
            )
        ]

    def _dots(self) -> list[Mark]:
        if self.pen.colour != "grey":
            return []
        dark = shapely.MultiPolygon()
        for area, colour, _ in self._artwork.patches:
            dark = dark.union(area) if self._level(colour) < DARK else dark.difference(area)
        # Along the outline they would only roughen the wall.
        clear = self._floor.buffer(-self._mm(1), quad_segs=2)
        parts = shapely.get_parts(areas_of(dark).boundary.intersection(clear))
        lines = [line_of(each) for each in parts if each.length > self._mm(2 * DOT_SPACING_MM)]
        return [Stroke(lines, self._mm(DOT_MM), BLACK, self._mm(DOT_SPACING_MM))] if lines else []

    def _beside(self) -> list[Mark]:
        """Whatever is not on the floor, at full strength: lettering, and tips that hold no path."""
        artwork, setting = self._artwork, self.pen.colour
        lost = shapely.get_parts(artwork.shape.difference(self._floor))
        tips = lost[shapely.area(lost) > self._mm(0.3) * shapely.length(lost)]
        beside = shapely.union_all([artwork.loose.difference(self._floor), *tips])
        if beside.is_empty:
            return []
        marks: list[Mark] = [
            fill
            for area, colour, _ in (artwork.patches if setting != "none" else ())
            for fill in fills(area.intersection(beside), as_drawn(colour, setting))
        ]
        return [*marks, Stroke(edges(beside), self._mm(LOOSE_EDGE_MM))]


class WallsOnArtwork(_OnArtwork, Walls):
    def under_route(self) -> Layers:
        marks = [*self._pale(STRENGTH_UNDER_WALLS, UNDER_WALLS), *self._dots()]
        return {"Tint": marks} if marks else {}

    def over_route(self) -> Layers:
        return {"Decoration": self._beside(), "Walls": list(self.walls)}


class PathsOnArtwork(_OnArtwork, Paths):
    def under_route(self) -> Layers:
        marks = self._pale(STRENGTH_ON_PATHS, ON_PATHS)
        return {"Tint": marks} if marks else {}

    def over_route(self) -> Layers:
        body: list[Mark] = [*fills(self._solid, self._on_body(WHITE))]
        for area, colour, _ in self._artwork.patches if self.pen.colour != "none" else ():
            body += fills(area.intersection(self._solid), self._on_body(colour))
        return {"Walls": [*body, *self.walls], "Decoration": [*self._dots(), *self._beside()]}

    def _on_body(self, colour: str) -> str:
        if self.pen.colour == "grey":
            return self._grey(colour, ON_BODY)
        return as_body(faded(colour, 0.75), self.pen.colour)
