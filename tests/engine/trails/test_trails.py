"""Knowing the subject solves the maze. The walkers see only the JSON, and not its solution."""

import operator
import re

import numpy as np
import pytest

import worksheet
from tests.support import ink, sweeps
from tests.support.printed import reader, texts
from worksheet.engine.maze.search import link
from worksheet.engine.text.fonts import EM
from worksheet.engine.text.shaping import ink_bounds
from worksheet.render.marks import POINT, Text

MAZES = [
    {"age": 4, "picture": "apple"},
    {"age": 5},
    {"age": 7},
    {"age": 10},
    {"level": 3},
    {"age": 7, "lattice": "hexagon"},
    {"age": 7, "lattice": "triangle"},
    {"age": 7, "lattice": "ring", "picture": "circle"},
    {"age": 5, "word": "Noor"},
]
every_maze = pytest.mark.parametrize("maze", MAZES, ids=lambda m: "-".join(map(str, m.values())))
QUIZ = {f"Question {n}?": (f"yes {n}", f"no {n}", f"never {n}") for n in range(12)}
QUIZ_TEXT = "\n".join(" | ".join((question, *answers)) for question, answers in QUIZ.items())
SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.floordiv}


def side_of(links, cell, behind):
    """The cells that way, the nearest first, with their depths."""
    depths, cells = {behind: 0, cell: 1}, [cell]
    for each in cells:
        for other in links[each]:
            if other not in depths:
                depths[other] = depths[each] + 1
                cells.append(other)
    return {each: depths[each] for each in cells}


def walk(maze, choose):
    """From S to E. `choose` picks among the ways that are more than nooks, and may collect."""
    links, way = link(len(maze.cells), maze.passages), [maze.start]
    while way[-1] != maze.end:
        sides = [side_of(links, cell, way[-1]) for cell in links[way[-1]] if cell not in way[-2:]]
        real = [side for side in sides if max(side.values()) >= 3 or maze.end in side]
        assert real, "walked into a dead end"
        way.append(next(iter(real[0] if len(real) == 1 else choose(way, real))))
    return way


def collect(maze, expected):
    marks = {mark.cell: mark.text for mark in maze.trail.marks}

    def choose(way, sides):
        wanted = expected(sum(cell in marks for cell in way))
        firsts = [next(cell for cell in side if cell in marks) for side in sides]
        assert all(side[cell] <= 3 for side, cell in zip(sides, firsts, strict=True)), "soon after"
        (right,) = [side for side, cell in zip(sides, firsts, strict=True) if marks[cell] == wanted]
        return right

    return [marks[cell] for cell in walk(maze, choose) if cell in marks]


def answer_all(maze, answer_of):
    asked = {question.cell: question for question in maze.trail.questions}

    def choose(way, sides):
        question = asked[next(cell for cell in reversed(way) if cell in asked)]
        (right,) = [each for each in question.choices if each.text == answer_of(question.text)]
        assert all(any(each.cell in side for each in question.choices) for side in sides)
        return next(side for side in sides if right.cell in side)

    way = walk(maze, choose)
    for question in asked.values():
        leads_on = [each.text for each in question.choices if each.cell in way]
        assert leads_on == [answer_of(question.text)]


def worked_out(text):
    a, sign, b = text.split()
    return str(SIGNS[sign](int(a), int(b)))


def described(maze, seed, trail, text=None, **more):
    return worksheet.make(**maze, seed=seed, trail=trail, trail_text=text, **more).describe()


@every_maze
def test_following_the_right_items_leads_to_the_end(maze):
    for seed in range(sweeps.size(1, 2)):
        spelt = "".join(collect(described(maze, seed, "spell", "bed"), lambda n: "bed"[n % 3]))
        assert re.fullmatch("(bed)+", spelt)
        letters = collect(described(maze, seed, "alphabet"), lambda n: chr(97 + n))
        assert "abcdefghijklmnopqrstuvwxyz".startswith("".join(letters))
        numbers = collect(described(maze, seed, "count", "40, 38"), lambda n: str(40 - 2 * n))
        assert numbers == [str(40 - 2 * n) for n in range(len(numbers))]


@every_maze
def test_only_the_right_answers_lead_to_the_end(maze):
    for seed, sums in sweeps.sample(enumerate(("+20", "-100", "x7", "/3,4")), 1, str(maze)):
        made = described(maze, seed, "sums", sums)
        answer_all(made, worked_out)
        asked = [question.text for question in made.trail.questions]
        assert len(set(asked)) == min(len(asked), 12 if sums == "x7" else 99) > 0
    answer_all(described(maze, 9, "quiz", QUIZ_TEXT), lambda question: QUIZ[question][0])


def test_wrong_turns_are_marked_as_thickly_as_the_route():
    on, off = [], []
    for seed in range(8):
        maze = described({"age": 8}, seed, "count", solution=True)
        marked, route = {mark.cell for mark in maze.trail.marks}, set(maze.solution)
        links = link(len(maze.cells), maze.passages)
        sides = [side_of(links, b, a) for a in route for b in links[a] if b not in route]
        wrong = [side for side in sides if max(side.values()) >= 3]
        assert sum(len(marked & side.keys()) < 2 for side in wrong) <= 2
        on += [cell in marked for cell in route]
        off += [cell in marked for side in wrong for cell in side]
    assert np.mean(off) == pytest.approx(np.mean(on), rel=0.35)


def test_wrong_answers_are_childrens_mistakes():
    def slips(sums):
        mazes = [described({"age": 10}, seed, "sums", sums) for seed in range(3)]
        asked = [question for maze in mazes for question in maze.trail.questions]
        return {int(each.text) - int(worked_out(q.text)) for q in asked for each in q.choices}

    assert {-7, 7} <= slips("x7") <= set(range(-12, 8))
    assert {-10, -1, 1} <= slips("+100") <= {-10, *range(-2, 5)}


@pytest.mark.parametrize(
    ("maze", "trail", "text"),
    [
        ({"age": 4}, "spell", "bdpq"),
        ({"age": 5, "colour": "none", "walls": "bold"}, "sums", "+20"),
        ({"age": 7, "lattice": "hexagon"}, "spell", "अनुष्का"),
        ({"age": 7, "large_print": True}, "alphabet", "A-Z"),
        ({"age": 10, "walls": "bold"}, "count", "5, 10"),
        ({"age": 10}, "quiz", QUIZ_TEXT),
        ({"age": 12}, "sums", "x8"),
        ({"age": 14}, "spell", "necessary"),
    ],
)
def test_no_mark_is_on_a_wall_or_too_small(maze, trail, text):
    sheet = worksheet.make(picture="heart", seed=2, trail=trail, trail_text=text, **maze)
    walls, marks = (ink.render(sheet.pdf(), 0, 5, tag) < 235 for tag in ("Walls", "Trail"))
    assert marks.any()
    assert not (walls & marks).any()
    (layer,) = [each for each in sheet.printout.document.pages[0].layers if each.tag == "Trail"]
    sizes = [mark.size * layer.scale / POINT for mark in layer.marks if isinstance(mark, Text)]
    assert len(sizes) == len(sheet.describe().trail.marks)
    assert min(sizes) >= (18 if "large_print" in maze else 11)


def test_a_letter_keeps_its_marks():
    assert set(described({"age": 7}, 1, "spell", "น้ำ é", solution=True).trail.answer) >= {"é"}
    maze = described({"age": 7}, 1, "spell", "अनुष्का", solution=True)
    on_route = {mark.text for mark in maze.trail.marks if mark.cell in maze.solution}
    assert on_route == {"अ", "नु", "ष्का"}


def test_a_trail_never_changes_the_maze_and_the_paper_never_changes_the_trail():
    plain = worksheet.make(age=8, seed=1).code
    small, large = (described({"age": 8}, 1, "sums", "+100", paper=each) for each in ("a4", "a3"))
    assert small.code == plain
    assert small.trail == large.trail


def test_only_the_answer_page_holds_the_answers(client):
    asked = {"picture": "bus", "age": 7, "seed": 1, "trail": "spell", "trail_text": "zebra"}
    puzzle, answer = texts(worksheet.make(**asked, solution=True).pdf())
    assert "zebra" in answer.replace(" ", "")
    assert "zebra" not in puzzle.replace(" ", "")
    assert "zebra" not in client.post("/api/v1/maze", json=asked).text
    assert described({"age": 7}, 1, "spell", "zebra", solution=True).trail.answer == "zebra"
    sums = worksheet.make(age=7, seed=1, trail="sums", trail_text="x7", solution=True)
    question = sums.describe().trail.questions[0].text
    puzzle, answer = texts(sums.pdf())
    assert f"1) {question} = _" in puzzle
    assert f"1) {question} = {worked_out(question)}" in answer


def test_long_answers_are_lettered_and_listed():
    sheet = worksheet.make(age=7, seed=1, trail="quiz", trail_text=QUIZ_TEXT)
    trail, (page,) = sheet.describe().trail, texts(sheet.pdf())
    marks = {mark.cell: mark.text for mark in trail.marks if mark.text.isalpha()}
    for question in trail.questions:
        assert all(f"{marks[each.cell]}: {each.text}" in page for each in question.choices)


@pytest.mark.parametrize(
    "typed",
    [
        "Question\tRight\tWrong\r\n\r\n2 + 2?\t4\t5\t\r\nSky?\tblue\tred\t\r\n",
        "\n  2 + 2? |4|5 \n\n|Sky?|blue|red|",
    ],
)
def test_a_quiz_as_people_type_or_paste_it(typed):
    clean = described({"age": 7}, 1, "quiz", "2 + 2? | 4 | 5\nSky? | blue | red")
    assert described({"age": 7}, 1, "quiz", typed).trail == clean.trail


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        (
            {"trail": "spell", "trail_text": "abcdefghij" * 4},
            r"room for \d+ letters. Choose an older",
        ),
        ({"trail": "spell", "trail_text": "?!"}, "such as garden"),
        ({"trail": "spell", "trail_text": "ᏣᎳᎩ"}, "no font"),
        ({"trail": "alphabet", "trail_text": "a-z"}, "as far as"),
        ({"trail": "alphabet", "trail_text": "a-5"}, "such as a-m"),
        ({"trail": "count", "trail_text": "3, 3"}, "such as 1, 2"),
        ({"trail": "count", "trail_text": "1, 2, 4"}, "such as 1, 2"),
        ({"trail": "count", "trail_text": "3, 2", "age": 10}, "Count down from"),
        ({"trail": "count", "trail_text": "5000, 5001", "age": 14}, "too narrow"),
        ({"trail": "sums", "trail_text": "x0"}, "such as x7"),
        ({"trail": "sums", "age": 2}, "no fork"),
        ({"trail": "quiz", "trail_text": "Sky? | blue | red\nGrass? | green"}, "Line 2 needs"),
        ({"trail": "quiz", "trail_text": "Sky? | | red | green"}, "Line 1 needs"),
        ({"trail": "quiz", "trail_text": "Sky? | blue | blue"}, "among the wrong"),
        ({"trail": "quiz"}, "such as: Capital"),
        ({"trail": "count", "age": 8, "loops": 20}, "only one way"),
        ({"trail_text": "cat"}, "Choose the trail"),
    ],
)
def test_what_cannot_work_says_what_would(settings, advice):
    with pytest.raises(worksheet.MazeError, match=advice):
        worksheet.make(**{"picture": "apple", "age": 4, "seed": 1} | settings).pdf()


@pytest.mark.parametrize(
    ("trail", "text"), [("alphabet", "A-M"), ("count", "20, 19"), ("sums", "x2,5,10"), ("sums", "")]
)
def test_the_foot_of_the_sheet_or_its_pdf_gives_the_sheet_again(trail, text):
    first = worksheet.make(picture="cow", age=7, trail=trail, trail_text=text).pdf()
    foot = re.search(rf"cow-\S+ · {trail} ?{re.escape(text)}", texts(first)[0])[0]
    for again in (
        worksheet.make(code=foot),
        worksheet.make(code=foot.replace(" · ", " ")),
        worksheet.make(pdf=first),
    ):
        assert (ink.render(again.pdf()) == ink.render(first)).all()


def test_a_class_spells_its_names_or_a_list_and_the_key_has_the_answers():
    asked = {"names": "Mia\nOmar\nZoë", "age": 7, "seed": 1, "trail": "spell", "solution": True}
    named, dealt = (
        worksheet.class_set(**asked),
        worksheet.class_set(**asked, trail_text="was, said"),
    )
    assert [sheet.trail.answer for sheet in named.describe().sheets] == ["Mia", "Omar", "Zoë"]
    assert "Omar" not in str(reader(named.pdf()).metadata)
    assert [sheet.trail.answer for sheet in dealt.describe().sheets] == ["was", "said", "was"]
    assert texts(dealt.pdf())[-1].count("was") == 2
    sums = worksheet.class_set(**asked | {"trail": "sums"})
    trails = [sheet.trail for sheet in sums.describe().sheets]
    assert len({tuple(question.text for question in each.questions) for each in trails}) == 3
    assert all(
        f"1) {each.answer[0]} 2) {each.answer[1]}" in texts(sums.pdf())[-1] for each in trails
    )


def test_numbers_side_by_side_do_not_run_together():
    sheet = worksheet.make(picture="bus", age=10, seed=77, trail="count", trail_text="7, 14")
    (page,) = sheet.printout.document.pages
    (layer,) = (each for each in page.layers if each.tag == "Trail")
    texts = [mark for mark in layer.marks if isinstance(mark, Text)]
    gaps = [
        (b.x - a.x) / a.size - ink_bounds(a.run)[2] / EM
        for a in texts
        for b in texts
        if a.x < b.x and abs(a.baseline - b.baseline) < a.size / 2
    ]
    assert min(gaps) > 0.25
