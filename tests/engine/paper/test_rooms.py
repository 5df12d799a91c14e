"""Format 3 chooses a maze by a table of rooms, so the real page must leave at least that much."""

from itertools import product

import pytest

import worksheet
from tests.support import sweeps
from worksheet.base.errors import MazeError
from worksheet.base.i18n import LANGUAGES
from worksheet.documents.booklet import Booklet
from worksheet.documents.class_set import ClassSet
from worksheet.documents.layout import sheet as sheet_layout
from worksheet.documents.layout.paper import PAPERS
from worksheet.documents.layout.sheet import SMALLEST_MAZE, Sheet
from worksheet.documents.layout.wording import Site
from worksheet.engine.paper.rooms import PageSetup
from worksheet.settings.look import Look

FRAMES = [
    *product("124", ("portrait", "landscape")),
    ("booklet", "portrait"),
    ("folded", "portrait"),
]
SITE = Site("https://mazes.school.example/")


class LaidOutError(Exception):
    """Stops a page once the room for its maze is known."""


@pytest.fixture(scope="module")
def sheets():
    """One has the usual instruction, and the other a story."""
    sizes = ({"grid": 16}, {"level": 1})
    made = (worksheet.make(picture="hedgehog", seed="7", format=3, **each) for each in sizes)
    return [Sheet(each.puzzle, "Alexandra") for each in made]


@pytest.fixture
def real_room(monkeypatch):
    def stop(puzzle, room, pen):
        raise LaidOutError(room.width, room.height)

    monkeypatch.setattr(sheet_layout, "figure_of", stop)

    def measure(sheet, page, lang):
        look = Look(lang=lang, **{k: v for k, v in page._asdict().items() if k != "arrangement"})
        if page.arrangement.isdigit():
            contents = ClassSet([sheet], per_page=int(page.arrangement))
        else:
            contents = Booklet([sheet], fold=page.arrangement == "folded")
        with pytest.raises((LaidOutError, MazeError)) as stopped:
            contents.sections(look, SITE)
        return stopped.value.args if stopped.type is LaidOutError else None

    return measure


@pytest.mark.parametrize("paper", PAPERS)
def test_the_real_page_leaves_the_room_in_the_table(paper, sheets, real_room):
    setups = [PageSetup(paper, *frame, large) for frame, large in product(FRAMES, (False, True))]
    # Each paper starts at another language, so a frame meets most of them on some paper.
    first = list(PAPERS).index(paper)
    pages = sweeps.crossed(setups, LANGUAGES[first:] + LANGUAGES[:first])
    pages += [(PageSetup(paper, *frame, qr=True), "en") for frame in FRAMES]
    too_small = []
    for (page, lang), sheet in product(pages, sheets):
        ((width, height),) = page.rooms()
        real = real_room(sheet, page, lang)
        # A page with less than the smallest maze's room is refused, and the table may agree.
        if not (real[0] >= width and real[1] >= height if real else height < SMALLEST_MAZE):
            too_small.append((*page, lang, (width, height), real))
    assert not too_small, "\n".join(map(str, too_small))
