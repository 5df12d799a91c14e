import json
import re
from html import unescape

import pytest

from tests.benchmarks.evolve import page_runs
from worksheet.base.i18n import Phrase
from worksheet.documents.figures import END, START
from worksheet.engine.maze.generators import GENERATORS
from worksheet.web.lab.lessons import METHODS


def data_in(page):
    return [json.loads(text) for text in re.findall(r'application/json"[^>]*>(.*?)</script>', page)]


def addresses(page):
    return [unescape(found) for found in re.findall(r'(?:href|src|action)="([^"#]+)"', page)]


def test_every_generator_is_on_offer():
    assert METHODS.keys() == GENERATORS.keys()


def test_the_usual_race_is_20_by_12_from_corner_to_corner(client):
    mazes = [trace["maze"] for trace in data_in(client.get("/lab/race").text)]
    assert [maze["settings"]["algorithm"] for maze in mazes] == ["backtracker", "prim"]
    assert [(maze["size"], maze["start"], maze["end"]) for maze in mazes] == [
        ([20, 12], 0, 239)
    ] * 2
    assert [maze["stats"]["moves"] for maze in mazes] == [479, 239]


@pytest.mark.parametrize("query", ["picture=random", "picture=Fish&rows=9&lattice=hexagon&utm=x"])
def test_both_sides_share_a_board_and_a_seed(client, query):
    left, right = data_in(client.get(f"/lab/race?{query}").text)
    assert left["board"]["doors"] == right["board"]["doors"]
    assert left["maze"]["seed"] == right["maze"]["seed"]


@pytest.mark.parametrize("route", ["race", "evolve"])
def test_print_this_maze_gives_that_very_maze(client, route):
    page = client.get(f"/lab/{route}?seed=8", headers={"Accept-Language": "en-US"}).text
    links = [address for address in addresses(page) if address.startswith("/sheet.pdf")]
    for link, played in zip(links, data_in(page), strict=True):
        assert "paper=letter" in link
        assert client.get(link).headers["X-Maze-Code"] == played["maze"]["code"]


@pytest.mark.parametrize(("start", "count"), [("race?lattice=hexagon&", 7), ("evolve?", 7)])
def test_every_preset_works_and_is_marked_when_chosen(client, start, count):
    page = client.get(f"/lab/{start}seed=3").text
    links = [link for link in addresses(page) if link.startswith("/lab/") and "seed=3" in link]
    assert len(links) == count
    for link in links:
        assert f'href="{link}" aria-current="true"' in unescape(client.get(link).text)


@pytest.mark.parametrize("route", ["race", "evolve"])
def test_every_address_stays_under_a_path_prefix(client, route):
    page = client.get(f"/lab/{route}?seed=1", base_url="http://localhost/mazes/").text
    assert {address.split("/")[1] for address in addresses(page)} == {"mazes"}


def test_wasted_effort_is_counted(client):
    page = client.get("/lab/race?left=aldous-broder&right=wilson&seed=1").text
    wanderer, wilson = data_in(page)
    figures = re.findall(r"<dt>(Steps wasted|Loops erased)</dt><dd>(.*?)<", page)
    assert [int(number.replace(",", "")) for _, number in figures] == [
        len(wanderer["moves"]) - 239,
        len(wilson["moves"]) - 2 * 239,
        sum(bool(move["leaving"]) for move in wilson["moves"]) - 239,
    ]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("", "Solved in generation"),
        ("genome_length=10", "10 letters is too short"),
        ("population=5&generations=2", "Out of generations at generation 2"),
        ("population=5&mutation_rate=0&patience=9", "no nearer for 9 generations"),
        ("population=5&mutation_rate=0,1&generations=2", "More generations may get there"),
    ],
)
def test_the_page_says_how_a_run_ended(client, query, words):
    assert words in client.get(f"/lab/evolve?seed=1&{query}").text


@pytest.mark.parametrize(("rate", "least", "most"), [(None, 16, 20), (0, 0, 6), (1, 0, 6)])
def test_inheritance_is_what_wins_on_the_page(rate, least, most):
    solved = [run for run in page_runs(rate, range(1, 21)) if run.solved]
    assert least <= len(solved) <= most
    assert all(len(run.generations) > 10 for run in solved), "too little to watch"


def test_the_page_plays_the_run_that_was_measured(client):
    (played,) = data_in(client.get("/lab/evolve?seed=1").text)
    (measured,) = page_runs(None, [1])
    assert played["generations"] == measured.model_dump()["generations"]


@pytest.mark.parametrize(
    ("query", "blamed"),
    [
        ("mutation_rate=0", "With no mutation"),
        ("mutation_rate=1", "With so much mutation"),
        ("bump_penalty=20", "A bump costs"),
        ("genome_length=10&mutation_rate=0", "too short"),
        ("population=2&patience=1&algorithm=binary-tree", "A step nearer is open"),
        ("algorithm=backtracker&genome_length=200", "The score rewards"),
    ],
)
def test_a_stuck_run_blames_the_score_only_where_it_is_at_fault(client, query, blamed):
    page = client.get(f"/lab/evolve?seed=2&patience=20&{query}").text
    assert "Stuck at generation" in page
    assert blamed in page
    assert ("The score rewards" in page) == (blamed == "The score rewards")


@pytest.mark.parametrize("route", ["race", "evolve"])
def test_the_markers_and_the_sheet_are_in_the_pages_language(client, route):
    page = client.get(f"/lab/{route}?seed=1", headers={"Accept-Language": "es"}).text
    words = json.loads(re.search(r"data-words='(.*?)'", page)[1])
    assert (words["start"], words["end"]) == (START.said_in("es"), END.said_in("es")) != ("S", "E")
    assert all("lang=es" in link for link in addresses(page) if link.startswith("/sheet."))


@pytest.mark.parametrize("route", ["trace", "evolve"])
def test_the_api_refuses_in_english_unless_given_a_language(client, monkeypatch, route):
    english = Phrase.pattern_in
    monkeypatch.setattr(Phrase, "pattern_in", lambda text, lang: f"{lang}:{english(text, 'en')}")
    for query, lang in (("", "en"), ("&lang=de", "de")):
        answer = client.get(f"/api/v1/{route}?grid=51{query}", headers={"Accept-Language": "fr"})
        assert answer.json["detail"].startswith(f"{lang}:That is too large to watch")


@pytest.mark.parametrize(
    ("address", "status", "field", "advice"),
    [
        ("race?grid=99", 413, "grid", "50 squares or fewer"),
        ("race?right=eller&lattice=ring", 422, "right", "rows and columns"),
        ("race?left=bogo", 422, "left", "must be one of"),
        ("race?picture=fsh", 422, "picture", "Did you mean fish?"),
        ("race?stride=0&recipe=x", 422, None, "from 1 to 1000"),
        ("evolve?population=lots", 422, "population", "from 2 to 5000"),
        ("evolve?population=5000", 413, "generations", "240 generations or fewer"),
        ("evolve?at=-1", 422, None, "from 1 to 1000"),
    ],
)
def test_a_bad_address_gives_the_page_back(client, address, status, field, advice):
    response = client.get(f"/lab/{address}&seed=class+7b")
    assert response.status_code == status
    assert "Set up your own" in response.text
    assert 'value="class 7b"' in response.text
    assert advice in response.text
    marked = re.findall(r'"(\w+)-error" aria-invalid', response.text)
    assert marked == ([field] if field else [])
