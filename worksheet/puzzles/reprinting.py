"""The same mazes again, from a code or a recipe."""

from collections.abc import Hashable

from worksheet.boards.board import Board
from worksheet.errors import MazeError
from worksheet.mazes.carving import finish
from worksheet.pictures.catalogue import catalogue
from worksheet.puzzles.building import board_for, carve
from worksheet.puzzles.codes import decode, fingerprint
from worksheet.puzzles.deadline import Deadline
from worksheet.puzzles.puzzle import Puzzle
from worksheet.puzzles.recipes import read_recipe
from worksheet.puzzles.spec import Spec
from worksheet.puzzles.subjects import Subject, Tones, Upload, Word
from worksheet.puzzles.work import Order, refuse_too_much
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import parse


def reprint(settings: MazeSettings) -> list[Puzzle]:
    """One maze for a code; a recipe may hold a whole class set."""
    field = "code" if settings.code else "recipe"
    for name in ("seed", "level"):
        if settings.given(name):
            raise MazeError(name, f"The {field} already fixes the maze. Leave the {name} out.")
    mazes = read_recipe(settings.recipe) if settings.recipe else []
    specs = [spec for spec, _ in mazes] or [decode(settings.code or "")]
    for spec in specs:
        _refuse_unmade(spec, field)
        _refuse_conflicts(spec, settings, field)
    mazes = mazes or [(specs[0], _subject(specs[0], settings))]
    orders = [Order.to_rebuild(spec, subject) for spec, subject in mazes]
    refuse_too_much(field, orders)
    deadline = Deadline(field)
    boards: dict[Hashable, Board] = {}
    puzzles = []
    for (spec, subject), order in zip(mazes, orders, strict=True):
        deadline.check()
        if order.board not in boards:
            boards[order.board] = _board(spec, subject, field)
        maze = finish(*carve(spec, boards[order.board], spec.carve), spec.loops)
        puzzles.append(Puzzle(spec, subject, maze))
    return puzzles


def _refuse_unmade(spec: Spec, field: str) -> None:
    """One mistyped code in a thousand passes its check, so its settings are checked too."""
    try:
        parse(
            MazeSettings, spec.settings() | {"lattice": spec.lattice, "loops": spec.loops}
        ).check()
    except MazeError:
        raise _unmade(field) from None
    if (spec.picture == "rectangle") != bool(spec.rows):
        raise _unmade(field)
    if spec.style == "tone" and spec.source != "image":
        raise _unmade(field)


def _refuse_conflicts(spec: Spec, settings: MazeSettings, field: str) -> None:
    for name in sorted(settings.model_fields_set):
        value = getattr(settings, name)
        if name in ("word", "image"):
            agrees = spec.source == name and field == "code"
        else:
            agrees = value == "random" or value == getattr(spec, name, value)
        if not agrees:
            raise MazeError(name, f"The {field} already fixes the {name}. Leave the {name} out.")


def _subject(spec: Spec, settings: MazeSettings) -> Subject:
    if spec.source == "picture":
        return catalogue()[spec.picture]
    if spec.source == "word":
        if not (typed := settings.word):
            raise MazeError("word", "This code is for a word maze. Give the word too.")
        for spelling in (typed, typed.title(), typed.upper(), typed.lower()):
            if fingerprint(spelling.encode()) == spec.fingerprint:
                return Word.of(spelling)
        raise MazeError("word", "This code is for another word. Type it as the maze spells it.")
    if settings.image is None:
        raise MazeError("image", "This code is for an uploaded picture. Give the same file too.")
    upload = Upload.read(settings.image)
    subject = (
        upload.tones.at_grid(spec.grid) if upload.tones and spec.style == "tone" else upload.traced
    )
    if subject is None or fingerprint(subject.payload) != spec.fingerprint:
        raise MazeError("image", "This code is for another file. Use the same file, or the PDF.")
    return subject


def _board(spec: Spec, subject: Subject, field: str) -> Board:
    wrong_size = isinstance(subject, Tones) and max(subject.image.size) != spec.grid
    if wrong_size or not (board := board_for(spec, subject)):
        raise _unmade(field)
    return board


def _unmade(field: str) -> MazeError:
    return MazeError(field, f"No maze has this {field}. Check it against the foot of the sheet.")
