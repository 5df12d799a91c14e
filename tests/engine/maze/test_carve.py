from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest
from scipy.sparse import coo_array, csgraph

from tests.support import sweeps
from tests.support.shapes import blob, largest_part
from worksheet.engine.board.board import Graph
from worksheet.engine.board.cut import cut
from worksheet.engine.board.lattices import LATTICES
from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import draft, finish, run
from worksheet.engine.maze.dug_route import longest_dug_route
from worksheet.engine.maze.generators import GENERATORS
from worksheet.engine.maze.generators.backtracker import dig
from worksheet.engine.maze.search import link, longest_rim_route
from worksheet.engine.maze.stats import Stats, measure
from worksheet.engine.maze.verify import BrokenMazeError, verify
from worksheet.engine.shapes.silhouette import rectangle
from worksheet.settings.maze import NEED_ROWS


@cache
def random_boards(lattice):
    outlines = ("smooth", "stepped")
    seeds = range(100, 100 + sweeps.size(8, 20))
    return [largest_part(blob(n), 10 + n % 8, lattice, outlines[n % 2]) for n in seeds]


@cache
def box(columns, rows):
    return cut(rectangle(columns, rows), max(columns, rows), "square", "stepped")


def all_distances(maze):
    """By another library, from the passages alone."""
    a, b = zip(*maze.passages, strict=True)
    matrix = coo_array(([1] * len(a), (a, b)), shape=(len(maze.board),) * 2)
    return csgraph.shortest_path(matrix.tocsr(), directed=False, unweighted=True)


@pytest.mark.parametrize(
    ("algorithm", "lattice"),
    [(a, each) for a in GENERATORS for each in LATTICES if each == "square" or a not in NEED_ROWS],
)
def test_random_shapes_give_trees_with_the_farthest_rim_cells_as_ends(algorithm, lattice):
    for number, board in enumerate(random_boards(lattice)):
        maze = finish(draft(board, algorithm, number))
        distances, rim = all_distances(maze), list(board.rim)
        assert len(set(maze.passages)) == len(board) - 1
        assert distances.max() < len(board), "every cell is reached"
        assert distances[maze.start, maze.end] == distances[rim][:, rim].max()
        assert len(maze.solution) == distances[maze.start, maze.end] + 1
        assert {tuple(sorted(step)) for step in pairwise(maze.solution)} <= set(maze.passages)


@pytest.mark.parametrize(
    ("algorithm", "percent", "within"),
    [
        ("backtracker", 10.0, 1),
        ("prim", 35.5, 1),
        ("kruskal", 30.6, 1),
        ("wilson", 29.3, 1),
        ("aldous-broder", 29.3, 1),
        ("eller", 29.5, 2),
        ("binary-tree", 25.0, 1),
        ("sidewinder", 27.7, 1),
        ("division", 26.8, 1),
    ],
)
def test_dead_ends_on_100_by_100_match_the_known_share(algorithm, percent, within):
    board = box(100, 100)
    counts = [finish(draft(board, algorithm, n)).stats.dead_ends for n in range(2)]
    assert sum(counts) / 200 == pytest.approx(percent, abs=within)


@pytest.mark.parametrize(
    ("algorithm", "uniform"), [("wilson", True), ("aldous-broder", True), ("kruskal", False)]
)
def test_only_the_random_walks_draw_all_192_trees_evenly(algorithm, uniform):
    graph, dice = Graph(box(3, 3).graph.neighbours), Dice(1)
    trees = Counter(frozenset(run(graph, algorithm, dice)[0]) for _ in range(19_200))
    assert len(trees) == 192
    assert (sum((seen - 100) ** 2 / 100 for seen in trees.values()) < 257) == uniform


@pytest.mark.parametrize("lattice", LATTICES)
def test_the_backtracker_prints_what_its_moves_show(lattice):
    for number, board in enumerate(random_boards(lattice)[:5]):
        moves = list(GENERATORS["backtracker"](board.graph, Dice(number)))
        carved = [tuple(sorted(cells)) for kind, cells, _, _ in moves if kind == "carve"]
        tree = draft(board, "backtracker", number)
        assert (tree.passages, tree.moves) == (carved, len(moves))
        assert all(earlier[1][-1] == later[1][0] for earlier, later in pairwise(moves))


@pytest.mark.parametrize("lattice", LATTICES)
def test_the_order_of_digging_gives_the_route_that_a_search_finds(lattice):
    # Small boards often have several routes of the greatest length.
    for board, number in product([box(3, 3), box(5, 4), *random_boards(lattice)[:3]], range(40)):
        dug = dig(board.graph, Dice(number))
        searched = longest_rim_route(link(len(board), dug.passages), board.rim)
        assert longest_dug_route(dug, board.rim) == searched


def test_known_counts_on_20_by_12():
    board = box(20, 12)
    assert draft(board, "backtracker", 1).moves == 479
    assert draft(board, "prim", 1).moves == 239
    assert {len(draft(board, "binary-tree", n, "corners").route) for n in range(9)} == {31}


def test_statistics_of_a_maze_small_enough_to_count():
    # 0 - 1 - 2 - 3 - 4, with 5 hanging from 1.
    links = link(6, [(0, 1), (1, 2), (2, 3), (3, 4), (1, 5)])
    assert measure(links, [0, 1, 2, 3, 4], 9, 0) == Stats(6, 3, 1, 1.67, 3, 5, 1, 0, 9, 0)


@pytest.mark.parametrize(
    ("branch", "wrong_turns"),
    [([(1, 3), (3, 4)], 0), ([(1, 3), (3, 4), (3, 5)], 0), ([(1, 3), (3, 4), (4, 5)], 1)],
)
def test_a_wrong_turn_goes_three_cells_deep(branch, wrong_turns):
    links = link(6, [(0, 1), (1, 2), *branch])
    assert measure(links, [0, 1, 2], moves=0, lures=0).wrong_turns == wrong_turns


@pytest.mark.parametrize("percent", [10, 50, 100])
def test_loops_open_that_share_of_dead_ends_and_the_answer_is_shortest(percent):
    board = box(30, 30)
    tree = draft(board, "prim", 4)
    perfect, looped = finish(tree), finish(tree, percent)
    left = perfect.stats.dead_ends * (100 - percent) / 100
    assert left - 2 <= looped.stats.dead_ends <= left
    assert set(perfect.passages) < set(looped.passages) <= set(board.doors)
    assert len(looped.solution) == all_distances(looped)[looped.start, looped.end] + 1


def test_the_verifier_refuses_each_kind_of_fault():
    board = box(6, 6)
    maze = finish(draft(board, "kruskal", 1))
    good, ends = list(maze.passages), (maze.start, maze.end)
    closed = next(door for door in board.doors if door not in good)
    ring = [(0, 1), (1, 7), (6, 7), (0, 6)]
    faults = [
        ("not a door", [*good[1:], (0, 35)], ends),
        ("34 passages", good[1:], ends),
        ("36 passages", [*good, closed], ends),
        ("cannot be reached", [*good[1:], good[1]], ends),
        ("cannot be reached", ring + [pair for pair in good if pair not in ring][:31], ends),
        ("rim", good, (maze.start, 14)),
        ("rim", good, (maze.start, maze.start)),
    ]
    for message, passages, (start, end) in faults:
        with pytest.raises(BrokenMazeError, match=message):
            verify(board, passages, start, end)
