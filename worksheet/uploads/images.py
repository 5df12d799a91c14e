"""An uploaded picture, as an outline for a shaped maze and as greys for a tone maze."""

import json
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter
from shapely import MultiPolygon

from worksheet.errors import MazeError
from worksheet.language import Phrase
from worksheet.uploads.cutouts import cut_out
from worksheet.uploads.isolation import decode_in_child

GREYS_SIDE = 120
WORKING_SIDE = 640
BLANK_SPREAD = 3  # Levels out of 255, to allow for compression.


@dataclass(frozen=True)
class ImageReading:
    """All that is kept of a picture.

    `outline` is None when there is no clear subject. Otherwise it has whole-number coordinates
    with y down, starts at (0, 0), is 1000 on its longer side, and has its largest part first.
    """

    outline: MultiPolygon | None
    greys: Image.Image
    warnings: tuple[str, ...]


def read_image(data: bytes) -> ImageReading:
    picture, warnings = _decode(data)
    if _is_blank(picture):
        advice = "Choose one with a drawing or a photograph in it."
        raise MazeError("image", " ".join(["That picture is blank.", *warnings, advice]))
    greys = _resized(_on_white(picture).convert("L"), GREYS_SIDE)

    if subject := cut_out(_at_working_size(picture)):
        return ImageReading(subject.outline, greys, (*warnings, *subject.warnings))
    return ImageReading(None, greys, tuple(warnings))


def _decode(data: bytes) -> tuple[Image.Image, list[str]]:
    decoded = decode_in_child(
        "worksheet.uploads.decoders.image",
        data,
        field="image",
        advice=Phrase(
            "Save the picture as a PNG or JPEG, or take a screenshot of it, and choose that."
        ),
    )
    line, _, pixels = decoded.partition(b"\n")
    header = json.loads(line)
    return Image.frombytes("RGBA", tuple(header["size"]), pixels), header["warnings"]


def _is_blank(picture: Image.Image) -> bool:
    # Multiplying by alpha hides the colours of pixels that cannot be seen.
    bands = picture.convert("RGBa").split()
    return all(np.ptp(np.asarray(band)) <= BLANK_SPREAD for band in bands)


def _on_white(picture: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _at_working_size(picture: Image.Image) -> Image.Image:
    """A small picture is enlarged, and blurred enough to lose the corners of its pixels."""
    pixel = WORKING_SIDE / max(picture.size)
    enlarged = _resized(picture, WORKING_SIDE)
    if pixel < 2:
        return enlarged
    return enlarged.convert("RGBa").filter(ImageFilter.GaussianBlur(0.6 * pixel)).convert("RGBA")


def _resized(picture: Image.Image, side: int) -> Image.Image:
    width, height = (max(1, round(length * side / max(picture.size))) for length in picture.size)
    return picture.resize((width, height), Image.Resampling.BILINEAR)
