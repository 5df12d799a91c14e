"""Gives each crossing two cells, one above the other, so that the passages are still a tree."""

from collections.abc import Sequence
from dataclasses import replace

from worksheet.engine.board.board import Board, Graph, Pair
from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import Draft
from worksheet.engine.maze.search import link
from worksheet.kinds.bridges.build.weave import Step


def layered(board: Board, steps: Sequence[Step]) -> tuple[Board, list[Pair]]:
    """Return the board with a lower cell for each step under a path, and the steps' passages."""
    anchors, doors = list(board.anchors), dict(board.doors)
    neighbours = list(board.graph.neighbours)
    # A clearing that has not been entered is not yet in the graph.
    neighbours += [()] * (len(board) - len(neighbours))
    crossings, passages = list(board.crossings), []
    for step in steps:
        if len(step) == 2:
            passages.append(_pair(*step))
            continue
        before, upper, after = step
        lower = len(anchors)
        crossings.append((upper, lower))
        anchors.append(anchors[upper])
        neighbours.append((before, after))
        neighbours[upper] = tuple(each for each in neighbours[upper] if each not in step)
        for side in (before, after):
            doors[side, lower] = doors.pop(_pair(side, upper))
            neighbours[side] = tuple(lower if each == upper else each for each in neighbours[side])
            passages.append((side, lower))
    graph = Graph(tuple(neighbours))
    board = replace(
        board, graph=graph, anchors=tuple(anchors), doors=doors, crossings=tuple(crossings)
    )
    return board, passages


def settled(tree: Draft, flat: Board, dice: Dice) -> Draft:
    """Return the tree with only whole crossings, and with the route going over and under in turn.

    Tuning can leave a path that ends under a bridge, or on one. That last cell is dropped.
    `flat` is the board without lower cells.
    """
    uppers = {lower: upper for upper, lower in tree.board.crossings}
    places = {cell: place for place, cell in enumerate(tree.route)}
    goes_under, unders, dropped = dice.coin(), set(), set()

    def first_met(crossing: Pair) -> list[int]:
        return sorted(places.get(cell, len(places)) for cell in crossing)

    for crossing in sorted(tree.board.crossings, key=first_met):
        first, second = sorted(crossing, key=lambda cell: places.get(cell, len(places)))
        if ends := [cell for cell in crossing if len(tree.links[cell]) == 1]:
            dropped.add(ends[-1])
        else:
            goes_under = not goes_under if first in places else dice.coin()
            unders.add(first if goes_under else second)
    gone = dropped | unders
    steps: list[Step] = [
        (uppers.get(a, a), uppers.get(b, b)) for a, b in tree.passages if gone.isdisjoint((a, b))
    ]
    steps += [(tree.links[c][0], uppers.get(c, c), tree.links[c][1]) for c in sorted(unders)]
    board, passages = layered(flat, steps)
    numbers = uppers | {cell: len(flat) + at for at, cell in enumerate(sorted(unders))}
    route = [numbers.get(cell, cell) for cell in tree.route]
    links = link(len(board), passages)
    return replace(tree, board=board, passages=passages, known_links=links, route=route)


def crossings_on_route(tree: Draft) -> int:
    on_route = set(tree.route)
    return sum(not on_route.isdisjoint(crossing) for crossing in tree.board.crossings)


def _pair(a: int, b: int) -> Pair:
    return (a, b) if a < b else (b, a)
