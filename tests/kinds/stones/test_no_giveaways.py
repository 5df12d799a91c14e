"""A pupil who lacks the knowledge should not find the route by any other sign."""

from collections import Counter
from statistics import mean

import pytest
import shapely

from tests.support import sweeps
from tests.support.stones import WEEKS_WORDS, right_stones, stones, texts
from worksheet.engine.maze.search import link, shortest_route

CASES = [
    ("letter", 4, "b"), ("initial", 5, "s"), ("shape", 5, ""), ("multiples", 8, "4"),
    ("odd", 6, ""), ("even", 9, ""), ("primes", 11, ""), ("makes", 6, ""),
    ("equivalent", 10, "1/2"),
    ("sort", 8, "cat garden pencil dog river\nrun happy gentle under sit"),
    ("spell", 8, WEEKS_WORDS), ("count", 6, "2, 4"), ("count", 5, "1, 2"),
]  # fmt: skip
OLDER_CASES = [("letter", 7, "Bb"), ("multiples", 11, "7"), ("makes", 10, "")]


def signs(maze):
    labels = texts(maze)
    counts = Counter(labels)
    found = {
        "length": [len(each) for each in labels],
        "frequency": [counts[each] for each in labels],
        "stone's area": [shapely.Polygon(ring).area for ring in maze.cell_shapes],
    }
    if all(each.isdigit() for each in labels):
        found["size"] = list(map(int, labels))
    return found


def chance_of_telling(scores, right):
    """How often a right stone scores above a wrong one. A sign that tells nothing gives 0.5."""
    wrong = [score for stone, score in enumerate(scores) if stone not in right]
    above = sum((scores[a] > b) + (scores[a] == b) / 2 for a in right for b in wrong)
    return above / (len(right) * len(wrong))


@pytest.mark.parametrize(("topic", "age", "text"), CASES + sweeps.sample(OLDER_CASES, 1, "signs"))
def test_no_sign_tells_right_stones_from_wrong(topic, age, text):
    mazes = [stones(topic, age, text, seed=str(seed)) for seed in range(12)]
    seen = [(signs(maze), right_stones(maze)) for maze in mazes]
    chances = {
        sign: round(mean(chance_of_telling(found[sign], right) for found, right in seen), 2)
        for sign in seen[0][0]
    }
    print(topic, age, chances)
    assert all(0.33 <= chance <= 0.67 for chance in chances.values()), chances
    assert len({maze.solution for maze in mazes}) >= 10
    for maze in mazes:
        straight = shortest_route(link(len(maze.board), maze.passages), maze.start, maze.end)
        assert len(maze.solution) >= max(len(straight) + 2, 1.25 * len(straight))


def wrong_labels(*settings, **others):
    mazes = [stones(*settings, seed=str(seed), **others) for seed in range(6)]
    return {x for m in mazes for n, x in enumerate(texts(m)) if n not in right_stones(m)}


def test_wrong_stones_are_near_misses():
    assert {"d", "p"} <= wrong_labels("letter", 4, "b") <= set("dpqh")
    assert {"14", "34"} <= wrong_labels("multiples", 8, "4")
    assert {"51", "57", "91"} <= wrong_labels("primes", 11, "100")


def test_no_wrong_stone_obeys_the_rule_in_another_guise():
    assert not wrong_labels("letter", 5, "Ll") & set("Ii")
    assert not wrong_labels("letter", 5, "I") & set("lLi")
    assert not wrong_labels("letter", 5, "é") & set("eEè")
    assert "shape square" not in wrong_labels("shape", 6, "rectangle")
    for picture in ("hen", "shell"):  # A chicken, and a clam.
        assert f"picture {picture}" not in wrong_labels("initial", 7, "c")
    assert "picture sheep" not in wrong_labels("initial", 7, "l")
