"""Any picture to a small upright bitmap: a line of JSON, RGBA pixels, and then a small copy."""

import io
import json

from PIL import Image

from worksheet.base.i18n import Phrase, as_data
from worksheet.uploads.decoders.raster import read_raster, shrunk
from worksheet.uploads.trace.white import on_white

SIDE = 640  # Finer than any maze, and it bounds all the work that the parent goes on to do.
COPY_SIDE = 1024
MOST_FLAT_COLOURS, MOST_PNG_BYTES = 4096, 300_000
JPEG_START = b"\xff\xd8"


def decode(data: bytes) -> bytes:
    warnings: list[Phrase] = []
    if _is_markup(data):
        # Imported here, because every child pays for its imports afresh.
        from worksheet.uploads.decoders.svg import draw_svg

        data, warnings = draw_svg(data, SIDE)
    upright = read_raster(data, SIDE)
    picture = shrunk(upright, SIDE)
    header = json.dumps({"size": picture.size, "warnings": as_data(warnings)})
    return header.encode() + b"\n" + picture.tobytes() + _small_copy(upright, data)


def _small_copy(upright: Image.Image, file_given: bytes) -> bytes:
    """Return a file that is small enough for a form to carry, and has none of a camera's notes."""
    picture = shrunk(upright, COPY_SIDE)
    picture.info.clear()
    is_flat = not file_given.startswith(JPEG_START) and picture.getcolors(MOST_FLAT_COLOURS)
    if upright.mode == "RGBA" or is_flat:
        picture.save(file := io.BytesIO(), "PNG", compress_level=3)
        if file.tell() <= MOST_PNG_BYTES:
            return file.getvalue()
    on_white(picture).save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()


def _is_markup(data: bytes) -> bool:
    byte_order_marks_and_space = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
    return data[:1024].lstrip(byte_order_marks_and_space).startswith(b"<")
