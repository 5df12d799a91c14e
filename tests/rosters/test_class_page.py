"""Choosing how a list is read on the class page, by sending its form back as a browser would."""

import io
from html.parser import HTMLParser

import pytest

from tests.rosters.lists import xlsx
from worksheet.web import create_app

POLISH = "Imię;Grupa\nJaś;Żółwie\nPaweł;Żółwie\nOla;\n".encode("cp1250")


class Form(HTMLParser):
    """The class page, with the values that its form would send."""

    def __init__(self, client, **data):
        super().__init__()
        self.client, self.values, self.select = client, {}, None
        response = client.post("/class", data=data)
        self.status, self.text = response.status_code, response.text
        self.feed(self.text)

    def handle_starttag(self, tag, attributes):
        about = dict(attributes)
        if tag == "select":
            self.select = about["name"]
        elif tag == "option" and "selected" in about:
            self.values[self.select] = about.get("value", "")
        elif tag == "input" and about["type"] in ("radio", "checkbox"):
            if "checked" in about:
                self.values[about["name"]] = about.get("value", "on")
        elif tag == "input" and "value" in about:
            self.values[about["name"]] = about["value"]

    def send(self, action="check", **changes):
        return Form(self.client, **self.values | changes | {"action": action})

    @property
    def names(self):
        return [value for name, value in self.values.items() if name.startswith("name-")]


def file(data):
    return io.BytesIO(data), "class"


@pytest.fixture
def read():
    client = create_app().test_client()
    return lambda **list_: Form(client, action="read", level=1, picture="cat", **list_)


def test_another_encoding_respells_the_table_and_keeps_her_changes(read):
    page = read(roster=file(POLISH))
    assert "windows-1252 was assumed" in page.text
    assert "Jaś, Żółwie, Paweł" in page.text
    assert "Polish, Czech" in page.text
    changes = {"name-2": "Olga", "level-0": "2", "group-level-¯ó³wie": "0"}
    page = page.send(encoding="windows-1250", **changes)
    assert page.values["group-level-żółwie"] == "0"
    assert page.names == ["Jaś", "Paweł", "Olga"]
    assert (page.values["level-0"], page.values["encoding"]) == ("2", "windows-1250")
    assert "was assumed" not in page.text
    assert page.send(encoding="windows-1252").names == ["Jaœ", "Pawe³", "Olga"]


def test_a_file_that_fits_no_assumed_encoding_is_held_until_one_is_chosen(read):
    page = read(roster=file("François\nInès".encode("mac_roman")))
    assert page.status == 422
    assert "Inès" in page.text
    assert "Inès" in page.send("resume").text
    assert page.send("read", encoding="mac-roman").names == ["François", "Inès"]
    other = page.send("read", encoding="mac-roman", roster=file("Ståle".encode("cp1252")))
    assert other.names == ["Ståle"]


def test_choices_for_one_list_do_not_bear_on_the_next(read):
    page = read(roster=file(POLISH)).send(encoding="windows-1250")
    page = page.send(roster=file("Ståle".encode("cp1252")))
    assert "not in the table yet" in page.text
    page = page.send("join")
    assert page.names == ["Jaś", "Paweł", "Ola", "Ståle"]
    assert page.send(encoding="windows-1250").names == ["Jaś", "Paweł", "Ola", "Stĺle"]


def test_another_worksheet_takes_the_place_of_the_first(read):
    page = read(roster=file(xlsx([["Name"], ["Ivy"]], [["Rao", "Raj"], ["Orr", "Kai"]])))
    asked = page.send(tab="Tab 2")
    assert (asked.status, asked.names) == (422, ["Ivy"])
    page = asked.send(name_column="Column 2")
    assert page.names == ["Raj", "Kai"]
    assert page.send(header="true").names == ["Kai"]
    assert page.send(tab="Tab 1").names == ["Ivy"]


def test_a_pasted_list_taken_as_surnames_first_can_be_turned_round(read):
    page = read(names="Ivy, Oak\nRaj, Elm")
    assert page.names == ["Oak", "Elm"]
    assert "after a comma was taken as the first name" in page.text
    assert page.send(name_column="Column 1").names == ["Ivy", "Raj"]


def test_tables_follow_the_class_until_she_gives_them_levels(read):
    page = read(names="Name,Table\nIvy,6")
    assert (page.values["group-level-6"], page.values.get("level-0", "")) == ("class", "")
    assert 'id="shown-seed"' in page.text


def test_a_list_with_nothing_to_choose_is_not_kept_in_the_page(read):
    page = read(roster=file("Name,Password\nZoë,hunter2".encode()))
    assert page.names == ["Zoë"]
    assert not {"held_roster", "held_names", "read_as"} & set(page.values)
