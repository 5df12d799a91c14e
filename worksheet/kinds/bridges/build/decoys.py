"""Gives false routes bridges too, so that a bridge is no sign of the right way.

Tuning carves the false routes again, and they seldom happen to cross. Here a part of a false
route is cut off, and joined on again from across a straight path.
"""

from dataclasses import replace

from worksheet.engine.board.board import Board, Pair
from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import Draft
from worksheet.engine.maze.difficulty import SIGHT
from worksheet.kinds.bridges.build.layers import layered
from worksheet.kinds.bridges.build.weave import Opposites, Step

MOST_MOVED = 12
"""The cells that one false route may lose to another. Within one, any number may move."""


def with_decoys(tree: Draft, opposites: Opposites, dice: Dice) -> Draft:
    """Return the tree with more crossings off its route, and the same route."""
    branches, steps = _Branches(tree), list[Step]()
    taken = {cell for crossing in tree.board.crossings for cell in crossing}
    for path in dice.shuffled(opposites):
        sides = opposites[path]
        beside = [side for side in sides if side not in branches.links[path]]
        is_straight = len(beside) == 2 and sides[beside[0]] == beside[1]
        if not is_straight or not taken.isdisjoint((path, *sides)):
            continue
        for before, after in dice.shuffled([beside, beside[::-1]]):
            if branches.parents[after] not in taken and branches.move(after, before):
                taken |= {path, branches.parents[after]}
                steps.append((before, path, after))
                break
    board, added = layered(tree.board, steps)
    passages = [pair for pair in tree.passages if pair not in branches.cut] + added
    return replace(tree, board=board, passages=passages, known_links=None)


class _Branches:
    """The false routes, as trees that hang from the route."""

    def __init__(self, tree: Draft) -> None:
        self._board: Board = tree.board
        self.links = [list(ways) for ways in tree.links]
        self.cut: set[Pair] = set()
        self.parents = {cell: cell for cell in tree.route}
        self._places = {cell: place for place, cell in enumerate(tree.route)}
        """For each cell, where along the route its false route starts."""
        self._depths, self._last = dict.fromkeys(tree.route, 0), len(tree.route) - 1
        for cell in tree.route:
            for first in self.links[cell]:
                if first not in self.parents:
                    self._hang(first, cell)

    def move(self, cell: int, onto: int) -> bool:
        """Hang this cell from another through a new lower cell, and return whether it could be.

        Nothing changes within sight of a fork, and no rim cell gets farther than an end.
        """
        if min(self._depths[cell] - 1, self._depths[onto]) <= SIGHT:
            return False
        moved, place = dict(self._beyond(cell, self.parents[cell])), self._places[onto]
        if onto in moved or (place != self._places[cell] and len(moved) > MOST_MOVED):
            return False
        limit = place if self._board.clearing else min(place, self._last - place)
        rim_depths = (self._depths[each] for each in moved if each in self._board.rim)
        deeper = self._depths[onto] + 2 - self._depths[cell]
        if any(depth + deeper >= limit for depth in rim_depths):
            return False
        parent, lower = self.parents[cell], len(self.links)
        self.cut.add((min(cell, parent), max(cell, parent)))
        self.links[parent].remove(cell)
        self.links[cell].remove(parent)
        self.links.append([onto, cell])
        self.links[onto].append(lower)
        self.links[cell].append(lower)
        self._hang(lower, onto)
        return True

    def _hang(self, first: int, parent: int) -> None:
        for cell, behind in self._beyond(first, parent):
            self.parents[cell], self._places[cell] = behind, self._places[behind]
            self._depths[cell] = self._depths[behind] + 1

    def _beyond(self, first: int, parent: int) -> list[Pair]:
        """Return this cell and all that hang from it, each with its parent."""
        found = [(first, parent)]
        for cell, behind in found:
            found += [(other, cell) for other in self.links[cell] if other != behind]
        return found
