"""Levels 1 to 6. The ages are our own judgement."""

from typing import NamedTuple


class Level(NamedTuple):
    ages: str
    grid: int
    detail: str
    candidates: int
    """Small boards vary most and cost least, so they get more."""
    kept: int
    """Which candidate to keep, counting from the fewest decisions."""


LEVELS = {
    1: Level("3–4", 7, "plain", 25, 2),
    2: Level("5–6", 10, "plain", 25, 12),
    3: Level("7–8", 15, "medium", 31, 15),
    4: Level("9–10", 21, "medium", 13, 6),
    5: Level("11–13", 31, "fine", 11, 5),
    6: Level("14+", 41, "fine", 9, 4),
}
