import random
from itertools import product

import numpy as np
import pytest
import shapely

from worksheet.engine.board.segments import Segments
from worksheet.engine.geometry import along, length
from worksheet.engine.polygons import linestrings, points_along, table_of


def scribbles(dice, count, stride):
    """Short lines on both sides of the axes, some of which cross."""
    lines = []
    for _ in range(count):
        line = [(dice.randint(-3000, 3000), dice.randint(-3000, 3000))]
        for _ in range(dice.randint(1, 3)):
            dx, dy = dice.choice(
                [(0, stride), (-stride, 0), dice.sample(range(-stride, stride), 2)]
            )
            line.append((line[-1][0] + dx, line[-1][1] + dy))
        lines.append(tuple(line))
    return lines


def pairs_by_geos(ones, others, reach):
    return set(zip(*np.nonzero(shapely.distance(ones[:, None], others) <= reach), strict=True))


@pytest.mark.parametrize(("reach", "stride"), list(product((2.5, 212.24), (90, 1400))))
def test_what_is_near_is_what_geos_finds_near(reach, stride):
    dice = random.Random(1)
    ones, others = scribbles(dice, 150, stride), scribbles(dice, 120, 700)
    expected = pairs_by_geos(linestrings(ones), linestrings(others), reach)
    assert len(expected) > 10
    assert set(zip(*Segments.of(ones).near(Segments.of(others), reach), strict=True)) == expected

    points = table_of([line[0] for line in others] + [line[-1] for line in ones[:9]])
    expected = pairs_by_geos(shapely.points(points), linestrings(ones), reach)
    assert set(zip(*Segments.of(ones).near_points(points, reach), strict=True)) == expected


def test_nothing_is_near_no_lines():
    some, none = Segments.of([((0, 0), (9, 9))]), Segments.of([])
    for one, other in ((some, none), (none, some), (none, none)):
        assert [len(each) for each in one.near(other, 100)] == [0, 0]


def test_a_line_is_compared_only_with_its_own_point():
    lines = Segments.through(*np.array([[(0, 0), (0, 50)], [(90, 0), (90, 50)]]))
    assert lines.near_own(np.array([(40, 49), (40, 49)]), 5).tolist() == [1]


def test_many_points_along_lines_are_those_found_one_by_one():
    dice = random.Random(2)
    lines = scribbles(dice, 60, 301)
    # A tone maze's wide gaps can start before their stretch of the boundary, and end after it.
    shares = (-0.1, 0, 0.31, 0.5, 0.9, 1, 1.2)
    asked = [
        (number, share * length(line)) for number, line in enumerate(lines) for share in shares
    ]
    found = points_along(lines, *map(np.array, zip(*asked, strict=True)))
    assert list(map(tuple, found.tolist())) == [along(lines[n], at)[1] for n, at in asked]
