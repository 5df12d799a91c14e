"""The way in: settings to puzzles."""

from dataclasses import replace

from worksheet.puzzles.choosing import choose, new_seed, subjects_for, variation_for
from worksheet.puzzles.deadline import Deadline
from worksheet.puzzles.fitting import fit
from worksheet.puzzles.puzzle import Puzzle
from worksheet.puzzles.subjects import Upload
from worksheet.puzzles.work import Order, refuse_too_much
from worksheet.settings.maze import MazeSettings


def read_upload(settings: MazeSettings) -> Upload | None:
    return None if settings.image is None else Upload.read(settings.image)


def new_puzzle(settings: MazeSettings, upload: Upload | None = None) -> Puzzle:
    """`upload` stands in for an image that was read earlier."""
    seed = (settings.seed or new_seed()).strip()
    upload = upload or read_upload(settings)
    subjects = subjects_for(settings, seed, upload)
    refuse_too_much("grid", [Order.to_choose(settings, subjects[0])])
    puzzle = choose(settings, fit(settings, subjects, variation_for(seed), Deadline("grid")), seed)
    if upload and settings.style != "tone":
        return replace(puzzle, warnings=upload.warnings + puzzle.warnings)
    return puzzle
