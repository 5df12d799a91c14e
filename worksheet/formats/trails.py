"""Lists every kind of trail, and lays the one that a look asks for."""

from dataclasses import replace

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.dice import Dice
from worksheet.engine.text.typed import one_line
from worksheet.engine.trails.alphabet import alphabet
from worksheet.engine.trails.count import count
from worksheet.engine.trails.forks import Course
from worksheet.engine.trails.language_tags import untagged
from worksheet.engine.trails.quiz import quiz
from worksheet.engine.trails.spell import THE_PICTURE, YOUR_NAME, spell
from worksheet.engine.trails.sums import sums
from worksheet.engine.trails.trail import Trail
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.registry import FORMATS
from worksheet.settings.fields import PLAIN_COMMAS
from worksheet.settings.look import Look
from worksheet.settings.quiz import read_quiz
from worksheet.settings.word_list import read_words

TRAILS = ("spell", "alphabet", "count", "sums", "quiz")
TAKE_TURNS = ("spell", "quiz")
"""The trails whose words or questions a set shares out."""
_FROM_A_LINE = {"alphabet": alphabet, "count": count, "sums": sums}


def lay_trail(puzzle: Puzzle, look: Look, name: str = "", turn: int | None = None) -> Trail | None:
    """Return the look's trail on this maze.

    `turn` says which of a set's words or questions it gets.
    """
    if not look.trail:
        if look.trail_text:
            advice = Phrase("Choose the trail for this text: {trails}.")
            raise MazeError("trail", advice.given(trails=list(TRAILS)))
        return None
    if puzzle.maze.loops:
        advice = Phrase("A trail needs a maze with only one way through. Leave out loops.")
        raise MazeError("trail", advice)
    # The dice ignore the text, so that typing it again another way gives the same sheet.
    course, dice = Course(puzzle.maze), Dice.from_seed(puzzle.code, look.trail)
    text = look.trail_text or ""
    if look.trail == "quiz":
        picture_order = FORMATS[puzzle.spec.format].order_cards
        return quiz(course, read_quiz(text), dice, picture_order, turn or 0)
    text, language = untagged(text)
    language = language or look.lang
    printed = "" if language == look.lang == "en" else language
    if look.trail != "spell":
        trail = _FROM_A_LINE[look.trail](
            course, one_line(text).translate(PLAIN_COMMAS), dice, language
        )
        return replace(trail, language=printed) if look.trail == "alphabet" else trail
    words = read_words(text)
    text = words[turn % len(words)] if words and turn is not None else " ".join(words)
    if not text and name:
        return spell(course, name, dice, language, YOUR_NAME)
    if not text and puzzle.code_is_enough:
        trail = spell(course, puzzle.subject.spelt(language), dice, language, THE_PICTURE)
        return replace(trail, language=printed)
    return spell(course, text or puzzle.subject.spelt(language), dice, language)
