"""The requests whose mazes format-3.jsonl records. Cases may be added, but none may be changed."""

from itertools import cycle

from worksheet.engine.maze.generators import GENERATORS

LANGUAGES = ("en", "es", "fr", "de", "pt", "pl", "ar", "zh")
QUIZ = "\n".join(f"What is {n} and {n + 3}?|{2 * n + 3}|{2 * n + 4}|{2 * n}" for n in range(1, 9))
LONG_QUIZ = "\n".join(
    f"Which of these is true of the number {n}, if any?|It is one more than {n - 1}|It is {n + 2}"
    for n in range(1, 27)
)
TOPICS = {
    "letter": ((3, "b"), (6, "Gg")),
    "initial": ((5, "s"),),
    "shape": ((3, ""), (6, "rectangle")),
    "multiples": ((7, "5"), (11, "12")),
    "odd": ((6, ""),),
    "even": ((9, "200"),),
    "primes": ((10, ""),),
    "makes": ((5, "10"), (8, "20"), (11, "48")),
    "equivalent": ((6, "1/2"), (11, "3/4")),
    "sort": ((7, "cat, dog, hen, pig\nrun, hop, sit"),),
    "spell": ((5, "sun, hat"), (9, "because, friend, people")),
    "count": ((4, ""), (8, "60, 57"), (10, "0.1, 0.2"), (11, "1/4, 2/4")),
    "objects": ((3, ""), (6, "20")),
    "sums": ((5, "+10"), (7, "-100"), (9, "x7"), (10, "/7")),
    "bonds": ((5, "10"), (9, "1000")),
    "time": ((5, "hour"), (6, "half"), (7, "quarter"), (9, "five")),
    "fractions": ((6, "name"), (9, "of"), (11, "simplify"), (12, "add")),
    "decimals": ((9, ""), (12, "x /")),
    "integers": ((10, ""), (14, "+ - x /")),
    "percent": ((9, ""), (13, "")),
    "equations": ((9, "1"), (13, "2")),
    "quiz": ((7, QUIZ), (12, "Sky?|blue|red\nSea?|cod|ox\nPet?|a small dog|a very large whale")),
    "handwriting": ((3, ""), (4, "b"), (5, "Gg"), (4, "7"), (6, "14"), (5, "Anna-Maria")),
    "lines": ((2, ""), (4, ""), (6, "")),
}
TRAILS = {
    "spell": "ch-ee-se",
    "alphabet": "M-H",
    "count": "5, 10",
    "sums": "x7",
    "quiz": "Sky?|blue|red\n2+2|4|5",
}
KEPT_PDFS = {
    "sheet": ({"picture": "whale", "age": 8}, "make"),
    "upload": ({"image": "badge", "level": 4}, "make"),
    "upload-stones": ({"image": "logo", "topic": "spell", "topic_text": "sun, hat"}, "make"),
    "quiz": ({"topic": "quiz", "topic_text": LONG_QUIZ, "age": 10, "lang": "pl"}, "make"),
    "class-set": ({"names": "Mia\nAl\nNoor", "name_mazes": True, "age": 4}, "class_set"),
    "booklet": ({"count": 3, "level": 1, "last_level": 3, "trail": "sums"}, "booklet"),
    "handwriting": ({"count": 2, "topic": "handwriting", "topic_text": "Bb"}, "booklet"),
}
"""How those in tests/formats/released were made."""


def pictures():
    for level in range(7):
        yield {"level": level, "seed": f"Żółwie {level}"}
    contours = (
        "cow zebra owl rocket snail castle butterfly turtle father-christmas giraffe football"
    )
    for picture, level in zip(contours.split(), cycle((3, 4, 3, 5))):
        yield {"picture": picture, "level": level, "seed": picture}
    for picture, level in (("igloo", 0), ("kangaroo", 1), ("witch", 2), ("duck", 2)):
        yield {"picture": picture, "level": level}
    for lattice, outline in zip(
        ("square", "hexagon", "triangle", "ring"), cycle(("stepped", "smooth"))
    ):
        yield {"picture": "owl", "lattice": lattice, "outline": outline, "level": 3}
    for algorithm in GENERATORS:
        yield {"picture": "heart", "algorithm": algorithm, "level": 3}
    for level in (4, 6):
        yield {"picture": "cat", "lattice": "square", "level": level}
        yield {"picture": "cat", "bridges": True, "level": level}
    for lattice in ("contour", "square", "ring"):
        yield {"picture": "sun", "lattice": lattice, "ends": "centre", "level": 4}
    yield {"picture": "heart", "bridges": True, "ends": "centre", "loops": 10, "grid": 16}
    yield {"picture": "heart", "loops": 40, "age": 8}
    yield {"picture": "whale", "lattice": "winding", "level": 4}
    yield {"picture": "whale", "lattice": "contour", "grid": 20}
    yield {"picture": "rectangle", "rows": 9, "ends": "corners"}
    yield {"picture": "lion", "style": "hidden", "grid": 30}
    yield {"picture": "fish"}
    yield {"picture": "fish", "path_mm": 8}
    yield {"path_mm": 12, "age": 4, "paper": "letter"}
    for theme in ("winter", "christmas", "halloween"):
        yield {"theme": theme, "level": 1}


def words():
    for word, level in (
        *(("Oscar", 1), ("Mia", 1), ("b", 0), ("Alexander", 2), ("Emma", 3), ("Mary Jane", 4)),
        *(("Łucja", 5), ("李明", 3), ("محمد", 2)),
    ):
        yield {"word": word, "level": level}
    yield {"word": "SUN", "path_mm": 5}
    yield {"word": "Al", "style": "hidden"}


def uploads():
    for image, level in (("logo", 1), ("badge", 3), ("wordmark", 4), ("initials", 3)):
        yield {"image": image, "level": level}
    yield {"image": "logo", "grid": 14, "ends": "centre"}
    yield {"image": "logo", "grid": 20, "bridges": True}
    yield {"image": "logo", "level": 3, "crop": "0,0,0.8,1"}
    yield {"image": "logo", "topic": "multiples", "age": 7}
    yield {"image": "drawing", "level": 1}
    yield {"image": "drawing", "level": 3, "lattice": "square"}
    yield {"image": "badge", "style": "hidden"}
    yield {"image": "face", "style": "tone", "grid": 12}


def topics():
    for topic, cases in TOPICS.items():
        for age, text in cases:
            yield {"topic": topic, "topic_text": text, "age": age, "seed": f"{topic} {age}"}
    for language, topic in zip(LANGUAGES[1:], cycle(("initial", "letter", "handwriting"))):
        yield {"topic": topic, "age": 5, "lang": language}
    yield {"topic": "decimals", "age": 10, "lang": "de"}
    yield {"topic": "sums", "age": 7, "lang": "ar"}
    yield {"topic": "multiples", "age": 8, "large_print": True}
    yield {"topic": "letter", "age": 5, "qr": True, "picture": "fish"}
    yield {"topic": "lines", "path_mm": 9}
    yield {"topic": "spell", "topic_text": "because, friend, people", "age": 5, "picture": "key"}


def trails():
    for (trail, text), level in zip(TRAILS.items(), cycle((4, 2, 3))):
        yield {"picture": "heart", "level": level, "trail": trail, "trail_text": text}
    yield {"level": 1, "trail": "spell", "lang": "fr"}
    yield {"picture": "snail", "level": 0, "trail": "sums"}
    yield {"word": "Ida", "level": 2, "trail": "alphabet", "trail_text": "a-z"}
    yield {"picture": "cat", "level": 6, "trail": "count", "trail_text": "100, 200"}


def near_thresholds():
    """A small change to some constant alters each of these, and none of the cases above."""
    for picture in ("butterfly", "reindeer"):
        yield {"picture": picture, "level": 5, "seed": picture}
    for topic, text, age, seed in (
        ("sort", "cat, dog, hen, pig\nrun, hop, sit", 8, "sort more 2"),
        ("equations", "2", 11, "equations more 1"),
        ("equations", "2", 12, "7"),
        ("time", "hour", 11, "time more 0"),
        ("count", "6, 4", 9, "7"),
        ("equivalent", "1/2", 7, "7"),
        ("handwriting", "Mary Jane", 3, "7"),
    ):
        yield {"topic": topic, "topic_text": text, "age": age, "seed": seed}


def sheets():
    return [*pictures(), *words(), *uploads(), *topics(), *trails(), *near_thresholds()]


def documents():
    names = "Mia\nMia\nMaximiliana Featherstone\nAl"
    pupils = [
        {"name": "Ada", "id": "17", "level": 1},
        {"name": "Ben", "id": "4", "level": 3, "absent": True},
        {"name": "Cem", "word": "Sun", "level": 3},
        {"name": "Cem", "level": 2, "lang": "de", "large_print": True},
    ]
    for settings in (
        {"names": names, "level": 1},
        {"names": names, "level": 3, "picture": "owl", "same_maze": True},
        {"names": names, "level": 2, "name_mazes": True},
        {"names": names, "grid": 15, "trail": "spell", "trail_text": "sun, moon, star"},
        {"names": names, "topic": "handwriting", "age": 5},
        {"pupils": pupils, "theme": "sea"},
        {"count": 2, "topic": "sums", "age": 8, "per_page": 2},
        {"count": 2, "topic": "odd", "age": 6, "per_page": 2},
        {"count": 7, "grid": 14, "pictures": "cat,dog,hen"},
    ):
        yield "class_set", settings
    for settings in (
        {"count": 5, "level": 0, "last_level": 4},
        {"count": 3, "grid": 14, "trail": "quiz", "trail_text": QUIZ},
        {"count": 3, "topic": "sums", "level": 1, "last_level": 4, "fold": True},
        {"topic": "handwriting", "topic_text": "x-z"},
    ):
        yield "booklet", settings
    yield "make", {"topic": "quiz", "topic_text": LONG_QUIZ, "age": 9}
