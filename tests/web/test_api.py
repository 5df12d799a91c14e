import json
import os
import time
from collections.abc import Mapping

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core import NOT_SET
from schemathesis.specs.openapi import checks

from tests.support import images, sweeps
from tests.web.helpers import file_field
from worksheet.config import Config
from worksheet.web import create_app

FISH = "/api/v1/maze?picture=fish&grid=15&seed=7"


def test_a_maze_as_json(client):
    maze = client.get(FISH).json
    assert (maze["seed"], maze["settings"]["grid"], maze["size"][0]) == ("7", 15, 15)
    assert len(maze["passages"]) == len(maze["cells"]) - 1 == maze["stats"]["cells"] - 1
    assert {maze["start"], maze["end"]} <= set(maze["rim"])
    assert all(0 < x < 15 and 0 < y < maze["size"][1] for x, y in maze["cells"])
    assert len(maze["outline"]) == 2, "the fish and its eye"
    assert len(maze["walls"]) == len(maze["wall_widths"])
    assert not {"solution", "route"} & set(maze)


def test_the_solution_comes_when_asked_for(client):
    maze = client.post("/api/v1/maze", json={"picture": " Fish ", "seed": 7, "solution": True}).json
    assert (maze["solution"][0], maze["solution"][-1]) == (maze["start"], maze["end"])
    assert len(maze["solution"]) == maze["stats"]["solution_cells"]
    assert len(maze["route"]) > 10


def test_every_link_gives_the_same_maze(client):
    maze = client.get(FISH + "&paper=letter").json
    assert "paper=letter" in maze["links"]["pdf"]
    for name, link in maze["links"].items():
        response = client.get(link)
        assert link.startswith("http://localhost/")
        assert maze["code"] in (
            response.text if name in ("page", "play") else response.headers["X-Maze-Code"]
        )


def test_a_word_or_an_upload_has_only_a_link_to_play(client):
    for body in ({"word": "Mia"}, {"image": file_field(images.logo())}):
        links = client.post("/api/v1/maze", data=body).json["links"]
        assert "#recipe=" in links.pop("play")
        assert links == dict.fromkeys(["pdf", "solution_pdf", "svg", "png", "page"])


def test_each_size_gets_its_own_list_of_pictures(client):
    def available(query):
        pictures = client.get(f"/api/v1/pictures?{query}").json["pictures"]
        return {each["name"] for each in pictures if each["available"]}

    coarse, fine, at_sea, again = map(available, ("grid=8", "grid=40", "theme=sea", "grid=8"))
    assert coarse == again < fine
    assert ("fish" in at_sea, "cow" in at_sea) == (True, False)


def test_the_picture_list_says_what_is_available(client):
    pictures = client.get("/api/v1/pictures?grid=7&detail=plain").json["pictures"]
    assert {each["available"] for each in pictures} == {True, False}
    assert all(each["available"] == (each["min_grid"] <= 7) for each in pictures)
    assert client.get(pictures[0]["thumbnail"]).mimetype == "image/svg+xml"


@pytest.mark.parametrize(
    ("body", "status", "field", "advice"),
    [
        ({"grid": 5}, 422, "grid", "from 6 to 120"),
        ({"grid": "ten"}, 422, "grid", "whole number"),
        ({"grid": 10**30}, 422, "grid", "from 6 to 120"),
        ({"level": True}, 422, "level", "from 0 to 6"),
        ({"gird": 9}, 422, "gird", "Did you mean grid?"),
        ({"picture": "fsh"}, 422, "picture", "Did you mean fish?"),
        ({"picture": "../pyproject"}, 422, "picture", "no picture"),
        ({"paper": "a6"}, 422, "paper", "a4, letter"),
        ({"title": "x" * 81}, 422, "title", "80 characters"),
        ({"seed": "x" * 201}, 422, "seed", "200 characters"),
        ({"seed": [1]}, 422, "seed", "text"),
        ({"qr": "maybe"}, 422, "qr", "true or false"),
        ({"format": 4}, 422, "format", "from 1 to 3"),
        ({"format": 1, "level": 0}, 422, "level", "Format 1 does not have"),
        ({"format": 1, "lattice": "winding"}, 422, "lattice", "Format 1 does not have"),
        ({"format": 1, "theme": "sea"}, 422, "theme", "Format 1 does not have"),
        ({"age": 1}, 422, "age", "from 2 to 99"),
        ({"age": 4, "level": 1}, 422, "age", "not both"),
        ({"path_mm": 2}, 422, "path_mm", "from 3 to 25"),
        ({"path_mm": 9, "grid": 9}, 422, "path_mm", "not both"),
        ({"path_mm": 25, "picture": "crab"}, 422, "path_mm", "mm or less"),
        ({"lattice": "winding", "grid": 31}, 422, "grid", "30 across at most"),
        ({"age": 4, "loops": 9}, 422, "loops", "choose squares"),
        ({"lattice": "winding", "outline": "stepped"}, 422, "outline", "choose squares"),
        ({"theme": "moon"}, 422, "theme", "farm, wild"),
        ({"theme": "sea", "picture": "cat"}, 422, "theme", "not both"),
        ({"pictures": ["cat", "dogg"]}, 422, "pictures", "Did you mean dog?"),
        ({"pictures": []}, 422, "pictures", "up to 200 names"),
        ({"start_picture": "rabit"}, 422, "start_picture", "Did you mean rabbit?"),
        ({"colour": "blue"}, 422, "colour", "none, grey, full"),
        ({"word": "x" * 17}, 422, "word", "16 letters"),
        ({"word": "\u200b"}, 422, "word", "needs a letter"),
        ({"word": "ᏣᎳᎩ"}, 422, "word", "no font"),
        ({"word": "Mia", "picture": "cat"}, 422, "word", "not both"),
        ({"image": "cat.png"}, 422, "image", "multipart"),
        ({"rows": 9}, 422, "rows", "rectangle"),
        ({"ends": "corners", "picture": "cat"}, 422, "ends", "rectangle"),
        ({"algorithm": "eller", "lattice": "ring"}, 422, "algorithm", "backtracker, prim"),
        ({"style": "tone"}, 422, "image", "photograph"),
        ({"style": "hidden", "level": 2}, 422, "level", "Leave it out"),
        ({"style": "hidden", "lattice": "ring"}, 422, "lattice", "Leave it out"),
        ({"code": "fish-1580-C0Z8-K7EK-00QM"}, 422, "code", "wrong"),
        ({"code": "fish-1580"}, 422, "code", "16 letters and digits"),
        ({"code": "fish-1580-C0Z8-K7EK-00QN", "seed": 1}, 422, "seed", "Leave the seed out"),
        ({"code": "fish-1580-C0Z8-K7EK-00QN", "grid": 9}, 422, "grid", "already fixes"),
        ({"recipe": "nonsense"}, 422, "recipe", "starts with"),
        ([1, 2], 400, "body", "JSON object"),
    ],
)
def test_bad_settings_name_the_field_and_what_to_do(client, body, status, field, advice):
    response = client.post("/api/v1/maze", json=body, headers={"Accept": "text/html"})
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    (error,) = response.json["errors"]
    assert error["field"] == field
    assert advice in error["message"]


def test_all_faults_are_reported_at_once(client):
    errors = client.get("/api/v1/maze?grid=1&loops=200&paper=x").json["errors"]
    assert [error["field"] for error in errors] == ["grid", "loops", "paper"]


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"{", "application/json"),
        (b"[" * 100_000, "application/json"),
        (b'{"seed": "\\ud800"}', "application/json"),
        (b"\xff\xfe", "application/json"),
        (b'{"picture": "cat"}', "text/plain"),
        (b"--x\r\nbroken", "multipart/form-data; boundary=x"),
    ],
)
def test_an_unreadable_body_is_never_taken_for_no_settings(client, data, kind):
    assert client.post("/sheet.pdf", data=data, content_type=kind).status_code == 400


@pytest.mark.parametrize(
    ("field", "data"),
    [("image", b""), ("image", images.logo()[:300]), ("image", b"text"), ("pdf", images.logo())],
    ids=["empty", "truncated", "not an image", "not a PDF"],
)
def test_a_bad_file_gets_a_clear_refusal(client, field, data):
    response = client.post("/api/v1/maze", data={field: file_field(data)})
    assert response.status_code in (400, 422)
    assert response.json["errors"][0]["field"] == field


def test_a_pdf_from_elsewhere_is_refused(client):
    foreign = images.as_file(images.scene(), "PDF")
    response = client.post("/sheet.pdf", data={"pdf": file_field(foreign)})
    assert (response.status_code, "no maze recipe" in response.json["detail"]) == (400, True)


def test_what_is_past_a_limit_is_refused_before_any_board_is_cut(client, monkeypatch):
    monkeypatch.setattr("worksheet.kinds.lattice.build.builder.cut", None)
    for request in (
        {"json": {"count": 301}},
        {"json": {"pupils": [{"name": "A"}] * 301}},
        {"json": {"count": 300, "grid": 120}},
        {"json": {"count": 20, "level": 6, "grid": 120, "algorithm": "aldous-broder"}},
        {"data": json.dumps({"title": "x" * 5_000_000}), "content_type": "application/json"},
        {"data": {"roster": file_field(bytes(27_000_000))}},
    ):
        assert client.post("/class-set.pdf", **request).status_code == 413


def test_the_backstop_stops_a_set_that_outruns_its_estimate(client, monkeypatch):
    clock = iter(range(0, 1000, 6))
    monkeypatch.setattr(time, "thread_time", lambda: next(clock))
    assert client.post("/class-set.pdf", json={"count": 9, "level": 1}).status_code == 413


def test_a_png_that_would_be_enormous_names_a_width_that_works(client):
    tall = "/sheet.png?picture=rectangle&grid=6&rows=120&page=false&width=5000"
    assert "at most" in client.get(tall).json["detail"]


def test_unknown_addresses_and_methods(client):
    assert client.get("/api/v1/nothing").json["status"] == 404
    assert "Make a maze" in client.get("/nothing", headers={"Accept": "text/html"}).text
    assert "POST" in client.get("/class-set.pdf").headers["Allow"]
    assert client.get("/healthz").json == {"status": "ok"}


schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", create_app(Config()))
CONFORMANCE = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
    checks.response_headers_conformance,
]


LONG_RUN = os.environ.get("API_EXAMPLES")
"""By hand: so many cases for each operation, with any number and size of mazes."""


def shorten(case):
    """Two small mazes have the same shape as 120 large ones. A wrong value stays wrong."""
    if case.method == "GET":
        values = case.query = case.query or {}
    else:
        values = case.body
        if values is NOT_SET:
            values = case.query = case.query or {}
    if not isinstance(values, Mapping):
        return
    count = str(values.get("count", ""))
    if count in map(str, range(2, 121)) or (not count and "booklet" in case.path):
        values["count"] = 2
    if str(values.get("grid")) in map(str, range(31, 121)):
        values["grid"] = 30


def test_the_openapi_file_is_valid():
    schema.validate()
    operations = [each for path in schema.raw_schema["paths"].values() for each in path.values()]
    assert len({each["operationId"] for each in operations}) == len(operations) > 10


@pytest.mark.parametrize("path", ["/api/v1/maze", "/api/v1/trace", "/api/v1/evolve"])
def test_the_stated_defaults_are_the_routes_own(client, path):
    fields = {
        each["name"]: each["schema"]
        for each in schema.raw_schema["paths"][path]["get"]["parameters"]
    }
    stated = {
        name: default
        for name, field in fields.items()
        if (default := field["description"].partition(" Default: ")[2].removesuffix("."))
    }
    assert len(stated) > 10
    given, unsaid = (
        client.get(path, query_string=each | {"seed": 7}).json for each in (stated, {})
    )
    assert "errors" not in unsaid
    assert given == unsaid


@pytest.mark.parametrize(
    "operation", [each.ok() for each in schema.get_all_operations()], ids=lambda each: each.label
)
def test_no_answer_departs_from_the_openapi_file(operation):
    valid, invalid = (operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(max_examples=int(LONG_RUN or sweeps.size(8, 20)), phases=[Phase.generate])
    @given(valid | invalid)
    def conforms(case):
        if not LONG_RUN:
            shorten(case)
        case.call_and_validate(checks=CONFORMANCE)

    conforms()


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/v1/maze", {"picture": "cat", "solution": True}),
        ("/api/v1/maze", {"word": "Mia"}),
        ("/api/v1/class-set", {"pupils": [{"name": "Mia", "level": 2}, {}]}),
    ],
)
def test_good_answers_match_the_openapi_file(path, body):
    case = schema[path]["POST"].Case(body=body, media_type="application/json")
    assert case.call_and_validate(checks=CONFORMANCE).status_code == 200
