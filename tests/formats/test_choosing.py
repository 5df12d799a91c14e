"""How format 1 chooses. A plain seed gives that format."""

import re
import unicodedata

import pytest

import worksheet
from tests.benchmarks.fairness import bands, is_far_apart, mazes, unfairness
from tests.support import sweeps
from worksheet.engine.shapes.catalogue import catalogue


def code(**settings):
    return worksheet.make(**{"picture": "fish", "grid": 12} | settings).code


def test_a_seed_ignores_case_outer_spaces_and_unicode_form():
    assert code(seed="Zoë") == code(seed=" ZOË ") == code(seed=unicodedata.normalize("NFD", "zoë"))
    assert code(seed=7) == code(seed="7") != code(seed="07")
    assert code(seed=0) == code(seed="0")
    assert code(seed="") != code(seed="")


def test_the_look_never_changes_the_maze():
    look = {"paper": "a3", "title": "x", "name": "y", "walls": "bold", "large_print": True}
    assert code(seed=1, **look) == code(seed=1)


def test_seeds_vary_the_drawing_but_not_the_rectangle():
    def variations(picture):
        return {
            worksheet.make(picture=picture, grid=8, seed=n).puzzle.spec.variation for n in range(30)
        }

    assert (variations("fish"), variations("rectangle")) == ({0, 1, 2, 3}, {0})


def test_a_surprise_is_always_a_picture_that_fits():
    chosen = {worksheet.make(grid=7, detail="plain", seed=n).puzzle.spec.picture for n in range(40)}
    assert len(chosen) > 12
    assert all(catalogue()[name].min_grid["plain"] <= 7 for name in chosen)


def test_a_picture_is_refused_below_its_smallest_grid():
    smallest = catalogue()["crab"].min_grid["medium"]
    with pytest.raises(worksheet.MazeError) as refusal:
        code(picture="crab", grid=smallest - 1, seed=1)
    assert refusal.value.problems == (
        ("grid", f"The crab needs at least {smallest} squares across."),
    )


def test_another_lattice_that_keeps_too_little_names_a_size_that_works():
    asked = {"picture": "crab", "lattice": "triangle", "outline": "stepped", "seed": 1}
    with pytest.raises(worksheet.MazeError, match="works at") as refusal:
        code(**asked, grid=catalogue()["crab"].min_grid["medium"])
    assert code(**asked, grid=re.findall(r"\d+", refusal.value.message)[-1])


def test_a_level_sets_grid_and_detail_unless_they_are_given():
    def resolved(**settings):
        spec = worksheet.make(picture="heart", format=1, **settings).puzzle.spec
        return spec.grid, spec.detail

    assert [resolved(level=n)[0] for n in range(1, 7)] == [7, 10, 15, 21, 31, 41]
    assert (resolved(level=1)[1], resolved(level=6)[1]) == ("plain", "fine")
    assert resolved(level=1, grid=13, detail="fine") == (13, "fine")


@pytest.mark.parametrize("subject", [{"picture": "crab"}, {"word": "Mia"}])
def test_a_level_raises_the_grid_with_a_warning(subject):
    sheet = worksheet.make(level=1, format=1, **subject)
    assert sheet.puzzle.spec.grid > 7
    assert str(sheet.puzzle.spec.grid) in sheet.warnings[0]


@pytest.mark.parametrize("picture", sweeps.sample(["heart", "car", "umbrella"], 1, "fair"))
def test_levels_are_fair(picture):
    assert unfairness(bands(picture, 30)) == []


def test_s_and_e_are_far_apart_on_paper():
    made = [
        maze
        for picture in ("fish", "star", "train", "cat", "heart", "rocket", "rectangle")
        for grid in (12, 19)
        for maze in mazes(40, picture=picture, grid=grid)
    ]
    assert sum(map(is_far_apart, made)) >= 0.99 * len(made)
