"""Randomized depth-first search: go on while you can, back up when you cannot."""

from math import floor

from worksheet.engine.board.board import Graph, Pair
from worksheet.engine.dice import Dice
from worksheet.engine.maze.moves import CARVE, Moves


def dig(graph: Graph, dice: Dice) -> tuple[int, list[Pair]]:
    """Return the first cell, and the passages in the order dug. Printing needs no more."""
    neighbours, random = graph.neighbours, dice.random
    first = cell = dice.below(len(neighbours))
    unvisited = [True] * len(neighbours)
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
            unvisited[ahead] = False
            passages.append((cell, ahead) if cell < ahead else (ahead, cell))
            if count > 1:
                forks.append(cell)
            cell = ahead
        elif forks:
            cell = forks.pop()
        else:
            return first, passages


def backtracker(graph: Graph, dice: Dice) -> Moves:
    """Yield the passages of `dig` as moves, with the way back between them."""
    first, passages = dig(graph, dice)
    trail, reached = [first], {first}

    def back_to(cell: int) -> Moves:
        while trail[-1] != cell:
            left = trail.pop()
            yield "back", (left, trail[-1]), (), (left,)

    yield "start", (first,), (first,), ()
    for a, b in passages:
        cell, ahead = (a, b) if a in reached else (b, a)
        reached.add(ahead)
        yield from back_to(cell)
        yield CARVE, (cell, ahead), (ahead,), ()
        trail.append(ahead)
    yield from back_to(first)
