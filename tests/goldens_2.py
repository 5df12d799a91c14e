"""Fingerprints of format 2. Until it is released, `python -m tests.goldens_2` records them anew."""

import json
from itertools import cycle
from pathlib import Path

import worksheet
from tests import goldens, images, logos
from tests.names import NAMES

RECORD = Path(__file__).with_name("format-2.jsonl")
IMAGES = {
    "logo": images.logo,
    "badge": logos.badge,
    "initials": logos.initials,
    "wordmark": logos.emblem_and_bars,
    "face": lambda: images.as_file(logos.face().resize((48, 36))),
}


def cases():
    levels = cycle((1, 2, 0, 2, 3))
    for picture in worksheet.picture_names()[::4]:
        level = next(levels)
        yield {"pictures": f"{picture},apple", "level": level, "seed": picture}
    for name in NAMES[::5]:
        yield {"word": name, "level": next(levels)}
    yield {"word": "Mary Jane", "level": 4}
    yield {"picture": "giraffe", "lattice": "winding", "grid": 22}
    yield {"picture": "rectangle", "lattice": "winding", "rows": 9, "ends": "corners"}
    yield {"image": "logo", "level": 1}
    for image, level in (("badge", 4), ("initials", 3), ("initials", 0), ("wordmark", 2)):
        yield {"image": image, "level": level}
    yield {"image": "initials", "style": "hidden"}
    yield {"image": "face", "style": "tone", "grid": 12}
    yield {"theme": "space", "level": 6}
    for level in (1, 4):
        for trail, text in (
            ("spell", "bed"),
            ("alphabet", ""),
            ("count", "5, 10"),
            ("sums", "+100"),
            ("quiz", "Sky?|blue|red\n2+2|4|5"),
        ):
            yield {"picture": "heart", "level": level, "trail": trail, "trail_text": text}


def fingerprint(sheet):
    """Exact for the tree and its trail. Easing is drawing, so places are kept to be compared."""
    maze = sheet.describe()
    exact = [maze.passages, maze.start, maze.end, maze.trail and maze.trail.model_dump()]
    places = [round(value, 3) for cell in maze.cells[:: 1 + len(maze.cells) // 5] for value in cell]
    return {"hash": goldens.short_hash(json.dumps(exact).encode()), "places": places}


def make(settings):
    image = IMAGES[settings["image"]]() if "image" in settings else None
    return worksheet.make(**{"seed": "7", "format": 2} | settings | {"image": image})


def recorded():
    return [json.loads(line) for line in RECORD.read_text("utf-8").splitlines()]


if __name__ == "__main__":
    sheets = ((settings, make(settings)) for settings in cases())
    entries = (
        {"settings": s, "recipe": each.puzzle.recipe} | fingerprint(each) for s, each in sheets
    )
    RECORD.write_text("".join(json.dumps(e, ensure_ascii=False) + "\n" for e in entries), "utf-8")
