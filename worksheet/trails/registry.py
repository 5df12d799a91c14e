"""Every kind of trail, and the one way in."""

from collections.abc import Callable

import regex

from worksheet.dice import Dice
from worksheet.errors import MazeError
from worksheet.puzzles.puzzle import Puzzle
from worksheet.settings.fields import one_line
from worksheet.settings.look import Look
from worksheet.settings.parsing import Values, is_blank
from worksheet.trails.alphabet import alphabet
from worksheet.trails.count import count
from worksheet.trails.course import Course
from worksheet.trails.quiz import quiz
from worksheet.trails.spell import THE_PICTURE, YOUR_NAME, spell
from worksheet.trails.sums import sums
from worksheet.trails.trail import Trail

TRAILS: dict[str, Callable[[Course, str, Dice], Trail]] = {
    "spell": spell,
    "alphabet": alphabet,
    "count": count,
    "sums": sums,
    "quiz": quiz,
}


def lay_trail(puzzle: Puzzle, look: Look, name: str = "", turn: int | None = None) -> Trail | None:
    """`turn` is the sheet's place in a set, whose list of words is dealt round."""
    if not look.trail:
        if look.trail_text:
            raise MazeError("trail", f"Choose the trail for this text: {', '.join(TRAILS)}.")
        return None
    if puzzle.maze.loops:
        raise MazeError("trail", "A trail needs a maze with only one way through. Leave out loops.")
    # The dice ignore the text, so that typing it again another way gives the same sheet.
    course, dice = Course(puzzle.maze), Dice.from_seed(puzzle.code, look.trail)
    text = look.trail_text or ""
    if look.trail != "spell":
        return TRAILS[look.trail](course, text if look.trail == "quiz" else one_line(text), dice)
    if turn is not None and (
        words := [each for each in regex.split("[,;\n]", text) if each.strip()]
    ):
        text = words[turn % len(words)]
    if not text and name:
        return spell(course, name, dice, YOUR_NAME)
    if not text and puzzle.code_is_enough:
        return spell(course, puzzle.subject.spelt(look.lang), dice, THE_PICTURE)
    return spell(course, one_line(text) or puzzle.subject.spelt(look.lang), dice)


def split_foot(values: Values) -> Values:
    """The foot of a sheet with a trail reads like "cat-… · sums x7", and may be typed whole."""
    foot = regex.fullmatch(
        rf"(?is)(.*\w)[\s·.,]+({'|'.join(TRAILS)})(?!\p{{L}})\s*(.*)", str(values.get("code"))[:300]
    )
    if not foot:
        return values
    printed = {"trail": foot[2], "trail_text": foot[3]}
    given = {name: values[name] for name in printed if not is_blank(values.get(name))}
    return {**values, "code": foot[1], **printed, **given}
