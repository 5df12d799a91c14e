"""Randomized depth-first search: go on while you can, back up when you cannot."""

from worksheet.boards.board import Graph
from worksheet.dice import Dice
from worksheet.mazes.moves import CARVE, Moves


def backtracker(graph: Graph, dice: Dice) -> Moves:
    neighbours, random = graph.neighbours, dice.random
    cell = dice.below(len(neighbours))
    unvisited = [True] * len(neighbours)
    unvisited[cell] = False
    behind: list[int] = []
    yield "start", (cell,), (cell,), ()
    while True:
        # Most sheets spend most of their time here, so neither step is a call.
        options = []
        for other in neighbours[cell]:
            if unvisited[other]:
                options.append(other)
        if options:
            ahead = options[int(random() * len(options))]
            unvisited[ahead] = False
            yield CARVE, (cell, ahead), (ahead,), ()
            behind.append(cell)
            cell = ahead
        elif behind:
            yield "back", (cell, behind[-1]), (), (cell,)
            cell = behind.pop()
        else:
            return
