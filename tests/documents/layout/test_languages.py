from string import Formatter

import pytest

import worksheet
from tests.support import catalogues, ink
from tests.support.printed import reader, texts
from worksheet.base.i18n import LANGUAGES
from worksheet.engine.text.shaping import is_covered


@pytest.fixture(scope="module")
def phrases():
    return {message.id for message in catalogues.template() if message.id}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_phrase_is_translated_with_its_placeholders(language, phrases):
    catalogue = catalogues.read(language)
    translated = {each.id: each for each in catalogue if each.id}
    assert translated.keys() == phrases
    for english, message in translated.items():
        assert not message.fuzzy
        forms = message.string if message.pluralizable else [message.string]
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1)
        wanted = placeholders(english[-1] if message.pluralizable else english)
        for form in forms:
            assert form, english
            assert is_covered(form)
            # A form for just one or two may say its number in words.
            in_words = {"count"} if form is not forms[-1] else set()
            assert wanted - in_words <= placeholders(form) <= wanted, english


def test_a_sheet_is_wholly_in_its_language():
    pdf = worksheet.make(word="Mia", age=8, lang="es-MX", solution=True).pdf()
    assert not {"Name", "Date", "Answer", "Find", "Reprint", "S", "E"} & set(
        " ".join(texts(pdf)).split()
    )
    assert reader(pdf).root_object["/Lang"] == "es"
    assert "Hilf dem Hasen" in texts(worksheet.make(picture="rabbit", age=4, lang="de").pdf())[0]
    assert "Help" not in texts(worksheet.make(age=4, lang="de", start_picture="fox").pdf())[0]


@pytest.mark.parametrize("language", ["ar", "zh", "pl"])
def test_its_own_markers_keep_clear_of_the_walls(language):
    sheet = worksheet.make(picture="crab", age=8, seed=1, lang=language, solution=True)
    assert ink.faults(sheet.pdf(), sheet.puzzle.maze.board) == []
