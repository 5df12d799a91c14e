"""How format 2 chooses."""

import numpy as np
import pytest
from scipy import spatial

import worksheet
from tests.support import ink, sweeps
from worksheet.engine.shapes.catalogue import THEMES, catalogue, newest
from worksheet.formats.registry import FORMATS, NEWEST

BANDS = {3: (6, 7), 4: (9, 11), 5: (14, 17), 6: (20, 25)}


def settings_of(**settings):
    return worksheet.make(**{"picture": "apple", "seed": 1} | settings).puzzle.settings()


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"level": 1}, (1, "square")),
        ({"level": 1, "colour": "full", "markers": "characters", "trail": "count"}, (1, "square")),
        ({"level": 1, "format": 2}, (2, "winding")),
        ({"level": 0}, (2, "winding")),
        ({"age": 7}, (2, "square")),
        ({"path_mm": 9}, (2, "square")),
        ({"lattice": "winding"}, (2, "winding")),
        ({"picture": None, "theme": "sea"}, (2, "square")),
        ({"age": 4, "lattice": "square"}, (2, "square")),
        ({"age": 4, "outline": "stepped"}, (2, "square")),
        ({"age": 4, "algorithm": "eller"}, (2, "square")),
        ({"age": 4, "algorithm": "prim"}, (2, "winding")),
    ],
)
def test_a_request_gets_the_lowest_format_that_has_it_all(asked, expected):
    found = settings_of(**asked)
    assert (found["format"], found["lattice"]) == expected


def test_an_age_picks_a_level():
    ages = (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 99)
    assert [settings_of(age=age)["level"] for age in ages] == [
        0,
        1,
        1,
        2,
        2,
        3,
        3,
        4,
        4,
        5,
        5,
        6,
        6,
    ]


def test_a_pupil_at_level_0_puts_the_whole_set_in_format_2():
    pupils = [{"level": 3}, {"level": 0}]
    made = worksheet.class_set(pupils=pupils, picture="apple", seed=1).describe()
    assert [(sheet.level, sheet.code[:7]) for sheet in made.sheets] == [
        (3, "apple-2"),
        (0, "apple-2"),
    ]


@pytest.mark.parametrize("level", BANDS)
def test_square_levels_are_in_their_band(level):
    fewest, most = BANDS[level]
    for picture in ("cat", "crab", "bus"):
        for seed in sweeps.sample(range(4), 1, picture):
            maze = worksheet.make(picture=picture, level=level, format=2, seed=seed).puzzle.maze
            assert fewest <= maze.stats.wrong_turns <= most


def test_most_pictures_are_offered_to_the_youngest_and_the_rest_say_from_when(client):
    for level in range(3):
        listed = client.get(f"/api/v1/pictures?level={level}").json["pictures"]
        assert sum(each["available"] for each in listed) >= 0.8 * len(listed)
    later = next(name for name in catalogue() if newest(name).first_level == 1)
    with pytest.raises(worksheet.MazeError, match="starts from age 3–4"):
        worksheet.make(picture=later, age=2, format=2)
    assert later not in {
        worksheet.make(pictures=[later, "apple"], age=2, seed=n).puzzle.spec.picture
        for n in range(4)
    }


def printed_width(sheet):
    walls = ink.render(sheet.pdf(), 0, 4, "Walls") < 128
    one, other = ink.shores(walls, sorted(ink.regions(walls), key=len)[-2:])
    return (
        (spatial.KDTree(one).query(other, distance_upper_bound=300)[0].min() - 0.5) * 25.4 / 72 / 4
    )


@pytest.mark.parametrize(
    "asked",
    [
        {"picture": "fish", "level": 1},
        {"picture": "cat", "grid": 15, "walls": "bold"},
        {"picture": "heart", "lattice": "hexagon"},
        {"picture": "rectangle", "grid": 9},
    ],
)
def test_path_mm_is_what_the_paper_has(asked):
    for seed in range(sweeps.size(1, 3)):
        sheet = worksheet.make(seed=seed, **asked)
        assert sheet.describe().path_mm == pytest.approx(printed_width(sheet), abs=0.15)


@pytest.mark.parametrize("asked", [{}, {"paper": "a3"}, {"lattice": "winding"}])
def test_path_mm_picks_the_finest_maze_that_is_wide_enough(asked):
    asked |= {"picture": "heart", "seed": 1, "format": 2}
    maze = worksheet.make(path_mm=8, **asked).describe()
    finer = (worksheet.make(grid=maze.settings["grid"] + more, **asked) for more in (1, 2, 3))
    assert maze.path_mm >= 8 > max(each.describe().path_mm for each in finer)


def test_path_mm_holds_for_every_sheet_of_a_class():
    made = worksheet.class_set(count=4, per_page=2, path_mm=4, pictures="cat,bus", seed=1)
    assert min(figure.path_mm for figure in made.printout.figures) >= 4


def test_the_pools_are_the_themes():
    for theme in THEMES:
        own = [name for name, picture in catalogue().items() if picture.theme == theme]
        assert sorted(NEWEST.themes[theme]) == own
    assert NEWEST.revisions == {
        n: newest(n).revision for n in catalogue() if newest(n).revision > 1
    }


def test_a_mix_repeats_no_picture_until_the_pool_is_used_up():
    def dealt(**asked):
        return [sheet.puzzle.spec.picture for sheet in worksheet.class_set(seed=1, **asked).sheets]

    sea = dealt(theme="sea", count=12, level=3)
    assert sorted(sea[:9]) == sorted(FORMATS[2].themes["sea"])
    assert len(set(sea[9:])) == 3
    assert np.unique(dealt(pictures="cow, Bus", count="1:3,3:3"), return_counts=True)[
        1
    ].tolist() == [3, 3]


def test_a_revision_is_for_format_2_alone():
    old, new = (worksheet.make(picture="giraffe", level=3, format=n) for n in (1, 2))
    assert [
        worksheet.make(code=each.code).puzzle.subject.picture.file.name for each in (old, new)
    ] == ["giraffe.svg", "giraffe.2.svg"]
