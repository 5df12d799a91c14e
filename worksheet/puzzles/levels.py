"""Levels 1 to 6. The ages are our own judgement."""

from typing import NamedTuple


class Level(NamedTuple):
    ages: str
    grid: int
    detail: str
    candidates: int
    """Small boards vary most and cost least, so they get more."""
    fewest: int
    most: int
    """The decisions to aim for. A picture's bottlenecks can push its median out of this band."""


LEVELS = {
    1: Level("3–4", 7, "plain", 31, 2, 4),
    2: Level("5–6", 10, "plain", 31, 6, 8),
    3: Level("7–8", 15, "medium", 31, 10, 14),
    4: Level("9–10", 21, "medium", 13, 16, 22),
    5: Level("11–13", 31, "fine", 11, 25, 34),
    6: Level("14+", 41, "fine", 9, 38, 52),
}
