"""The outline round all the pieces that joined a cell."""

from collections import Counter
from itertools import pairwise

import numpy as np
import shapely

from worksheet.engine.board.cells import NO_CELL
from worksheet.engine.board.shared_sides import Segment, Sides
from worksheet.engine.geometry import Line, Point
from worksheet.engine.polygons import linestrings


def find_edge(sides: Sides, loose: dict[Segment, int], owners: np.ndarray) -> dict[Segment, int]:
    """Return every segment of the maze's outline, with the cell behind it."""
    cells = owners[list(loose.values())].tolist()
    edge = {segment: cell for segment, cell in zip(loose, cells, strict=True) if cell != NO_CELL}
    a, b = owners[sides.pairs].T
    for row in np.flatnonzero((a == NO_CELL) != (b == NO_CELL)):
        line = sides.lines[row]
        cell, facing = (a[row], line) if b[row] == NO_CELL else (b[row], line[::-1])
        edge.update(dict.fromkeys(pairwise(facing), int(cell)))
    return edge


def region_within(edge: dict[Segment, int], inside: Point) -> shapely.Polygon:
    faces = shapely.get_parts(shapely.polygonize(linestrings(_between_pinches(edge))))
    return faces[shapely.contains_xy(faces, *inside)][0]


def _between_pinches(edge: dict[Segment, int]) -> list[Line]:
    """Return the outline as lines that end only where it touches itself. GEOS is slow with many."""
    visits = Counter([start for start, _ in edge])
    onward = {start: end for start, end in edge if visits[start] == 1}

    def followed(segment: Segment) -> Line:
        points = list(segment)
        while following := onward.pop(points[-1], None):
            points.append(following)
        return tuple(points)

    lines = [followed(segment) for segment in edge if visits[segment[0]] > 1]
    while onward:
        lines.append(followed(onward.popitem()))
    return lines
