"""Randomized depth-first search: go on while you can, back up when you cannot."""

from math import floor
from typing import NamedTuple

from worksheet.engine.board.board import Graph, Pair
from worksheet.engine.dice import Dice
from worksheet.engine.maze.moves import CARVE, Moves


class Dug(NamedTuple):
    """A tree, with its cells and passages in the order dug."""

    cells: list[int]
    passages: list[Pair]
    came_from: list[int]
    """For each cell, the one that it was dug from. The first came from itself."""


def dig(graph: Graph, dice: Dice) -> Dug:
    """Return the tree without its moves, which printing does not need."""
    neighbours, random = graph.neighbours, dice.random
    cell = dice.below(len(neighbours))
    cells, came_from, unvisited = [cell], [cell] * len(neighbours), [True] * len(neighbours)
    unvisited[cell] = False
    passages: list[Pair] = []
    forks: list[int] = []
    # Most sheets spend much of their time in this loop, so its steps share one list of options.
    options = [0] * len(neighbours)
    while True:
        count = 0
        for other in neighbours[cell]:
            if unvisited[other]:
                options[count] = other
                count += 1
        if count:
            ahead = options[floor(random() * count)]
            unvisited[ahead], came_from[ahead] = False, cell
            cells.append(ahead)
            passages.append((cell, ahead) if cell < ahead else (ahead, cell))
            if count > 1:
                forks.append(cell)
            cell = ahead
        elif forks:
            cell = forks.pop()
        else:
            return Dug(cells, passages, came_from)


def backtracker(graph: Graph, dice: Dice) -> Moves:
    """Yield the passages of `dig` as moves, with the way back between them."""
    (first, *later), _, came_from = dig(graph, dice)
    trail = [first]

    def back_to(cell: int) -> Moves:
        while trail[-1] != cell:
            left = trail.pop()
            yield "back", (left, trail[-1]), (), (left,)

    yield "start", (first,), (first,), ()
    for ahead in later:
        cell = came_from[ahead]
        yield from back_to(cell)
        yield CARVE, (cell, ahead), (ahead,), ()
        trail.append(ahead)
    yield from back_to(first)
