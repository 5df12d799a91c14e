"""How thick a maze's walls print, and how much white they leave along its route."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely

from worksheet.engine.geometry import UNIT, Line, middle
from worksheet.engine.maze.maze import Maze
from worksheet.engine.paper.pinches import narrowest_pinch
from worksheet.engine.polygons import linestrings

Weighted = tuple[Sequence[Line], float]
"""Some walls, and the width of their ink in board units."""
BETWEEN_ROADS = 0.26 * UNIT
"""In a maze with bridges, each wall is two lines so far apart."""
SQUEEZED_ROAD, THINNEST_STRIP = 0.54 * UNIT, 0.02 * UNIT
"""Beside the outline those lines close up, as far as they can, to leave a path this wide."""


def wall_widths(cell_mm: float, bold: bool) -> tuple[float, float]:
    """Return the widths of an inner wall and of the outline, in cells."""
    if bold:
        inner = min(0.125, 2.4 / cell_mm)
        return inner, inner * 1.42
    inner = min(0.1, max(0.07, 0.3 / cell_mm), 1.3 / cell_mm)
    return inner, min(0.17, inner * 1.9)


def weigh_walls(maze: Maze, cell_mm: float, bold: bool) -> list[Weighted]:
    """Return the inner walls from the thinnest to the thickest, and then the outline."""
    inner, outer = (width * UNIT for width in wall_widths(cell_mm, bold))
    if maze.board.crossings:
        inner += BETWEEN_ROADS
    walls, widths = maze.inner_walls(), maze.board.wall_widths
    outline = (maze.outer_walls(), max(widths, default=outer))
    if not widths:
        return [(walls, inner), outline]
    by_width: dict[int, list[Line]] = defaultdict(list)
    for (a, b), line in zip(maze.cells_beside_walls(), walls, strict=True):
        by_width[(widths[a] + widths[b]) // 2].append(line)
    return [*((lines, width) for width, lines in sorted(by_width.items())), outline]


def narrowest_white(maze: Maze, walls: Sequence[Weighted]) -> float:
    """Return the least distance between the ink on the route's left and that on its right."""
    if maze.board.crossings:
        return _least_road_white(maze, walls)
    if maze.board.clearing:
        return narrowest_pinch(maze, walls)
    route, (one_half, other_half, *_) = maze.route(), maze.outer_walls()
    pairs = [(line, width) for lines, width in walls for line in lines]
    lines, widths = linestrings([line for line, _ in pairs]), np.array([w for _, w in pairs])
    turned = maze.board.rim[maze.start].gap < maze.board.rim[maze.end].gap
    one_side = shapely.Polygon([*route, *(one_half[::-1] if turned else one_half)])
    shapely.prepare(one_side)
    # A wall's ends can lie on the outline, which bounds this side, so its middle is tested.
    inside = shapely.contains_xy(one_side, [middle(line) for line, _ in pairs])
    for number, (line, _) in enumerate(pairs):
        if line in (one_half, other_half):
            inside[number] = line == one_half
    one, other = shapely.STRtree(lines[~inside]).query(lines[inside], "dwithin", UNIT)
    if not len(one):
        # A contour's corridor can be wider than a cell all the way, and has heavier walls.
        return float(UNIT - 2 * widths.max())
    apart = shapely.distance(lines[inside][one], lines[~inside][other])
    return float((apart - (widths[inside][one] + widths[~inside][other]) / 2).min())


def _least_road_white(maze: Maze, walls: Sequence[Weighted]) -> float:
    """Return a width that the route of a maze with bridges is sure to have."""
    (lines, width), outline = walls
    edge = width - BETWEEN_ROADS
    closed_up = narrowest_pinch(maze, [(lines, edge + THINNEST_STRIP), outline])
    squeezed = min(closed_up, SQUEEZED_ROAD - (edge + outline[1]) / 2)
    return max(squeezed, narrowest_pinch(maze, walls))
