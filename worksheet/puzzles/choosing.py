"""From settings and a seed to one maze: the surprise, the variation and the carve to keep."""

import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

from worksheet.boards.board import Board
from worksheet.dice import Dice
from worksheet.errors import MazeError
from worksheet.mazes.carving import Draft, finish, separation
from worksheet.pictures.catalogue import Picture, catalogue
from worksheet.pictures.silhouette import VARIATIONS
from worksheet.puzzles.building import carve
from worksheet.puzzles.fitting import Fit
from worksheet.puzzles.levels import LEVELS
from worksheet.puzzles.puzzle import Puzzle
from worksheet.puzzles.spec import CARVE_BITS
from worksheet.puzzles.subjects import Subject, Upload, Word
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import did_you_mean, quoted

FAR_APART = 1 / 3
SURPRISES = """
    apple bear bee boat butterfly car cat crab cupcake diplodocus dog duck elephant fish flower
    frog giraffe hen horse ice-cream ladybird leaf moon octopus owl penguin pig plane planet rabbit
    rocket snail star stegosaurus strawberry sun t-rex tractor train triceratops truck turtle ufo
    umbrella whale
""".split()  # noqa: SIM905
"""Fixed for format 1, or old seeds would give other pictures. Nothing here is out of season."""


def new_seed() -> str:
    return str(secrets.randbelow(90_000_000) + 10_000_000)


def dice_for(seed: str, purpose: str) -> Dice:
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seed).casefold())
    return Dice.from_seed(folded.strip(), purpose)


def variation_for(seed: str) -> int:
    return dice_for(seed, "variation").below(len(VARIATIONS))


def subjects_for(settings: MazeSettings, seed: str, upload: Upload | None) -> Sequence[Subject]:
    """The one subject that was asked for; or, for a surprise, all of them in the seed's order."""
    if upload or settings.style == "tone":
        return [(upload or Upload(None, None)).subject(settings.style)]
    if settings.word is not None:
        return [Word.of(settings.word)]
    if settings.picture != "random":
        return [find_picture(settings.picture)]
    return [catalogue()[name] for name in dice_for(seed, "picture").shuffled(SURPRISES)]


def find_picture(name: str) -> Picture:
    if name not in catalogue():
        advice = did_you_mean(name, catalogue()) or " Choose one from the picture list."
        raise MazeError("picture", f"There is no picture {quoted(name)}.{advice}")
    return catalogue()[name]


def choose(settings: MazeSettings, fitted: Fit, seed: str) -> Puzzle:
    level = LEVELS.get(settings.level or 0)
    board, drafts = _far_apart(fitted, dice_for(seed, "carve"), level.candidates if level else 1)
    kept = drafts[0]
    if level:
        median = median_low(tree.decisions for tree in drafts)
        aim = min(max(median, level.fewest), level.most)
        kept = min(drafts, key=lambda tree: abs(tree.decisions - aim))
    spec = replace(fitted.spec, carve=kept.number)
    maze = finish(board, kept, spec.loops)
    return Puzzle(spec, fitted.subject, maze, seed, settings.level, fitted.warnings)


def _far_apart(fitted: Fit, dice: Dice, wanted: int) -> tuple[Board, list[Draft]]:
    """So many carves whose S and E are far apart on paper. If there is none, the best one."""
    spec = fitted.spec
    ends_are_fixed = spec.ends == "corners" or spec.style == "hidden"
    good: list[Draft] = []
    best: tuple[float, Draft] | None = None
    for _ in range(2 * wanted + (14 if len(fitted.board) < 8000 else 4)):
        board, tree = carve(spec, fitted.board, dice.below(1 << CARVE_BITS))
        apart = 1 if ends_are_fixed else separation(board, tree.route)
        if best is None or apart > best[0]:
            best = (apart, tree)
        if apart >= FAR_APART:
            good.append(tree)
        if len(good) == wanted:
            break
    assert best
    return board, good or [best[1]]
