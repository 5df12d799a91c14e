"""The order of mixed text, judged by python-bidi."""

import json
import random
import unicodedata

import pytest
from bidi import get_display

import worksheet
from tests.formats.goldens import short_hash
from tests.support import sweeps
from worksheet.documents.layout.paragraphs import ShapedText
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.word import Word
from worksheet.engine.text.bidi import isolated, levels, starts_right_to_left, visual_order

LETTERS = "abאבعم"
NUMBERS = "12٣٤۵+-%₪$,.:/"
NEUTRALS = "  !?()[]{}（）\u0301\u064e\u200d\u200e\u200f\u061c"
ISOLATES, EMBEDDINGS = "\u2066\u2067\u2068\u2069\u2069", "\u202a\u202b\u202c\u202c\u202d\u202e"


def seen(text):
    """The standard leaves open where the invisible go."""
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")


def ours(text, right_to_left):
    letters = list(zip(levels(text, right_to_left), text, strict=True))
    return seen("".join(letter for _, letter in visual_order(letters)))


@pytest.mark.parametrize(
    "alphabet",
    [
        LETTERS + NUMBERS + " ",
        LETTERS + "1 ()[]()\u0301",
        LETTERS + NUMBERS + NEUTRALS,
        LETTERS + "12-% ()" + ISOLATES,
        LETTERS + NUMBERS + NEUTRALS + ISOLATES + EMBEDDINGS,
    ],
    ids=["numbers", "brackets", "neutrals", "isolates", "embeddings"],
)
def test_random_text_has_the_references_order(alphabet):
    dice = random.Random(19)
    for _ in range(sweeps.size(500, 1500)):
        text = "".join(dice.choices(alphabet, k=dice.randint(1, 16)))
        for base in ("L", "R", None):
            right_to_left = base == "R" if base else starts_right_to_left(text)
            assert ours(text, right_to_left) == seen(get_display(text, base_dir=base)), ascii(text)


@pytest.mark.parametrize(
    "text",
    [
        "عمر 5-6 سنوات",
        "العام 2026-2027",
        "שנת 2026-2027",
        "خصم 50%",
        "מחיר ₪20",
        "א" + isolated("a") + isolated("b"),
        "אב" + "(" * 70 + "a)b",
        "\u2067\u2066" * 70 + "a אב 1" + "\u2069" * 100 + "גד c",
    ],
)
def test_what_is_drawn_has_the_references_order(text):
    drawn = "".join(glyph.text for glyph in ShapedText(text).run.glyphs)
    assert drawn == seen(get_display(text))


def test_a_wrapped_line_keeps_the_order_of_its_paragraph():
    words = ShapedText(f"الرمز {isolated('cat-1N80-0008 2026-27')}", right_to_left=True)
    last = words.fit(30, 5, 5).lines[-1]
    assert "".join(glyph.text for glyph in last.glyphs).endswith("2026-27")
    assert seen(last.text) == last.text


def test_format_1_keeps_its_order_and_format_2_has_the_right_one():
    def letters(text, format):
        return Word.of(text).lettering_for(Spec(40, format=format)).letters

    assert letters("ع 5-6", 2).equals(letters("ع 6-5", 1))
    assert not letters("ع 5-6", 2).equals(letters("ع 5-6", 1))


def test_a_hidden_word_takes_its_formats_order():
    first, second = (
        worksheet.make(word="ع1-7", style="hidden", grid=70, format=each).puzzle for each in (1, 2)
    )
    assert (
        first.subject.silhouette(first.spec).shape != second.subject.silhouette(second.spec).shape
    )


@pytest.mark.parametrize(
    ("word", "released"), [("ع 5-6", "20a0cce472d7dcf4"), ("₪20 אב", "6ab75cdaa6d006e6")]
)
def test_a_mixed_word_gives_the_first_releases_maze(word, released):
    maze = worksheet.make(word=word, seed=1).describe()
    assert short_hash(json.dumps([maze.passages, maze.start, maze.end]).encode()) == released
