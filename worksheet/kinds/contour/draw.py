"""Inks a contour maze: thin walls along its lanes, and bold ones on the drawing's own lines."""

from collections import defaultdict
from functools import cached_property

import numpy as np
import shapely

from worksheet.engine.geometry import UNIT, Line
from worksheet.engine.paper.pinches import narrowest_pinch
from worksheet.engine.polygons import (
    line_of,
    linestrings,
    polygon_from,
    polygons_of,
    rings_of,
    rounded,
)
from worksheet.kinds.contour.build.guides import PITCH
from worksheet.kinds.contour.build.maze import ContourMaze
from worksheet.kinds.contour.build.plane import Plane
from worksheet.kinds.contour.build.sizes import THIN
from worksheet.kinds.contour.build.vectors import as_points
from worksheet.kinds.contour.heavy_walls import stood_back
from worksheet.kinds.contour.penwork import strokes, without_stubs
from worksheet.render.colours import as_drawn, as_line, as_tint, fills, lightness
from worksheet.render.linework import ROUTE_GREY, Layers, Linework
from worksheet.render.marks import BLACK, WHITE, Colour, Fill, Mark, Stroke

BOLDER = 1.6, 1.25
"""How much heavier `walls=bold` makes the thin walls and the bold ones."""
TOLERANCE = 5
SPREAD, SPECK = 8, 0.1 * UNIT**2
"""How far toner spreads, and the largest area that is a speck."""
PALE = 0.8
"""In grey a lighter island is white, or it would pass for floor."""
DARK, FAIRLY_DARK, SMALL = 0.45, 0.56, 0.022
"""In black an island is filled in if it is dark, or fairly dark and a small part of the whole."""


class Contours(Linework):
    maze: ContourMaze
    is_same_at_any_size = True

    @cached_property
    def walls(self) -> list[Stroke]:
        """The thin walls, then the borders with the outline."""
        thin, borders = self.maze.walls_by_weight()
        outline = self.maze.outer_walls()
        floor_edge = {point for line in self.maze.board.outline for point in line}
        thin = without_stubs(thin, floor_edge | _ends(borders))
        borders = without_stubs(borders, floor_edge | _ends(thin), 0.4 * UNIT, 0.4 * UNIT)
        lines = strokes(thin, floor_edge | _ends(borders))
        borders = _merged(borders) + outline
        if self.pen.bold:
            lines = stood_back(lines, self.maze.guide, THIN, self._thin)
            borders = stood_back(borders, self.maze.guide, self.maze.board.bold, self._bold)
        return [Stroke(_plainer(lines), self._thin), Stroke(_plainer(borders), self._bold)]

    @property
    def _thin(self) -> float:
        return THIN * (BOLDER[0] if self.pen.bold else 1)

    @property
    def _bold(self) -> float:
        return self.maze.board.bold * (BOLDER[1] if self.pen.bold else 1)

    @property
    def usual_white(self) -> float:
        return PITCH - self._thin

    @cached_property
    def narrowest_white(self) -> float:
        """The least between the ink on the route's left and that on its right."""
        if self.maze.board.clearing:
            return narrowest_pinch(self.maze, [(each.lines, each.width) for each in self.walls])
        rim, route = self.maze.board.rim, self.maze.route()
        floor_edge = self.maze.outer_walls()[0]
        is_turned = rim[self.maze.start].gap < rim[self.maze.end].gap
        one_side = polygon_from(
            [(*route, *(floor_edge[::-1] if is_turned else floor_edge), route[0])]
        )
        shapely.prepare(one_side)
        lines = linestrings([line for stroke in self.walls for line in stroke.lines])
        widths = np.array([stroke.width for stroke in self.walls for _ in stroke.lines])
        middles = shapely.line_interpolate_point(lines, 0.5, normalized=True)
        is_inside = shapely.contains(one_side, middles)
        # The two halves of the outline come just before the islands.
        first = len(lines) - len(self.maze.board.outline) - 1
        is_inside[first : first + 2] = True, False
        points, owners = shapely.get_coordinates(lines, return_index=True)
        is_joined = owners[1:] == owners[:-1]
        parts = shapely.linestrings(np.stack([points[:-1], points[1:]], axis=1)[is_joined])
        is_inside, widths = is_inside[owners[1:][is_joined]], widths[owners[1:][is_joined]]
        tree, reach = shapely.STRtree(parts[~is_inside]), 0.9 * UNIT
        while not tree.query(parts[is_inside], "dwithin", reach).size:
            reach *= 2
        # Two bold walls can be further apart than two thin ones, and still leave less white.
        near = tree.query(parts[is_inside], "dwithin", reach + self._bold - self._thin)
        apart = shapely.distance(parts[is_inside][near[0]], parts[~is_inside][near[1]])
        return float((apart - (widths[is_inside][near[0]] + widths[~is_inside][near[1]]) / 2).min())

    def route(self) -> list[Mark]:
        """A copier may drop the grey or blacken it; no wall is ever a row of dots."""
        route = _plainer([self.maze.route()])
        return [
            Stroke(route, 0.26 * UNIT, ROUTE_GREY),
            Stroke(route, 0.19 * UNIT, BLACK, 0.4 * UNIT),
        ]

    def under_route(self) -> Layers:
        if self.pen.colour == "none":
            return {}
        floors = self._painted(is_floor=True)
        return {
            "Tint": [Fill(rings, as_tint(colour, self.pen.colour)) for colour, _, rings in floors]
        }

    def over_route(self) -> Layers:
        return {
            "Decoration": [*self._islands(), self._chinks(), *self._decoration()],
            "Walls": [*self.walls, self._specks()],
        }

    def _painted(self, is_floor: bool) -> list[tuple[Colour, str, list[Line]]]:
        """Returns the colour, the role and the rings of what shows of each patch."""
        layout, faces = self.maze.board.layout, defaultdict(list)
        for face, piece in layout.pieces.items():
            if piece.is_floor == is_floor:
                faces[piece.colour, "" if is_floor else piece.role].append(face)
        return [(*key, _rings(layout.mosaic, members)) for key, members in faces.items()]

    def _islands(self) -> list[Mark]:
        marks: list[Mark] = [
            Fill(rings, BLACK if role == "line" else self._solid(colour, rings))
            for colour, role, rings in self._painted(is_floor=False)
        ]
        lines = _plainer(list(map(as_points, self.maze.board.layout.bare_lines)))
        return [*marks, Stroke(lines, self._bold)]

    def _solid(self, colour: Colour, rings: list[Line]) -> Colour:
        if self.pen.colour == "none":
            largest = max((polygon_from([ring]).area for ring in rings if len(ring) > 3), default=0)
            is_small = largest < SMALL * max(self.maze.board.size) ** 2
            return BLACK if lightness(colour) < (FAIRLY_DARK if is_small else DARK) else WHITE
        if self.pen.colour == "grey" and lightness(colour) > PALE:
            return WHITE
        return as_drawn(colour, self.pen.colour)

    @cached_property
    def _floor(self) -> shapely.Geometry:
        floor = polygon_from(
            [ring for ring in _plainer(list(self.maze.board.outline)) if len(ring) > 3]
        )
        return floor if floor.is_valid else shapely.make_valid(floor, method="structure")

    @cached_property
    def _floor_edge(self) -> shapely.Geometry:
        floor = self._floor.buffer(4 * TOLERANCE, join_style="bevel")
        shapely.prepare(floor)
        return floor

    def _decoration(self) -> list[Mark]:
        """Returns what lies off the floor. On it, a line could pass for a wall."""
        marks: list[Mark] = []
        width, floor = 0.62 * self._bold, self._floor_edge
        for points, colour, filled in self.maze.board.picture.decoration:
            line = shapely.linestrings(points)
            shown = line.difference(floor) if floor.intersects(line) else line
            if shown.length < line.length / 2:
                continue
            if filled:
                area = shapely.make_valid(shapely.polygons(points)).difference(floor)
                marks += fills(area, self._solid(colour, [rounded(points)]))
            parts = [line_of(part) for part in shapely.get_parts(shown) if part.length > UNIT / 8]
            marks.append(
                Stroke(parts, width, BLACK if filled else as_line(colour, self.pen.colour))
            )
        return marks

    def _chinks(self) -> Fill:
        """Returns ink for the slivers of white that bold lines shut off where they nearly touch."""
        plane = self.maze.board.layout.plane
        return Fill(_rings(plane, self.maze.board.layout.chinks))

    def _specks(self) -> Fill:
        """Returns ink for the specks of white that bold lines trap in a notch or along a mouth."""
        reach = self._bold / 2 + SPREAD
        lines = shapely.multilinestrings(linestrings(self.walls[1].lines))
        inked = polygons_of(lines.buffer(reach, quad_segs=2))
        holes = [shapely.Polygon(ring) for part in inked for ring in part.interiors]
        specks = [hole.buffer(reach, quad_segs=2) for hole in holes if hole.area < SPECK]
        layout = self.maze.board.layout
        mouths = _rings(
            layout.mosaic, [f for f, each in layout.pieces.items() if each.role == "line"]
        )
        mouths = [ring for ring in mouths if self._floor_edge.intersects(shapely.linestrings(ring))]
        return Fill([*(rings[0] for rings in rings_of(specks)), *mouths])


def _rings(plane: Plane, faces: list[int]) -> list[Line]:
    """Returns the edge of these faces together. Its holes run the other way round."""
    is_own = np.isin(plane.faces, faces)
    edges = np.flatnonzero(is_own & ~is_own[plane.edges ^ 1])
    if not len(edges):
        return []
    edge = Plane(np.stack([plane.tails[edges], plane.heads[edges]], axis=1))
    cycles = np.unique(edge.cycles[::2]).tolist()
    return _plainer([as_points(edge.points(edge.ring(cycle))) for cycle in cycles])


def _ends(lines: list[Line]) -> set[tuple[int, int]]:
    return {line[end] for line in lines for end in (0, -1)}


def _merged(lines: list[Line]) -> list[Line]:
    if not lines:
        return []
    whole = shapely.line_merge(shapely.multilinestrings(linestrings(lines)))
    return list(map(line_of, shapely.get_parts(whole)))


def _plainer(lines: list[Line]) -> list[Line]:
    """Returns the lines without the points that no eye would miss, to keep files small."""
    if not lines:
        return []
    plain = shapely.simplify(linestrings(lines), TOLERANCE, preserve_topology=False)
    points, ends = line_of(plain), np.cumsum(shapely.get_num_coordinates(plain)).tolist()
    return [points[start:end] for start, end in zip([0, *ends], ends, strict=False)]
