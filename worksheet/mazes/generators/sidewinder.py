"""Sidewinder: carve a run eastwards, then leave it northwards from one of its cells."""

from worksheet.boards.board import Graph
from worksheet.dice import Dice
from worksheet.mazes.generators.kruskal import join_the_rest
from worksheet.mazes.generators.rows import EAST, NORTH, toward
from worksheet.mazes.moves import CARVE, Moves
from worksheet.mazes.sets import Sets


def sidewinder(graph: Graph, dice: Dice) -> Moves:
    sets = Sets(len(graph.neighbours))
    run: list[int] = []
    exits: list[tuple[int, int]] = []
    for cell in range(len(graph.neighbours)):
        run.append(cell)
        if (north := toward(graph, cell, NORTH)) is not None:
            exits.append((cell, north))
        east = toward(graph, cell, EAST)
        if east is not None and (not exits or dice.coin()) and sets.join(cell, east):
            yield CARVE, (cell, east), (cell, east), ()
            continue
        if exits and sets.join(*(way_out := dice.pick(exits))):
            yield CARVE, way_out, (), run
        else:
            yield "skip", (cell,), (), run
        run, exits = [], []
    yield from join_the_rest(graph, dice, sets)
