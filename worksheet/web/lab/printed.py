"""Which printed sheets a lesson can use, and the same board carved by another generator."""

from dataclasses import replace

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.spec import Spec
from worksheet.formats.code_layouts import kind_key
from worksheet.formats.codes import decode, encode
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.registry import FORMATS, builder_for
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import parse

WHICH_SHEETS = Phrase(
    "This sheet cannot be used in a lesson. Use a maze in the shape of one of our pictures, made "
    "of squares, with no bridges and no goal in the middle. To make one, choose Squares under "
    "“Made of”."
)


def playable_spec(code: str) -> Spec:
    """Return the code's spec, if its maze is a plain lattice of cells."""
    spec = decode(code)
    if kind_key(spec)[1] != "cells" or spec.ends == "centre":
        raise MazeError("code", WHICH_SHEETS)
    return spec


def refuse_unless_a_picture(code: str) -> None:
    """Refuse a code that needs its word or its file, since the pages' addresses hold neither."""
    if playable_spec(code).source != "picture":
        raise MazeError("code", WHICH_SHEETS)


def code_carved_by(algorithm: str, puzzle: Puzzle) -> str:
    """Return the code of the maze that this generator makes from the puzzle's board and number."""
    parse(MazeSettings, {"algorithm": algorithm, "lattice": puzzle.spec.lattice}).check()
    spec = replace(puzzle.spec, algorithm=algorithm)
    tree = builder_for(spec).carve(spec, puzzle.maze.board)
    return encode(replace(spec, maze_check=FORMATS[spec.format].code.maze_check(tree)))
