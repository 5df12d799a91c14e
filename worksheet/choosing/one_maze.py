"""From settings to one puzzle: its subject, its size, and then the carve to keep."""

from dataclasses import replace

from worksheet.choosing.request import Request
from worksheet.choosing.seeds import dice_for, new_seed
from worksheet.choosing.size import Sized, find_size
from worksheet.formats.registry import format_for
from worksheet.kinds.registry import kind_of
from worksheet.mazes.carving import Draft
from worksheet.puzzles.deadline import Deadline
from worksheet.puzzles.puzzle import Puzzle
from worksheet.puzzles.work import refuse_too_much
from worksheet.settings.maze import MazeSettings
from worksheet.subjects.uploaded import Upload


def new_puzzle(settings: MazeSettings, upload: Upload | None = None) -> Puzzle:
    """`upload` stands in for an image that was read earlier."""
    request = Request(settings, format_for(settings), (settings.seed or new_seed()).strip())
    subjects = request.subjects(upload)
    refuse_too_much("grid", [request.effort(subjects[0])])
    return choose_carve(request, find_size(request, subjects, Deadline("grid")), request.seed)


def choose_carve(request: Request, sized: Sized, seed: str) -> Puzzle:
    kind = kind_of(sized.spec)

    def carve(number: int) -> Draft:
        return kind.carve(replace(sized.spec, carve=number), sized.board)

    tree = request.rules.choose(carve, dice_for(seed, "carve"), request.level, len(sized.board))
    spec = replace(sized.spec, carve=tree.number)
    maze = kind.finish(spec, tree)
    return Puzzle(spec, sized.subject, maze, seed, request.settings.level, sized.warnings)
