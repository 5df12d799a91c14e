"""Fingerprints of format 3. `python -m tests.formats.goldens_3` only adds new cases and PDFs."""

import json
import string
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import worksheet
from tests.formats import cases_3, goldens, goldens_2
from tests.formats.goldens_2 import digest
from tests.support.images import as_file
from worksheet.engine.paper.rooms import PageSetup
from worksheet.engine.polygons import polygons_of, rings_of
from worksheet.engine.spec import Spec, Topic
from worksheet.engine.subjects.builtin_picture import Drawn
from worksheet.formats.registry import FORMATS, topic_builder_for
from worksheet.formats.topics import tidy_topic
from worksheet.kinds.contour.build.reading import read_picture
from worksheet.kinds.contour.build.sizes import ACROSS
from worksheet.kinds.handwriting.build.letters import letter
from worksheet.kinds.handwriting.build.pictures import example_for
from worksheet.kinds.stones.build.topics.initial import names_in
from worksheet.settings.topic_text import OWN_WORDS, STYLES

RECORD = Path(__file__).with_name("format-3.jsonl")
RELEASED = Path(__file__).with_name("released")
FORMAT = FORMATS[3]
PICTURES = sorted({name for names in FORMAT.themes.values() for name in names})
LETTERS = string.ascii_letters + "áàâãäåąçćéèêëęíïłñńóôõöśúüźżßÉÖŁÑ"
PAPERS = ("a4", "letter", "a3", "a5", "legal", "6x9")


def pen_drawing():
    """A head with two eyes, on a round body with a button."""
    picture = Image.new("RGB", (480, 640), "white")
    pen = ImageDraw.Draw(picture)
    for box in ((30, 200, 450, 620), (150, 26, 330, 206)):
        pen.ellipse(box, outline="#5040b0", width=7)
    for spot in ((205, 100), (275, 100), (240, 400)):
        pen.circle(spot, 13, "#5040b0")
    return as_file(picture)


IMAGES = goldens_2.IMAGES | {"drawing": pen_drawing}


def drawing_hash(name):
    """Of what contours are cut from. Colours may change, as long as the same parts share one."""
    parts = [None if name in goldens_2.PICTURES else goldens_2.drawing_hash(name)]
    for across in (min(ACROSS.values()), max(ACROSS.values())):
        picture, colours = read_picture(goldens_2.drawn(name).picture.file, across), {}
        parts += [
            (sorted(rings_of(polygons_of(area))), colours.setdefault(colour, len(colours)), *rest)
            for area, colour, *rest in picture.patches
        ]
        parts += [each.points.tolist() for each in (*picture.borders, *picture.decoration)]
    return digest(parts)


def language_hash(language):
    """Of the words, the pictures and the strokes that a language's topics and trails use."""
    examples = [example_for(Topic("handwriting", each, 5, language)) for each in LETTERS]
    strokes = [letter(each, language) or () for each in LETTERS + string.digits]
    return digest(
        [
            [str(Drawn.named(name).spelt(language)) for name in PICTURES],
            names_in(language),
            examples,
            [[np.asarray(stroke).tolist() for stroke in each] for each in strokes],
        ]
    )


def topic_hash(name):
    """Of what a blank text means at each age and in each language, and of its number in a code."""
    builder = topic_builder_for(Spec(0, style=STYLES[name], format=3))
    if name in set(OWN_WORDS) - {"handwriting"}:
        return digest(builder.usual_age(name))
    asked = product(range(2, 18), cases_3.LANGUAGES)
    texts = [tidy_topic(builder, Topic(name, "", *each)).text for each in asked]
    return digest([builder.usual_age(name), texts, [builder.pack(name, each) for each in texts]])


def table_hash(name):
    setups = product(
        PAPERS, ("1", "2", "4", "booklet", "folded"), ("auto", "portrait", "landscape")
    )
    tables = {
        "levels": lambda: FORMAT.levels,
        "pools": lambda: [FORMAT.themes, FORMAT.surprises, FORMAT.revisions],
        "rooms": lambda: [
            PageSetup(*each, is_large, is_large).rooms()
            for each in setups
            for is_large in (False, True)
        ],
    }
    return digest(tables[name]())


INGREDIENTS = {
    "drawing": (drawing_hash, PICTURES),
    "language": (language_hash, cases_3.LANGUAGES),
    "topic": (topic_hash, STYLES),
    "table": (table_hash, ("levels", "pools", "rooms")),
}


def fingerprint(sheet):
    """That of format 2, with the route, the bridges, and all that a practice sheet says."""
    described, maze = json.loads(sheet.json()), sheet.puzzle.maze
    arrows = [(each["from"], each["to"], each["text"]) for each in described.get("arrows", ())]
    more = [maze.solution, arrows, *map(described.get, ("crossings", "labels", "strokes"))]
    return goldens_2.fingerprint(sheet) | {"more": digest(more)}


def document_hash(document):
    """Of each sheet's code, tree, trail and labels, in their order."""
    sheets = document.printout.sheets
    return digest([_essentials(each.puzzle.opened(), each.trail) for each in sheets])


def _essentials(puzzle, trail):
    labels = [getattr(each, "plain", each) for each in getattr(puzzle.maze, "labels", ())]
    return puzzle.code, sorted(puzzle.maze.passages), labels, trail and (trail.marks, trail.answer)


def make(settings, document="make"):
    image = IMAGES[settings["image"]]() if "image" in settings else None
    return getattr(worksheet, document)(**{"seed": "7", "format": 3} | settings | {"image": image})


def recorded(kind):
    entries = map(json.loads, RECORD.read_text("utf-8").splitlines())
    return [entry for entry in entries if kind in entry]


def new_entries():
    def unrecorded(kind, keys):
        known = [entry[kind] for entry in recorded(kind)]
        return [key for key in keys if key not in known]

    for kind, (hash_of, names) in INGREDIENTS.items():
        for name in unrecorded(kind, names):
            yield {kind: name, "hash": hash_of(name)}
    for settings in unrecorded("settings", cases_3.sheets()):
        sheet = make(settings)
        yield {"settings": settings, "recipe": sheet.puzzle.recipe} | fingerprint(sheet)
    for kind, settings in unrecorded("document", map(list, cases_3.documents())):
        yield {"document": [kind, settings], "hash": document_hash(make(settings, kind))}
    for name in unrecorded("pdf", cases_3.KEPT_PDFS):
        document = make(*cases_3.KEPT_PDFS[name])
        document.save(RELEASED / f"format-3-{name}.pdf")
        yield {"pdf": name, "hash": document_hash(document)}


if __name__ == "__main__":
    goldens.append(RECORD, list(new_entries()))
