"""From a board and a carve number to a verified maze."""

from dataclasses import dataclass
from functools import cached_property

from worksheet.engine.board.board import Board, Graph, Pair
from worksheet.engine.dice import Dice
from worksheet.engine.geometry import distance
from worksheet.engine.maze.centre import entered, route_to_clearing
from worksheet.engine.maze.dug_route import longest_dug_route
from worksheet.engine.maze.generators import GENERATORS
from worksheet.engine.maze.generators.backtracker import backtracker, dig
from worksheet.engine.maze.loops import open_dead_ends
from worksheet.engine.maze.maze import Maze
from worksheet.engine.maze.moves import CARVE
from worksheet.engine.maze.search import Links, link, longest_rim_route, shortest_route
from worksheet.engine.maze.verify import verify


@dataclass(frozen=True, eq=False)
class Draft:
    """A carved tree with its ends: enough to compare candidates, but not yet verified."""

    number: int
    board: Board
    passages: list[Pair]
    known_links: Links | None
    """The links of its passages, if making it took them."""
    route: list[int]
    moves: int
    apart: float = 1
    """How far apart S and E are, as `separation` gives it. It is 1 where they have fixed places."""
    is_tuned: bool = False
    """Whether it was made to suit its level, so that another carve would hardly do better."""
    is_unfit: bool = False
    """Whether it lacks something that its kind promises, so that any other carve is better."""

    @cached_property
    def links(self) -> Links:
        return self.known_links or link(len(self.board), self.passages)


def run(graph: Graph, algorithm: str, dice: Dice) -> tuple[list[Pair], int]:
    """Return the passages that a generator opens, and how many moves it takes."""
    passages = []
    moves = 0
    for kind, cells, _, _ in GENERATORS[algorithm](graph, dice):
        moves += 1
        if kind == CARVE:
            a, b = cells
            passages.append((a, b) if a < b else (b, a))
    return passages, moves


def draft(board: Board, algorithm: str, number: int, ends: str = "farthest") -> Draft:
    if GENERATORS[algorithm] is not backtracker:
        return with_ends(board, number, *run(board.graph, algorithm, Dice(number)), ends)
    # The usual generator has a quick form. It starts, then takes each step there and back.
    dug = dig(board.graph, Dice(number))
    passages, moves = dug.passages, 1 + 2 * len(dug.passages)
    if board.clearing or ends == "corners":
        return with_ends(board, number, passages, moves, ends)
    route = from_top_left(board, longest_dug_route(dug, board.rim))
    return Draft(number, board, passages, None, route, moves, separation(board, route))


def with_ends(board: Board, number: int, passages: list[Pair], moves: int, ends: str) -> Draft:
    """Return the tree over the board's graph, with S and E placed on it."""
    if board.clearing:
        board, passages = entered(board, passages)
        links = link(len(board), passages)
        return Draft(number, board, passages, links, route_to_clearing(board, links), moves)
    links = link(len(board), passages)
    if ends == "corners":
        by_corner = sorted(board.rim, key=lambda cell: sum(board.anchors[cell]))
        route = shortest_route(links, by_corner[0], by_corner[-1])
        return Draft(number, board, passages, links, route, moves)
    route = from_top_left(board, longest_rim_route(links, board.rim))
    return Draft(number, board, passages, links, route, moves, separation(board, route))


def from_top_left(board: Board, route: list[int]) -> list[int]:
    """Return the route with S at the end nearer the top left, where a reader looks first."""
    return route[::-1] if sum(board.anchors[route[0]]) > sum(board.anchors[route[-1]]) else route


def separation(board: Board, route: list[int]) -> float:
    """Return how far apart S and E are on paper, as a share of the picture's longer side."""
    start, end = route[0], route[-1]
    cells = distance(board.anchors[start], board.anchors[end])
    # Across a bay, two labels can meet although their cells are far apart.
    labels = distance(board.rim[start].letter, board.rim[end].letter)
    return min(cells, labels) / max(board.size)


def finish(tree: Draft, loops: int = 0) -> Maze:
    board, start, end = tree.board, tree.route[0], tree.route[-1]
    verify(board, tree.passages, start, end)
    passages, route = tree.passages, tree.route
    if loops:
        dice = Dice.from_seed(str(tree.number), "loops")
        passages = passages + open_dead_ends(board.graph, tree.links, loops, dice)
        route = shortest_route(link(len(board), passages), start, end)
    return Maze(board, tuple(passages), tuple(route), tree.moves)
