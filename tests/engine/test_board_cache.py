"""What the shared cache of boards counts."""

from dataclasses import replace

import pytest

from worksheet.engine.board.cut import cut
from worksheet.engine.shapes.silhouette import rectangle
from worksheet.engine.subjects.builtin_picture import Drawn, shared_board
from worksheet.kinds.contour.build.cutting import contour_board


def weight_of(key, board):
    file = Drawn.named("heart").picture.file
    return shared_board.__wrapped__(file, key, lambda: board).weight


@pytest.fixture(scope="module")
def board():
    return cut(rectangle(20, 20), 20, "square", "stepped")


def test_a_board_that_only_a_key_keeps_is_counted(board):
    assert weight_of(("no room", board), None) > len(board)
    assert weight_of(("cleared", board), replace(board)) > 2 * len(board)


def test_a_board_that_is_its_own_key_counts_once(board):
    assert weight_of(("has room", board), board) == weight_of("plain", board)


def test_contours_count_for_more_than_squares():
    board = contour_board(Drawn.named("heart").picture.file, 26)
    assert weight_of("contours", board) > 3 * len(board)
