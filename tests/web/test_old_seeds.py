"""The forms make format 2, yet last year's seed gives last year's maze."""

import re

import pytest

import worksheet
from tests.web.helpers import hidden_fields, value_of

FORM = {"source": "picture", "picture": "cat", "level": 2}


def code(seed, format):
    return worksheet.make(picture="cat", level=2, seed=seed, format=format).code


def send(client, page, **changes):
    state = {name: value_of(page, name) for name in ("format", "format_seed", "last_seed", "seed")}
    return client.post("/", data=FORM | state | changes).text


@pytest.fixture
def page(client):
    return client.get("/?picture=cat&level=2").text


def test_a_new_seed_has_a_shape_of_its_own_and_can_be_typed_again(client, page):
    seed = value_of(page, "last_seed")
    assert re.fullmatch(r"[a-z]{3}-\d{4}", seed)
    again = send(client, client.get("/").text, seed=seed)
    assert value_of(again, "shown") == value_of(page, "shown") == code(seed, 2)
    assert "earlier" not in again


def test_an_eight_digit_seed_gives_the_earlier_maze_and_says_so(client, page):
    page = send(client, page, seed="48213377")
    assert value_of(page, "shown") == code("48213377", 1)
    assert "in the earlier Picture Maze" in page
    page = send(client, send(client, page, action="newer"), title="Still")
    assert value_of(page, "shown") == code("48213377", 2)


def test_any_other_seed_is_one_press_from_the_earlier_maze(client, page):
    page = send(client, page, seed="autumn")
    assert value_of(page, "shown") == code("autumn", 2)
    assert 'value="earlier"' in page
    page = send(client, send(client, page, action="earlier"), title="Still")
    assert value_of(page, "shown") == code("autumn", 1)
    assert value_of(send(client, page, seed="winter"), "shown") == code("winter", 2)
    assert value_of(send(client, page, action="another"), "shown").startswith("cat-2")
    assert value_of(send(client, page, level=0), "shown").startswith("cat-2")


def test_an_old_link_keeps_its_maze(client):
    page = client.get("/?picture=cat&level=2&seed=autumn").text
    assert value_of(page, "shown") == value_of(send(client, page), "shown") == code("autumn", 1)
    assert "in the earlier Picture Maze" in page


@pytest.mark.parametrize("format", [1, 2])
@pytest.mark.parametrize(("picture", "level"), [("crab", 1), ("cat", 2), ("owl", 4)])
def test_another_maze_like_it_keeps_the_level(client, picture, level, format):
    old = worksheet.make(picture=picture, level=level, format=format).code
    page = client.get(f"/m/{old}").text
    fields = hidden_fields(page[page.index("About this maze") :])
    page = client.post("/", data=fields | {"action": "another"}).text
    assert (value_of(page, "level"), value_of(page, "grid")) == (str(level), "")
    expected = worksheet.make(
        picture=picture, level=level, seed=value_of(page, "last_seed"), format=2
    )
    assert value_of(page, "shown") == expected.code


def test_the_class_page_knows_old_seeds_too(client):
    def first_code(seed):
        form = {"action": "read", "names": "Mia", "picture": "cat", "level": 2, "format": 2}
        return re.search(
            r"cat-\w{4}-[\w-]+", client.post("/class", data=form | {"seed": seed}).text
        )[0]

    old = worksheet.class_set(names="Mia", picture="cat", level=2, seed="48213377")
    assert first_code("48213377") == old.sheets[0].puzzle.code
    assert first_code("").startswith("cat-2")
