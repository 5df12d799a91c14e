"""Fingerprints of format 1. `python -m tests.goldens` adds new cases and keeps the old ones."""

import hashlib
import json
from itertools import cycle
from pathlib import Path

import worksheet
from tests import images
from worksheet.mazes.generators import GENERATORS
from worksheet.pictures.catalogue import DETAILS, catalogue
from worksheet.text.fonts import FONT_FILES, font_path

RECORD = Path(__file__).with_name("format-1.jsonl")
IMAGES = {"logo": images.logo, "scene": lambda: images.as_file(images.scene())}


def short_hash(data):
    return hashlib.sha256(data).hexdigest()[:16]


def fingerprint(sheet):
    """Of the cells, the passages, the route and where it leaves the maze."""
    maze = sheet.puzzle.maze
    openings = [maze.board.rim[cell].middle for cell in (maze.start, maze.end)]
    parts = (maze.board.anchors, sorted(maze.passages), maze.solution, openings)
    return short_hash(json.dumps(parts).encode())


def file_hashes():
    """Line endings aside, since git may change those."""
    drawings = {p.file.name: p.file.read_bytes().replace(b"\r", b"") for p in catalogue().values()}
    fonts = {path.name: path.read_bytes() for path in map(font_path, range(len(FONT_FILES)))}
    return {name: short_hash(data) for name, data in (drawings | fonts).items()}


def cases():
    for picture in catalogue():
        for detail in DETAILS:
            yield {"picture": picture, "detail": detail, "grid": 15, "seed": picture + detail}
    pictures = cycle(["cat", "fish", "train", "circle", "owl"])
    for lattice in ("square", "hexagon", "triangle", "ring"):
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


def make(settings):
    if "count" in settings:
        sheets = worksheet.class_set(**settings).sheets
        return worksheet.make(code=sheets[-1].puzzle.code)
    image = IMAGES[settings["image"]]() if "image" in settings else None
    return worksheet.make(**settings | {"image": image})


def recorded():
    return [json.loads(line) for line in RECORD.read_text("utf-8").splitlines()]


def main():
    RECORD.touch()
    known = [entry.get("settings") or entry["file"] for entry in recorded()]
    entries = [
        {"file": name, "hash": value} for name, value in file_hashes().items() if name not in known
    ]
    for settings in ({"seed": "7"} | case for case in cases()):
        if settings not in known:
            sheet = make(settings)
            entries.append(
                {"settings": settings, "recipe": sheet.puzzle.recipe, "hash": fingerprint(sheet)}
            )
    with RECORD.open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)
    print(f"{len(entries)} recorded")


if __name__ == "__main__":
    main()
