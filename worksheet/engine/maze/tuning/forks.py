"""Chooses where false routes leave the route, and lays the cells that the walker sees from there.

A pocket is a connected set of cells that the route leaves free. The larger it is, the more false
routes it gets. Pairs of values here are for the walker from S, and then for the walker from E.
"""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import compress
from math import isqrt
from operator import itemgetter
from typing import NamedTuple

from worksheet.engine.geometry import UNIT, Point
from worksheet.engine.maze.difficulty import SIGHT, Challenge
from worksheet.engine.maze.tuning.growth import DETOUR_IN_SIGHT, FalseRoute, Growth

COMPARED = 12
"""So many doors are tried for each false route."""
WITHIN_REACH = 2 * UNIT
"""How much nearer to a goal a false route is likely to come while it is in sight."""
WORTH_OF_A_LURE = 12
"""In cells between forks, like the other parts of a fork's worth."""


class _Pocket(NamedTuple):
    size: int
    doors: list[tuple[int, int]]
    """Each is a place along the route, and the pocket's cell beside it."""


class _Fork(NamedTuple):
    worth: int
    place: int
    trail: list[int]
    end: int
    """Which walker's goal it heads for."""
    lures: tuple[bool, ...]


class Forks:
    def __init__(self, growth: Growth, anchors: Sequence[Point], challenge: Challenge) -> None:
        self._growth, route = growth, growth.route
        self._to_goals = [_distances(anchors, route[-1]), _distances(anchors, route[0])]
        to_end, to_start = ([each[cell] for cell in route] for each in self._to_goals)
        self._to_beat = _least_ahead(to_end), _least_ahead(to_start[::-1])[::-1]
        """For each place, the nearest that the route comes to the goal while it is in sight."""
        fewest, most = challenge.fewest_lures, challenge.most_lures
        self._aim = fewest + 3 if most is None else min(fewest + 2, (fewest + most + 1) // 2)
        self._lures = [0, 0]
        self._worths = [WORTH_OF_A_LURE] * 2
        """What one more lure is worth. It is less than nothing once there are enough."""
        self._gaps = [len(route) // (2 * self._aim + 2) + SIGHT] * len(route)
        """For each place, how far off the nearest fork is, up to a distance that is ample."""

    def lay(self, fewest: int) -> list[FalseRoute]:
        """Return the beginnings of at least so many false routes, if there is room for them."""
        pockets, laid = self._pockets(), list[FalseRoute]()
        queue = [(-pocket.size, number, 0) for number, pocket in enumerate(pockets)]
        heapify(queue)
        while queue:
            _, number, count = heappop(queue)
            pocket = pockets[number]
            share = pocket.size // (count + 1)
            lacks_forks = len(laid) + sum(not forks for *_, forks in queue) < fewest
            if share <= SIGHT or (count and min(self._lures) >= self._aim and not lacks_forks):
                continue
            fork = self._best_fork(pocket, share)
            if fork and (not count or lacks_forks or self._worth_of(fork.lures) > 0):
                self._open(fork)
                laid.append(FalseRoute(fork.trail, self._to_goals[fork.end], share // 3))
                heappush(queue, (-(pocket.size // (count + 2)), number, count + 1))
        return laid

    def _pockets(self) -> list[_Pocket]:
        growth, is_free, ways = self._growth, self._growth.is_free, self._growth.doors.ways
        pockets: list[_Pocket] = []
        numbers = [-1] * len(is_free)
        for place, fork in enumerate(growth.route):
            for first in filter(is_free.__getitem__, growth.doors.neighbours[fork]):
                if numbers[first] < 0:
                    cells, numbers[first] = [first], len(pockets)
                    for cell in cells:
                        for other in ways[cell]:
                            if numbers[other] < 0 and is_free[other]:
                                numbers[other] = len(pockets)
                                cells.append(other)
                    pockets.append(_Pocket(len(cells), []))
                if growth.limits[fork] > SIGHT:
                    pockets[numbers[first]].doors.append((place, first))
        return pockets

    def _best_fork(self, pocket: _Pocket, share: int) -> _Fork | None:
        growth, gaps = self._growth, self._gaps
        (to_end, to_start), (ahead, behind) = self._to_goals, self._to_beat
        forwards, backwards = self._worths
        ranked = []
        for place, first in pocket.doors:
            fork = growth.route[place]
            if growth.is_free[first] and gaps[place] and not growth.posts.leaves_twig(fork, first):
                # A false route that may not be as long as its share would leave its cells to stubs.
                worth = gaps[place] - max(0, share - growth.limits[fork]) // 8
                worth -= 2 * growth.doors.cost(fork, first)
                leads = ahead[place] - to_end[first], behind[place] - to_start[first]
                hope = forwards * _chance(leads[0]) + backwards * _chance(leads[1])
                ranked.append((2 * worth + hope, growth.dice.random(), worth, place, first, leads))
        tried = (self._fork_at(*door[2:]) for door in sorted(ranked, reverse=True)[:COMPARED])
        return max(filter(None, tried), default=None)

    def _fork_at(self, worth: int, place: int, first: int, leads: Sequence[int]) -> _Fork | None:
        end = 1 if self._need(1, leads[1]) > self._need(0, leads[0]) else 0
        trail, to_goal, step_towards = [first], self._to_goals[end], self._growth.step_towards
        for _ in range(SIGHT):
            cell = step_towards(trail[-1], to_goal, DETOUR_IN_SIGHT, trail)
            if cell is None:
                return None
            trail.append(cell)
        in_sight = itemgetter(*trail[:SIGHT])
        (to_end, to_start), (ahead, behind) = self._to_goals, self._to_beat
        lures = min(in_sight(to_end)) < ahead[place], min(in_sight(to_start)) < behind[place]
        return _Fork(worth + self._worth_of(lures), place, trail, end, lures)

    def _need(self, end: int, lead: int) -> tuple[bool, bool, bool, int]:
        is_wanted, chance = self._lures[end] < self._aim, _chance(lead)
        return is_wanted and chance > 0, is_wanted and chance == 1, chance > 0, -lead

    def _worth_of(self, lures: Sequence[bool]) -> int:
        return sum(compress(self._worths, lures))

    def _open(self, fork: _Fork) -> None:
        cell = self._growth.route[fork.place]
        for new in fork.trail:
            self._growth.join(cell, new)
            cell = new
        for end, is_lure in enumerate(fork.lures):
            self._lures[end] += is_lure
            if self._lures[end] >= self._aim:
                self._worths[end] = -WORTH_OF_A_LURE // 2
        ample = max(self._gaps)
        for place in range(
            max(0, fork.place - ample), min(len(self._gaps), fork.place + ample + 1)
        ):
            self._gaps[place] = min(self._gaps[place], abs(place - fork.place))


def _chance(lead: int) -> int:
    """Return 2 if a first cell so much nearer the goal surely lures, 1 if it may, or else 0."""
    if lead > 0:
        return 2
    return 1 if lead > -WITHIN_REACH else 0


def _least_ahead(distances: list[int]) -> list[int]:
    """Return the least of the next `SIGHT` distances after each. The last is the goal's own."""
    padded = distances + [0] * SIGHT
    return list(map(min, *(padded[ahead:] for ahead in range(1, SIGHT + 1))))


def _distances(anchors: Sequence[Point], goal: int) -> list[int]:
    goal_x, goal_y = anchors[goal]
    return [isqrt((x - goal_x) * (x - goal_x) + (y - goal_y) * (y - goal_y)) for x, y in anchors]
