"""Format 3 finds a maze with paths as wide as were asked for, or says what would work."""

import re

import pytest

import worksheet
from tests.support import sweeps
from worksheet.engine.paper.estimate import Estimate
from worksheet.engine.paper.rooms import PageSetup


def narrowest_mm(document):
    return min(figure.path_mm for figure in document.printout.figures)


@pytest.mark.parametrize("seed", range(sweeps.size(2, 4)))
def test_a_surprise_is_a_picture_that_can_have_such_wide_paths(seed):
    sheet = worksheet.make(path_mm=15, seed=seed, format=3)
    assert narrowest_mm(sheet) >= 15
    assert sheet.warnings == []


def test_a_word_takes_the_other_sort_of_path_if_only_that_is_wide_enough():
    assert narrowest_mm(worksheet.make(word="SPRING", path_mm=4, seed="1", format=3)) >= 4


@pytest.mark.parametrize(
    ("make", "settings"),
    [
        (worksheet.make, {"large_print": True, "orientation": "landscape", "lang": "de"}),
        (worksheet.make, {"markers": "characters", "paper": "a5", "walls": "bold"}),
        (worksheet.make, {"trail": "sums", "paper": "letter"}),
        (worksheet.class_set, {"count": 2, "per_page": 2}),
        (worksheet.booklet, {"count": 2, "fold": True, "lattice": "square"}),
    ],
)
def test_the_real_page_has_the_width_and_not_much_more(make, settings):
    document = make(picture="heart", path_mm=7, seed="1", format=3, **settings)
    assert 7 <= narrowest_mm(document) < 10
    assert document.warnings == []


@pytest.mark.parametrize(
    "settings",
    [{"picture": "giraffe"}, {"picture": "cat", "lattice": "square", "paper": "a5"}],
    ids=str,
)
def test_the_width_that_a_refusal_advises_works_with_any_seed(settings):
    with pytest.raises(worksheet.MazeError, match="no maze with paths of 25 mm") as refused:
        worksheet.make(path_mm=25, seed="1", format=3, **settings)
    advised = float(re.search(r"Ask for ([\d.]+) mm or less", refused.value.message)[1])
    for seed in "123":
        sheet = worksheet.make(path_mm=advised, seed=seed, format=3, **settings)
        assert narrowest_mm(sheet) >= advised


def test_a_route_that_is_wider_than_a_cell_all_the_way_has_a_width():
    sheet = worksheet.make(code="giraffe-352R-T98C-402R-J091")
    estimate = Estimate(sheet.puzzle.maze, PageSetup(), None, characters=False, bold=False)
    assert 0.5 * narrowest_mm(sheet) < estimate.path_mm <= narrowest_mm(sheet)
