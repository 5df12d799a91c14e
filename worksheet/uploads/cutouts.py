"""A picture's subject, cut out in a child process, which keeps SciPy out of the server."""

import atexit
import json
from typing import NamedTuple

import shapely
from PIL import Image

from worksheet.base.i18n import Phrase, from_data
from worksheet.uploads.sandbox import decode_in_child
from worksheet.uploads.warm_parent import WarmParent

Box = tuple[float, float, float, float]
# The work is bounded by the picture's size, and needs a small part of this.
MAX_SECONDS = 20
ADVICE = Phrase("Save the picture as a PNG or JPEG, or take a screenshot of it, and choose that.")

PARENT = WarmParent()
"""SciPy takes longer to load than most pictures take to trace."""
atexit.register(PARENT.stop)


class Cutout(NamedTuple):
    """`cleaned` and `mask` have the picture's own size and frame."""

    outline: shapely.MultiPolygon
    box: Box
    """Left, top, right and bottom of the outline in the picture. It may reach past an edge."""
    cleaned: Image.Image
    """RGBA. Paper is white, without its shadows, lines or table; a checkerboard is gone."""
    mask: Image.Image
    """Mode 1: what lies inside the outline."""
    warnings: tuple[Phrase, ...]


def cut_out(picture: Image.Image) -> Cutout | None:
    """`picture` is RGBA, at its working size. None if it has no clear subject."""
    request = json.dumps(picture.size).encode() + b"\n" + picture.tobytes()
    reply = decode_in_child(
        "worksheet.uploads.decoders.cutout",
        request,
        field="image",
        advice=ADVICE,
        seconds=MAX_SECONDS,
        parent=PARENT,
    )
    if not reply:
        return None
    line, _, pixels = reply.partition(b"\n")
    header, split = json.loads(line), 4 * picture.width * picture.height
    return Cutout(
        shapely.from_wkb(header["outline"]),
        tuple(header["box"]),
        Image.frombytes("RGBA", picture.size, pixels[:split]),
        Image.frombytes("1", picture.size, pixels[split:]),
        tuple(map(from_data, header["warnings"])),
    )
