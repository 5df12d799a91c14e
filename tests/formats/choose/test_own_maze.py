"""In format 3 a pupil's maze and spelling word depend on the seed and on that pupil alone."""

from random import Random

import pytest

import worksheet
from tests.support import sweeps

CLASS = [
    ("Mia", "Khan"),
    ("Al", "Ortiz"),
    ("Eli", "Novak"),
    ("Ivy", "Chen"),
    ("Leo", "Adams"),
    ("Tia", "Ross"),
]
NAMESAKES = [("Mia", "Kowalska"), ("Al", "Berg"), ("Eli", "Nowak")]
"""Two of them share even an initial with the pupil who was there first."""
SQUARES = {"picture": "heart", "grid": 9}
WORDS = {"trail": "spell", "trail_text": "sun, hat, pig, bed, fox"}


def with_surnames(pupils):
    return {"names": "\n".join(["First name,Last name", *map(",".join, pupils)])}


def with_ids(pupils):
    return {"pupils": [{"name": first, "id": last} for first, last in pupils]}


def plain(pupils):
    return {"names": "\n".join(first for first, _ in pupils)}


def with_levels(pupils):
    return {"pupils": [{"name": first, "level": 3 + len(last) % 2} for first, last in pupils]}


def sheets_by_pupil(pupils, listed, settings):
    sheets = worksheet.class_set(format=3, **listed(pupils), **settings).printout.sheets
    found = [(each.puzzle.code, each.trail and each.trail.answer) for each in sheets]
    return dict(zip(pupils, found, strict=True))


@pytest.mark.parametrize(
    ("listed", "settings"),
    [
        (with_surnames, SQUARES | WORDS),
        (with_surnames, SQUARES | {"trail": "spell"}),
        (with_surnames, {"name_mazes": True, "level": 3}),
        (with_ids, {"pictures": "heart,apple,circle", "grid": 10} | WORDS),
        (plain, {"theme": "sea", "grid": 16}),
        (plain, {"picture": "fish", "grid": 6}),
        (with_levels, {"pictures": "heart,apple", "same_maze": True, "grid": 10} | WORDS),
    ],
    ids=["words", "own name", "name mazes", "ids", "theme", "few mazes", "same maze"],
)
@pytest.mark.parametrize("seed", sweeps.sample("12", 1, "own"))
def test_adding_removing_and_reordering_change_nobody_else(listed, settings, seed):
    dice, settings = Random(seed), settings | {"seed": seed}
    before = sheets_by_pupil(CLASS[:5], listed, settings)
    stayers = dice.sample(CLASS[:3], 3) + dice.sample(CLASS[3:5], 1)
    # A list of first names alone cannot say which of two namesakes was there first.
    namesakes = dice.sample(NAMESAKES, 2) if listed in (with_surnames, with_ids) else []
    changed = [*stayers, CLASS[5], *namesakes]
    for pupils in (dice.sample(changed, len(changed)), stayers[:1]):
        after = sheets_by_pupil(pupils, listed, settings)
        kept = [pupil for pupil in pupils if pupil in before]
        assert [after[pupil] for pupil in kept] == [before[pupil] for pupil in kept]
    assert len({code for code, _ in before.values()}) > 1


def test_a_namesake_in_a_plain_list_gets_another_maze_and_leaves_the_first_one():
    settings = SQUARES | {"seed": "1"}
    before = sheets_by_pupil(CLASS[:2], plain, settings)
    after = sheets_by_pupil([*CLASS[:2], NAMESAKES[0]], plain, settings)
    assert after.pop(NAMESAKES[0]) not in before.values()
    assert after == before
