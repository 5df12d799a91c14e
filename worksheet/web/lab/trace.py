"""Every move that a generator made on its way to a printed maze."""

from pydantic import BaseModel, Field

from worksheet.base.errors import TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.documents.json_models import MazeDescription
from worksheet.documents.layout.wording import Site
from worksheet.engine.dice import Dice
from worksheet.engine.maze.generators import GENERATORS
from worksheet.engine.maze.moves import CARVE, Moves
from worksheet.formats.puzzle import Puzzle
from worksheet.settings.look import Look
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import Values, refuse_unknown
from worksheet.web.lab.board_json import BoardLayout, lay_out
from worksheet.web.lab.lesson_maze import lesson_sheet
from worksheet.web.lab.settings import MOST_MOVES

CLOSE = "close"


class TracedMove(BaseModel):
    kind: str = Field(description="carve opens a passage between two cells, and close shuts one.")
    cells: list[int]
    entering: list[int] = Field(description="Cells that the generator takes in hand.")
    leaving: list[int] = Field(description="Cells that it lets go. Apply these first.")


class Trace(BaseModel):
    maze: MazeDescription
    board: BoardLayout
    moves: list[TracedMove]


def make_trace(values: Values, site: Site) -> Trace:
    refuse_unknown(values, MazeSettings, Look)
    sheet = lesson_sheet(values, site)
    puzzle = sheet.puzzle
    if (count := puzzle.maze.moves + len(puzzle.maze.loops)) > MOST_MOVES:
        advice = Phrase(
            "{generator} takes {moves} moves here, and {most} is the most that can be played back. "
            "Choose fewer squares or another generator."
        ).given(generator=puzzle.spec.algorithm, moves=count, most=MOST_MOVES)
        raise TooLargeError("grid" if puzzle.seed else "code", advice)
    moves = [
        TracedMove(kind=kind, cells=list(cells), entering=list(entering), leaving=list(leaving))
        for kind, cells, entering, leaving in _moves(puzzle)
    ]
    return Trace(maze=sheet.describe_maze(), board=lay_out(puzzle.maze), moves=moves)


def _moves(puzzle: Puzzle) -> Moves:
    maze, spec = puzzle.maze, puzzle.spec
    carved = set()
    for move in GENERATORS[spec.algorithm](maze.board.graph, Dice(spec.carve)):
        kind, cells, _, _ = move
        if kind == CARVE:
            carved.add((min(cells), max(cells)))
        yield move
    # Later formats move some walls afterwards, so that the maze suits its level.
    tree = set(maze.passages) - set(maze.loops)
    for closed, opened in zip(sorted(carved - tree), sorted(tree - carved), strict=True):
        yield CLOSE, closed, (), ()
        yield CARVE, opened, (), ()
    for passage in maze.loops:
        yield CARVE, passage, (), ()
