"""A key or a title that looks like part of our own layout never becomes a wrong card."""

import random

import pytest

from tests.settings.test_quiz import read
from worksheet.base.errors import MazeError
from worksheet.base.plain_text import plain

CARDS = "rouge | red\nvert | green\nbleu | blue"
QUESTIONS = "Sea? | Baltic | Nile | Alps\nSky? | blue | red | green"


@pytest.mark.parametrize(
    "text",
    [
        "2 + 2 | 3 | 4 | 5 | 2\n3 + 3 | 6 | 7 | 8 | 1",
        "What is 6 x 7? | 40 | 42 | 2",
        "2 + 2 | 2 | 3 | 4 | 5\n3 + 3 | 1 | 6 | 7 | 8",
        "Spider legs? | 6 | 8 | 10 | 2\nCat legs? | 4 | 5 | 6 | 1\nDays? | 5 | 6 | 7 | 3",
        "Hastings? | 2 | 1215 | 1066\nWaterloo? | 1 | 1815 | 1914",
        "Hastings? | 1215 | 1066 | 2 | Harold\nWaterloo? | 1815 | 1914 | 1 | Napoleon",
        "Sea? | B | Nile | Baltic | Alps",
        "Sodium? | S | Na | N | B\nIron? | Fe | I | Ir | A",
        "It ___ hot. | am | is | are | b\nI ___ hot. | am | is | are | a",
    ],
)
def test_a_column_that_may_hold_places_is_refused(text):
    with pytest.raises(MazeError, match="which answer is right in line 1"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "9 / 3 | 3 | 6 | 12 | 27\n8 / 4 | 2 | 14 | 12 | 32",
        "Eyes? | 2 | 1 | 3 | 4\nNoses? | 1 | 2 | 3 | 4\nWheels on a trike? | 3 | 2 | 4 | 5",
        "Moons of Mars? | 2 | 12 | 27 | 79",
        "Cents in a dollar? | 100 | 50 | 25 | 1",
        "Eyes? | 2 | 12 | 20\nEars? | 2 | 22 | 14",
        "Largest planet | Jupiter | Mars | Venus\n" + QUESTIONS,
        "Dogs bark | True | False\n" + QUESTIONS,
        "Group 1 metal | Lithium | Iron | Tin\nNoble gas | Neon | Zinc | Lead\nOre | Tin | Air",
    ],
)
def test_our_own_layout_is_still_read(text):
    assert read(text) == text.splitlines()


def test_small_sums_are_read_rightly_or_refused_wherever_the_key_stands():
    dice = random.Random(4)
    for _ in range(60):
        own, key_first, key_last = [], [], []
        for total in dice.sample(range(2, 9), 4):
            question = f"{total - 1} + 1"
            answers = [total, *dice.sample([n for n in range(1, 10) if n != total], 2)]
            own.append(" | ".join(map(str, [question, *answers])))
            answers.insert(place := dice.randrange(1, 3), answers.pop(0))
            key_first.append("|".join(map(str, [question, place + 1, *answers])))
            key_last.append("|".join(map(str, [question, *answers, place + 1])))
        assert read("\n".join(own)) == own
        for rows in (key_first, key_last):
            with pytest.raises(MazeError):
                read("\n".join(rows))


@pytest.mark.parametrize(
    "text",
    [
        "Rivers, seas and lakes\n" + CARDS.replace(" | ", ","),
        "French: colours\n" + CARDS.replace(" | ", ": "),
        "Fun with paint | by Sam\n\n" + CARDS,
        "Year 4 | Autumn\n" + CARDS,
        "Oak Primary | Geography | Mrs Hill | Monday\n" + QUESTIONS,
        "Our world | land and sea | by Sam\n" + QUESTIONS,
    ],
)
def test_a_line_that_may_be_a_title_is_refused(text):
    with pytest.raises(MazeError, match="whether line 1 is a title"):
        read(text)


@pytest.mark.parametrize(
    ("title", "quiz"), [("Colours | Week 3\n", CARDS), ("Rivers quiz | Mrs Hill", QUESTIONS)]
)
def test_a_plain_title_with_a_separator_is_left_out(title, quiz):
    assert read(f"{title}\n{quiz}") == read(quiz)


@pytest.mark.parametrize("first", ["Monday | lundi", "jaune | yellow\n", "Good day | bonjour"])
def test_a_card_that_differs_in_one_way_is_no_title(first):
    assert len(read(f"{first}\n{CARDS}")) == 4


@pytest.mark.parametrize(
    "text",
    [
        "Correct,C,B,A,Question\nC,42,48,36,6 x 7?",
        "Question,Answer 3,Answer 1,Answer 2,Correct answer\n6 x 7?,42,36,48,3",
        "Question,A,C,D,Correct\n6 x 7?,36,42,48,C",
    ],
)
def test_a_key_names_the_column_with_that_heading(text):
    assert read(text) == ["6 x 7? | 42 | 36 | 48"]


def test_a_tag_on_every_flashcard_is_no_wrong_answer():
    with pytest.raises(MazeError, match='Every line ends in "colours"'):
        read("\n".join(f"{card} | colours" for card in CARDS.splitlines()))


def test_words_are_compared_without_accents_strokes_or_invisible_marks():
    assert plain("\u200fBŁĘDNA Søren Đức Adı") == "bledna soren duc adi"
