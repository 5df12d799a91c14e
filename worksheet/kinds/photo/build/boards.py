"""Boards that draw a picture: by their density (after H. Hernan Moraldo), where darker blocks are
finer, or by the weight of their walls alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from worksheet.engine.board.board import Board
from worksheet.engine.board.clip_tiles import Piece, stepped_pieces, whole_pieces
from worksheet.engine.board.cut import assemble
from worksheet.engine.board.lattices import squares
from worksheet.engine.board.rim import LETTER_RADIUS
from worksheet.engine.board.tiling import Tile, Tiling
from worksheet.engine.geometry import UNIT, Point
from worksheet.engine.shapes.silhouette import rectangle

THINNEST, THICKEST = UNIT // 8, UNIT * 8 // 25
"""The range of wall widths. At 40 blocks across A4 it is 0.2 to 0.5 mm, with paths of 1 mm."""
FINE_UP_TO = 60
CELLS_IN_BLOCK, SHADED_WIDTHS = 2, (UNIT * 3 // 40, UNIT * 27 // 50)
"""From format 2, the cells along a block and the range of wall widths, which is 0.17 to 1.2 mm."""
SHADES, FRAME = 12, UNIT * 37 // 120


def finest_division(grid: int) -> int:
    """Return the cells along the darkest block. Past 60 blocks no paper could show three."""
    return 3 if grid <= FINE_UP_TO else 2


def tone_board(greys: Sequence[Sequence[int]]) -> Board | None:
    """Return the board for rows of greys, from 0 (black) to 255. Its smallest cell is one unit."""
    rows, columns = len(greys), len(greys[0])
    finest = finest_division(max(rows, columns))
    block = finest * UNIT
    tones = {(x, y): _tone(greys[y][x], finest) for y, x in product(range(rows), range(columns))}
    divisions = {place: division for place, (division, _) in tones.items()}
    tiles = (tile for place in tones for tile in _tiles(place, divisions, block))
    pieces = whole_pieces(Tiling.of(tiles))
    size = (columns * block, rows * block)
    return _framed(pieces, size, lambda x, y: tones[x // block, y // block][1])


def shaded_board(darkness: np.ndarray, extremes: tuple[int, int] = SHADED_WIDTHS) -> Board | None:
    """Return a board of even squares for rows of darkness, from 0 (white) to 1."""
    steps = np.rint(darkness * SHADES) / SHADES
    widths = np.rint(np.interp(steps, (0, 1), extremes)).astype(int)
    # A thicker wall would stick out through the frame, and narrow an opening.
    for edge in (widths[0], widths[-1], widths[:, 0], widths[:, -1]):
        edge.clip(max=FRAME, out=edge)
    size = (widths.shape[1] * UNIT, widths.shape[0] * UNIT)
    pieces = stepped_pieces(squares(*size), rectangle(*size).shape)
    return _framed(pieces, size, lambda x, y: int(widths[y // UNIT, x // UNIT]))


def _framed(pieces: list[Piece], size: Point, width_at: Callable[[int, int], int]) -> Board | None:
    # The thickest walls need doors and openings as wide as the smallest cell.
    board = assemble(pieces, size, door_width=0.9 * UNIT)
    if not board:
        return None
    # With S and E only above and below, the picture can take the paper's whole width.
    room = LETTER_RADIUS * board.letter_height
    rim = {
        cell: opening
        for cell, opening in board.rim.items()
        if room < opening.letter[0] < size[0] - room
    }
    widths = tuple(width_at(x, y) for x, y in board.anchors)
    return replace(board, rim=rim, wall_widths=widths) if len(rim) >= 2 else None


def _tone(grey: int, finest: int) -> tuple[int, int]:
    """Return the division and wall width whose product, the block's ink, matches the grey."""
    ink = THINNEST + (finest * THICKEST - THINNEST) * (255 - grey) // 255
    division = -(-ink // THICKEST)
    return division, ink // division


def _tiles(place: Point, divisions: dict[Point, int], block: int) -> Iterator[Tile]:
    column, row = place
    left, top, step = column * block, row * block, block // divisions[place]

    def stops(start: int, origin: int, on_edge: bool, beyond: Point) -> list[int]:
        """Return a side's ends, and between them the corners of the next block's cells."""
        theirs = range(origin, origin + block, block // divisions.get(beyond, 1)) if on_edge else ()
        return [start, *(at for at in theirs if start < at < start + step), start + step]

    for y, x in product(range(top, top + block, step), range(left, left + block, step)):
        right, bottom = x + step, y + step
        ring = (
            *((at, y) for at in stops(x, left, y == top, (column, row - 1))[:-1]),
            *((right, at) for at in stops(y, top, right == left + block, (column + 1, row))[:-1]),
            *(
                (at, bottom)
                for at in stops(x, left, bottom == top + block, (column, row + 1))[:0:-1]
            ),
            *((x, at) for at in stops(y, top, x == left, (column - 1, row))[::-1]),
        )
        yield Tile((x + step // 2, y + step // 2), ring)
