"""Measures how hard a maze is for a model solver, the walker, who heads for the goal.

The walker sees that a branch is closed if it ends within `SIGHT` cells. At a fork it takes the
open-looking way whose next `SIGHT` cells come nearest to the goal, and searches all of it.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from worksheet.engine.geometry import UNIT, Point
from worksheet.engine.maze.search import Links
from worksheet.engine.maze.stats import count_wrong_turns

SIGHT = 4
UNTUNED_ROUTE_PERCENT = 45
"""About the share of a depth-first maze's cells that its route takes in."""


class Challenge(NamedTuple):
    """What a level asks of a maze, from each of its ends."""

    fewest_lures: int
    most_lures: int | None
    wasted_percent: int
    """The fewest cells that the walker enters off the route, for 100 cells of the route."""
    route_percent: int
    """The share of the cells to aim for in the route. The rest is room for false routes."""
    cells_needed: int
    """A smaller board is asked for less, in proportion."""
    fewest_turns: int = 0
    """Real wrong turns, whether or not they lure. A trail has a question at each."""

    def for_cells(self, cells: int) -> "Challenge":
        """Return as much of it as a board of this size allows."""
        cells = min(cells, self.cells_needed)
        cut = UNTUNED_ROUTE_PERCENT - self.route_percent
        return self._replace(
            fewest_lures=self.fewest_lures * cells // self.cells_needed,
            wasted_percent=self.wasted_percent * cells // self.cells_needed,
            route_percent=UNTUNED_ROUTE_PERCENT - cut * cells // self.cells_needed,
            fewest_turns=self.fewest_turns * cells // self.cells_needed,
        )


class Lure(NamedTuple):
    """A wrong turn that looks at least as good to the walker as the route does."""

    fork: int
    first: int
    """The wrong turn's first cell."""
    ahead: int
    """The route's next cell."""
    wasted: int
    """How many of its cells the walker enters."""
    is_tie: bool


def shortfall(
    links: Links, route: Sequence[int], anchors: Sequence[Point], challenge: Challenge
) -> int:
    """Return 0 if the maze meets the challenge from both ends, or else how far off it is.

    One lure too few or too many counts 10, and each missing percent of waste or wrong turn 1.
    It uses only integers, and a tie counts against the maze whichever way it might be decided.
    """
    wanted = challenge.for_cells(len(links))
    total = max(0, wanted.fewest_turns - count_wrong_turns(links, route))
    entered = _entered(links, route)
    for way in (route, route[::-1]):
        lures = _lures(links, way, entered, partial(_squared_distance, anchors, way[-1]))
        sure = [lure for lure in lures if not lure.is_tie]
        total += 10 * max(0, wanted.fewest_lures - _count_forks(sure))
        if wanted.most_lures is not None:
            total += 10 * max(0, _count_forks(lures) - wanted.most_lures)
        wasted = 100 * sum(lure.wasted for lure in sure) // len(route)
        total += max(0, wanted.wasted_percent - wasted)
    return total


def count_lures(
    links: Links, route: Sequence[int], anchors: Sequence[Point], origin: Point = (0, 0)
) -> int:
    """Return at how many forks the walker goes wrong, from the end where that is fewer.

    This figure is reported, and decides no maze. It measures in cells from `origin`, in floating
    point as the JSON does, so that a program that walks the JSON decides every tie the same way.
    """

    def place(cell: int) -> tuple[float, float]:
        return (anchors[cell][0] - origin[0]) / UNIT, (anchors[cell][1] - origin[1]) / UNIT

    def count(way: Sequence[int]) -> int:
        goal = place(way[-1])
        lures = _lures(links, way, entered, lambda cell: math.dist(place(cell), goal))
        return _count_forks([lure for lure in lures if not lure.is_tie or lure.first < lure.ahead])

    entered = _entered(links, route)
    return min(count(route), count(route[::-1]))


def _count_forks(lures: Sequence[Lure]) -> int:
    return len({lure.fork for lure in lures})


def _squared_distance(anchors: Sequence[Point], a: int, b: int) -> int:
    (ax, ay), (bx, by) = anchors[a], anchors[b]
    return (ax - bx) * (ax - bx) + (ay - by) * (ay - by)


def _entered(links: Links, route: Sequence[int]) -> dict[tuple[int, int], int]:
    """Return how many cells the walker would enter in each wrong turn that looks open.

    The keys are the fork and the first cell. Where there are loops, each cell belongs to the
    wrong turn that reaches it soonest, so that no cell is entered twice.
    """
    parents = [-1] * len(links)
    for cell in route:
        parents[cell] = cell
    order = list(route)
    for cell in order:
        for other in links[cell]:
            if parents[other] < 0:
                parents[other] = cell
                order.append(other)
    beyond, counts, entered = [0] * len(links), [0] * len(links), {}
    for cell in reversed(order[len(route) :]):
        parent = parents[cell]
        if beyond[cell] >= beyond[parent]:
            beyond[parent] = beyond[cell] + 1
        if beyond[cell] >= SIGHT:
            counts[parent] += counts[cell] + 1
            if parents[parent] == parent:
                entered[parent, cell] = counts[cell] + 1
    return entered


def _lures(
    links: Links,
    route: Sequence[int],
    entered: dict[tuple[int, int], int],
    to_goal: Callable[[int], float],
) -> list[Lure]:
    def nearest_in_sight(fork: int, first: int) -> float:
        seen, edge = [first], [(fork, first)]
        for _ in range(SIGHT - 1):
            edge = [(here, far) for back, here in edge for far in links[here] if far != back]
            seen += [far for _, far in edge]
        return min(map(to_goal, seen))

    next_cells, lures = dict(pairwise(route)), []
    for (fork, first), wasted in entered.items():
        if (ahead := next_cells.get(fork)) is not None:
            wrong, right = nearest_in_sight(fork, first), nearest_in_sight(fork, ahead)
            if wrong <= right:
                lures.append(Lure(fork, first, ahead, wasted, wrong == right))
    return lures
