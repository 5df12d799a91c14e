"""Mazes from uploads: outlines, tones and hidden pictures."""

import numpy as np
import pytest
from PIL import Image

import worksheet
from tests.benchmarks.tones import likeness
from tests.support import images, ink, sweeps
from tests.support.printed import reader, texts
from worksheet.engine.maze.generators import GENERATORS
from worksheet.engine.maze.search import link
from worksheet.formats.registry import builder_for
from worksheet.kinds.hidden.build.route_through_pixels import make_canvas

PHOTO = images.as_file(images.scene())


def test_an_upload_keeps_its_hole_and_says_what_it_left_out():
    whole, parted = (
        worksheet.make(image=images.logo(island=each), format=1) for each in (False, True)
    )
    assert len(whole.puzzle.maze.board.outline) == 2
    assert whole.warnings == []
    assert "left out" in parted.warnings[0]
    assert len(parted.puzzle.maze.board.decoration) == 1


def test_a_photograph_is_offered_a_tone_maze():
    with pytest.raises(worksheet.MazeError, match=r"no clear subject.*tone maze"):
        worksheet.make(image=PHOTO)


def test_a_tone_maze_looks_like_its_photograph():
    sheet = worksheet.make(image=PHOTO, style="tone", seed=1)
    assert likeness(sheet, images.scene()) >= 0.9


@pytest.mark.parametrize(
    ("size", "paper"),
    sweeps.crossed([(300, 300), (400, 300), (300, 400), (400, 370)], ["a4", "letter"]),
)
def test_a_default_tone_maze_can_be_done_with_a_pencil(size, paper):
    sheet = worksheet.make(
        image=images.as_file(images.scene().resize(size)), style="tone", paper=paper
    )
    assert sheet.printout.figures[0].usual_path_mm >= 1
    assert sheet.warnings == []


def test_a_finer_tone_maze_needs_a3():
    on_a4 = worksheet.make(image=PHOTO, style="tone", grid=54)
    assert "mm wide" in on_a4.warnings[0]
    assert worksheet.make(pdf=on_a4.pdf(), paper="a3").warnings == []


def picture_cells(puzzle):
    canvas = make_canvas(builder_for(puzzle.spec).board(puzzle.spec, puzzle.subject).graph.places)
    width = canvas.size[0]
    cells = {y * width + x for pixel in canvas.pixels for x, y in canvas.corners(pixel)}
    return cells, set(range(2 * canvas.seam * width, (2 * canvas.seam + 1) * width))


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_a_hidden_route_is_the_picture_and_has_real_choices(algorithm):
    for picture in ("cat", "rocket"):
        puzzle = worksheet.make(picture=picture, style="hidden", algorithm=algorithm, seed=1).puzzle
        (painted, seam), maze = picture_cells(puzzle), puzzle.maze
        assert set(maze.solution) == painted | seam
        assert (maze.start, maze.end) == (min(seam), max(seam))
        assert maze.stats.decisions >= 15


def test_the_unsolved_sheet_does_not_show_the_picture():
    sheet = worksheet.make(picture="heart", style="hidden", seed=3)
    maze, pdf = sheet.puzzle.maze, sheet.pdf()
    links, on_route = link(len(maze.board), maze.passages), set(maze.solution)
    straight = np.array([len(ways) == 2 and sum(ways) == 2 * n for n, ways in enumerate(links)])
    inside = np.array([cell in on_route for cell in range(len(links))])
    assert straight[inside].mean() == pytest.approx(straight[~inside].mean(), abs=0.12)
    assert np.mean([len(links[cell]) == 1 for cell in np.flatnonzero(~inside)]) < 0.12
    assert "heart" not in f"{texts(pdf)} {reader(pdf).metadata} {sheet.file_name('pdf')}".lower()
    assert b"heart" not in sheet.svg().lower()


def test_the_key_shades_the_route():
    sheet = worksheet.make(picture="heart", style="hidden", seed=3, solution=True)
    assert "Shade" not in ink.tags(sheet.pdf(), 0)
    shaded, walls = (ink.render(sheet.pdf(), 1, tag=tag) < 200 for tag in ("Shade", "Walls"))
    left, top, right, bottom = Image.fromarray(walls).getbbox()
    maze = sheet.puzzle.maze
    share = shaded.sum() / ((right - left) * (bottom - top))
    assert share == pytest.approx(len(maze.solution) / len(maze.board), abs=0.02)
