"""The estimate of a page errs on the small side, so the real page never refuses what it allows."""

from random import Random

import pytest

import worksheet
from tests.support.sweeps import UP_TO
from worksheet.base.errors import MazeError
from worksheet.base.i18n import LANGUAGES
from worksheet.documents.booklet import Booklet
from worksheet.documents.class_set import ClassSet
from worksheet.documents.layout.paper import PAPERS
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.layout.wording import Site
from worksheet.formats.choose.destination import Destination
from worksheet.settings.look import Look

QUIZ = "Which of these is a mammal? | whale | trout | newt\nCapital of France? | Paris | Lyon"
TRAILS = [
    (None, None),
    ("sums", "x7"),
    ("count", "5, 10"),
    ("spell", "sun"),
    ("alphabet", None),
    ("quiz", QUIZ),
]


def destination(dice):
    trail, text = dice.choice(TRAILS)
    look = Look(
        paper=dice.choice([*PAPERS, "a4", "letter"]),
        orientation=dice.choice(["auto", "auto", "portrait", "landscape"]),
        lang=dice.choice(list(LANGUAGES)),
        large_print=dice.random() < 0.25,
        qr=dice.random() < 0.25,
        markers=dice.choice([None, "characters"]),
        trail=trail,
        trail_text=text,
    )
    return Destination(look, None, dice.choice(["1", "1", "2", "4", "booklet", "folded"]), turn=0)


def printed(sheet, to):
    """Return the maze on the real page, or None if that has no room for one."""
    if to.arrangement.isdigit():
        contents = ClassSet([sheet], per_page=int(to.arrangement))
    else:
        contents = Booklet([sheet], cover=False, fold=to.arrangement == "folded")
    try:
        return (
            contents.sections(to.look, Site("https://mazes.school.example/"))[0].placed[0].figure()
        )
    except MazeError:
        return None


@pytest.mark.parametrize(
    "maze",
    [
        {"picture": "rocket", "grid": 16},
        {"picture": "whale", "grid": 14},
        {"picture": "heart", "level": 1},
    ],
    ids=lambda maze: maze["picture"],
)
def test_the_real_maze_is_as_large_and_holds_the_trail(maze):
    puzzle, dice = worksheet.make(seed="7", format=3, **maze).puzzle, Random(maze["picture"])
    faults, held = [], 0
    for to in (destination(dice) for _ in range(UP_TO or 25)):
        trail = to.trail_for(puzzle)
        estimate = to.estimate(puzzle, trail)
        if not (estimate.path_mm >= 3 and estimate.holds_trail):
            continue
        held += 1
        figure = printed(Sheet(puzzle, "Alexandra", trail=trail), to)
        share = figure.scale / estimate.scale if figure else 0
        if share < 1 or figure.lacks_room_for_trail:
            faults.append(f"{share:.3f} {to.arrangement} {to.look.shareable()}")
    assert held
    assert not faults, "\n".join(faults)
