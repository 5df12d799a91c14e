"""Whole sheets: one chain, by oracles of the tests' own, and stones that plainly touch or not."""

import json
from fractions import Fraction
from itertools import combinations, pairwise, product

import pytest
import shapely

import worksheet
from tests.support.stones import AGES, LANGUAGES, WEEKS_WORDS, right_stones, sheet, stones, texts
from tests.support.sweeps import sample
from worksheet.documents.figures import figure_of, kind_of, pen_for
from worksheet.engine.geometry import UNIT
from worksheet.engine.shapes.catalogue import catalogue
from worksheet.kinds.stones.build.topics.initial import names_in
from worksheet.render.marks import POINT, Box, Text
from worksheet.settings.look import Look


def worth(text):
    text = text.removeprefix("shaded ").replace("%", "/100").replace("×", "*").replace("÷", "/")
    return Fraction(eval(text)).limit_denominator(1000)


def obeys(topic, label, step):
    name, text = topic.name, topic.text
    match name:
        case "letter":
            return label.lower() == text[-1].lower()
        case "initial":
            names = names_in(topic.language)[label.split()[1]]
            return any(each.lower().startswith(text) for each in names)
        case "shape":
            return label == f"shape {text}" or (text, label) == ("rectangle", "shape square")
        case "multiples" | "odd" | "even":
            return int(label) % (int(text) if name == "multiples" else 2) == (name == "odd")
        case "primes":
            return [n for n in range(2, int(label) + 1) if int(label) % n == 0] == [int(label)]
        case "makes" | "equivalent":
            return worth(label) == worth(text)
        case "sort":
            return label in text.splitlines()[0].split("; ")
        case "spell":
            return [label.lower()] == [c for c in text.lower() if c.isalpha()][step : step + 1]
    first, second = map(worth, text.split(", "))
    return worth(label) == first + step * (second - first)


def chains(maze, touching):
    labels, topic = texts(maze), maze.board.topic
    both_ways = [*touching, *((b, a) for a, b in touching)]
    paths, found = [(maze.start,)], []
    while paths:
        path = paths.pop()
        if obeys(topic, labels[path[-1]], len(path) - 1):
            found += [path] if path[-1] == maze.end else []
            paths += [(*path, b) for a, b in both_ways if a == path[-1] and b not in path]
    return found


@pytest.mark.parametrize("topic", AGES)
def test_one_chain_obeys_the_rule_even_for_a_pupil_who_jumps_narrow_gaps(topic):
    youngest, oldest = AGES[topic]
    cases = product(range(youngest, oldest + 1), LANGUAGES, ("apple", "bus", "owl"))
    for age, lang, picture in sample(cases, 5, topic):
        maze = stones(topic, age, picture=picture, seed=f"{age}{lang}", lang=lang)
        assert chains(maze, maze.board.paving.near) == [maze.solution], (age, lang, picture)
        assert {tuple(sorted(step)) for step in pairwise(maze.solution)} <= set(maze.passages)
        assert len(maze.solution) >= (20 if age >= 9 else 8 if age >= 4 else 6)
        assert (len(right_stones(maze)) >= len(maze.solution) + 2) == (age >= 7)
        if topic not in ("spell", "count"):
            labels = enumerate(texts(maze))
            obeying = {stone for stone, label in labels if obeys(maze.board.topic, label, 0)}
            assert obeying == right_stones(maze)


@pytest.mark.parametrize(("topic", "age"), [("letter", 4), ("multiples", 9), ("makes", 7)])
def test_stones_lie_in_the_picture_and_touch_or_are_well_apart(topic, age):
    for picture in sample(catalogue(), 5, topic):
        maze = stones(topic, age, picture=picture)
        pebbles = [shapely.Polygon(ring) for ring in maze.cell_shapes]
        body = shapely.Polygon(maze.board.outline[0], maze.board.outline[1:])
        assert all(body.buffer(0.02 * UNIT).contains(pebbles)), picture
        assert sum(shapely.area(pebbles)) > 0.3 * body.area, picture
        touching = set(maze.passages)
        for a, b in combinations(range(len(pebbles)), 2):
            gap = pebbles[a].distance(pebbles[b]) / UNIT
            assert gap < 0.02 if (a, b) in touching else gap > 0.17, (picture, a, b)
        assert all(pebbles[a].intersection(pebbles[b]).area < 2000 for a, b in touching)
        for opening in maze.board.rim.values():
            assert not shapely.Polygon(body.exterior).contains(shapely.Point(opening.far))


@pytest.mark.parametrize("topic", AGES)
def test_text_is_large_enough_and_on_its_stone_on_the_smallest_page(topic):
    for age, lang in sample(product(AGES[topic], ("en", "de", "ar")), 2, topic):
        puzzle = sheet(topic, age, picture="pumpkin", lang=lang).puzzle
        figure = figure_of(puzzle, Box(0, 0, 178, 205), pen_for(puzzle, Look(lang=lang)))
        (layer,) = (each for each in figure.layers(answer=True) if each.tag == "Text")
        least = 20 if age <= 6 else 12
        pebbles = shapely.MultiPolygon([shapely.Polygon(x) for x in puzzle.maze.cell_shapes]).geoms
        for mark in (each for each in layer.marks if isinstance(each, Text)):
            assert mark.size * layer.scale / POINT >= least
            level = mark.baseline - 0.3 * mark.size
            ends = [(mark.x, level), (mark.x + mark.run.width * mark.size / 1000, level)]
            line = shapely.LineString(ends)
            assert all(each.contains(line) for each in pebbles if each.intersects(line))
        assert figure.linework.smallest_text * figure.scale / POINT >= least


@pytest.mark.parametrize("age", [6, 9])
def test_a_weeks_words_fit_one_page_with_a_box_for_each_letter(age):
    words = WEEKS_WORDS.split()
    made = sheet("spell", age, "\n".join(words), picture="random", paper="letter")
    maze = made.puzzle.maze
    spelt = "".join(texts(maze)[stone] for stone in maze.solution)
    assert spelt == "".join(filter(str.isalpha, WEEKS_WORDS))
    foot = maze.board.plan.foot
    assert [each.word for each in foot.to_write] == [each.word for each in foot.bank] == words
    assert foot.to_write[-1].middle < foot.fold < foot.bank[0].middle
    (figure,) = made.printout.figures
    printed = {
        answer: [mark.run.text for mark in layer.marks if isinstance(mark, Text)]
        for answer in (False, True)
        for layer in figure.layers(answer)
        if layer.tag == "Text"
    }
    assert {"'", "-"} <= set(printed[False])
    assert "".join(printed[True][len(printed[False]) :]) == spelt


def test_a_picture_with_no_room_says_so():
    made = sheet("spell", 6, WEEKS_WORDS, picture="spider")
    assert made.puzzle.spec.picture == "rectangle"
    assert "has no room" in made.warnings[0]


@pytest.mark.parametrize("topic", [each for each in AGES if each not in ("sort", "spell")])
def test_a_code_alone_gives_the_same_stones(topic):
    first = sheet(topic, AGES[topic][1], lang="pl")
    again = worksheet.make(code=first.code).puzzle.maze
    assert (again.labels, again.solution) == (first.puzzle.maze.labels, first.puzzle.maze.solution)


def test_the_json_has_labels_and_every_pair_that_touches():
    made = sheet("multiples", 8, "4", solution="true")
    described = json.loads(made.json())
    assert all(int(described["labels"][cell]) % 4 == 0 for cell in described["solution"])
    assert len(described["labels"]) == len(described["cells"]) < len(described["passages"])
    assert made.pdf().startswith(b"%PDF")


def test_the_instruction_follows_the_sheet_and_its_language():
    def said(made, lang="en"):
        puzzle = made.puzzle
        return kind_of(puzzle).instruction(puzzle.spec, puzzle.subject, puzzle.maze).said_in(lang)

    assert "dead ends" not in said(sheet("odd", 6))
    assert "dead ends" in said(sheet("odd", 7))
    assert "−0,5" in said(sheet("count", 11, "-0.5, 0"), "de")
    assert "Nouns" in said(sheet("sort", 8, "Nouns: cat dog\nrun sit"))
