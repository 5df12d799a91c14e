"""Recursive division: cut a region across its longer side and leave a gap in the cut."""

from worksheet.boards.board import Graph
from worksheet.dice import Dice
from worksheet.mazes.moves import CARVE, Moves
from worksheet.mazes.sets import Sets


def division(graph: Graph, dice: Dice) -> Moves:
    waiting = [list(range(len(graph.neighbours)))]
    while waiting:
        region = waiting.pop()
        near, far = _cut(graph, dice, region)
        pieces = _pieces(graph, near) + _pieces(graph, far)
        waiting += [piece for piece in reversed(pieces) if len(piece) > 1]
        yield "cut", region, near, [piece[0] for piece in pieces if len(piece) == 1]
        # On a ragged shape a cut can leave k pieces, which need k - 1 gaps.
        piece_of = {cell: number for number, piece in enumerate(pieces) for cell in piece}
        beyond = set(far)
        doors = [(a, b) for a in near for b in graph.neighbours[a] if b in beyond]
        sets = Sets(len(pieces))
        for a, b in dice.shuffled(doors):
            if sets.join(piece_of[a], piece_of[b]):
                yield CARVE, (a, b), (), ()


def _cut(graph: Graph, dice: Dice, region: list[int]) -> tuple[list[int], list[int]]:
    columns, rows = zip(*[graph.places[cell] for cell in region], strict=True)
    wide, tall = max(columns) - min(columns), max(rows) - min(rows)
    positions = columns if wide > tall or (wide == tall and dice.coin()) else rows
    last = min(positions) + dice.below(max(wide, tall))
    near = [cell for cell, at in zip(region, positions, strict=True) if at <= last]
    far = [cell for cell, at in zip(region, positions, strict=True) if at > last]
    return near, far


def _pieces(graph: Graph, cells: list[int]) -> list[list[int]]:
    """The connected parts of these cells."""
    unseen = set(cells)
    pieces = []
    for first in cells:
        if first in unseen:
            unseen.remove(first)
            piece = [first]
            for cell in piece:
                for other in graph.neighbours[cell]:
                    if other in unseen:
                        unseen.remove(other)
                        piece.append(other)
            pieces.append(piece)
    return pieces
