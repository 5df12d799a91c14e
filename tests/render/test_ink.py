"""What is printed is a perfect maze."""

from dataclasses import replace
from itertools import pairwise

import pytest

import worksheet
from tests.support import images, ink, sweeps
from tests.support.printed import answer_pdf


def assert_sound(**settings):
    sheet = worksheet.make(solution=True, **settings)
    maze = sheet.puzzle.maze
    assert ink.faults(sheet.pdf(), maze.board, len(maze.loops)) == [], settings


@pytest.mark.parametrize("picture", sweeps.drawings(8, "ink"), ids=lambda each: each.file.stem)
def test_every_picture(picture):
    views = [
        {"grid": picture.min_grid["plain"], "detail": "plain"},
        {"grid": 15, "walls": "bold"},
        {"grid": 23, "detail": "fine"},
        {"outline": "stepped"},
    ]
    seed = len(picture.name)
    for number in sweeps.sample(range(4), 1, picture.name):
        asked = {"picture": picture.name, "format": picture.revision, "seed": seed + number}
        assert_sound(**asked, **views[number])


@pytest.mark.parametrize("outline", ["smooth", "stepped"])
@pytest.mark.parametrize(
    ("lattice", "picture"),
    sweeps.crossed(["hexagon", "triangle", "ring"], ["fish", "train", "circle"]),
)
def test_every_lattice(picture, lattice, outline):
    assert_sound(picture=picture, lattice=lattice, outline=outline, seed=1, algorithm="wilson")


@pytest.mark.parametrize(
    "settings",
    [
        {"picture": "cat", "grid": 41},
        {"picture": "cat", "loops": 50},
        {"picture": "star", "markers": "symbols"},
        {"picture": "octopus", "paper": "a5", "large_print": True},
        {"picture": "rectangle", "grid": 12, "rows": 8, "ends": "corners"},
        {"picture": "fish", "style": "hidden", "grid": 30},
        {"word": "Zoë"},
        {"word": "王小明"},
        {"image": images.logo()},
        {"image": images.logo(), "style": "hidden", "grid": 24},
        {"image": images.as_file(images.scene()), "style": "tone", "grid": 16},
    ],
    ids=lambda settings: "-".join(settings),
)
def test_other_kinds_of_maze(settings):
    assert_sound(seed=2, **settings)


@pytest.fixture
def maze():
    return worksheet.make(picture="fish", grid=15, seed=1).puzzle.maze


def test_a_blocked_maze_fails(maze):
    class Blocked(type(maze)):
        def inner_walls(self):
            step = tuple(sorted(list(pairwise(self.solution))[9]))
            return [*super().inner_walls(), self.board.doors[step].line]

    blocked = Blocked(maze.board, maze.passages, maze.solution, maze.moves)
    assert "1 pieces of wall" in ink.faults(answer_pdf(blocked), maze.board)


def test_a_looped_maze_fails(maze):
    looped = worksheet.make(picture="fish", grid=15, seed=1, loops=10).puzzle.maze
    assert any("pieces of wall" in fault for fault in ink.faults(answer_pdf(looped), maze.board))


def test_a_sealed_cell_fails(maze):
    dead_end = next(
        pair
        for pair in maze.passages
        if sum(pair[1] in other for other in maze.passages) == 1 and pair[1] not in maze.solution
    )
    sealed = replace(maze, passages=tuple(pair for pair in maze.passages if pair != dead_end))
    assert any("sealed" in fault for fault in ink.faults(answer_pdf(sealed), maze.board))
