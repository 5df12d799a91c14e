"""All that is taken from an uploaded file."""

import io
from typing import NamedTuple

import shapely
from PIL import Image, ImageOps

from worksheet.geometry import Line
from worksheet.pictures.artwork import Artwork
from worksheet.pictures.illustrating import illustrate
from worksheet.polygons import areas_of, rings_of
from worksheet.subjects.illustrated import Illustrated
from worksheet.subjects.uploaded import Tones, Traced, Uploaded
from worksheet.uploads.cutouts import SMALL_PARTS_LEFT_OUT
from worksheet.uploads.images import ImageReading, read_image

VIEW_SIDE = 320
VIEW_TOLERANCE = 0.7


class View(NamedTuple):
    """The picture as it came, and the outline of what was taken from it."""

    jpeg: bytes
    size: tuple[int, int]
    """In the outline's units."""
    outline: list[Line]


class Upload(NamedTuple):
    """A form carries this, so the file is sent only once."""

    traced: Traced | None
    tones: Tones | None
    illustrated: Illustrated | None = None
    view: View | None = None

    @classmethod
    def read(cls, data: bytes) -> "Upload":
        found = read_image(data)
        tones = Tones.of(ImageOps.autocontrast(found.greys, cutoff=1))
        if not found.cutout:
            return cls(None, tones, view=_view(found, shapely.MultiPolygon()))
        artwork, taken, notes = illustrate(found.cutout)
        warnings = (*(each for each in found.warnings if each != SMALL_PARTS_LEFT_OUT), *notes)
        return cls(
            Traced.of(found.cutout.outline, found.warnings),
            tones,
            Illustrated(artwork.as_bytes(), warnings),
            _view(found, taken),
        )

    @classmethod
    def of(cls, subject: Uploaded) -> "Upload":
        """As much as a recipe can tell, for more mazes of its picture in either format."""
        if isinstance(subject, Traced):
            return cls(subject, None, Illustrated(Artwork(subject.outline.shape, ()).as_bytes()))
        if isinstance(subject, Illustrated):
            return cls(None, None, subject)
        assert isinstance(subject, Tones)
        return cls(None, subject)


def _view(found: ImageReading, taken: shapely.MultiPolygon) -> View:
    """On light grey, where both white and black ink show."""
    picture = Image.alpha_composite(Image.new("RGBA", found.picture.size, "#e4e4e4"), found.picture)
    picture.thumbnail((VIEW_SIDE, VIEW_SIDE))
    picture.convert("RGB").save(file := io.BytesIO(), "JPEG", quality=60)
    parts = rings_of(areas_of(taken.simplify(VIEW_TOLERANCE)).geoms)
    return View(file.getvalue(), found.picture.size, [ring for rings in parts for ring in rings])
