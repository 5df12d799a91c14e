from collections import Counter
from itertools import combinations, product

import pytest

from tests.support import sweeps
from tests.support.contact_sheet import is_sound
from worksheet.engine.board.cut import cut
from worksheet.engine.shapes.catalogue import DETAILS, THEMES, catalogue, read_heading, revisions
from worksheet.engine.shapes.silhouette import VARIATIONS
from worksheet.engine.shapes.svg_drawing import read_drawing, read_painting
from worksheet.engine.spec import fingerprint
from worksheet.formats.codes import UNNAMED_PREFIXES
from worksheet.formats.registry import FORMATS
from worksheet.render.marks import is_grey

PLAIN_SHAPES = ("rectangle", "circle")
DRAWINGS = [picture for picture in revisions().values() if picture.name not in PLAIN_SHAPES]


@pytest.fixture(scope="module", params=DRAWINGS, ids=lambda picture: picture.file.stem)
def picture(request):
    """Its scope puts one drawing's tests together, so that the file is read once."""
    return request.param


def test_there_are_pictures_for_the_whole_school_year():
    assert len(catalogue()) >= 112
    assert min(Counter(picture.theme for picture in catalogue().values()).values()) >= 8
    assert {picture.theme for picture in catalogue().values()} == set(THEMES)
    words = " ".join(f"{picture.title} {picture.words}" for picture in DRAWINGS).lower()
    for feast in (
        "halloween",
        "christmas",
        "valentine",
        "easter",
        "lunar new year",
        "diwali",
        "eid",
    ):
        assert feast in words
    assert all(max(picture.min_grid.values()) <= 15 for picture in DRAWINGS)
    assert sum(picture.min_grid["plain"] <= 7 for picture in DRAWINGS) >= 24


def test_names_cannot_be_confused_in_a_code():
    names = [*catalogue(), *UNNAMED_PREFIXES, "random"]
    assert len({name.replace("-", "").replace("i", "l") for name in names}) == len(names)
    assert len({fingerprint(name.encode()) for name in names}) == len(names)
    assert {name for each in FORMATS.values() for name in each.surprises} <= set(catalogue())


def test_each_detail_has_its_own_outline(picture):
    shapes = [read_drawing(picture.file, detail).shape for detail in DETAILS]
    assert [len(shape.geoms) for shape in shapes] == [1, 1, 1]
    for one, other in combinations(shapes, 2):
        assert one.symmetric_difference(other).area > 0.02 * one.area


def test_each_has_its_colours_and_a_story(picture):
    start, goal, sentence = picture.story
    assert start != goal
    assert {start, goal} <= set(catalogue())
    assert sentence.endswith(".")
    colours = {patch.colour for patch in read_painting(picture.file, "plain").patches}
    assert not all(map(is_grey, colours))


def sizes_to_sweep(picture, detail):
    """The sample is of the smallest size, where failure is likeliest."""
    smallest = picture.min_grid[detail]
    sizes = product(range(smallest, max(smallest, sweeps.UP_TO) + 1), range(len(VARIATIONS)))
    return sweeps.sample(sizes, 1, picture.name + detail)


@pytest.mark.parametrize(
    "picture",
    [each for each in sweeps.drawings(15, "offered") if each in DRAWINGS],
    ids=lambda picture: picture.file.stem,
)
def test_whatever_is_offered_can_be_made(picture):
    for detail in DETAILS:
        drawing = read_drawing(picture.file, detail)
        for grid, variation in sizes_to_sweep(picture, detail):
            board = cut(drawing.varied(variation), grid, "square", "smooth")
            assert is_sound(board), (detail, grid, variation)


def test_one_file_is_a_whole_picture(tmp_path):
    file = tmp_path / "kite.svg"
    file.write_text(
        """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"
             data-theme="seasons" data-words="wind" data-min-grid="6 7 8"
             data-start="bee" data-goal="flower"><title>Kite</title>
           <rect data-role="body" width="40" height="40"/>
           <rect data-role="hole" data-detail="fine" x="10" y="10" width="20" height="20"/>
           <path data-role="decoration" d="M40 40 L60 60" fill="none" stroke="grey"/></svg>"""
    )
    picture = read_heading(file)
    assert (picture.name, picture.title, picture.min_grid["fine"]) == ("kite", "Kite", 8)
    plain, fine = read_drawing(file, "plain"), read_drawing(file, "fine")
    assert fine.shape.area / plain.shape.area == 0.75
    assert [ornament.filled for ornament in plain.decoration] == [False]


def drawing_of(folder, shapes):
    file = folder / "kite.svg"
    file.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shapes}</svg>')
    return read_drawing(file, "plain")


def test_a_shape_is_moved_by_its_own_transform_and_then_by_its_groups(tmp_path):
    square = '<polygon points="0,0 10,0 10,10 0,10" transform="translate(5)"/>'
    drawing = drawing_of(tmp_path, f'<g data-role="body" transform="scale(2)"><g>{square}</g></g>')
    assert drawing.shape.bounds == (1000, 0, 3000, 2000)


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ('<circle r="9"/>', "data-role"),
        ('<circle data-role="body" r="9" style="fill:none"/>', "no style"),
        ('<use data-role="body" href="#wing"/>', "only groups"),
    ],
)
def test_what_would_be_misread_is_refused_with_the_file_s_name(tmp_path, shape, cause):
    with pytest.raises(ValueError, match=f"kite.svg: .*{cause}"):
        drawing_of(tmp_path, shape)
