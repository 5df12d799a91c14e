"""The board for a word whose letters stand apart. Ribbons one square wide join them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.engine.board.board import Board
from worksheet.engine.board.cut import place
from worksheet.engine.board.cut_connected import mend
from worksheet.engine.board.necks import Corners, ties_across_necks
from worksheet.engine.geometry import UNIT, Line, Ornament, Point
from worksheet.engine.polygons import areas_of, line_of, points_of, polygon_from, rings_of
from worksheet.engine.shapes.join_parts import bridged, cheapest_spans
from worksheet.engine.shapes.silhouette import Silhouette
from worksheet.kinds.word.build.word_layout import Spelling

WELD, SLANTING_RIBBON = 0.2 * UNIT, 1.2 * UNIT


class Ribbon(NamedTuple):
    depth: float
    """How far inside a letter it starts."""
    half: int
    """Of its width."""
    height: int
    """Where it is best, above the foot of the letters."""


FULL = Ribbon(0.5003 * UNIT, UNIT // 2, 2 * UNIT)
SLIM = Ribbon(0.1203 * UNIT, round(0.35 * UNIT), round(1.15 * UNIT))
"""Between condensed letters, one that filled its row would look like a stroke."""


def place_word(spelling: Spelling, grid: int) -> tuple[Silhouette, Point]:
    """As `place` does, but a condensed word keeps its stems on the lines of the grid."""
    if not spelling.step:
        return place(spelling.silhouette, grid)
    scale, (left, top, right, foot) = UNIT / spelling.step, spelling.in_steps
    x, y = (round(side * scale) for side in spelling.silhouette.shape.bounds[:2])
    placed = spelling.silhouette.scaled(scale, scale, (x - left * UNIT, y - top * UNIT))
    return placed, ((right - left) * UNIT, (foot - top) * UNIT)


def cut_word(spelling: Spelling, grid: int, lattice: str, outline: str) -> Board | None:
    placed, size = place_word(spelling, grid)
    ribbon = SLIM if spelling.step else FULL
    lines = _lines(placed.shape)
    spans = list(_spans(lines, placed.decoration, size, ribbon))
    rows = [span for span in spans if lattice == "square" and 0 in np.ptp(span, axis=0)]
    shape = shapely.union_all([placed.shape, *(_strip(s, ribbon.half) for s in rows)], grid_size=1)
    if slanting := [span for span in spans if span not in rows]:
        shape = bridged(shape, slanting, SLANTING_RIBBON)
    is_wide = size[0] > 1.5 * size[1] and len(lines) == 1
    # S and E will go by the ends of a wide word, and finding openings is much of the work.
    middle = range(size[0] // 5, 4 * size[0] // 5) if is_wide else range(0)
    return mend(_welded(areas_of(shape)), size, lattice, outline, placed.decoration, middle)


def _spans(
    lines: list[list[shapely.Polygon]], marks: Sequence[Ornament], size: Point, ribbon: Ribbon
) -> Iterator[Line]:
    """Along the foot of each line of letters, and once from each line to the next."""
    centres = np.mgrid[UNIT // 2 : size[0] : UNIT, UNIT // 2 : size[1] : UNIT].reshape(2, -1).T
    ends = []
    for line in lines:
        footings = [_footings(part, centres, ribbon.depth) for part in line]
        feet = sorted(round(part.bounds[3]) for part in line)
        yield from cheapest_spans(footings, [feet[len(feet) // 2] - ribbon.height])
        ends.append(_beside(marks, np.vstack(footings)))
    for neighbours in pairwise(ends):
        yield from cheapest_spans(neighbours)


def _lines(shape: shapely.MultiPolygon) -> list[list[shapely.Polygon]]:
    """Its parts, in strips with clear paper between them."""
    parts = map(polygon_from, sorted(rings_of(shape.geoms)))
    lines: list[list[shapely.Polygon]] = []
    for part in sorted(parts, key=lambda part: part.bounds[1]):
        if not lines or part.bounds[1] > shapely.total_bounds(lines[-1])[3]:
            lines.append([])
        lines[-1].append(part)
    return lines


def _footings(part: shapely.Polygon, centres: np.ndarray, depth: float) -> np.ndarray:
    inside = centres[shapely.contains_xy(part, centres)]
    deep = inside[~shapely.dwithin(part.boundary, shapely.points(inside), depth)]
    if len(inside):
        return np.asarray(deep if len(deep) else inside)
    return np.array(line_of(part.exterior)[:1])


def _beside(marks: Sequence[Ornament], points: np.ndarray) -> np.ndarray:
    """Those from which an upright ribbon would run through no dot or accent, if there are any."""
    is_clear = np.ones(len(points), dtype=bool)
    for line, _ in marks:
        (left, _), (right, _) = np.min(line, axis=0), np.max(line, axis=0)
        is_clear &= (points[:, 0] < left - UNIT) | (points[:, 0] > right + UNIT)
    return points[is_clear] if is_clear.any() else points


def _strip(span: Line, half: int) -> shapely.Polygon:
    """It runs on a little at each end, to meet a slanting stroke with its whole width."""
    more = np.where(np.ptp(span, axis=0) == 0, half, UNIT // 4)
    return shapely.box(*(np.min(span, axis=0) - more), *(np.max(span, axis=0) + more))


def _welded(shape: shapely.MultiPolygon) -> shapely.MultiPolygon:
    """Strokes so close that their ink would meet are joined, and the bay behind becomes a hole."""
    inside_out = [ring[::-1] for rings in rings_of(shape.geoms) for ring in rings]
    ties = ties_across_necks(Corners.of(*points_of(inside_out)))
    return bridged(shape, [line_of(tie) for tie in ties], WELD) if len(ties) else shape
