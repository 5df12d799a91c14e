"""Every topic gives a sheet that is right, legible and self-checking."""

import json
import re
from fractions import Fraction
from itertools import product

import pytest
import shapely

import worksheet
from tests.kinds.boxes.sheets import BUILDER, CASES, plain_arrows, quiz, sheet
from tests.support.sweeps import sample
from worksheet.base.errors import MazeError
from worksheet.base.i18n import LANGUAGES
from worksheet.engine.maze.verify import BrokenMazeError
from worksheet.engine.spec import Topic
from worksheet.kinds.boxes.build.check import check_sheet
from worksheet.kinds.boxes.build.quiz import split_quiz
from worksheet.render.marks import POINT


def is_right(question, answer):
    """Python itself works the question."""
    if question.startswith(("clock", "objects", "shaded")):
        return question.split()[1] == answer
    text = question if "=" in question else f"{question} = ?"
    text = re.sub(r"[x?]", f"({answer})", re.sub(r"(\d)([x(])", r"\1*\2", text))
    text = text.translate(str.maketrans({"×": "*", "÷": "/", "%": "/100", "=": "=="}))
    return eval(re.sub(r"[\d.]+", r"F('\g<0>')", text.replace("of", "*")), {"F": Fraction})


def assert_nothing_collides(maze):
    board, (width, height) = maze.board, maze.board.tag
    tags = [
        shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        for x, y in (arrow.line[0] for arrow in board.arrows)
    ]
    lines = [shapely.LineString(arrow.line) for arrow in board.arrows]
    inks = shapely.union(tags, lines)
    assert shapely.intersects(inks[:, None], inks).sum() == len(inks)
    cells = [shapely.Polygon(ring) for ring in maze.cell_shapes]
    for arrow, tag in zip(board.arrows, tags, strict=True):
        assert list(shapely.intersects(tag, cells).nonzero()[0]) == [arrow.source]


@pytest.mark.parametrize(("name", "text"), CASES)
def test_right_answers_lead_to_the_flag_and_a_slip_leads_back(name, text):
    for age, carve in sample(product(range(2, 18), range(3)), 1, name + text):
        maze = sheet(name, text, age, carve)
        labels, arrows = maze.labels, plain_arrows(maze)
        right = [(a, b) for a, b, answer in arrows if is_right(labels[a], answer)]
        assert [a for a, _ in right] == list(range(len(labels) - 1))
        assert len(arrows) == 2 * len(right) and len(set(labels)) == len(labels)
        onward, route = dict(right), list(maze.solution)
        assert [onward[box] for box in route[:-1]] == route[1:]
        assert 3 * (len(route) - 1) >= 2 * len(right)
        for a, b, _ in arrows:
            if a in route and onward[a] != b:
                seen = route[: route.index(a) + 1]
                while b not in seen:
                    assert b != maze.end
                    seen.append(b)
                    b = onward[b]
        assert_nothing_collides(maze)


@pytest.mark.parametrize(
    ("name", "age", "boxes"),
    [
        ("objects", 4, 6),
        *(("time", age, boxes) for age, boxes in ((5, 6), (6, 6), (7, 11), (8, 13), (10, 16))),
        ("sums", 12, 20),
        ("equations", 12, 20),
    ],
)
def test_the_age_sets_the_number_of_boxes(name, age, boxes):
    assert {len(sheet(name, "", age, carve).board.boxes) for carve in range(3)} == {boxes}


def test_the_checker_finds_planted_faults():
    labels, route = ["1 + 1", "2 × 3", "2x = 8", ""], [0, 1, 3]
    good = {(0, 1): "2", (0, 2): "3", (1, 3): "6", (1, 2): "5", (2, 0): "4", (2, 3): "6"}

    def check(arrows, labels=labels):
        check_sheet(labels, [(*pair, text) for pair, text in arrows.items() if text], route)

    check(good)
    faults = {
        "2 right ways": {(0, 2): "4/2"},
        "0 right ways": {(2, 0): "5"},
        "out of 1": {(1, 2): ""},
        "do not give the route": {(0, 1): "3", (0, 2): "2"},
        "reaches the goal": {(2, 0): "6", (2, 3): "4"},
    }
    for message, change in faults.items():
        with pytest.raises(BrokenMazeError, match=message):
            check(good | change)
    with pytest.raises(BrokenMazeError, match="repeats"):
        check(good, ["1 + 1", "1 + 1", "2x = 8", ""])


@pytest.mark.parametrize(
    ("name", "typed", "tidy"),
    [
        ("sums", " X2，x5، ١٠ ", "x2,5,10"),
        ("sums", "−２０", "-20"),
        ("sums", " 20", "+20"),
        ("bonds", "١٠", "10"),
        ("time", "Half past", "half"),
        ("equations", "2 steps", "2"),
        ("integers", "÷, −, ×", "- x /"),
        ("percent", "", "mixed"),
    ],
)
def test_a_text_is_tidied_and_survives_a_code(name, typed, tidy):
    assert BUILDER.tidy(Topic(name, typed, 9, "en")) == tidy
    assert BUILDER.tidy(Topic(name, tidy, 9, "en")) == tidy
    assert BUILDER.unpack(name, BUILDER.pack(name, tidy)) == tidy


@pytest.mark.parametrize(
    ("name", "typed"),
    [("sums", "x99"), ("objects", "21"), ("time", "half hour"), ("decimals", "%"), ("quiz", "")],
)
def test_a_bad_text_is_refused_by_name(name, typed):
    with pytest.raises(MazeError) as refusal:
        BUILDER.tidy(Topic(name, typed, 9, "en"))
    assert refusal.value.field == "topic_text"


@pytest.mark.parametrize("count", range(1, 21))
def test_a_quiz_has_a_box_for_each_question(count):
    for text in (quiz(count), quiz(count, "What is {}?", ("Yes", "No", "Maybe"))):
        maze = sheet("quiz", text, 10, count)
        assert sorted(maze.labels[:-1]) == sorted(row[0] for row in json.loads(text))
        assert_nothing_collides(maze)
        for question in maze.board.questions:
            printed = " ".join(piece.text for piece in question.pieces)
            assert printed == " ".join((question.card.question.plain, *question.lettered))


@pytest.mark.parametrize(
    ("text", "age", "sizes"),
    [
        (quiz(20), 10, [20]),
        (quiz(21), 10, [11, 10]),
        (
            quiz(20, "Why do the leaves of plant {} look green?", ("a b " * 8, "c d " * 8)),
            10,
            [10, 10],
        ),
        (quiz(2, "光" * 190 + "{}", ("W" * 60, "M" * 60)), 5, [1, 1]),
    ],
    ids=["fits", "long", "wordy", "longest"],
)
def test_a_quiz_is_shared_evenly_between_pages_that_each_fit(text, age, sizes):
    pages = split_quiz(text, age)
    asked = [row[0] for page in pages for row in json.loads(page)]
    assert asked == [row[0] for row in json.loads(text)]
    assert [len(sheet("quiz", page, age).board.boxes) for page in pages] == sizes


@pytest.mark.parametrize(
    ("language", "name", "age"),
    list(
        zip(
            LANGUAGES,
            (
                "time",
                "equations",
                "objects",
                "decimals",
                "percent",
                "fractions",
                "bonds",
                "integers",
            ),
            (5, 12, 4, 11, 14, 12, 6, 12),
            strict=True,
        )
    ),
)
def test_a_sheet_prints_large_enough_on_letter_and_reprints_from_its_code(language, name, age):
    made = worksheet.make(
        topic=name, age=age, lang=language, paper="letter", seed="a", picture="owl"
    )
    figure = made.printout.figures[0]
    assert figure.scale * figure.linework.smallest_text / POINT >= (20 if age <= 6 else 12)
    first, again = (json.loads(each.json()) for each in (made, worksheet.make(code=made.code)))
    assert len(first["arrows"]) == 2 * (len(first["labels"]) - 1) > 0
    assert (first["labels"], first["arrows"]) == (again["labels"], again["arrows"])
