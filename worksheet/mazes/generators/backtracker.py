"""Randomized depth-first search: go on while you can, back up when you cannot."""

from worksheet.boards.board import Graph
from worksheet.dice import Dice
from worksheet.mazes.moves import CARVE, Moves


def backtracker(graph: Graph, dice: Dice) -> Moves:
    neighbours = graph.neighbours
    cell = dice.below(len(neighbours))
    unvisited = [True] * len(neighbours)
    unvisited[cell] = False
    behind: list[int] = []
    yield "start", (cell,), (cell,), ()
    while True:
        if options := [other for other in neighbours[cell] if unvisited[other]]:
            ahead = dice.pick(options)
            unvisited[ahead] = False
            yield CARVE, (cell, ahead), (ahead,), ()
            behind.append(cell)
            cell = ahead
        elif behind:
            yield "back", (cell, behind[-1]), (), (cell,)
            cell = behind.pop()
        else:
            return
