"""A list that is refused, or read with a guess, says why."""

import pytest

from tests.rosters.lists import read_names, read_roster, shown
from worksheet.base.errors import MazeError, TooLargeError, UnreadableError
from worksheet.rosters.name_column import NameColumnError
from worksheet.settings.maze import MOST_SHEETS


@pytest.mark.parametrize("choice", ["0", "3", "Rider"])
def test_a_column_that_is_not_there_is_asked_for_again(choice):
    with pytest.raises(NameColumnError) as refusal:
        read_roster(b"Name,Level\nIvy,2", choice)
    assert refusal.value.field == "roster"
    assert refusal.value.columns == [(1, "Name", ["Ivy"]), (2, "Level", ["2"])]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no pupils"),
        (" \n,,\n", "no pupils"),
        pytest.param("\n" * 200_000, "no pupils", id="blank lines"),
        ("First name,Surname\n", "no pupils"),
        ("Name,Role\nQuill,teacher", "no pupils"),
        ("Quill, Raj", "Row 1 could be two pupils"),
        ("Quill, Raj, Kai\nEve, Lou", "one name on each line"),
        ("Owls: Quill, Raj\nFoxes: Eve, Lou", "one name on each line"),
        ("Wrens: Quill, Raj\nLarks: Eve, Lou", "Row 1 seems to be a group"),
        ("Ivy\nOwls - Quill", "Row 2 seems to be a group"),
        ("Ivy\n\nQuill" + "l" * 76, "Row 3 has a name of more than 80"),
        ("Name,Email\nIvy,\n,Quill@example.org", "Row 3 has no name"),
        ("Name,Level\nQuill, Ivy,2", "Row 2 has more cells"),
        ('Ivy\n"Quill\nRaj', "Row 2 has a stray quotation mark"),
        ('Ivy\n"Quill\nRaj"', "Row 2 has several lines"),
        ("Quill,Moss\nFirst name,Surname\nRaj,Rao", "Row 1 may be a pupil"),
        ("Quill\nIvy\nName\nRaj", "Row 1 may be a pupil"),
    ],
)
def test_a_refusal_gives_the_cause_and_no_name(text, cause):
    for field, read, source in ("names", read_names, text), ("roster", read_roster, text.encode()):
        with pytest.raises(MazeError, match=cause) as refusal:
            read(source)
        assert refusal.value.field == field
        assert "Quill" not in repr(refusal.value)


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7\nIvy", b"{\\rtf1 Ivy}", b"<html>Ivy", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"]
)
def test_other_kinds_of_file_are_refused(data):
    with pytest.raises(UnreadableError):
        read_roster(data)


def test_the_limits_themselves_are_allowed():
    assert shown(read_names(f"{'x' * 80}\n" * MOST_SHEETS)) == "|".join(["x" * 80] * MOST_SHEETS)


@pytest.mark.parametrize(
    ("read", "source", "cause"),
    [
        (read_names, "Ivy\n" * 301, "300 pupils"),
        (read_names, "Ivy, " * 301, "300 pupils"),
        (read_roster, b"Ivy".ljust(2 * 1024 * 1024 + 1), "2 MB"),
        (read_roster, b"Ivy\n" * 100_000, "far larger"),
    ],
    ids=["lines", "commas", "file", "rows"],
)
def test_too_much_is_refused(read, source, cause):
    with pytest.raises(TooLargeError, match=cause):
        read(source)


@pytest.mark.parametrize(
    ("text", "choice", "warning"),
    [
        ("Moss, Ivy\nRao, Raj", None, "after a comma was taken as the first name"),
        ("".join(f"Moss, I{'v' * n}y\n" for n in range(9)) + "Kai", None, "after a comma"),
        ('Name,Age\n"Moss, Ivy",7\n"Rao, Raj",7\nKai,7', None, "after a comma"),
        ("Ivy\n?ucja", None, "does not look like one: 2."),
        ("Ivy 1\nIvy 2\nRaj 4B", None, "does not look like one: 3."),
        ("Maple\n\nIvy\nRaj\nKai", None, "does not look like one: 1."),
        ("Maple\nIvy Ma\nRaj Rao\nKai Orr", None, "does not look like one: 1."),
        ("Red Maple\n\nIvy Moss\nRaj\nKai", None, "does not look like one: 1."),
        ("Ivy Raj Kai Eve", None, "does not look like one: 1."),
        ("Cyfenw,Enw\nMoss,Ivy", "2", "row 1 was read as a pupil"),
    ],
)
def test_every_guess_is_told(text, choice, warning):
    (said,) = read_names(text, choice).warnings
    assert warning in said


@pytest.mark.parametrize(
    "text", ["Ivy\nRaj, 2", "Foxes:\nIvy\nOwls:\nRaj", 'Name,Age\n"Moss, Ivy",7', "Zoë O’Neill-Li"]
)
def test_a_clear_list_has_no_warning(text):
    assert read_roster(text.encode()).warnings == []


def test_the_teacher_can_say_whether_there_is_a_header():
    assert shown(read_names("Cyfenw,Enw\nMoss,Ivy", "2", header=True)) == "Ivy"
    assert shown(read_names("Kind\nIvy", header=False)) == "Kind|Ivy"


def test_the_mark_of_a_footnote_is_not_printed():
    assert shown(read_names("Ivy*\nRaj **\nKai †")) == "Ivy|Raj|Kai"
