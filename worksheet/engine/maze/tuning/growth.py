"""Grows false routes from a fixed route, depth first, until every cell has joined."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from worksheet.engine.board.board import Pair
from worksheet.engine.dice import Dice
from worksheet.engine.geometry import UNIT
from worksheet.engine.maze.tuning.doors import Doors, Posts

RESERVE = 3
"""A corridor stops so many cells before its limit, which leaves room to join what it passed."""
DETOUR_IN_SIGHT, DETOUR_LATER = UNIT, 4 * UNIT
"""How far out of its way a corridor that heads for a goal goes to save a cost of 1.

It crosses lanes only where the walker sees it from the fork, as that makes walls into staircases.
"""
STEPS_FOR_A_COST = 12
"""So much of a cell's limit is given up to save a cost of 1."""


class FalseRoute(NamedTuple):
    trail: list[int]
    """From its first cell to the one that it grows from next."""
    to_goal: Sequence[int]
    """Each cell's distance from the end that it heads for."""
    heading: int
    """For how many more steps it heads there."""


class Growth:
    def __init__(
        self, route: list[int], doors: Doors, dice: Dice, keeps_ends: bool, keeps_goal: bool = False
    ) -> None:
        self.route, self.doors, self.dice = route, doors, dice
        count, self.posts = len(doors.ways), Posts(doors)
        self.passages: list[Pair] = []
        self.is_free = [True] * count
        self.limits = [0] * count
        """How many steps may follow each cell, if S and E are to stay the farthest pair."""
        for place, cell in enumerate(route):
            if place:
                self.join(route[place - 1], cell)
            self.is_free[cell] = False
            to_an_end = place if keeps_goal else min(place, len(route) - 1 - place)
            self.limits[cell] = count if keeps_ends else to_an_end - 1

    def join(self, cell: int, new: int) -> None:
        self.passages.append((cell, new) if cell < new else (new, cell))
        self.is_free[new] = False
        self.posts.open(cell, new)
        self.limits[new] = self.limits[cell] - 1

    def step_towards(
        self, cell: int, to_goal: Sequence[int], detour: int, taken: Sequence[int] = ()
    ) -> int | None:
        """Return a free cell beside this one, most likely the nearest to the goal."""
        best, least, is_free = None, 0, self.is_free
        for other, cost in self.doors.ways[cell].items():
            if is_free[other] and other not in taken and not self.posts.leaves_twig(cell, other):
                price = to_goal[other] + detour * cost + int(self.dice.random() * UNIT)
                if best is None or price < least:
                    best, least = other, price
        return best

    def grow(self, false_routes: Sequence[FalseRoute]) -> None:
        """Extend them a step at a time in turn, so that each gets its share of the room."""
        turn = 0
        while false_routes:
            for trail, to_goal, heading in false_routes:
                self._advance(trail, to_goal if turn < heading else None)
            false_routes, turn = [each for each in false_routes if each.trail], turn + 1
        self._join_the_rest()

    def _advance(self, trail: list[int], to_goal: Sequence[int] | None) -> None:
        """Add one cell, backing up as far as that needs."""
        while trail:
            cell = trail[-1]
            for other in self.doors.ways[cell] if self.limits[cell] > RESERVE else ():
                if self.is_free[other] and not self.posts.leaves_twig(cell, other):
                    towards = self.step_towards(cell, to_goal, DETOUR_LATER) if to_goal else None
                    trail.append(other if towards is None else towards)
                    self.join(cell, trail[-1])
                    return
            trail.pop()

    def _join_the_rest(self) -> None:
        """Join each free cell where the limit is highest, but to the route only if need be."""
        ways, on_route = self.doors.ways, set(self.route)

        def offer(cell: int, new: int) -> tuple[bool, bool, int, int, int]:
            limit = min(self.limits[cell], 1) if cell in on_route else self.limits[cell]
            price = STEPS_FOR_A_COST * ways[cell][new] - limit
            return self.posts.leaves_twig(cell, new), limit <= 1, price, cell, new

        free = [cell for cell, is_free in enumerate(self.is_free) if is_free]
        offers = [offer(cell, new) for new in free for cell in ways[new] if not self.is_free[cell]]
        heapify(offers)
        while offers:
            left_twig, _, _, cell, new = heappop(offers)
            if not self.is_free[new]:
                continue
            if not left_twig and self.posts.leaves_twig(cell, new):
                heappush(offers, offer(cell, new))
                continue
            self.join(cell, new)
            for other in filter(self.is_free.__getitem__, ways[new]):
                heappush(offers, offer(new, other))
