"""Choosing how a list is read on the class page, by sending its form back as a browser would."""

import io
from html.parser import HTMLParser

import pytest
from pypdf import PdfReader

import worksheet
from tests.rosters.lists import xlsx
from worksheet.documents.from_pdf import Enclosure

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
            self.select = about.get("name")
        elif tag == "option" and "selected" in about:
            self.values[self.select] = about.get("value", "")
        elif tag == "input" and about["type"] in ("radio", "checkbox"):
            if "checked" in about:
                self.values[about["name"]] = about.get("value", "on")
        elif tag == "input" and "value" in about:
            self.values[about["name"]] = about["value"]

    def send(self, action="check", **changes):
        return Form(self.client, **self.values | changes | {"action": action})

    def download(self, **changes):
        return self.client.post("/class", data=self.values | changes | {"action": "download"})

    @property
    def names(self):
        return [value for name, value in self.values.items() if name.startswith("name-")]


def file(data):
    return io.BytesIO(data), "class"


@pytest.fixture
def read(client):
    # Each step previews the whole set, so its mazes are the quickest that there are.
    usual = {"action": "read", "level": 1, "picture": "rectangle", "lattice": "square"}
    return lambda **list_: Form(client, **usual | list_)


def test_the_spelling_is_asked_for_before_there_is_a_table(read):
    page = read(roster=file(POLISH))
    assert (page.status, page.names, page.values.get("encoding")) == (422, [], None)
    assert "Which spelling is right?" in page.text
    assert "Polish, Czech" in page.text
    assert page.download().mimetype == "text/html"
    assert page.send("read", encoding="windows-1250").names == ["Jaś", "Paweł", "Ola"]


@pytest.mark.parametrize("setting", ["lang", "page_lang"])
def test_the_sheets_language_or_else_the_pages_says_what_is_usual(read, setting):
    assert read(roster=file(POLISH), **{setting: "pl"}).names == ["Jaś", "Paweł", "Ola"]


def test_a_new_spelling_is_shown_before_it_is_printed(read):
    page = read(roster=file("Jaś\nPaweł".encode("cp1250")), encoding="windows-1252")
    assert 'value="Paweł"' in page.download(encoding="windows-1250").text


def test_another_encoding_respells_the_table_and_keeps_her_changes(read):
    page = read(roster=file(POLISH)).send("read", encoding="windows-1252")
    changes = {"name-2": "Olga", "level-0": "2", "group-level-¯ó³wie": "0"}
    page = page.send(encoding="windows-1250", **changes)
    assert page.values["group-level-żółwie"] == "0"
    assert page.names == ["Jaś", "Paweł", "Olga"]
    assert (page.values["level-0"], page.values["encoding"]) == ("2", "windows-1250")
    assert page.send(encoding="windows-1252").names == ["Jaœ", "Pawe³", "Olga"]


def test_a_file_that_fits_no_assumed_encoding_is_held_until_one_is_chosen(read):
    page = read(roster=file("François\nInès".encode("mac_roman")))
    assert page.status == 422
    assert "Inès" in page.text
    assert "Inès" in page.send("resume").text
    assert page.send("read", encoding="mac-roman").names == ["François", "Inès"]
    other = page.send("read", encoding="mac-roman", roster=file("Ståle".encode()))
    assert other.names == ["Ståle"]


def test_choices_for_one_list_do_not_bear_on_the_next(read):
    page = read(roster=file(POLISH), encoding="windows-1250")
    page = page.send(roster=file("Ståle".encode("cp1252")))
    assert "not in the table yet" in page.text
    page = page.send("join", lang="pl")
    assert (page.status, page.values.get("encoding")) == (422, None)
    page = page.send("join", encoding="windows-1252")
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


STAFF = "Type,Name\nteacher,Hilde\nstudent,Ivy\nstudent,Raj\nstaff,Gus\nstudent,Kai\nstudent,Eve"


def recipes(pdf):
    return Enclosure.from_pdf(pdf).recipe.split()


@pytest.mark.parametrize("format_", [1, 2])
def test_rows_that_were_left_out_come_back_without_moving_anyone(read, format_):
    settings = {"seed": "r1", "format": format_, "picture": "random", "lattice": "square"}
    alone = recipes(worksheet.class_set(names="Ivy\nRaj\nKai\nEve", level=1, **settings).pdf())
    page = read(names=STAFF, **settings)
    assert page.names == ["Ivy", "Raj", "Kai", "Eve", "Hilde", "Gus"]
    assert "print-4" not in page.values
    assert "Row 5 of your list was left out. Marked as staff" in page.text
    assert recipes(page.download().data) == alone
    page = page.send(**{"print-5": "on"})
    assert page.names[4:] == ["Gus", "Hilde"]
    *others, _, _ = recipes(page.download(**{"print-5": "on"}).data)
    assert others == alone
    assert page.send("add").names[4:] == ["", "Gus", "Hilde"]


def test_a_row_that_is_brought_back_takes_nobodys_picture(read):
    settings = {"seed": "r1", "format": 2, "picture": "random", "pictures": "cat,fish,heart"}
    page = read(names="Class 1\nClass 2\nIvy\nRaj\nKai", **settings)
    both = page.download(**settings | {"print-3": "on", "print-4": "on"})
    assert recipes(both.data)[:3] == recipes(page.download(**settings).data)


def test_a_note_is_printed_only_once_she_puts_it_back(read):
    def printed(response):
        return PdfReader(io.BytesIO(response.data)).pages[0].extract_text()

    page = read(names="Thomas (TJ)\nIvy")
    assert page.names == ["Thomas", "Ivy"]
    assert "Also print <bdi>(TJ)</bdi>" in page.send().text
    assert "TJ" not in printed(page.download())
    assert "Thomas (TJ)" in printed(page.download(**{"note-0": "on"}))


def test_a_warning_that_she_has_not_seen_holds_the_file_back(read):
    page = read(names="Ivy\nRaj")
    assert "the same name" in page.download(**{"name-1": "Ivy"}).text
    assert page.send("download", **{"name-1": "Ivy"}).download().mimetype == "application/pdf"


HEADER = "First name,Surname\n"
CLASS = HEADER + "Mia,Orr\nZoe,Li\nRaj,Rao\n"


@pytest.mark.parametrize(
    ("old", "typed", "new", "names"),
    [
        (CLASS, {}, CLASS + "Mia,Khan", "Mia|Zoe|Raj|Mia K."),
        (CLASS, {}, HEADER + "Mia,Khan", "Mia|Zoe|Raj|Mia K."),
        (CLASS, {}, CLASS.replace("Orr", "Khan"), "Mia|Zoe|Raj|Mia K."),
        (CLASS + "Mia,Khan", {}, CLASS + "Mia,Khan\nMia,Kay", "Mia O.|Zoe|Raj|Mia K.|Mia Ka."),
        (CLASS, {"name-1": "Zoey"}, CLASS + "Kai,Wu", "Mia|Zoey|Raj|Kai"),
        (CLASS, {"name-1": "Zoey"}, CLASS.replace("Zoe", "Zoey"), "Mia|Zoey|Raj"),
        (CLASS, {}, CLASS.replace("Zoe", "Zoë"), "Mia|Zoë|Raj"),
        (CLASS, {}, "Mia\nZoe\nRaj\nKai", "Mia|Zoe|Raj|Kai"),
        ("Mia\nZoe\nRaj", {}, CLASS + "Mia,Khan", "Mia|Zoe|Raj|Mia K."),
        ("Mia\nZoe\nRaj", {}, HEADER + "Mia,Khan", "Mia|Zoe|Raj|Mia K."),
        ("Mia\nZoe", {}, "Mia\nZoe\nMia", "Mia|Zoe|Mia"),
        ("Class 3\nMia\nZoe", {}, "Class 3\nMia\nZoe\nKai", "Mia|Zoe|Kai|Class 3"),
    ],
)
def test_adding_the_new_names_gives_each_pupil_one_row(read, old, typed, new, names):
    page = read(names=old)
    page = page.send(**typed).send("join", names=new)
    assert "|".join(page.names) == names
