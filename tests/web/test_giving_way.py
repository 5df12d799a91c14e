"""What the forms offer is made, with a warning about any choice that had to give way."""

import io
from functools import cache
from html import unescape

import pypdfium2
import pytest

from tests.support.forms import Form
from tests.web.helpers import error_beside, value_of

HEART = {"picture": "heart", "level": "1", "spare_seed": "rbh-6334-fsh"}
YOUNG_SUMS = {"want": "practice", "practice": "bonds", "topic_age": "5"}
TWO_PUPILS = {"name-0": "Mia", "print-0": "on", "name-1": "Omar", "print-1": "on"}


@cache
def as_first_shown(app, path):
    return Form(app.test_client().get(path).text).values()


def press(client, path, action, choices):
    values = as_first_shown(client.application, path) | HEART | choices
    return client.post(path, data=values | {"action": action})


def pdf_after_warning(client, path, choices, warning):
    """The first press must bring the warning and no file, and the second the file."""
    held_back = press(client, path, "download", choices)
    assert warning in unescape(held_back.text)
    again = client.post(path, data=Form(held_back.text).values() | {"action": "download"})
    return pypdfium2.PdfDocument(io.BytesIO(again.data))


@pytest.mark.parametrize(
    ("choices", "warning"),
    [
        ({"level": "3", "bridges": "true", "lattice": "hexagon"}, "so this maze has none"),
        ({"ends": "centre", "lattice": "winding"}, "so they are farthest apart"),
        ({"want": "letters", "writing": "word", "word": "Li", "lattice": "contour"}, "as suits"),
        ({"level": "3", "lattice": "ring", "algorithm": "eller"}, "has long paths"),
        ({"lattice": "winding", "outline": "stepped"}, "a smooth one"),
        ({"level": "3", "loops": "10", "trail": "sums"}, "no dead ends are opened"),
        ({"picture": "rectangle", "style": "hidden"}, "the maze is in its shape"),
        ({"path_mm": "25", "lattice": "square", "paper": "a5"}, "No maze has such wide paths"),
        ({"path_mm": "25", "paper": "a5", "seed": "12345678"}, "today’s version is used"),
        ({"level": "", "grid": "60", "trail": "sums"}, "the maze has its own size"),
        (YOUNG_SUMS | {"paper": "a5", "orientation": "landscape"}, "the page has the best fit"),
        (
            {"trail": "count", "practise_start": "9000", "large_print": "true"},
            "so the sheet has none",
        ),
    ],
    ids=str,
)
def test_a_sheet_is_made_and_the_form_keeps_her_choices(client, choices, warning):
    page = press(client, "/", "check", choices)
    assert (page.status_code, warning in unescape(page.text)) == (200, True)
    sent = Form(page.text).values()
    assert {name: sent[name][0] for name in choices} == choices


def test_four_to_a_page_becomes_fewer_for_the_youngest(client):
    choices = TWO_PUPILS | YOUNG_SUMS | {"per_page": "4", "solution": []}
    assert len(pdf_after_warning(client, "/class", choices, "each maze has a whole page")) == 2


def test_four_to_a_page_becomes_two_if_that_is_enough(client):
    choices = TWO_PUPILS | {"want": "letters", "writing": "handwriting", "topic_age": "4"}
    choices |= {"per_page": "4", "solution": []}
    assert len(pdf_after_warning(client, "/class", choices, "there are two on each")) == 1


def test_a_booklet_too_small_to_fold_has_whole_pages(client):
    choices = YOUNG_SUMS | {"count": "2", "fold": "true"}
    book = pdf_after_warning(client, "/booklet", choices, "whole pages and no fold")
    width, height = book[0].get_size()
    assert width < height


def test_a_booklet_cannot_grow_easier(client):
    choices = {"count": "2", "last_level": "0"}
    assert pdf_after_warning(client, "/booklet", choices, "stays at its first level")


def test_a_path_width_wins_over_squares_across(client):
    choices = {"count": "2", "grid": "20", "path_mm": "14"}
    assert pdf_after_warning(client, "/booklet", choices, "Squares across is not used")


def test_name_mazes_are_not_the_same_for_everyone(client):
    choices = TWO_PUPILS | {"want": "letters", "writing": "word", "same_maze": "true"}
    choices |= {"level": "3"}
    assert pdf_after_warning(client, "/class", choices, "each has their own")


def test_one_pupil_without_room_for_the_trail_does_not_take_it_from_the_others(client):
    choices = TWO_PUPILS | {"large-1": "on", "trail": "count", "practise_start": "900"}
    made = pdf_after_warning(client, "/class", choices | {"level": "2"}, "Row 2: The sheet has no")
    assert ["900" in page.get_textpage().get_text_range() for page in made][:2] == [True, False]


def test_the_picture_to_copy_is_of_the_maze_on_the_changed_page(client):
    page = press(client, "/", "check", YOUNG_SUMS | {"paper": "a5", "orientation": "landscape"})
    picture = client.post("/", data=Form(page.text).values() | {"action": "picture"})
    assert picture.mimetype == "image/png"


def test_counting_downwards_needs_no_start(client):
    page = press(client, "/", "check", {"trail": "count", "practise_way": "back"})
    assert value_of(page.text, "shown")
    assert "trail_text=20,+19" in unescape(page.text)


def test_a_value_that_is_wrong_in_itself_is_still_refused(client):
    page = press(client, "/", "check", {"loops": "many"})
    assert (page.status_code, bool(error_beside(page.text, "loops"))) == (422, True)


def test_a_program_is_still_refused(client):
    assert client.get("/sheet.pdf?bridges=true&lattice=hexagon").status_code == 422
