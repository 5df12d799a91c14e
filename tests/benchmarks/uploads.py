"""A 12-megapixel photograph to its preview: python -m tests.benchmarks.uploads [FILE…]

Processor time with the children's, in units of ctrlgrid's 41 by 41 sheet. The target is 5.
"""

import io
import os
import statistics
import sys
import tempfile
from pathlib import Path

from ctrlgrid.loader import load
from ctrlgrid.pages import build
from ctrlgrid.writers.pdf import PdfWriter
from PIL import Image

from tests.benchmarks.speed import DEFINITION, timed
from tests.support import images
from worksheet.uploads.cutouts import PARENT
from worksheet.web import create_app

ROUNDS = 5
SHEETS = {"squares": {"grid": 21}, "contours": {"level": 3}}


def phone_photo():
    drawing = Image.open(io.BytesIO(images.logo())).resize((4000, 3000), Image.Resampling.BICUBIC)
    noise = Image.effect_noise(drawing.size, 40).convert("RGB")
    return images.as_file(Image.blend(drawing, noise, 0.2), "JPEG")


def in_all(client, photo, settings, rounds, between):
    """Seconds for so many previews, from a cold start. A child counts only once it has ended."""
    own, before = 0, sum(os.times()[2:4])
    for _ in range(rounds):
        form = {"image": (io.BytesIO(photo), "photo.jpg"), **settings}
        seconds, page = timed(client.post, "/", data=form)
        assert page.status_code == 200
        own += seconds
        between()
    PARENT.stop()
    return own + sum(os.times()[2:4]) - before


def main(folder, photos):
    client, definition, units = create_app().test_client(), folder / "maze.yaml", []
    definition.write_text(DEFINITION)

    def unit():
        units.append(timed(lambda: build(load(definition, {}), PdfWriter(folder / "a.pdf")))[0])

    for name, photo in photos.items():
        for sheet, settings in SHEETS.items():
            in_all(client, photo, settings, 1, unit)
            units.clear()
            first = in_all(client, photo, settings, 1, unit)
            later = (in_all(client, photo, settings, 1 + ROUNDS, unit) - first) / ROUNDS
            beside = statistics.median(units)
            print(
                f"{name}, {sheet}: {later:.2f} s, {later / beside:.1f} units; "
                f"a process's first takes {first:.2f} s, {first / beside:.1f} units"
            )


if __name__ == "__main__":
    given = {Path(name).name: Path(name).read_bytes() for name in sys.argv[1:]}
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), given or {"a noisy logo": phone_photo()})
