"""What outline each kind of picture gives."""

import zlib

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageOps
from shapely import LineString, MultiPolygon, box

from tests.support import sweeps
from tests.support.images import read_image
from tests.uploads import drawings
from tests.uploads.drawings import RING, SHAPES, ellipse, overlap, painted, placed, saved
from worksheet.uploads.trace import contours

DOG = placed(SHAPES["dog"])


@pytest.fixture
def random():
    return np.random.default_rng(7)


def assert_well_formed(outline):
    corners = shapely.get_coordinates(outline)
    areas = [part.area for part in outline.geoms]
    assert isinstance(outline, MultiPolygon)
    assert outline.is_valid
    assert np.array_equal(corners, corners.round())
    assert outline.bounds[:2] == (0, 0)
    assert max(outline.bounds) == 1000
    assert len(corners) <= 3000
    assert outline.length <= 40_000
    assert areas == sorted(areas, reverse=True)


@pytest.mark.parametrize("kind", drawings.SOLID_KINDS + drawings.DRAWN_KINDS)
def test_the_subject_is_found_on_any_background(kind, random):
    outline = read_image(kind(DOG, random)).outline
    assert overlap(outline, DOG) >= 0.9
    assert_well_formed(outline)


@pytest.mark.parametrize(
    ("kind", "checksum"),
    [(drawings.on_transparency, 2267872310), (drawings.framed_line_art, 1240379409)],
)
def test_the_outlines_that_printed_codes_depend_on_have_not_moved(kind, checksum, random):
    assert zlib.crc32(read_image(kind(DOG, random)).outline.wkt.encode()) == checksum


@pytest.mark.parametrize(
    ("logo", "kind"),
    [
        (RING, drawings.in_uneven_light),
        (box(-5, -5, 5, 5) - ellipse(0, 0, 2, 2), drawings.on_white),
    ],
    ids=["ring", "square"],
)
def test_a_hole_in_a_logo_stays(logo, kind, random):
    [part] = read_image(kind(placed(logo, 500), random)).outline.geoms
    assert len(part.interiors) == 1
    assert overlap(part, logo) >= 0.95


def test_a_white_line_is_not_a_hole():
    disc = ellipse(400, 300, 250, 250)
    picture = painted(disc)
    ImageDraw.Draw(picture).circle((400, 300), 150, outline="white", width=10)
    [part] = read_image(saved(picture)).outline.geoms
    assert not part.interiors


def test_a_hairline_drawing_is_filled_in():
    star = placed(SHAPES["star"])
    picture = Image.new("RGBA", (640, 600))
    ImageDraw.Draw(picture).line(star.exterior.coords, fill="black")
    assert overlap(read_image(saved(picture)).outline, star) >= 0.95


def test_white_on_transparency_is_not_blank():
    picture = painted(DOG, "white", (255, 255, 255, 0), "RGBA")
    assert overlap(read_image(saved(picture)).outline, DOG) >= 0.95


def test_a_subject_may_touch_every_edge():
    picture = painted(DOG).crop(DOG.bounds)
    assert overlap(read_image(saved(picture)).outline, DOG) >= 0.95


def test_a_tiny_picture_has_no_staircase():
    icon = Image.new("1", (40, 40), 1)
    ImageDraw.Draw(icon).circle((20, 20), 16, fill=0)
    assert read_image(saved(icon)).outline.length == pytest.approx(np.pi * 1000, rel=0.03)


def test_sizeable_parts_are_kept_and_the_loss_of_others_is_told():
    kept = ellipse(120, 300, 60, 60) | ellipse(480, 300, 200, 200)
    dots = shapely.union_all([ellipse(x, 560, 10, 10) for x in range(100, 700, 100)])
    upload = read_image(saved(painted(kept | dots)))
    assert len(upload.outline.geoms) == 2
    assert overlap(upload.outline, kept) >= 0.95
    assert upload.warnings == ("Some small separate parts of the picture were left out.",)
    assert_well_formed(upload.outline)


def test_dust_is_dropped_without_a_word():
    upload = read_image(saved(painted(DOG | ellipse(30, 30, 1, 1) | ellipse(770, 570, 3, 3))))
    assert overlap(upload.outline, DOG) >= 0.95
    assert upload.warnings == ()


def test_leaving_out_a_frame_is_told(random):
    [warning] = read_image(drawings.framed_line_art(DOG, random)).warnings
    assert "frame" in warning


def test_lines_that_enclose_nothing_are_thickened():
    zigzag = LineString([(100, 100), (300, 500), (500, 100), (700, 500)])
    upload = read_image(saved(painted(zigzag.buffer(2))))
    assert not upload.outline.buffer(-18).is_empty
    assert "thicker" in upload.warnings[0]


@pytest.mark.parametrize("margin", [0, 40])
def test_a_photograph_has_no_subject(margin, random):
    photograph = ImageOps.expand(drawings.clouds(random, cells=(40, 30)), margin, "white")
    assert read_image(saved(photograph, "JPEG")).outline is None


def test_a_photo_of_bare_paper_has_no_subject(random):
    assert (
        read_image(drawings.photographed(Image.new("RGB", drawings.SIZE, "white"), random)).outline
        is None
    )


@pytest.mark.parametrize(
    ("size", "mode"), sweeps.crossed([(2, 2), (3000, 1), (1, 300), (5, 900)], ["RGB", "RGBA"])
)
def test_odd_sizes_are_read(size, mode):
    picture = Image.new(mode, size)
    picture.paste("red", (0, 0, size[0] // 3 + 1, size[1] // 3 + 1))
    greys = read_image(saved(picture)).greys
    assert max(greys.size) == 120
    assert min(greys.size) >= 1


def test_an_intricate_shape_is_smoothed_to_fit_the_limits(random):
    sponge = np.asarray(drawings.clouds(random, (600, 600), (90, 90)).convert("L")) > 100
    assert_well_formed(contours.trace(np.pad(sponge, 40)).outline)


def test_the_same_file_gives_the_same_result(random):
    data = drawings.phone_photo(DOG, random)
    assert read_image(data) == read_image(data)
