"""What is printed is a perfect maze with room for a pencil."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from scipy import spatial

from tests.kinds.contour.sheets import faults, figure_of, maze_of, pdf_of, pen_of
from tests.support import ink, sweeps
from worksheet.engine.geometry import UNIT
from worksheet.engine.shapes.catalogue import catalogue
from worksheet.kinds.contour.build.sizes import ACROSS
from worksheet.kinds.contour.penwork import strokes, without_stubs

CASES = [
    (name, level)
    for level, count in zip(ACROSS, (3, 2, 1, 1), strict=True)
    for name in sweeps.sample(catalogue(), count, f"contours {level}")
]


@pytest.fixture(scope="module")
def maze():
    return maze_of("owl", 3)


@pytest.mark.parametrize(("name", "level"), CASES)
def test_pictures_are_sound(name, level):
    maze = maze_of(name, level, mirrored=len(name) % 2 == 1)
    figure, room = figure_of(maze, pen_of(name, level, colour="full"))
    pdf = pdf_of(figure, room)
    assert faults(figure, pdf, level) == []
    assert len(pdf) < 100_000


def test_bold_walls_are_heavier_and_still_sound(maze):
    (usual, _), (bold, room) = (figure_of(maze, pen_of("owl", 3, bold=on)) for on in (False, True))
    assert faults(bold, pdf_of(bold, room), 3) == []
    for one, other in zip(usual.linework.walls, bold.linework.walls, strict=True):
        assert other.width > 1.2 * one.width


def test_a_door_too_many_is_seen(maze):
    closed = [pair for pair in maze.board.doors if pair not in maze.passages]
    looped = replace(maze, passages=(*maze.passages, *closed[::9]))
    figure, room = figure_of(looped, pen_of("owl", 3))
    assert any("pieces of wall" in each for each in ink.faults(pdf_of(figure, room), maze.board))


def test_the_stated_width_is_the_printed_one(maze):
    figure, room = figure_of(maze, pen_of("owl", 3))
    per_mm = 6
    walls = ink.render(pdf_of(figure, room), 0, per_mm * 25.4 / 72, "Walls") < 128
    one, other = ink.shores(walls, sorted(ink.regions(walls), key=len)[-2:])
    printed = (spatial.KDTree(one).query(other)[0].min() - 1) / per_mm
    assert figure.path_mm == pytest.approx(printed, abs=0.25)


@pytest.mark.parametrize(("colour", "darkest"), [("none", 255), ("grey", 200), ("full", 165)])
def test_the_floor_is_pale_enough_for_a_pencil(maze, colour, darkest):
    figure, room = figure_of(maze, pen_of("owl", 3, colour=colour))
    tint = ink.render(pdf_of(figure, room), 0, 1, "Tint")
    assert tint.min() >= darkest
    assert (tint < 250).any() == (colour != "none")


def test_stubs_go_and_corners_are_rounded():
    shore = {(0, 0)}
    wall, turn = ((0, 0), (2 * UNIT, 0)), ((2 * UNIT, 0), (2 * UNIT, 2 * UNIT))
    stub = ((2 * UNIT, 0), (2 * UNIT + UNIT // 4, 0))
    kept = without_stubs([wall, turn, stub], shore)
    assert sorted(kept) == [wall, turn]
    (stroke,) = strokes(kept, shore)
    assert {stroke[0], stroke[-1]} == {wall[0], turn[-1]}
    assert shapely.LineString(stroke).distance(shapely.Point(turn[0])) > UNIT / 8
    steps = np.diff(stroke, axis=0)
    assert abs(np.diff(np.unwrap(np.arctan2(steps[:, 1], steps[:, 0])))).max() < 0.35
