"""nginx gives 502 for headers over 4 kB, unless it is told otherwise."""

import re
from html import unescape

import pytest

import worksheet
from worksheet.base.i18n import Phrase
from worksheet.documents.worksheet import Worksheet

WITHOUT_SCRIPT = {"Sec-Fetch-Mode": "navigate"}
FORM = {"source": "picture", "picture": "cat", "level": 1}
WIDE = {"title": "𠮷" * 80, "instruction": "𠮷" * 200, "name_label": "𠮷" * 30}


def header_bytes(answer):
    return len(str(answer.headers).encode())


@pytest.mark.parametrize("path", ["/", "/booklet", "/class"])
@pytest.mark.parametrize("typed", [WIDE, {"title": "Quixolotl" * 1000}], ids=["valid", "too long"])
def test_a_form_too_long_for_an_address_stays_on_its_page(client, path, typed):
    assert client.post(path, data=FORM, headers=WITHOUT_SCRIPT).status_code == 303
    answer = client.post(path, data=FORM | typed, headers=WITHOUT_SCRIPT)
    assert "Location" not in answer.headers
    assert f'value="{typed["title"]}"' in answer.text
    # A script puts this in the address bar, and a reload sends it.
    address = unescape(re.search(r'<form [^>]*data-address="([^"]*)"', answer.text)[1])
    assert len(address) <= 3000
    assert "picture=cat" in address


def test_a_reprint_too_long_for_an_address_stays_on_its_page(client):
    form = {"code": worksheet.make(picture="cat", level=1, seed=1).code}
    assert client.post("/reprint", data=form, headers=WITHOUT_SCRIPT).status_code == 303
    answer = client.post("/reprint", data=form | WIDE, headers=WITHOUT_SCRIPT)
    assert (answer.status_code, WIDE["title"] in answer.text) == (200, True)


def test_the_longest_redirect_fits(client):
    form = FORM | {"instruction": "𠮷" * 200, "title": "𠮷" * 38}
    answer = client.post("/", data=form, headers=WITHOUT_SCRIPT)
    assert 2900 < len(answer.location) < header_bytes(answer) < 3600


def test_a_file_with_a_long_name_and_many_warnings_fits(client, monkeypatch):
    monkeypatch.setattr(Worksheet, "warnings_for", lambda *_: [Phrase("Look out.")] * 900)
    answer = client.get("/sheet.pdf", query_string={"level": 1, "seed": 1, "title": "𠮷双" * 40})
    assert len(answer.headers["X-Maze-Warnings"]) > 1900
    assert header_bytes(answer) < 3600
