"""Every trail and question that the teacher gave is on the paper, or she is told."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest

import worksheet
from tests.support.printed import texts
from tests.support.seeds import OWN_SEED
from worksheet.documents.play.links import play_link, unpack_text

QUESTIONS = [f"Q{number}?" for number in range(1, 13)]
QUIZ = {"trail": "quiz", "trail_text": "\n".join(f"{each} | y | n" for each in QUESTIONS)}
SMALL = {"picture": "heart", "level": 1, "seed": OWN_SEED}
TIMES = {"trail": "sums", "trail_text": "x7"}


def asked(document):
    return [[each.text for each in sheet.trail.questions] for sheet in document.printout.sheets]


def refusal(make, **settings):
    with pytest.raises(worksheet.MazeError) as refused:
        make(**settings).pdf()
    return refused.value.message


def test_a_new_sheet_with_too_many_questions_is_refused_with_advice_that_works():
    message = refusal(worksheet.make, **SMALL | QUIZ)
    assert "room for 2 of your 12 questions" in message
    assert "an older age has room for more" in message
    assert "topic=" not in message
    sheet = worksheet.make(**SMALL | QUIZ | {"level": 5})
    assert (set(*asked(sheet)), sheet.warnings) == (set(QUESTIONS), [])


def test_a_reprinted_maze_keeps_its_code_and_says_which_questions_it_lacks():
    code = worksheet.make(**SMALL).code
    sheet = worksheet.make(code=code, **QUIZ)
    assert (sheet.code, asked(sheet)) == (code, [QUESTIONS[:2]])
    assert sheet.warnings == [
        "This maze has room for 2 of your 12 questions.",
        "Questions 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 of your quiz are on no sheet.",
    ]


@pytest.mark.parametrize(
    ("make", "who"),
    [
        (worksheet.booklet, {"count": 6}),
        (worksheet.booklet, {"count": 3}),
        (worksheet.class_set, {"count": 6}),
        (worksheet.class_set, {"names": "Mia\nAl\nNoor"}),
    ],
)
def test_a_long_quiz_is_dealt_round_and_what_is_left_over_is_named(make, who):
    document = make(**SMALL | QUIZ | who)
    dealt = [each for sheet in asked(document) for each in sheet]
    if "count" in who:
        assert dealt == QUESTIONS[: 2 * who["count"]]
    dealt_round, *unasked = document.warnings
    assert "shared out" in dealt_round
    missing = [each[1:-1] for each in QUESTIONS if each not in dealt]
    assert re.findall(r"\d+", " ".join(unasked)) == missing


@pytest.mark.parametrize(
    ("make", "who"),
    [(worksheet.booklet, {"count": 3}), (worksheet.class_set, {"names": "Mia\nAl"})],
)
def test_a_pdf_reprint_and_a_play_link_ask_what_the_sheet_asks(make, who):
    document = make(**SMALL | QUIZ | who)
    trails = [sheet.trail for sheet in document.printout.sheets]
    assert trails[0].questions[0].text != trails[1].questions[0].text
    again = worksheet.make(pdf=document.pdf(), **QUIZ)
    assert [sheet.trail for sheet in again.printout.sheets] == trails
    for sheet in document.printout.sheets:
        link = play_link(sheet.puzzle, document.look, "/", sheet.name, sheet.trail)
        text = unpack_text(dict(parse_qsl(urlsplit(link).fragment))["packed_text"])
        played = worksheet.make(code=sheet.puzzle.code, trail="quiz", trail_text=text)
        assert played.printout.sheets[0].trail.questions == sheet.trail.questions


@pytest.mark.parametrize(
    ("make", "settings"),
    [
        (worksheet.booklet, TIMES | {"count": 3, "level": 3, "last_level": 5}),
        (worksheet.booklet, TIMES | {"count": 2, "level": 4, "last_level": 5, "fold": True}),
        (worksheet.class_set, TIMES | {"count": 2, "level": 5, "per_page": 2}),
        (worksheet.make, {"trail": "count", "age": 11}),
        (worksheet.make, {"trail": "alphabet", "level": 5, "large_print": True}),
    ],
)
def test_a_new_document_keeps_every_trail(make, settings):
    document = make(seed=OWN_SEED, **settings)
    assert all(sheet.trail for sheet in document.printout.sheets)
    assert not any(figure.lacks_room_for_trail for figure in document.printout.figures)
    assert document.warnings == []


def test_a_kept_seed_keeps_its_mazes_and_tells_of_the_trail_that_one_lacks():
    settings = {"picture": "heart", "count": "3:1,6:1", "seed": "7", "format": 2}
    document = worksheet.class_set(**settings | TIMES)
    codes = [sheet.puzzle.code for sheet in worksheet.class_set(**settings).sheets]
    assert [sheet.puzzle.code for sheet in document.sheets] == codes
    assert [bool(sheet.trail) for sheet in document.printout.sheets] == [True, False]
    assert document.warnings[0].startswith("Row 2: The sheet has no trail.")
    assert ["sums x7" in page for page in texts(document.pdf())[:2]] == [True, False]


def test_a_kept_seed_with_no_room_for_any_trail_is_refused_and_works_without_the_seed():
    settings = TIMES | {"picture": "heart", "level": 6}
    assert "Without this seed" in refusal(worksheet.make, seed="7", **settings)
    assert worksheet.make(seed=OWN_SEED, **settings).printout.sheets[0].trail
