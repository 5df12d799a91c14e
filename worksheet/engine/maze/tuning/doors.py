"""The doors that tuning may open, and which it would rather open."""

from collections.abc import Mapping

from worksheet.engine.board.board import Pair
from worksheet.engine.dice import Dice
from worksheet.engine.geometry import Point
from worksheet.engine.maze.carve import Draft

ALONG, ACROSS, BORDER = 0, 1, 4
"""The costs of a door along a lane, across lanes, and through a region's border."""


class Doors:
    """A passage of the first carve costs nothing, so the maze keeps that carve's look."""

    def __init__(
        self, tree: Draft, costs: Mapping[Pair, int], posts: Mapping[Point, int], dice: Dice
    ) -> None:
        board = tree.board
        self.neighbours = board.graph.neighbours
        numbers = {point: number for number, point in enumerate(posts)}
        self.posts = list(posts.values())
        self.wall_ends: list[dict[int, tuple[int, int]]] = [{} for _ in self.neighbours]
        """For each cell's doors that hold up the walls across a lane, the posts at their ends."""
        for (a, b), cost in costs.items() if posts else ():
            if cost != ALONG:
                line = board.doors[a, b].line
                self.wall_ends[a][b] = self.wall_ends[b][a] = numbers[line[0]], numbers[line[-1]]
        self._costs = {**costs, **dict.fromkeys(tree.passages, 0)} if costs else {}
        ranked = sorted(
            (cost, costs.get((a, b), 0), dice.random(), a, b)
            for a, others in enumerate(self.neighbours)
            for b in others
            if a < b and (cost := self._costs.get((a, b), 0)) < BORDER
        )
        self.ways: list[dict[int, int]] = [{} for _ in self.neighbours]
        """For each cell, where a corridor may lead and at what cost.

        The cheapest come first, and ties are shuffled.
        """
        for cost, _, _, a, b in ranked:
            self.ways[a][b] = self.ways[b][a] = cost

    def cost(self, a: int, b: int) -> int:
        return self._costs.get((a, b) if a < b else (b, a), 0)


class Posts:
    """Counts the long walls that still end at each point, as doors are opened.

    Where the last of them goes, the short wall across the lane is left sticking out like a twig.
    """

    def __init__(self, doors: Doors) -> None:
        self._ends, self._standing = doors.wall_ends, doors.posts.copy()

    def leaves_twig(self, a: int, b: int) -> bool:
        ends = self._ends[a].get(b)
        return ends is not None and (self._standing[ends[0]] == 1 or self._standing[ends[1]] == 1)

    def open(self, a: int, b: int) -> None:
        for post in self._ends[a].get(b, ()):
            self._standing[post] -= 1
