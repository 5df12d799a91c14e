"""Whatever is pasted or uploaded gives printable entries or a MazeError."""

import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rosters.lists import read_names, read_roster
from tests.support import sweeps
from worksheet.base.errors import MazeError
from worksheet.rosters.name_column import NameColumnError
from worksheet.settings.maze import MOST_SHEETS

quick = settings(derandomize=True, database=None, deadline=None, max_examples=sweeps.size(100, 300))

WORDS = ["Name", "First name", "Surname", "Level", "Role", "teacher", "Ivy", "Raj", "Foxes", "2"]
MARKS = [",", ", ", ";", "\t", "\n", "\n", "\r", '"', ":", "1.", "-", " and ", "sep=", "\u0301"]
pieces = st.sampled_from(WORDS) | st.sampled_from(MARKS) | st.characters(exclude_categories=[])
texts = st.lists(pieces, max_size=30).map("".join) | st.text()
files = st.binary() | st.builds(
    str.encode, texts, st.sampled_from(["utf-8", "utf-16", "cp1252"]), st.just("replace")
)
choices = st.none() | st.sampled_from([*WORDS, "1", "0"]) | st.text(max_size=3)


def check(read, source, choice, field):
    try:
        entries = read(source, choice).entries
    except MazeError as error:
        assert error.field in (field, "encoding")
        return
    assert 1 <= len(entries) <= MOST_SHEETS
    for name, group, *_ in entries:
        assert 1 <= len(name) <= 80
        assert name == " ".join(unicodedata.normalize("NFC", name).split())
        assert not {unicodedata.category(letter) for letter in name + group} & {"Cc", "Cs"}


@quick
@given(texts, choices)
def test_any_text(text, choice):
    check(read_names, text, choice, "names")


@quick
@given(files, choices)
def test_any_bytes(data, choice):
    check(read_roster, data, choice, "roster")


@quick
@given(texts)
def test_every_offered_column_is_accepted(text):
    for column in columns_offered(text, None):
        assert not columns_offered(text, f"Column {column.number}")


def columns_offered(text, choice):
    try:
        read_names(text, choice)
    except MazeError as error:
        return error.columns if isinstance(error, NameColumnError) else []
    return []
