"""Brings a tree's wrong turns into a range, where no choice among carves could.

Every letter of a long name offers wrong turns of its own, so a carve alone has far too many.
"""

from dataclasses import replace
from itertools import pairwise

from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import Draft
from worksheet.engine.maze.search import explore
from worksheet.engine.maze.stats import REAL_DEPTH

MOST_CHANGES = 400


def tuned(tree: Draft, fewest: int, most: int, dice: Dice) -> Draft:
    """S and E stay where they are."""
    branches = _WrongTurns(tree, dice)
    for _ in range(MOST_CHANGES):
        wrong = branches.wrong_turns()
        if not (
            (len(wrong) > most and (branches.merge(wrong) or branches.absorb(wrong)))
            or (len(wrong) < fewest and branches.split(wrong))
        ):
            break
    passages = sorted((min(pair), max(pair)) for pair in branches.parents.items())
    passages += [(min(pair), max(pair)) for pair in pairwise(branches.route)]
    return replace(
        tree,
        passages=passages,
        known_links=None,
        route=branches.route,
        is_tuned=True,
    )


class _WrongTurns:
    """Every cell off the route hangs from a parent that is nearer to it."""

    def __init__(self, tree: Draft, dice: Dice) -> None:
        self.neighbours, self.dice, self.route = tree.board.graph.neighbours, dice, list(tree.route)
        _, came_from = explore(tree.links, tree.route[0])
        on_route = set(tree.route)
        self.parents = {
            cell: parent for cell, parent in enumerate(came_from) if cell not in on_route
        }

    def wrong_turns(self) -> list[dict[int, int]]:
        """For each, its cells with their depths; the smallest first."""
        self.children: dict[int, list[int]] = {}
        for cell, parent in self.parents.items():
            self.children.setdefault(parent, []).append(cell)
        firsts = [cell for fork in self.route for cell in self.children.get(fork, ())]
        found = [
            depths for depths in map(self._below, firsts) if max(depths.values()) >= REAL_DEPTH
        ]
        return sorted(found, key=len)

    def merge(self, wrong: list[dict[int, int]]) -> bool:
        """Hangs one wrong turn on another that it touches."""
        owners = {cell: number for number, cells in enumerate(wrong) for cell in cells}
        for number, cells in enumerate(wrong):
            doors = [
                (a, b) for a in cells for b in self.neighbours[a] if owners.get(b, number) != number
            ]
            if doors:
                self._rehang(*self.dice.pick(doors))
                return True
        return False

    def absorb(self, wrong: list[dict[int, int]]) -> bool:
        """Leads the route through as much of a small wrong turn as it can take."""
        for cells in wrong:
            free, before = set(cells), len(self.route)
            at, beside = 0, {other for cell in cells for other in self.neighbours[cell]}
            while at < len(self.route) - 1:
                start, end = self.route[at], self.route[at + 1]
                if start in beside and end in beside and (detour := self._detour(start, end, free)):
                    self.route[at + 1 : at + 1] = detour
                    free.difference_update(detour)
                else:
                    at += 1
            if len(self.route) > before:
                for cell in cells.keys() - free:
                    del self.parents[cell]
                return True
        return False

    def split(self, wrong: list[dict[int, int]]) -> bool:
        """Hangs the far part of a large wrong turn on the route."""
        for cells in reversed(wrong):
            doors = [(a, b) for a in cells for b in self.neighbours[a] if b not in self.parents]
            for cell, fork in self.dice.shuffled(doors):
                top = cell
                while cells[top] > REAL_DEPTH + 1 and cells[cell] - cells[top] < REAL_DEPTH - 1:
                    top = self.parents[top]
                deep = (
                    cells[cell] - cells[top] >= REAL_DEPTH - 1
                    or max(self._below(cell).values()) >= REAL_DEPTH
                )
                if cells[top] > REAL_DEPTH and deep:
                    self._rehang(cell, fork, top)
                    return True
        return False

    def _below(self, first: int) -> dict[int, int]:
        depths, cells = {first: 1}, [first]
        for cell in cells:
            for child in self.children.get(cell, ()):
                depths[child] = depths[cell] + 1
                cells.append(child)
        return depths

    def _rehang(self, cell: int, parent: int, top: int | None = None) -> None:
        """Turns round the way from the cell up to `top`, or else up to the route."""
        while cell in self.parents:
            above, self.parents[cell] = self.parents[cell], parent
            if cell == top:
                return
            parent, cell = cell, above

    def _detour(self, start: int, end: int, free: set[int]) -> list[int]:
        """The shortest way between two cells of the route through free cells, if there is one."""
        ways = [[cell] for cell in self.neighbours[start] if cell in free]
        seen = {way[0] for way in ways}
        for way in ways:
            if end in self.neighbours[way[-1]]:
                return way
            fresh = [cell for cell in self.neighbours[way[-1]] if cell in free and cell not in seen]
            seen.update(fresh)
            ways += [[*way, cell] for cell in fresh]
        return []
