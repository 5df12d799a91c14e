from string import Formatter

import pytest

import worksheet
from tests import catalogues, ink
from tests.printed import reader, texts
from worksheet.language import LANGUAGES
from worksheet.text.shaping import is_covered

TEMPLATE = {message.id for message in catalogues.template() if message.id}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_phrase_is_translated_with_its_placeholders(language):
    translated = {each.id: each for each in catalogues.read(language) if each.id}
    assert translated.keys() == TEMPLATE
    for english, message in translated.items():
        assert message.string
        assert not message.fuzzy
        assert is_covered(message.string)
        assert placeholders(message.string) == placeholders(english)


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
