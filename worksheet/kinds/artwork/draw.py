"""An upload's own artwork: pale under walls, and stronger on the body of winding paths.

It goes on across the paths, so that no letter is cut. A copier may drop pale greys, so unless
it is in colour its main edges are also rows of fine black dots, which no wall ever is.
"""

from collections.abc import Callable
from functools import cached_property

import shapely

from worksheet.engine.geometry import UNIT, Line, circle
from worksheet.engine.polygons import areas_of, line_of, polygon_from, rings_of
from worksheet.engine.shapes.artwork_payload import Artwork
from worksheet.kinds.artwork.build.pen_drawing import PEN
from worksheet.kinds.contour.draw import Contours
from worksheet.kinds.stones.draw import Stones
from worksheet.kinds.winding.draw import Paths
from worksheet.render.colours import as_body, as_drawn, as_line, faded, fills, lightness
from worksheet.render.linework import Layers, Linework
from worksheet.render.marks import BLACK, WHITE, Colour, Fill, Mark, Stroke
from worksheet.render.walls import Walls

UNDER_WALLS, ON_PATHS, ON_BODY = (0.7, 1), (0.9, 1), (0.6, 0.85)
"""The greys that its darkest colour and white become."""
UNDER_CONTOURS = (0.82, 1)
"""Paler, because a drawn line runs on across the doors in its own wall."""
FULL_UNDER_WALLS, FULL_ON_PATHS, FULL_ON_BODY = 0.42, 0.2, 0.75
"""The strength of the artwork's own colours in each place, when it prints in full colour."""
DOT_MM, DOT_SPACING_MM = 0.32, 0.8
LOOSE_EDGE_MM = 0.2
DOORWAY = 0.33 * UNIT
LEAST_SHARE = 0.04
"""The least share of the picture that a colour needs to count as its lightest."""
MOST_STRETCH = 2.5


def levels(artwork: Artwork) -> dict[Colour, float]:
    """Return each colour's grey, from 0 for the darkest to 1 for paper.

    The greys are spread so that a pastel picture shows, and a dark one of a single colour does not
    waste toner.
    """
    patches, area = artwork.on_maze, artwork.shape.area
    lights = {each.colour: lightness(each.colour) for each in patches} | {WHITE: 1}
    common = [lights[each.colour] for each in patches if each.area.area > LEAST_SHARE * area]
    is_covered = sum(each.area.area for each in patches) > (1 - LEAST_SHARE) * area
    lightest = max(common) if common and is_covered else 1
    top = 0.5 + lightest / 2
    stretch = min(MOST_STRETCH, top / max(lightest - min(lights.values()), 0.01))
    return {colour: min(1, top + stretch * (own - lightest)) for colour, own in lights.items()}


class _OnArtwork(Linework):
    is_same_at_any_size = False

    @property
    def _artwork(self) -> Artwork:
        assert isinstance(self.pen.painting, Artwork)
        return self.pen.painting

    @cached_property
    def _levels(self) -> dict[Colour, float]:
        return levels(self._artwork)

    def _mm(self, length: float) -> float:
        return length * UNIT / self.cell_mm

    def _grey(self, colour: Colour, greys: tuple[float, float]) -> Colour:
        darkest, lightest = greys
        return faded(BLACK, 1 - darkest - self._levels[colour] * (lightest - darkest))

    def _pale(self, strength: float, greys: tuple[float, float]) -> list[Mark]:
        is_full = self.pen.colour == "full"
        return [
            fill
            for area, colour, _ in (self._artwork.on_maze if self.pen.colour != "none" else ())
            for fill in fills(
                area, faded(colour, strength) if is_full else self._grey(colour, greys)
            )
        ]

    @property
    def _dotted(self) -> shapely.Geometry:
        if self.pen.colour == "full":
            return shapely.MultiLineString()
        artwork = self._artwork
        # A letter's own edge runs on across the end of each bridge.
        return (
            artwork.edges.union(artwork.shape.boundary) if artwork.is_lettering else artwork.edges
        )

    def _pen_lines(self, clip: Callable[[shapely.Geometry], shapely.Geometry]) -> list[Mark]:
        """Return a pen drawing's ink at full strength, once `clip` has taken it off the floor."""
        return [
            fill
            for area, colour, role in self._artwork.patches
            if role == PEN
            for fill in fills(areas_of(clip(area)), as_line(colour, self.pen.colour))
        ]

    def _pen_lines_off_floor(self) -> list[Mark]:
        floor = shapely.make_valid(polygon_from(self.maze.board.outline))
        ways_in = shapely.MultiLineString([(way.middle, way.far) for way in self.maze.openings])
        kept_clear = floor.union(ways_in.buffer(DOORWAY))
        return self._pen_lines(lambda ink: ink.difference(kept_clear))

    def _dots(self, edges: shapely.Geometry) -> list[Mark]:
        parts = shapely.get_parts(edges)
        lines = [line_of(each) for each in parts if each.length > self._mm(2 * DOT_SPACING_MM)]
        return [Stroke(lines, self._mm(DOT_MM), BLACK, self._mm(DOT_SPACING_MM))] if lines else []

    def _beside(self) -> list[Mark]:
        """Return the loose ink at full strength, edged like any part that holds no path."""
        setting = self.pen.colour
        marks: list[Mark] = [
            fill
            for area, colour, role in self._artwork.patches
            if role == "loose" and setting != "none"
            for fill in fills(area, as_drawn(colour, setting))
        ]
        return [*marks, Stroke(self._loose_edges, self._mm(LOOSE_EDGE_MM))]

    @property
    def _loose_edges(self) -> list[Line]:
        return [line for line, _ in self.maze.board.decoration]

    def _under_walls(self, greys: tuple[float, float]) -> Layers:
        marks = [*self._pale(FULL_UNDER_WALLS, greys), *self._dots(self._dotted)]
        # A drawing's own outline would seem to bar the openings.
        ends = (opening.middle for opening in self.maze.openings)
        doorways = Fill([circle(end, DOORWAY, 24) for end in ends], WHITE)
        return {"Tint": [*marks, doorways]} if marks else {}


class WallsOnArtwork(_OnArtwork, Walls):
    def under_route(self) -> Layers:
        return self._under_walls(UNDER_WALLS)

    def over_route(self) -> Layers:
        beside = [*self._beside(), *self._pen_lines_off_floor()]
        return {"Decoration": beside, "Walls": list(self.walls)}


class ContoursOnArtwork(_OnArtwork, Contours):
    def under_route(self) -> Layers:
        return self._under_walls(UNDER_CONTOURS)

    @property
    def _loose_edges(self) -> list[Line]:
        return [ring for rings in rings_of(self._artwork.loose.geoms) for ring in rings]

    def _decoration(self) -> list[Mark]:
        return [*self._beside(), *self._pen_lines_off_floor()]


class PathsOnArtwork(_OnArtwork, Paths):
    def under_route(self) -> Layers:
        marks = [*self._pale(FULL_ON_PATHS, ON_PATHS), *self._dots(self._dotted)]
        return {"Tint": marks} if marks else {}

    def over_route(self) -> Layers:
        body: list[Mark] = [*fills(self._solid, self._on_body(WHITE))]
        for area, colour, _ in self._artwork.on_maze if self.pen.colour != "none" else ():
            body += fills(area.intersection(self._solid), self._on_body(colour))
        dots = self._dots(self._dotted.intersection(self._solid))
        off_paths = self._solid.union(self._artwork.loose)
        lines = self._pen_lines(off_paths.intersection)
        return {"Walls": [*body, *self.walls], "Decoration": [*dots, *self._beside(), *lines]}

    def _on_body(self, colour: Colour) -> Colour:
        if self.pen.colour == "grey":
            return self._grey(colour, ON_BODY)
        return as_body(faded(colour, FULL_ON_BODY), self.pen.colour)


class StonesOnArtwork(_OnArtwork, Stones):
    def _background(self) -> list[Mark]:
        under = [*self._pale(FULL_ON_BODY, ON_BODY), *self._beside()]
        return [*under, *self._pen_lines(lambda ink: ink)]

    def _details(self) -> list[Mark]:
        return []
