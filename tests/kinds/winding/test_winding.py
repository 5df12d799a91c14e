"""Winding paths, their characters and their colours, as printed."""

import io

import numpy as np
import pytest
import resvg_py
import shapely
from PIL import Image, ImageFilter

import worksheet
from tests.support import images, ink, sweeps, winding
from tests.support.printed import texts
from tests.support.shapes import blob
from worksheet.engine.dice import Dice
from worksheet.engine.geometry import UNIT
from worksheet.engine.maze.carve import finish
from worksheet.engine.shapes.catalogue import catalogue, newest
from worksheet.kinds.winding.build.carve import Plan, wander
from worksheet.kinds.winding.build.from_silhouette import site_graphs
from worksheet.kinds.winding.build.maze import draft_of, eased
from worksheet.kinds.winding.build.site_graph import PATH_WIDTH
from worksheet.render.marks import Stroke
from worksheet.render.writers.pdf import write_pdf

PER_MM = 4
SCALE = PER_MM * 25.4 / 72


@pytest.mark.parametrize("picture", sweeps.sample(catalogue(), 8, "winding"))
def test_every_picture(picture):
    for level in sweeps.sample(range(newest(picture).first_level, 3), 1, picture):
        assert winding.faults(level, picture=picture, seed=picture) == [], level


@pytest.mark.parametrize("level", range(3))
def test_an_uploaded_outline(level):
    assert winding.faults(level, image=images.logo(), seed=1) == []


def test_the_ink_test_sees_a_narrow_path_and_a_blocked_one():
    sheet = worksheet.make(picture="apple", age=4, seed=1, solution="only", ways=True)
    maze, document = sheet.describe(), sheet.printout.document
    assert "a path narrows" in ink.winding_faults(sheet.pdf(), maze, 14)
    (page,) = document.pages
    walls = next(layer for layer in page.layers if layer.tag == "Walls")
    x, y = sheet.puzzle.maze.board.anchors[maze.solution[2]]
    blot = walls._replace(marks=[Stroke([((x, y), (x + 1, y))], UNIT)])
    blocked = write_pdf(document._replace(pages=[page._replace(layers=[*page.layers, blot])]))
    assert ink.winding_faults(blocked, maze, 9) == ["1 pieces of wall"]


def test_random_shapes_give_trees_whose_paths_keep_apart_and_inside():
    made = 0
    for seed in range(25):
        graph, dice = next(site_graphs(blob(seed), 11 + seed % 7), None), Dice(seed)
        attempts = (wander(graph, Plan(2, 3, 5), dice) for _ in range(20 * bool(graph)))
        if paths := next(filter(None, attempts), None):
            made += 1
            maze = eased(finish(draft_of(graph, paths, 0)))
            body = shapely.Polygon(maze.board.outline[0], maze.board.outline[1:])
            ways = np.array([shapely.LineString(maze.way(*pair)) for pair in maze.passages])
            assert shapely.contains(body, ways).all()
            assert shapely.distance(body.boundary, ways).min() > 0.44 * UNIT
            for one, other in shapely.STRtree(ways).query(ways, "dwithin", 0.78 * UNIT).T:
                ends = (*maze.passages[one], *maze.passages[other])
                assert any(
                    {a, b} <= set(ends) and {a, b} & set(ends[:2]) and {a, b} & set(ends[2:])
                    for a, b in maze.passages
                )
            assert 2 <= maze.stats.wrong_turns <= 3
            assert maze.stats.dead_ends <= 5
    assert made >= 20


def rabbit(**look):
    return worksheet.make(**{"picture": "rabbit", "age": 4, "seed": 1} | look)


def colours_in(sheet):
    """The shares of the page that are coloured, and that are grey."""
    page = Image.open(io.BytesIO(sheet.png())).convert("RGB")
    counts, colours = map(np.array, zip(*page.getcolors(1 << 20), strict=True))
    is_coloured, is_grey = np.ptp(colours, axis=1) > 20, ((colours > 100) & (colours < 240)).all(1)
    return counts[is_coloured].sum() / counts.sum(), counts[is_grey].sum() / counts.sum()


def test_colour_is_grey_for_winding_paths_and_none_for_squares_unless_asked():
    for age in (4, 8):
        none, grey, full = (colours_in(rabbit(age=age, colour=c)) for c in ("none", "grey", "full"))
        assert colours_in(rabbit(age=age)) == (grey if age == 4 else none)
        assert none[0] == grey[0] == 0 < 0.08 < full[0]
        assert none[1] < 0.02 < 0.08 < grey[1]


@pytest.mark.parametrize("age", [4, 8])
def test_pdf_svg_and_png_show_the_same_colours(age):
    sheet = rabbit(age=age, colour="full", markers="characters", orientation="portrait", width=595)
    page = ink.pypdfium2.PdfDocument(sheet.pdf())[0].render(scale=1).to_pil()
    svg = bytes(resvg_py.svg_to_bytes(sheet.svg().decode(), width=595, dpi=96))

    def blurred(image):
        part = image.convert("RGB").crop((0, 0, 590, 830)).filter(ImageFilter.GaussianBlur(4))
        return np.array(part, dtype=int)

    for other in (sheet.png(), svg):
        assert np.abs(blurred(Image.open(io.BytesIO(other))) - blurred(page)).max() < 40


def test_the_answer_is_still_dots_after_a_copier():
    sheet = rabbit(solution="only")
    dots = ink.regions(ink.render(sheet.pdf(), scale=3, tag="Route") < 100)
    assert len(dots) > 2 * len(sheet.puzzle.maze.solution)


def test_the_story_is_the_pictures_own_unless_others_are_chosen():
    assert "Help the rabbit hop to the carrot." in texts(rabbit().pdf())[0]
    assert dict(rabbit().describe().story) == {"start": "rabbit", "goal": "carrot"}
    chosen = rabbit(age=9, start_picture="fox")
    assert "Help the fox reach the carrot." in texts(chosen.pdf())[0]
    assert b'"story"' not in rabbit(markers="letters").json()
    hidden = worksheet.make(picture="rabbit", style="hidden", markers="characters", colour="full")
    assert "rabbit" not in f"{texts(hidden.pdf())} {hidden.describe().story}"
    (tint,) = [layer for layer in hidden.printout.document.pages[0].layers if layer.tag == "Tint"]
    assert len({mark.colour for mark in tint.marks}) == 1


@pytest.mark.parametrize(
    "settings",
    [
        {"age": 4},
        {"age": 5, "paper": "a5"},
        {"age": 8, "picture": "crab"},
        {"age": 14, "picture": "octopus", "paper": "a5"},
        {"age": 8, "picture": None, "word": "Mia"},
        {"age": 8, "picture": "cat", "lattice": "hexagon"},
    ],
)
def test_characters_are_large_and_clear_of_the_maze(settings):
    for seed in sweeps.sample(range(3), 1, str(settings)):
        pdf = rabbit(
            start_picture="apple", goal_picture="heart", colour="grey", seed=seed, **settings
        ).pdf()
        labels, *rest = (
            ink.render(pdf, 0, SCALE, tag) < 245 for tag in ("Labels", "Walls", "Decoration")
        )
        *_, one, other = sorted(ink.regions(labels), key=len)
        assert min(np.ptp(each, axis=0).max() for each in (one, other)) >= 15 * PER_MM
        assert not any((labels & each).any() for each in rest)


def test_the_walker_faces_the_way_in():
    sides = set()
    for seed in range(6):
        sheet = rabbit(picture="fish", start_picture="duck", colour="full", seed=seed)
        (tail, tip), markers = (
            sheet.describe().markers.start.arrow,
            sheet.printout.figures[0].markers,
        )
        if abs(tip[0] - tail[0]) > 0.1:
            pupil = next(m for m in markers.layers()[1].marks if m.colour == "#222222")
            assert np.sign(pupil.rings[0][0][0]) == np.sign(tip[0] - tail[0])
            sides.add(np.sign(tip[0] - tail[0]))
    assert sides


def test_the_json_has_the_body_and_the_ways():
    maze = rabbit(ways=True, solution=True).describe()
    assert maze.body == maze.walls
    assert [(way[0], way[-1]) for way in maze.ways] == [
        (maze.cells[a], maze.cells[b]) for a, b in maze.passages
    ]
    assert not shapely.MultiLineString(maze.walls).intersects(shapely.LineString(maze.route))
    assert not any(key in rabbit(age=8).json() for key in (b'"body"', b'"ways"'))


def test_no_leg_stands_in_an_opening():
    puzzle = worksheet.make(picture="caterpillar", age=2, seed=1).puzzle
    *_, graph = site_graphs(puzzle.subject.silhouette(puzzle.spec), puzzle.spec.grid)
    legs = shapely.MultiLineString([each.line for each in graph.decoration])
    openings = shapely.MultiPoint(
        [end_site.opening.middle for two in graph.ends for end_site in two]
    )
    assert not legs.dwithin(openings, PATH_WIDTH / 2)


def test_winding_paths_for_the_oldest_take_the_wrong_turns_that_fit():
    maze = worksheet.make(picture="crab", lattice="winding", level=6, seed=1).describe()
    assert 11 < maze.stats.wrong_turns <= 25
