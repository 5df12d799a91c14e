"""From a spec to its maze. Nothing is chosen here, so a code always gives the same maze."""

import threading
from typing import NamedTuple

import cachetools

from worksheet.boards.board import Board
from worksheet.boards.cutting import cut
from worksheet.boards.mending import cut_whole
from worksheet.boards.tone import tone_board
from worksheet.mazes.carving import Draft, draft
from worksheet.mazes.hidden import draft_hidden, make_canvas
from worksheet.pictures.catalogue import Picture, catalogue
from worksheet.pictures.drawings import read_drawing
from worksheet.pictures.silhouette import disc, rectangle
from worksheet.puzzles.spec import Spec
from worksheet.puzzles.subjects import Subject, Tones, Traced, Word

CACHED_CELLS = 17_000
"""About 20 MB: one of the largest boards, or fifty of a usual size."""
UNVARIED = ("rectangle", "circle")


class Cut(NamedTuple):
    """What decides a board, besides its subject."""

    grid: int
    rows: int = 0
    detail: str = "medium"
    variation: int = 0
    lattice: str = "square"
    outline: str = "smooth"


def board_for(spec: Spec, subject: Subject) -> Board | None:
    """None if the grid is too coarse. For a hidden picture this is the board of its pixels."""
    how = Cut(spec.grid, spec.rows, spec.detail, spec.variation, spec.lattice, spec.outline)
    if spec.style == "hidden":
        how = how._replace(grid=spec.grid // 2, outline="stepped")
    if isinstance(subject, Picture):
        return picture_board(subject.name, how)
    if how not in subject.boards:
        subject.boards[how] = _own_board(subject, how)
    return subject.boards[how]


def carve(spec: Spec, board: Board, number: int) -> tuple[Board, Draft]:
    """The board that is printed, and the tree of this carve number on it."""
    if spec.style != "hidden":
        return board, draft(board, spec.algorithm, number, spec.ends)
    canvas = make_canvas(board.graph.places)
    frame = picture_board("rectangle", Cut(*canvas.size))
    assert frame, "a rectangle keeps all of itself"
    return frame, draft_hidden(frame, canvas, spec.algorithm, number)


def _weight(board: Board | None) -> int:
    # Even a small board carries its whole outline.
    return 100 + (len(board) if board else 0)


@cachetools.cached(cachetools.LRUCache(CACHED_CELLS, _weight), condition=threading.Condition())
def picture_board(name: str, how: Cut) -> Board | None:
    if name == "rectangle":
        return cut(rectangle(how.grid, how.rows), max(how.grid, how.rows), how.lattice, how.outline)
    if name == "circle":
        silhouette = disc()
    else:
        silhouette = read_drawing(catalogue()[name].file, how.detail).varied(how.variation)
    return cut(silhouette, how.grid, how.lattice, how.outline)


def _own_board(subject: Word | Traced | Tones, how: Cut) -> Board | None:
    if isinstance(subject, Tones):
        return tone_board(subject.rows())
    if isinstance(subject, Traced):
        return cut(subject.silhouette, how.grid, how.lattice, how.outline)
    return cut_whole(subject.lettering.silhouette(how.grid), how.grid, how.lattice, how.outline)
