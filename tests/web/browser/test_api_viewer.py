"""Operations, run in /api/docs just as the viewer fills it in."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

import worksheet
from tests.support import sweeps
from worksheet.web.api.openapi import openapi_file

OPERATIONS = [each for path in openapi_file()["paths"].values() for each in path.values()]


def one_of_each_sort():
    """An operation for each type of answer, and the shortest GET that has a maze's settings.

    The viewer takes seconds over a list of parameters, so those without one come first.
    """
    seen = set()
    for operation in sorted(OPERATIONS, key=lambda each: len(each.get("parameters", []))):
        traits = {each["name"] for each in operation.get("parameters", [])} & {"algorithm"}
        traits |= set(operation["responses"]["200"]["content"])
        if sweeps.UP_TO or not traits <= seen:
            yield operation
        seen |= traits


def try_out(page, operation, media_type=None):
    """The operation's part of the page, ready to send. A direct click spares a wait for layout."""
    block = page.locator(f"#operations-default-{operation['operationId']}")
    block.locator(".opblock-summary-control").dispatch_event("click")
    block.locator(".try-out__btn").dispatch_event("click")
    if media_type:
        block.locator(".body-param-content-type select").select_option(media_type)
    return block


def send(block, file=None):
    if file:
        name, data = file
        field = block.locator(f"[data-property-name={name}] [type=file]")
        field.set_input_files({"name": "file", "mimeType": "text/plain", "buffer": data})
    with block.page.expect_response(lambda it: it.request.resource_type == "fetch") as answered:
        block.locator(".execute").dispatch_event("click")
    assert answered.value.status == 200, (answered.value.url, answered.value.text())
    return answered.value


@pytest.fixture
def viewer(open_page, base_url):
    page = open_page(images=True)
    page.goto(f"{base_url}/api/docs")
    expect(page.locator(".opblock")).to_have_count(len(OPERATIONS))
    return page


def test_every_operation_answers_its_example(client):
    for path, operations in openapi_file()["paths"].items():
        for method, operation in operations.items():
            parameters = operation.get("parameters", [])
            query = {each["name"]: each["example"] for each in parameters if "example" in each}
            assert {each["name"] for each in parameters if each.get("required")} <= set(query)
            # The viewer would send these too.
            assert not any({"default", "example"} & set(each["schema"]) for each in parameters)
            if method == "get":
                assert query
                answer = client.get(path, query_string=query)
            else:
                body = operation["requestBody"]["content"]["application/json"]["example"]
                answer = client.post(path, json=body)
            assert answer.status_code == 200, operation["operationId"]
            assert answer.mimetype in operation["responses"]["200"]["content"]


def test_the_viewer_sends_the_example_alone_and_shows_the_answer(viewer):
    for operation in one_of_each_sort():
        block = try_out(viewer, operation)
        answer = send(block)
        if answer.request.method == "POST":
            example = operation["requestBody"]["content"]["application/json"]["example"]
            assert json.loads(answer.request.post_data) == example
        else:
            given = [each for each in operation["parameters"] if "example" in each]
            sent = dict(parse_qsl(urlsplit(answer.url).query))
            assert sent == {each["name"]: str(each["example"]) for each in given} != {}
            if any(each["name"] == "algorithm" for each in operation["parameters"]):
                expect(block).to_contain_text("The generator that carves the maze.")
        shown, kind = block.locator(".live-responses-table"), answer.headers["content-type"]
        if kind.startswith("image/"):
            assert shown.locator("img").evaluate("it => it.decode().then(() => it.naturalWidth)")
        elif kind == "application/pdf":
            expect(shown.locator("iframe")).to_be_visible()
            with viewer.expect_download() as started:
                shown.get_by_text("Download the file").dispatch_event("click")
            assert started.value.path().read_bytes().startswith(b"%PDF")
        elif kind.startswith(("application/zip", "text/html")):
            expect(shown.get_by_text("Download the file")).to_be_visible()
        else:
            expect(shown).to_contain_text(f'"{next(iter(answer.json()))}"')
        block.locator(".opblock-summary-control").dispatch_event("click")


def test_a_form_gives_what_json_gives_until_a_file_takes_the_examples_place(viewer, client):
    by_name = {each["operationId"]: each for each in OPERATIONS}
    block = try_out(viewer, by_name["postClassSet"], "multipart/form-data")
    answer = send(block)
    assert answer.request.headers["content-type"].startswith("multipart/form-data")
    example = by_name["postClassSet"]["requestBody"]["content"]["application/json"]["example"]
    expected = client.post("/api/v1/class-set", json=example).json
    assert [each["code"] for each in answer.json()["sheets"]] == [
        each["code"] for each in expected["sheets"]
    ]
    assert [each["name"] for each in send(block, ("roster", b"Ivy")).json()["sheets"]] == ["Ivy"]
    block.locator(".opblock-summary-control").dispatch_event("click")

    owl = worksheet.make(picture="owl", level=1)
    block = try_out(viewer, by_name["postMaze"], "multipart/form-data")
    assert send(block, ("pdf", owl.write("pdf"))).json()["code"] == owl.code
