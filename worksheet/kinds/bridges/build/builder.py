"""Squares with crossings, in a built-in picture or an upload."""

from dataclasses import replace

from worksheet.engine.board.board import Board
from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import Draft, finish, with_ends
from worksheet.engine.maze.centre import entered_from
from worksheet.engine.maze.maze import Maze
from worksheet.engine.maze.search import longest_rim_route
from worksheet.engine.maze.tuning.tuner import tuned
from worksheet.engine.maze.verify import BrokenMazeError
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.subject import Subject
from worksheet.kinds.artwork.build.centre import CentreArtworkBuilder
from worksheet.kinds.bridges.build.decoys import with_decoys
from worksheet.kinds.bridges.build.layers import crossings_on_route, layered, settled
from worksheet.kinds.bridges.build.weave import Opposites, crossable, weave
from worksheet.kinds.lattice.build.builder import USUAL_GRID
from worksheet.kinds.lattice.build.centre import CentreLatticeBuilder

ON_ROUTE, ON_AN_EASY_ROUTE, FIRST_HARD_LEVEL = 3, 1, 4
"""The fewest crossings that the route uses."""
TRIALS, PASSES = 12, 3
"""A board is accepted if so many of its first carves have those crossings."""
COST = 2
"""So many times over its cells count towards the limits on a request, as they are slow to draw."""


class BridgesBuilder(CentreLatticeBuilder):
    folder = "bridges"

    def cells(self, spec: Spec, subject: Subject) -> float:
        return COST * super().cells(spec, subject)

    def board(self, spec: Spec, subject: Subject) -> Board | None:
        if not (board := super().board(spec, subject)):
            return None
        key = (BridgesBuilder, board, spec.ends, _wanted(spec))
        return subject.remembered(key, lambda: board if _has_room(spec, board) else None)

    def carve(self, spec: Spec, board: Board) -> Draft:
        """Return the tuned tree, unless tuning took too many crossings off its route."""
        opposites, dice = crossable(board), Dice.from_seed(str(spec.carve), "bridges")
        first = _woven(spec, board, opposites)
        if board.clearing:
            board = entered_from(board, first.route[-2])
        is_unfit = crossings_on_route(first) < _wanted(spec)
        tree = first if is_unfit else tuned(first, spec.level, keeps_ends=spec.ends == "corners")
        if tree is not first:
            tree = settled(tree, board, dice)
            if crossings_on_route(tree) >= _wanted(spec):
                return settled(_with_decoys(spec, tree, opposites, dice), board, dice)
        return replace(settled(first, board, dice), is_unfit=is_unfit)

    def finish(self, spec: Spec, tree: Draft) -> Maze:
        if any(len(tree.links[cell]) != 2 for pair in tree.board.crossings for cell in pair):
            raise BrokenMazeError("a path ends or forks at a crossing")
        return finish(tree, spec.loops)


class ArtworkBridgesBuilder(BridgesBuilder, CentreArtworkBuilder):
    pass


def _wanted(spec: Spec) -> int:
    is_hard = spec.level.number >= FIRST_HARD_LEVEL if spec.level else spec.grid >= USUAL_GRID
    return ON_ROUTE if is_hard else ON_AN_EASY_ROUTE


def _with_decoys(spec: Spec, tree: Draft, opposites: Opposites, dice: Dice) -> Draft:
    """Return the tree as it was if decoys would put two rim cells farther apart than its ends."""
    decoyed = with_decoys(tree, opposites, dice)
    if spec.ends != "farthest":
        return decoyed
    longest = longest_rim_route(decoyed.links, tree.board.rim)
    return decoyed if len(longest) == len(tree.route) else tree


def _woven(spec: Spec, board: Board, opposites: Opposites) -> Draft:
    both, passages = layered(board, weave(board, opposites, Dice(spec.carve)))
    return with_ends(both, spec.carve, passages, 1 + 2 * len(passages), spec.ends)


def _has_room(spec: Spec, board: Board) -> bool:
    passes, opposites = 0, crossable(board)
    for number in range(TRIALS):
        tree = _woven(replace(spec, carve=number), board, opposites)
        if crossings_on_route(tree) >= _wanted(spec):
            passes += 1
        if passes == PASSES:
            return True
    return False
