"""Fingerprints of format 1. `python -m tests.goldens` adds new cases and keeps the old ones.

Record a new case of a released picture with the source of the first release, commit 91560a3.
"""

import hashlib
import json
from itertools import cycle
from pathlib import Path

import worksheet
from tests import images
from worksheet.mazes.generators import GENERATORS
from worksheet.pictures.catalogue import DETAILS, catalogue
from worksheet.pictures.drawings import read_drawing
from worksheet.polygons import rings_of
from worksheet.text.fonts import FONT_FILES, font_path

RECORD = Path(__file__).with_name("format-1.jsonl")
IMAGES = {
    "logo": images.logo,
    "island": lambda: images.logo(island=True),
    "scene": lambda: images.as_file(images.scene()),
}
LATTICES = ("square", "hexagon", "triangle", "ring")


def short_hash(data):
    return hashlib.sha256(data).hexdigest()[:16]


def fingerprint(sheet):
    """Of the cells, the passages, the route and where it leaves the maze."""
    maze = sheet.puzzle.maze
    openings = [maze.board.rim[cell].middle for cell in (maze.start, maze.end)]
    parts = (maze.board.anchors, sorted(maze.passages), maze.solution, openings)
    return short_hash(json.dumps(parts).encode())


def ink_print(sheet):
    """Of every wall with its width, the answer's line and the markers."""
    described = worksheet.make(recipe=sheet.puzzle.recipe, solution=True).describe()
    parts = described.model_dump(include={"walls", "wall_widths", "route", "markers", "rim"})
    walls = sorted(zip(parts.pop("walls"), parts.pop("wall_widths"), strict=True))
    return short_hash(json.dumps([walls, parts], sort_keys=True).encode())


def font_hashes():
    paths = map(font_path, range(len(FONT_FILES)))
    return {path.name: short_hash(path.read_bytes()) for path in paths}


def drawing_hash(picture):
    """Of what decides its mazes. Colours and words may change."""
    drawings = [read_drawing(picture.file, detail) for detail in DETAILS]
    parts = [(sorted(rings_of(each.shape.geoms)), each.decoration) for each in drawings]
    return short_hash(json.dumps([parts, picture.min_grid]).encode())


def cases():
    for picture in catalogue():
        for detail in DETAILS:
            yield {"picture": picture, "detail": detail, "grid": 15, "seed": picture + detail}
    pictures = cycle(["cat", "fish", "train", "circle", "owl"])
    for lattice in LATTICES:
        for outline in ("smooth", "stepped"):
            yield {"picture": next(pictures), "lattice": lattice, "outline": outline, "grid": 27}
    for algorithm in GENERATORS:
        yield {"picture": next(pictures), "algorithm": algorithm}
        yield {"picture": "rectangle", "algorithm": algorithm, "rows": 8, "ends": "corners"}
    for level in range(1, 7):
        yield {"level": level, "seed": f"Żółwie {level}"}
        yield {"picture": "crab", "level": level}
    for word in ("Mia", "2027", "Hương", "Mary Jane", "Ελένη", "عبد الله", "अनुष्का", "王小明"):
        yield {"word": word}
    yield {"word": "Mia", "lattice": "hexagon", "level": 2}
    yield {"word": "Al", "style": "hidden"}
    yield {"style": "hidden", "algorithm": "prim"}
    yield {"picture": "heart", "loops": 40}
    yield {"picture": "heart", "grid": 120}
    yield {"image": "logo"}
    yield {"image": "logo", "style": "hidden"}
    yield {"image": "scene", "style": "tone", "grid": 20}
    yield {"count": 3, "level": 2}
    for lattice in LATTICES:
        for seed, loops in enumerate((15, 60, 100)):
            yield {"picture": "heart", "lattice": lattice, "loops": loops, "grid": 16, "seed": seed}
    for picture, algorithm in (("cat", "backtracker"), ("rocket", "kruskal"), ("crab", "eller")):
        yield {"picture": picture, "style": "hidden", "algorithm": algorithm, "grid": 30}
    yield {"image": "island", "level": 3}
    for grid in (9, 24, 60, 61):
        yield {"image": "scene", "style": "tone", "grid": grid, "seed": grid}
    for word in ("សាលាបឋមសិក្សាភ្នំពេញ", "မူလတန်းကျောင်းသားကလေး", "Wolfeschlegelste", "春夏秋冬東西南北"):
        yield {"word": word}


def class_sets():
    yield {"count": 50, "level": 1}
    yield {"count": "1:2,3:2,5:1", "picture": "owl"}
    yield {"count": 30, "picture": "fish", "grid": 6, "level": 1}
    yield {"count": 3, "style": "hidden", "grid": 30}
    yield {"count": 3, "word": "Sun", "lattice": "hexagon", "loops": 10}
    yield {"names": "Mia\nMia\nMaximiliana Featherstone\nAl", "name_mazes": True, "level": 2}


def set_hash(settings):
    codes = [sheet.code for sheet in worksheet.class_set(**settings).describe().sheets]
    return short_hash(" ".join(codes).encode())


def make(settings):
    if "count" in settings:
        sheets = worksheet.class_set(**settings).sheets
        return worksheet.make(code=sheets[-1].puzzle.code)
    image = IMAGES[settings["image"]]() if "image" in settings else None
    return worksheet.make(**settings | {"image": image})


def recorded():
    return [json.loads(line) for line in RECORD.read_text("utf-8").splitlines()]


def new_entries():
    known = recorded()

    def is_new(kind, key):
        return all(entry.get(kind) != key for entry in known)

    for name, value in font_hashes().items():
        if is_new("file", name):
            yield {"file": name, "hash": value}
    for name, picture in catalogue().items():
        if is_new("drawing", name):
            yield {"drawing": name, "hash": drawing_hash(picture)}
    for settings in ({"seed": "7"} | case for case in cases()):
        if is_new("settings", settings):
            sheet = make(settings)
            entry = {"settings": settings, "recipe": sheet.puzzle.recipe}
            yield entry | {"hash": fingerprint(sheet), "ink": ink_print(sheet)}
    for settings in ({"seed": "7"} | case for case in class_sets()):
        if is_new("set", settings):
            yield {"set": settings, "hash": set_hash(settings)}


def main():
    entries = list(new_entries())
    with RECORD.open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)
    print(f"{len(entries)} recorded")


if __name__ == "__main__":
    main()
