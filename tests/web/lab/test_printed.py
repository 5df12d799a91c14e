"""The code on a printed sheet works in a lesson, or is told which sheets do."""

import re
from html import unescape
from itertools import pairwise

import pytest

from tests.web.lab.test_pages import addresses, data_in
from tests.web.lab.test_trace import get

SQUARES = {"picture": "fish", "level": 3, "lattice": "square", "seed": "5", "format": 3}


def replayed(moves):
    passages = []
    for move in moves:
        if move["kind"] == "carve":
            passages.append(sorted(move["cells"]))
        elif move["kind"] == "close":
            passages.remove(sorted(move["cells"]))
    return sorted(passages)


@pytest.mark.parametrize("changes", [{}, {"format": 2}, {"loops": 30}, {"algorithm": "wilson"}])
def test_the_race_carves_the_printed_maze_again(client, changes):
    printed = get(client, "maze", **SQUARES | changes)
    left, right = data_in(client.get(f"/lab/race?code={printed['code']}").text)
    assert left["maze"]["code"] == printed["code"]
    assert replayed(left["moves"]) == printed["passages"]
    assert right["board"]["doors"] == left["board"]["doors"]
    assert replayed(right["moves"]) == right["maze"]["passages"] != printed["passages"]
    assert get(client, "maze", code=right["maze"]["code"])["passages"] == right["maze"]["passages"]


def test_evolution_walks_the_printed_maze_and_its_experiments_keep_it(client):
    printed = get(client, "maze", **SQUARES)
    page = client.get(f"/lab/evolve?code={printed['code']}&generations=5").text
    (run,) = data_in(page)
    assert run["maze"]["passages"] == printed["passages"]
    steps = [
        sorted(step) for step in pairwise(run["generations"][-1]["walk"]) if len(set(step)) > 1
    ]
    assert steps
    assert all(step in printed["passages"] for step in steps)
    links = [link for link in addresses(page) if re.match(r"/lab/evolve\?.*(rate|penalty)", link)]
    assert len(links) == 3
    assert all(printed["code"] in link for link in links)


def test_the_api_traces_a_name_made_of_squares(client):
    printed = get(client, "maze", word="Bo", level=3, lattice="square", seed="5", format=3)
    traced = get(client, "trace", code=printed["code"], word="Bo")
    assert replayed(traced["moves"]) == printed["passages"]


@pytest.mark.parametrize(
    "changes",
    [
        {"lattice": "winding", "level": 1},
        {"lattice": "contour"},
        {"bridges": "true"},
        {"ends": "centre"},
        {"picture": "", "word": "Bo"},
    ],
)
def test_any_other_code_is_told_which_sheets_work(client, changes):
    code = get(client, "maze", **SQUARES | changes)["code"]
    for route in ("race", "evolve"):
        response = client.get(f"/lab/{route}?code={code}")
        assert response.status_code == 422
        assert "choose Squares under “Made of”" in unescape(response.text)
        assert re.search(f'"code-error" aria-invalid="true" value="{code}"', response.text)
