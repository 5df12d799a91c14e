"""S and E, or their symbols, with their arrows. In board units."""

from itertools import product

import shapely

from worksheet.boards.board import Board, Opening
from worksheet.boards.rim import ARROW_HALF_WIDTH, LETTER_RADIUS, arrow
from worksheet.drawing.marks import Fill, Mark, Stroke, Text
from worksheet.geometry import UNIT, Line, Point, circle, distance
from worksheet.text.fonts import BOLD, EM
from worksheet.text.shaping import shape

CAP_HEIGHT = 0.7
"""Of the font's size."""
ARROW_WEIGHT = 0.13


def draw_markers(
    board: Board, ends: tuple[Opening, Opening], spots: list[Point], height: float, symbols: bool
) -> list[Mark]:
    start, end = ends
    shafts, heads = zip(arrow(start.far, start.near), arrow(end.near, end.far), strict=True)
    arrows: list[Mark] = [Stroke(shafts, ARROW_WEIGHT * board.letter_height), Fill(heads)]
    if symbols:
        return [*arrows, Fill([circle(spots[0], 0.5 * height, 48), _star(spots[1], height)])]
    return [*arrows, _letter("S", spots[0], height), _letter("E", spots[1], height)]


def letter_spots(board: Board, ends: tuple[Opening, Opening], height: float) -> list[Point]:
    """The board leaves room for its own size of letter. A larger one must look for a place."""
    if height <= board.letter_height:
        return [opening.letter for opening in ends]
    taken = [shapely.Polygon(board.outline[0])]
    taken += [shapely.LineString((opening.near, opening.far)) for opening in ends]
    radius = LETTER_RADIUS * height
    room = radius + 0.1 * UNIT + ARROW_HALF_WIDTH * board.letter_height
    spots = []
    for opening in ends:
        steps = range(4, 8 + round(4 * max(board.size) / radius))
        around = (circle(opening.far, step * radius / 4, 24) for step in steps)
        nearest_first = (
            spot
            for ring in around
            for spot in sorted(ring, key=lambda p: distance(p, opening.letter))
        )
        spot = next(
            s for s in nearest_first if not shapely.dwithin(taken, shapely.Point(s), room).any()
        )
        spots.append(spot)
        taken.append(shapely.Polygon(circle(spot, radius, 12)))
    return spots


def reach(board: Board, ends: tuple[Opening, Opening], spots: list[Point], height: float) -> Line:
    """Points that the markers' ink stays within."""
    pads = [(spot, LETTER_RADIUS * height) for spot in spots]
    pads += [(opening.far, ARROW_HALF_WIDTH * board.letter_height) for opening in ends]
    return tuple(
        (round(x + side * pad), round(y + side * pad))
        for ((x, y), pad), side in product(pads, (-1, 1))
    )


def _letter(letter: str, centre: Point, height: float) -> Text:
    run, size = shape(letter, BOLD), height / CAP_HEIGHT
    return Text(run, centre[0] - run.width * size / EM / 2, centre[1] + height / 2, size)


def _star(centre: Point, height: float) -> Line:
    outer, inner = (circle(centre, share * LETTER_RADIUS * height, 20) for share in (1, 0.45))
    corners = [(outer if step % 4 == 3 else inner)[step] for step in range(1, 20, 2)]
    return (*corners, corners[0])
