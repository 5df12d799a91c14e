"""Makes every kind of sheet with an installed copy, and imports nothing from the tests.

python -X warn_default_encoding every_kind.py FOLDER_OF_THE_COPY
"""

import sys
import warnings
from pathlib import Path

# A file that is read in the locale's encoding is misread on Windows.
warnings.simplefilter("ignore", EncodingWarning)
warnings.filterwarnings("error", category=EncodingWarning, module="worksheet")

import worksheet  # noqa: E402
from worksheet.formats.registry import builder_for  # noqa: E402
from worksheet.formats.v3 import _KINDS  # noqa: E402
from worksheet.web import create_app  # noqa: E402

assert Path(sys.argv[1]).resolve() in Path(worksheet.__file__).resolve().parents

STAR = worksheet.make(picture="star", level=1, seed=1, format=3, page=False, width=300)
HEART = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M50 95C-40 35 20-20 50 22C80-20 140 35 50 95Z" fill="crimson"/></svg>"""
SUBJECTS = {"picture": {"picture": "cat"}, "word": {"word": "Jo"}, "image": {"image": HEART}}
KINDS = {
    "cells": {"grid": 16},
    "winding": {"level": 1},
    "hidden": {"style": "hidden", "grid": 30},
    "tone": {"style": "tone", "grid": 16},
    "contour": {"lattice": "contour", "level": 3},
    "bridges": {"bridges": True, "grid": 16},
    "stones": {"topic": "multiples"},
    "boxes": {"topic": "time"},
    "roads": {"topic": "handwriting"},
}
for (subject, kind), (builder, _) in _KINDS.items():
    sheet = worksheet.make(**SUBJECTS[subject], **KINDS[kind], seed=1, format=3, solution=True)
    assert builder_for(sheet.sheets[0].puzzle.spec) is builder, (subject, kind)
    sheet.save(f"{type(builder).__name__}.pdf")

for ending in ("pdf", "svg", "png", "json", "html", "zip"):
    STAR.save(f"star.{ending}")
assert worksheet.make(pdf=Path("star.pdf").read_bytes()).code == STAR.code
EASY = {"picture": "cat", "level": 1, "seed": 1, "format": 3}
worksheet.class_set(roster="Name\nليلى\n明\n".encode(), qr=True, **EASY).save("class.pdf")
worksheet.booklet(count=2, trail="count", lang="pl", **EASY).save("booklet.pdf")

client = create_app().test_client()
for path in ("/", "/static/form.js", "/lab/race", "/class", "/api/docs", "/api/v1/openapi.json"):
    assert client.get(path).status_code == 200, path
assert "Katze" in client.get("/api/v1/pictures?lang=de").text
print(f"The installed copy made all {len(_KINDS)} kinds of sheet.")
