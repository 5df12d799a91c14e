"""Keeps a depth-first maze's route, less some bends, and carves false routes round it."""

from collections.abc import Mapping
from dataclasses import replace

from worksheet.engine.board.board import Pair
from worksheet.engine.dice import Dice
from worksheet.engine.geometry import Point
from worksheet.engine.maze.carve import Draft, from_top_left, separation
from worksheet.engine.maze.centre import route_to_clearing
from worksheet.engine.maze.difficulty import shortfall
from worksheet.engine.maze.search import link, longest_rim_route
from worksheet.engine.maze.tuning.doors import Doors
from worksheet.engine.maze.tuning.forks import Forks
from worksheet.engine.maze.tuning.growth import Growth
from worksheet.engine.maze.tuning.shorten import shortened
from worksheet.engine.spec import Level

ROUTE_TENTHS = (10, 8, 7)
"""For each attempt, how much of the level's route it keeps. A shorter route leaves more room."""
FAR_APART = 1 / 3
"""As `separation` gives it."""


def tuned(
    tree: Draft,
    level: Level | None,
    costs: Mapping[Pair, int] | None = None,
    posts: Mapping[Point, int] | None = None,
    keeps_ends: bool = False,
) -> Draft:
    """Return the first attempt that meets the level's challenge, or else the nearest.

    `costs` has those of `doors.py`, and a door that it leaves out costs nothing. `posts` is
    for boards with lanes, as `Posts` explains. S and E are the farthest rim cells, unless
    `keeps_ends` holds them where they are. A tree whose ends are close together is returned as
    it is, because another carve will be chosen.
    """
    if not (level and level.challenge) or tree.apart < FAR_APART:
        return tree
    board, challenge = tree.board, level.challenge.for_cells(len(tree.board))
    dice = Dice.from_seed(str(tree.number), "false routes")
    doors, route = Doors(tree, costs or {}, posts or {}, dice), tree.route
    attempts = []
    for tenths in ROUTE_TENTHS:
        cells = len(board) * challenge.route_percent * tenths // 1000
        route = shortened(route, cells, doors, dice)
        growth = Growth(route, doors, dice, keeps_ends, keeps_goal=bool(board.clearing))
        growth.grow(Forks(growth, board.anchors, challenge).lay(challenge.fewest_turns))
        links = link(len(board), growth.passages)
        attempt = replace(tree, passages=growth.passages, known_links=links, route=route)
        if not keeps_ends:
            attempt = _between_farthest(attempt)
        if attempt.apart < FAR_APART:
            break
        route = attempt.route
        if not (missed := shortfall(links, route, board.anchors, level.challenge)):
            return attempt
        attempts.append((missed, attempt))
    return min(attempts, key=lambda each: each[0])[1] if attempts else tree


def _between_farthest(tree: Draft) -> Draft:
    """Return the tree with its ends moved, if a false route has reached a farther rim cell."""
    board = tree.board
    if board.clearing:
        return replace(tree, route=route_to_clearing(board, tree.links))
    route = from_top_left(board, longest_rim_route(tree.links, board.rim))
    return replace(tree, route=route, apart=separation(board, route))
