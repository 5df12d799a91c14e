"""Alphabets, signs and markers are each language's own, and a foot gives its trail in any."""

import re

import pytest

import worksheet
from tests.support import sweeps
from tests.support.printed import texts
from worksheet.base.i18n import LANGUAGES
from worksheet.documents.figures import END, START
from worksheet.documents.play.links import play_link
from worksheet.engine.text.shaping import is_covered
from worksheet.engine.trails.letters import mistaken_for
from worksheet.engine.trails.words import own_alphabet
from worksheet.render.marks import Text

MAZE = {"picture": "heart", "level": 3, "format": 2, "seed": 1}


def trail_of(**settings):
    return worksheet.make(**settings).printout.sheets[0].trail


def foot_of(sheet):
    layers = sheet.printout.document.pages[0].layers
    (footer,) = (each for each in layers if each.tag == "Footer")
    return next(mark.run.text for mark in footer.marks if isinstance(mark, Text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogues_alphabet_and_markers_can_be_printed(language):
    letters, start, end = own_alphabet(language), START.said_in(language), END.said_in(language)
    assert letters.isalpha()
    assert letters == letters.lower()
    assert len(set(letters)) == len(letters)
    assert len(start) == len(end) == 1
    assert start != end
    assert is_covered(letters + start + end)


def test_spanish_markers_do_not_say_salida_and_entrada():
    assert (START.said_in("es"), END.said_in("es")) == ("I", "F")


@pytest.mark.parametrize(
    ("lang", "text", "letters"),
    [
        ("es", "k-q", "klmnñopq"),
        ("pl", "A-F", "AĄBCĆDEĘF"),
        ("pl", "", "aąbcćd"),
        ("ar", "", "أبتثجح"),
        ("ar", "a-h", "abcdefgh"),
        ("pl", "U-", "UWYZŹŻ"),
        ("ar", "-g", "abcdefg"),
        ("en", "k-q", "klmnopq"),
        ("en", "k-q (es)", "klmnñopq"),
    ],
)
def test_the_alphabet_is_the_languages_own(lang, text, letters):
    trail = trail_of(**MAZE, trail="alphabet", trail_text=text, lang=lang)
    assert "".join(trail.answer).startswith(letters)


@pytest.mark.parametrize(("lang", "text"), [("pl", "p-ż"), ("es", "k-q"), ("ar", "ف-ي")])
def test_decoys_come_from_the_same_alphabet(lang, text):
    sheet = worksheet.make(**MAZE, trail="alphabet", trail_text=text, lang=lang)
    marks = sheet.printout.sheets[0].trail.marks
    decoys = {mark.text for mark in marks if mark.cell not in sheet.puzzle.maze.solution}
    assert len(decoys) > 4
    assert decoys <= set(own_alphabet(lang))
    assert not "".join(decoys).isascii()


def test_a_chinese_character_is_mistaken_for_everyday_ones():
    assert mistaken_for("子", [])[:4] == list("孔孕字存")


@pytest.mark.parametrize(
    ("lang", "signs"), [("en", "×÷"), ("de", "·:"), ("pl", "·:"), ("zh", "×÷")]
)
def test_times_and_divide_have_the_schools_signs(lang, signs):
    for sign in signs:
        trail = trail_of(**MAZE, trail="sums", trail_text=f"{sign}7", lang=lang)
        assert {re.sub(r"\d", "", each.text) for each in trail.questions} == {f" {sign} "}


@pytest.mark.parametrize(
    ("lang", "asked"),
    sweeps.crossed(
        ["pl", "en", "ar"], [("alphabet", ""), ("alphabet", "a-h"), ("spell", ""), ("sums", "x7")]
    ),
    ids=str,
)
def test_the_foot_gives_the_same_trail_in_any_language(lang, asked):
    trail, text = asked
    sheet = worksheet.make(**MAZE, trail=trail, trail_text=text, lang=lang)
    marks, foot = sheet.printout.sheets[0].trail.marks, foot_of(sheet)
    for other in (None, "pl", "es-MX"):
        again = worksheet.make(code=foot, lang=other)
        assert again.printout.sheets[0].trail.marks == marks
        assert trail_of(code=foot_of(again)).marks == marks


def test_an_english_foot_names_no_language():
    sheet = worksheet.make(**MAZE, trail="alphabet")
    assert foot_of(sheet) == f"{sheet.code} · alphabet"
    assert (
        f"{sheet.code} · alfabet (pl)"
        in texts(worksheet.make(**MAZE, trail="alphabet", lang="pl").pdf())[0]
    )


def test_a_language_alone_does_not_put_a_pupils_name_in_a_link():
    def link(name):
        sheet = worksheet.make(**MAZE, trail="spell", trail_text="(de)", name=name)
        return play_link(sheet.puzzle, sheet.look, "/", name, sheet.printout.sheets[0].trail)

    assert "text" not in link("Annabel")
    assert link("").endswith("trail=spell&trail_text=%28de%29")


@pytest.mark.parametrize("comma", "،，、")
def test_a_list_may_have_the_keyboards_own_commas(comma):
    for trail, text in (("count", "5, 10"), ("sums", "x2,5")):
        typed = trail_of(**MAZE, trail=trail, trail_text=text.replace(",", comma))
        assert typed == trail_of(**MAZE, trail=trail, trail_text=text)
    dealt = worksheet.class_set(
        count=2, age=7, pictures=f"heart{comma}apple", trail="spell", trail_text=f"was{comma}said"
    )
    assert [sheet.trail.answer for sheet in dealt.printout.sheets] == ["was", "said"]
