"""A word's winding paths, drawn so that the letters stand out and the links between them do not."""

from functools import cached_property

import numpy as np
import shapely

from worksheet.engine.geometry import UNIT, Line
from worksheet.engine.polygons import line_of, linestrings, polygon_from
from worksheet.kinds.winding.build.maze import WindingBoard
from worksheet.kinds.winding.build.site_graph import PATH_WIDTH
from worksheet.kinds.winding.draw import RAIL, SLACK, Paths
from worksheet.render.colours import as_body, faded, fills
from worksheet.render.linework import Layers
from worksheet.render.marks import Colour, Mark, Stroke

OUTLINE, PATH_EDGE = 1.9, 0.55
"""Shares of the usual edge."""
FINEST_MM = 0.3
GREYS = ("#bcbcbc", "#c6c6c6")
"""Letters take these in turn."""
FLOOR = 0.52
"""The strength of a letter's colour on its paths, where a crayon must show."""
RAIL_GREY, DASH = "#b0b0b0", 0.14 * UNIT
"""A link's edge is an unbroken grey line. Black dashes on it last through a copier."""
ROUNDING, BY_A_LETTER = 3, 0.03 * UNIT


class PathsInLetters(Paths):
    """Each letter has a heavy outline and a tinted floor. A link is white, between dashed lines."""

    is_same_at_any_size = False

    @property
    def _board(self) -> WindingBoard:
        assert isinstance(self.maze.board, WindingBoard)
        return self.maze.board

    @cached_property
    def walls(self) -> list[Stroke]:
        """The paths' edges in the letters, their edges on the links, and the letters' outlines."""
        if not self._board.ribbons:
            return super().walls
        fine = min(self._edge, max(PATH_EDGE * self._edge, FINEST_MM * UNIT / self.cell_mm))
        edges, letters = linestrings(self.body), self._shape.buffer(BY_A_LETTER)
        return [
            Stroke(_lines(shapely.intersection(edges, letters)), fine),
            Stroke(_lines(shapely.difference(edges, letters)), fine, RAIL_GREY),
            Stroke(self._outlines(), OUTLINE * self._edge),
        ]

    @cached_property
    def _shape(self) -> shapely.Geometry:
        return shapely.union_all(list(map(polygon_from, self._board.parts)))

    def _dashes(self) -> Stroke:
        """Return dashes along the links. A rail is a sliver, and only its outer side is used."""
        ways = shapely.multilinestrings(linestrings(list(self._board.door_lines.values())))
        rails = ways.buffer((PATH_WIDTH + self._edge) / 2 + SLACK + RAIL).boundary
        rails = rails.difference(self._shape)
        dashes = []
        for rail in shapely.get_parts(shapely.line_merge(rails)):
            steps = 2 * round(rail.length / (2 * DASH)) + 1
            ends = shapely.line_interpolate_point(rail, np.linspace(0, rail.length, steps + 1))
            dashes += np.rint(shapely.get_coordinates(ends)).astype(int).reshape(-1, 2, 2).tolist()
        return Stroke([tuple(map(tuple, dash)) for dash in dashes], self.walls[0].width)

    def _outlines(self) -> list[Line]:
        """Return lines that stop short of each path, so that their ends take none of its width."""
        paths = self._shape.difference(self._solid.buffer(ROUNDING))
        kept = self._shape.boundary.difference(paths.buffer((OUTLINE - 1) * self._edge / 2))
        return _lines(shapely.line_merge(kept))

    def under_route(self) -> Layers:
        if self.pen.colour == "none" or not self._board.ribbons:
            return {}
        floors = (fills(area, faded(colour, FLOOR)) for area, colour in self._letters())
        return {"Tint": [fill for each in floors for fill in each]}

    def over_route(self) -> Layers:
        if not self._board.ribbons:
            return super().over_route()
        bodies: list[Mark] = []
        for area, colour in self._letters():
            bodies += fills(area.intersection(self._solid), colour)
        return {"Walls": [*bodies, *self.walls, self._dashes()], "Decoration": self._details()}

    def _letters(self) -> list[tuple[shapely.Geometry, Colour]]:
        """Return each letter's strokes, with the colour that they print in."""
        patches = [each for each in self._painting.patches if each.role == "body"]
        if self.pen.colour == "grey":
            return [(each.area, GREYS[place % len(GREYS)]) for place, each in enumerate(patches)]
        return [(each.area, as_body(each.colour, self.pen.colour)) for each in patches]


def _lines(cut: shapely.Geometry) -> list[Line]:
    return [line_of(part) for part in shapely.get_parts(cut) if part.length]
