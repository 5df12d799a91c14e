"""How often a teacher touches each control of the forms, and what she types. The rates are guesses.

The choices themselves come from the rendered forms. A control that is not named here is changed at
`RARELY`, and a text box that has no texts here stops the sweep, so neither can be left out unseen.
"""

from tests.support import logos
from tests.support.images import as_file, logo, scene
from worksheet.web.teacher.topic_list import OFFERS

PAGES = {"/": 0.8, "/class": 0.13, "/booklet": 0.07}
RARELY = 0.03
RATES = {
    name: rate
    for rate, names in {
        1: "want practice writing level count practise_sign word",
        0.85: "topic_age",
        0.7: "picture per_page text practise_word",
        0.4: "practise_start practise_step practise_largest practise_first practise_last",
        0.3: "trail paper fold last_level practise_way topic_picture practise_table colour",
        0.2: "lang name title solution theme",
        0.12: "lattice source large_print orientation ends same_maze level- large- markers",
        0.08: "style bridges qr walls algorithm duplex cover lang-",
        0: "names print- name- text- crop_left crop_top crop_right crop_bottom",
    }.items()
    for name in names.split()
}
"""A class list is given before the sweep starts, and the frame round an upload needs a pointer."""
RATES_FOR_A_CLASS = {"count": 0, "word": 0.2, "text_handwriting": 0.4}
WEIGHTS = {
    "want": {"maze": 5, "practice": 3, "letters": 2},
    "paper": {"a4": 0, "letter": 5, "a5": 2},
    "source": {"picture": 0},
}
"""Of a control's choices, once it is touched. The others weigh 1."""

NAMES = [
    "Mia",
    "Omar",
    "Zoë",
    "Christopher",
    "Anne-Marie",
    "Li",
    "Aleksandra",
    "محمد",
    "小明",
    "Noah",
]
WORDS = ["cat", "garden", "because", "Wednesday", "butterfly", "photosynthesis", "the, said, was"]
QUESTIONS = [
    "Capital of France? | Paris | Lyon | Nice",
    "7 × 8 | 56 | 54",
    "Which is a mammal? | whale | shark | trout",
    "Past tense of go | went | goed",
    "What do plants need to make their food? | sunlight | darkness | salt",
    "Opposite of hot | cold | warm",
    "H2O is | water | salt | air",
    "Who was the first person to walk on the Moon? | Neil Armstrong | Yuri Gagarin",
    "Half of 30 | 15 | 20",
    "Plural of mouse | mice | mouses",
    "Longest river in Africa | Nile | Congo | Niger",
    "Sides of a hexagon | 6 | 5 | 8",
]
TOPIC_TEXTS = {
    "sums": ["+10", "+1000", "x12", "-20"],
    "bonds": ["5", "20", "100"],
    "makes": ["20", "100"],
    "multiples": ["2", "7", "12", "25"],
    "objects": ["5", "20"],
    "count": ["5, 10", "100, 200", "0.1, 0.2", "-10, -8"],
    "odd": ["50", "100"],
    "even": ["50", "100"],
    "primes": ["30", "50"],
    "integers": ["+", "x"],
    "equivalent": ["1/4", "2/3", "3/4"],
    "decimals": ["+", "x"],
    "letter": ["a", "M"],
    "initial": ["b", "m", "t"],
    "spell": [*WORDS, "friend, school, people, beautiful, different, enough"],
    "sort": [
        "Animals: cat, dog, fish, cow\nPlants: oak, rose, fern, ivy",
        "Nouns: table, teacher, garden, window\nVerbs: jump, whisper, explain, carry",
    ],
    "handwriting": ["a", "S", "3", "Omar", "Christopher"],
}
TEXTS = {
    "word": [*NAMES, "LOVE", "2027", "Class 3B", "Happy Birthday"],
    "word-": ["Sam", "Alex"],
    "name": NAMES,
    "title": ["Friday maze", "Year 3 homework, week 12", "Our trip to the farm: find the way home"],
    "instruction": ["Find the way.", "Use a pencil first. Then go over your route in colour."],
    "name_label": ["Pupil", "First name"],
    "date_label": ["Day", "Class"],
    "seed": ["monday", "week 3", "12345678"],
    "grid": ["8", "12", "20", "30", "50"],
    "rows": ["10", "20"],
    "loops": ["10", "30"],
    "path_mm": ["5", "8", "10", "15"],
    "count": ["2", "3", "4", "6"],
    "practise_word": [*WORDS, "I like school"],
    "practise_first": ["a", "A", "m"],
    "practise_last": ["z", "j", "p"],
    "practise_start": ["0", "5", "10", "20", "100", "1000"],
    "practise_step": ["2", "5", "10", "25", "100"],
    "practise_largest": ["5", "20", "100", "1000"],
} | {
    # The form's own example for sorting shows only the first of its two lines.
    f"text_{name}": texts + ([] if name == "sort" else OFFERS[name].example.split(" · "))
    for name, texts in TOPIC_TEXTS.items()
}
QUIZ_LENGTHS = (3, 5, 8, 12)
CLASS_SIZES = (2, 3, 4, 5)
UPLOADS = (logo, logos.badge, lambda: as_file(scene(), "JPEG"))
TYPED = {"topic_text", "trail_text", "word", "seed", "grid", "path_mm", "count", "image", "style"}
"""The fields that hold what she typed or uploaded. Only they may be refused.

A photograph with no subject is refused beside `style`, where she can choose a tone maze.
"""
