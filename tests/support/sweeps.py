"""The suite tries a seeded sample of each long sweep. With SWEEP_UP_TO set it tries every case,
and cuts every drawing at each grid up to that number."""

import os
from itertools import product

from worksheet.engine.dice import Dice
from worksheet.engine.shapes.catalogue import revisions
from worksheet.formats.registry import NEWEST

UP_TO = int(os.environ.get("SWEEP_UP_TO", 0))


def sample(cases, count, seed):
    cases = list(cases)
    return cases if UP_TO else Dice.from_seed(seed, "sample").shuffled(cases)[:count]


def size(usual, full):
    """Return how many random cases to try."""
    return full if UP_TO else usual


def crossed(*lists):
    """Return the fewest combinations in which every value appears, or all of them in a sweep."""
    if UP_TO:
        return list(product(*lists))
    return [tuple(each[n % len(each)] for each in lists) for n in range(max(map(len, lists)))]


def drawings(count, seed):
    """A sample of the drawings that the goldens pin, and all the others."""
    released = {name for names in NEWEST.themes.values() for name in names}
    pinned = [
        picture
        for (name, revision), picture in revisions().items()
        if name in released and revision <= NEWEST.revisions.get(name, 1)
    ]
    return sample(pinned, count, seed) + [p for p in revisions().values() if p not in pinned]
