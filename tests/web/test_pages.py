import re

import pytest

import worksheet
from tests.support import images, ink
from tests.support.forms import Form
from tests.support.printed import texts
from tests.web.helpers import error_beside, file_field, hidden_fields, value_of

HTML = {"Accept": "text/html"}
CODE = worksheet.make(picture="cat", seed=5).code


def test_settings_in_the_query_fill_the_form_and_others_are_ignored(client):
    page = client.get("/?picture=CAT&grid=21&seed=5&utm_source=portal").text
    assert [value_of(page, name) for name in ("picture", "grid", "shown")] == ["cat", "21", CODE]
    assert re.search(r"Narrowest path [\d.]+ mm · \d+ wrong turns", page)


@pytest.mark.parametrize(
    ("language", "paper"),
    [("en-US,en", "letter"), ("fr-CA", "letter"), ("en-GB,en-US;q=0.8", "a4"), ("ca", "a4")],
)
def test_the_paper_follows_the_browser(client, language, paper):
    page = client.get("/", headers={"Accept-Language": language}).text
    assert f'<option value="{paper}" selected' in page


def test_the_pdf_is_only_ever_the_maze_that_was_previewed(client):
    form = {"source": "picture", "picture": "cat", "grid": 21, "last_seed": 5, "shown": CODE}
    same = client.post("/", data=form | {"action": "download", "paper": "a3"})
    assert same.headers["X-Maze-Code"] == CODE
    changed = client.post("/", data=form | {"action": "download", "picture": "dog"})
    assert "here is the new maze" in changed.text
    assert value_of(changed.text, "shown").startswith("dog-")


@pytest.mark.parametrize("path", ["/", "/sheet.pdf"])
def test_bad_input_gives_the_form_back_with_its_values(client, path):
    typed = {"picture": "cat", "grid": "999", "title": '"><b>Mine', "name": "Zoë"}
    response = client.post(path, data=typed, headers=HTML)
    assert response.status_code == 422
    assert {name: value_of(response.text, name) for name in typed} == typed
    assert "from 6 to 120" in error_beside(response.text, "grid")
    assert "<b>Mine" not in response.text


def test_a_picture_that_misses_level_stays_visible_and_says_what_it_needs(client):
    page = client.get("/?grid=6&detail=plain&picture=fish").text
    assert re.search(r'id="picture-crab" disabled>.*?Needs \d+ squares', page, re.DOTALL)


def test_a_code_in_the_seed_box_is_reprinted_and_a_near_miss_is_queried(client):
    assert f">{CODE}<" in client.get("/", query_string={"seed": CODE, "picture": "dog"}).text
    miss = client.get("/", query_string={"seed": CODE[:-1]})
    assert miss.status_code == 422
    assert "maze code" in error_beside(miss.text, "seed")
    assert client.get("/api/v1/maze", query_string={"seed": CODE}).json["code"] != CODE


def test_a_mazes_page_has_its_statistics(client):
    page, stats = client.get(f"/m/{CODE.lower()}").text, worksheet.make(code=CODE).describe().stats
    assert f"<dt>Dead ends</dt><dd>{stats.dead_ends}</dd>" in page


def test_a_wrong_code_is_kept_for_correcting(client):
    for response in (client.get("/m/cat-12"), client.post("/reprint", data={"code": "cat-12"})):
        assert (response.status_code, value_of(response.text, "code")) == (422, "cat-12")
        assert "16 letters" in error_beside(response.text, "code")


def test_a_word_code_asks_for_its_word(client):
    code = worksheet.make(word="Mia").code
    assert "Give the word" in error_beside(client.get(f"/m/{code}").text, "word")
    assert f">{code}<" in client.post("/reprint", data={"code": code, "word": "Mia"}).text


def test_a_class_sets_pdf_comes_back_with_blank_name_lines(client):
    first = worksheet.class_set(names="Mia\nOmar\nZoë", level=1, per_page=2, title="Friday")
    page = client.post("/reprint", data={"pdf": file_field(first.pdf())}).text
    fields = hidden_fields(page)
    pages = texts(client.post("/sheet.pdf", data=fields | {"solution": "true"}).data)
    assert len(pages) == 3
    assert all(sheet.puzzle.code in pages[2] for sheet in first.sheets)
    assert "Friday" in pages[0]
    assert "Mia" not in "".join(pages)


@pytest.mark.parametrize(
    "binding",
    [
        {"names": "Mia\nOmar\nZoë", "duplex": True},
        {"names": "Mia\nOmar\nZoë", "per_page": 2, "duplex": True, "solution": True},
        {"names": "Mia\nOmar\nZoë\nJo\nPip", "per_page": 4, "solution": True, "paper": "letter"},
        {"names": "Mia", "solution": True},
        {"names": "Mia\nOmar", "solution": "only"},
    ],
)
def test_a_class_sets_pdf_comes_back_as_the_same_document(client, binding):
    asked = {"level": 2, "seed": "Autumn"} | binding
    first = worksheet.class_set(**asked).pdf()
    unnamed = worksheet.class_set(**asked | {"names": None, "count": len(asked["names"].split())})
    page = client.post("/reprint", data={"pdf": file_field(first)}).text
    from_page = client.post(
        "/sheet.pdf", data=hidden_fields(page) | {"paper": binding.get("paper")}
    )
    assert from_page.data == worksheet.make(pdf=first).pdf() == unnamed.pdf()
    assert len(texts(from_page.data)) == len(texts(first))
    for number in range(len(texts(first))):
        before, after = (ink.render(pdf, number, 1, "Walls") for pdf in (first, from_page.data))
        assert (before == after).all()


def test_a_reprinted_set_can_be_bound_another_way():
    first = worksheet.class_set(count=2, level=1, duplex=True, solution=True).pdf()
    assert len(texts(worksheet.make(pdf=first, duplex=False, solution=False).pdf())) == 2


def test_an_upload_travels_in_the_form_and_gives_the_apis_maze(client):
    form = {"source": "image", "seed": 1, "grid": 15}
    page = client.post("/", data=form | {"image": file_field(images.logo())}).text
    held = form | {name: value_of(page, name) for name in ("traced", "tones")}
    for style in ("silhouette", "tone"):
        again = client.post("/", data=held | {"style": style}).text
        direct = worksheet.make(image=images.logo(), seed=1, grid=15, style=style)
        assert value_of(again, "shown") == direct.code


def test_a_roster_whose_name_column_is_unclear_need_not_be_chosen_twice(client):
    roster = b"Okafor;Ada\nKhan;Omar\n"
    asked = client.post("/class", data={"action": "read", "roster": file_field(roster)})
    assert asked.status_code == 422
    held = {"held_roster": value_of(asked.text, "held_roster"), "name_column": "Column 2"}
    page = client.post("/class", data={"action": "read", "level": 1} | held).text
    assert [value_of(page, f"name-{row}") for row in range(2)] == ["Ada", "Omar"]


def test_a_refused_class_keeps_its_pasted_list(client):
    typed = {"names": "Mia\n<Omar>", "per_page": 3}
    response = client.post("/class-set.pdf", data=typed, headers=HTML)
    assert response.status_code == 422
    assert "Mia\n&lt;Omar&gt;</textarea>" in response.text


@pytest.mark.parametrize("path", ["/", "/class", "/reprint"])
@pytest.mark.parametrize(
    "body",
    [
        {"action": "read", "names": 5, "level": [1], "picture": {}},
        {"action": "print", "name-0": None, "print-0": 1, "source": [], "seed": 1.5},
        {"source": "image", "traced": "!!", "tones": 7, "code": False, "pdf": "x"},
        {"action": ["x"], "last_seed": {"a": 1}, "view": [], "recipe": 3},
    ],
)
def test_pages_survive_what_no_form_would_send(client, path, body):
    assert client.post(path, json=body).status_code in (200, 400, 422)


def without_script(client, page, **changes):
    """The answer when a browser sends this page's form with these changes."""
    values = Form(page.text).values() | {"action": "check"} | changes
    headers = {"Sec-Fetch-Mode": "navigate"}
    return client.post("/", data=values, headers=headers, follow_redirects=True)


def test_without_script_the_settings_are_in_the_address(client):
    first = client.get("/?picture=heart&level=1&seed=rbh-6334-fsh")
    choices = {"picture": "cat", "level": "2", "title": "Pets", "practise_step": "2"}
    page = without_script(client, first, **choices, trail="count", action="another")
    assert value_of(page.text, "last_seed") != value_of(first.text, "last_seed")
    again = client.get(page.request.url).text
    assert value_of(again, "shown") == value_of(page.text, "shown")
    assert {name: value_of(again, name) for name in choices} == choices


def test_without_script_the_size_that_she_chose_last_is_the_one_ticked(client):
    page = without_script(client, client.get("/?picture=heart&level=2"), grid="25")
    assert value_of(page.text, "level") == ""
    assert worksheet.make(code=value_of(page.text, "shown")).puzzle.spec.grid == 25
    page = without_script(client, page, level="2")
    assert value_of(page.text, "grid") == ""
    assert worksheet.make(code=value_of(page.text, "shown")).puzzle.level == 2


def test_without_script_a_long_quiz_moves_into_question_boxes(client):
    quiz = "\n".join(f"Twice {n}? | {2 * n} | {2 * n + 1}" for n in range(2, 20))
    page = client.get("/?picture=heart&level=3&trail=quiz")
    page = without_script(client, page, practise_pasted=quiz)
    assert 'value="boxes" class="primary' in page.text
    page = without_script(client, page, action="boxes")
    assert "Twice" not in page.request.url
    (printed,) = texts(without_script(client, page, action="download").data)
    assert value_of(page.text, "shown") in printed
    assert [n for n in range(2, 20) if f"Twice {n}?" not in printed] == []
