"""A PDF's streams, made more quickly than reportlab makes them. It has no settings for this."""

import zlib

from reportlab.pdfgen.canvas import Canvas

EFFORT = 4
"""It takes a third of the time of zlib's usual 6, and a sheet comes out 4% larger."""
FAR = 500_000
"""Beyond any coordinate of a mark."""


class Deflate:
    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, EFFORT)


def compress_streams(canvas: Canvas) -> None:
    """For a canvas whose own page compression is off."""
    canvas._doc.defaultStreamFilters = [Deflate()]


def add_form(canvas: Canvas, name: str, operators: str) -> None:
    canvas.beginForm(name, -FAR, -FAR, FAR, FAR)
    # As text it would go through a codec that takes longer than writing it did.
    canvas.endForm(stream=operators.encode())
