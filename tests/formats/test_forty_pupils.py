"""Any class of forty is within the limits on cells. The estimate needs no maze to be made."""

import pytest

from tests.support.names import NAMES
from worksheet.engine.shapes.catalogue import catalogue
from worksheet.engine.subjects.word import Word
from worksheet.formats.choose.request import Request
from worksheet.formats.limits import refuse_too_much
from worksheet.formats.registry import NEWEST
from worksheet.settings.maze import MazeSettings
from worksheet.settings.topic_text import STYLES

PUPILS = 40
KINDS = [{}, {"bridges": True}, {"ends": "centre"}]
KINDS += [{"lattice": each} for each in ("square", "hexagon", "triangle", "ring")]


def check_the_largest(request, subjects):
    """Neither the forty largest nor forty of the very largest may be refused."""
    demands = sorted(map(request.demand, subjects), key=lambda each: -each.cells)
    refuse_too_much("count", demands[:PUPILS])
    refuse_too_much("count", demands[:1] * PUPILS)
    assert len(demands) >= PUPILS


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_any_pictures_at_any_level(kind):
    for level in NEWEST.levels:
        request = Request(MazeSettings(level=level, **kind), NEWEST, "1")
        check_the_largest(request, map(request.drawn, catalogue()))


@pytest.mark.parametrize("level", NEWEST.levels)
def test_any_names_at_any_level(level):
    check_the_largest(Request(MazeSettings(level=level), NEWEST, "1"), map(Word.of, NAMES))


@pytest.mark.parametrize("topic", [each for each in STYLES if each != "quiz"])
def test_any_topic_for_the_oldest(topic):
    request = Request(MazeSettings(topic=topic, age=14), NEWEST, "1")
    check_the_largest(request, map(request.drawn, list(catalogue())[:PUPILS]))
