"""Winding paths: the body less the paths, as real polygons, filled and edged in black."""

from functools import cached_property

import shapely

from worksheet.engine.geometry import UNIT, Line
from worksheet.engine.polygons import linestrings, polygon_from, polygons_of, rings_of
from worksheet.engine.shapes.painting import Painting
from worksheet.kinds.winding.build.maze import WindingBoard
from worksheet.kinds.winding.build.site_graph import PATH_WIDTH
from worksheet.render.colours import as_body, detail_marks, fills, flourish_marks
from worksheet.render.linework import Layers, Linework
from worksheet.render.marks import Fill, Mark, Stroke

EDGE, BOLD_EDGE = 0.055 * UNIT, 0.09 * UNIT
FILLET = 0.075 * UNIT
"""The radius of the body's tip where two paths meet."""
RAIL = 5
SLACK = 3
"""An allowance for the white that rounding and straight-sided curves take away."""


class Paths(Linework):
    is_same_at_any_size = True

    @property
    def _edge(self) -> float:
        return BOLD_EDGE if self.pen.bold else EDGE

    @property
    def _painting(self) -> Painting:
        assert self.pen.painting, "winding paths always have a body to paint"
        return self.pen.painting

    @cached_property
    def _solid(self) -> shapely.Geometry:
        board = self.maze.board
        ways = [door.line for door in board.doors.values()]
        entrances = [(board.anchors[cell], way.middle, way.near) for cell, way in board.rim.items()]
        middles = shapely.line_merge(shapely.multilinestrings(linestrings([*ways, *entrances])))
        reach = (PATH_WIDTH + self._edge) / 2 + SLACK
        paths = middles.buffer(reach + FILLET).buffer(-FILLET).simplify(1, preserve_topology=False)
        assert isinstance(board, WindingBoard)
        solids = list(map(polygon_from, board.parts))
        if board.ribbons:
            # Between letters the path has bare edges, and no body.
            solids.append(shapely.multilinestrings(linestrings(ways)).buffer(reach + RAIL))
        return shapely.union_all(solids).difference(paths)

    @cached_property
    def _parts(self) -> list[tuple[Line, ...]]:
        return rings_of(polygons_of(self._solid))

    @property
    def body(self) -> list[Line]:
        return [ring for rings in self._parts for ring in rings]

    @property
    def walls(self) -> list[Stroke]:
        return [Stroke(self.body, self._edge)]

    @property
    def usual_white(self) -> float:
        return PATH_WIDTH

    def over_route(self) -> Layers:
        setting, patches = self.pen.colour, self._painting.patches
        base = as_body(patches[0].colour, setting)
        walls: list[Mark] = [Fill([outer], base, holes) for outer, *holes in self._parts]
        for area, colour, role in patches[1:] if setting != "none" else ():
            if role in ("body", "paint"):
                walls += fills(
                    area.intersection(self._solid), as_body(colour, setting, patches[0].colour)
                )
        return {"Walls": [*walls, *self.walls], "Decoration": self._details()}

    def _details(self) -> list[Mark]:
        """Return the marks for the holes, the features and whatever lies loose round the body."""
        painting, setting, board = self._painting, self.pen.colour, self.maze.board
        assert isinstance(board, WindingBoard)
        holes = [] if painting.is_lettering else board.outline[1:]
        eyes = shapely.MultiPolygon(list(map(shapely.Polygon, holes)))
        visited = shapely.MultiPolygon([polygon_from(rings[:1]) for rings in board.parts])
        loose = [
            fill
            for area, colour, role in painting.patches
            for part in (area.geoms if painting.is_lettering else ())
            if role == "loose" or not visited.contains(part.point_on_surface())
            for fill in fills(part, as_body(colour, setting))
        ]
        in_eyes = [
            patch._replace(area=patch.area.intersection(eyes))
            for patch in painting.patches
            if patch.role in ("hole", "paint")
        ]
        features = [patch for patch in painting.patches if patch.role in ("feature", "line")]
        return [
            *detail_marks([*in_eyes, *features], setting, 0.7 * EDGE),
            *loose,
            Stroke(holes, self._edge),
            *flourish_marks(painting.coloured(board.decoration), setting, EDGE),
        ]
