"""A set is the same, byte for byte, however its sheets are shared out among processes."""

import pickle
from itertools import islice

import pytest

import worksheet
from worksheet.base.pool import PooledWork
from worksheet.base.work import Work, doing

QUIZ = "\n".join(f"{n} + 1 | {n + 1} | {n + 2}" for n in range(9))
JOBS = {
    # So small a maze soon repeats, and must then be carved again.
    "repeats": (
        "class_set",
        {"count": 30, "picture": "fish", "grid": 6, "level": 1, "format": 1},
    ),
    "a theme": ("booklet", {"count": 8, "pictures": "fish,ant,heart", "grid": 12, "format": 2}),
    "rows": ("class_set", {"count": 5, "level": 1, "per_page": 2, "format": 1}),
    "words": ("booklet", {"count": 4, "grid": 12, "trail": "spell", "trail_text": "sun, hat, dog"}),
    "a quiz": ("booklet", {"count": 4, "grid": 13, "trail": "quiz", "trail_text": QUIZ}),
    "names": ("class_set", {"names": "Al\nLi\n小明\nAl", "name_mazes": True, "level": 3}),
    "a topic": ("booklet", {"count": 4, "topic": "letter", "topic_text": "b", "fold": True}),
}


class Guessing(Work):
    """Takes each step as a worker would, on copies and before the earlier ones are known."""

    def __init__(self):
        self.guesses_used = 0

    def run(self, step, upcoming):
        step, ready = pickle.loads(pickle.dumps(step)), []
        while items := list(islice(upcoming(), 3)):
            self.guesses_used += any(item == items[0] for item, _ in ready)
            ready = [
                next((each for each in ready if each[0] == item), None)
                or (item, pickle.dumps(step(pickle.loads(pickle.dumps(item)))))
                for item in items
            ]
            yield pickle.loads(ready.pop(0)[1])


def files(kind, settings):
    made = getattr(worksheet, kind)(**{"seed": "kfm-4827", "format": 3, **settings}, solution=True)
    return made.pdf(), made.json(), made.html() if kind == "booklet" else None


@pytest.mark.parametrize("job", JOBS)
def test_guessing_ahead_changes_no_byte(job):
    with doing(work := Guessing()):
        guessed = files(*JOBS[job])
    assert guessed == files(*JOBS[job])
    assert work.guesses_used >= 3


def test_spawned_workers_give_the_same_bytes_and_so_does_their_reprint():
    job = "booklet", {"count": 4, "level": 2, "last_level": 3, "lang": "ar"}
    with doing(PooledWork(workers=1, fewest_sheets=4)):
        pooled = files(*job)
        assert worksheet.make(pdf=pooled[0]).pdf() == pooled[0]
    assert pooled == files(*job)


def test_no_maze_of_a_set_is_repeated_while_the_picture_has_others():
    with doing(Guessing()):
        made = worksheet.class_set(count=12, picture="fish", grid=6, level=1, seed=1)
    assert len({frozenset(each.puzzle.maze.passages) for each in made.sheets}) == 12
