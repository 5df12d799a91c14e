"""A key takes a maze's marks from its sheet, where that changes nothing."""

import pytest

import worksheet
from worksheet.documents.figures import figure_of, pen_for
from worksheet.render.marks import Box
from worksheet.settings.look import Look

SHEET, ANSWER = Box(0, 0, 190, 250), Box(0, 0, 60, 70)


def drawn(figure):
    return [(layer.tag, list(map(vars, layer.marks))) for layer in figure.layers(answer=True)]


@pytest.mark.parametrize(
    ("settings", "key_look"),
    [
        ({"picture": "heart", "level": 3}, {}),
        ({"picture": "heart", "level": 3}, {"walls": "bold"}),
        ({"picture": "heart", "level": 1}, {}),
        ({"picture": "heart", "level": 1}, {"colour": "full"}),
        ({"word": "Al", "level": 1}, {}),
        ({"picture": "heart", "grid": 15}, {}),
    ],
)
def test_an_answer_is_the_same_with_the_sheets_drawing(settings, key_look):
    puzzle = worksheet.make(**settings, format=3, seed=1).sheets[0].puzzle
    sheet = figure_of(puzzle, SHEET, pen_for(puzzle, Look()))
    pen = pen_for(puzzle, Look(markers="symbols", **key_look))
    afresh, reusing = figure_of(puzzle, ANSWER, pen), figure_of(puzzle, ANSWER, pen)
    reusing.reuse(sheet.reusable)
    assert drawn(reusing) == drawn(afresh)
