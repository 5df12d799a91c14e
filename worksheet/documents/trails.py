"""Gives each sheet its trail, and sees that nothing the teacher gave is left out in silence.

A new document that would lack something is refused. One that must keep its mazes is printed,
and says what it lacks.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, counted, sentences
from worksheet.base.work import each_of
from worksheet.documents.document import Contents, Section
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.layout.wording import Site
from worksheet.documents.single_sheet import SingleSheet
from worksheet.documents.wider_paths import for_wider_paths
from worksheet.engine.trails.language_tags import untagged
from worksheet.engine.trails.quiz import quiz_too_long
from worksheet.engine.trails.trail import NoRoomError, Trail
from worksheet.formats.trails import lay_trail
from worksheet.settings.look import Look
from worksheet.settings.quiz import read_quiz
from worksheet.settings.word_list import read_words

MOST_NUMBERED = 20
TOO_TIGHT = Phrase("These paths are too narrow for this trail's lettering.")
TOO_TIGHT_IN_LARGE_PRINT = Phrase(
    "These paths are too narrow for this trail's lettering in large print."
)
NEW_SEED = Phrase("Without this seed, the maze would be chosen to suit the trail.")
NO_FORK = Phrase("This maze has no fork for a question. Choose another trail, or make a new maze.")
ROOM_FOR = counted(
    "This maze has room for {count} letter. Change the text, or make a new maze.",
    "This maze has room for {count} letters. Change the text, or make a new maze.",
)
NEEDS = counted(
    "This maze needs {count} number. Count down from a higher one, or make a new maze.",
    "This maze needs {count} numbers. Count down from a higher one, or make a new maze.",
)
SHARED_OUT = Phrase(
    "The quiz has more questions than one maze has forks, so it is shared out: "
    "each maze asks some of them."
)
UNASKED = counted(
    "Question {numbers} of your quiz is on no sheet.",
    "Questions {numbers} of your quiz are on no sheet.",
)
UNSPELT = counted(
    "Word {numbers} of your list is on no sheet.", "Words {numbers} of your list are on no sheet."
)


def laid_out_with_trails(
    contents: Contents, look: Look, site: Site
) -> tuple[Contents, list[Section]]:
    contents = replace(contents, sheets=_with_trails(contents, look))
    _refuse_long_quiz(contents)
    sections = contents.sections(look, site)
    # Each round takes the trail from at least one sheet, which may turn its page the other way.
    while any(tight := [each.measures.lacks_room_for_trail for each in sections[0].placed]):
        sheets = [
            each.without_trail(_too_tight(contents, each, look)) if is_tight else each
            for each, is_tight in zip(contents.sheets, tight, strict=True)
        ]
        contents = replace(contents, sheets=sheets)
        sections = contents.sections(look, site)
    _refuse_losses(contents)
    return contents, sections


def _too_tight(contents: Contents, sheet: Sheet, look: Look) -> Phrase:
    fault = TOO_TIGHT_IN_LARGE_PRINT if sheet.own(look).large_print else TOO_TIGHT
    return sentences(fault, *for_wider_paths(contents, sheet, look))


def _with_trails(contents: Contents, look: Look) -> list[Sheet]:
    if not any(each.own(look).trail or each.own(look).trail_text for each in contents.sheets):
        return list(contents.sheets)
    trails = each_of(partial(_trail_or_refusal, look), contents.sheets)
    errors = [each for each in trails if isinstance(each, MazeError)]
    sheets = [
        sheet.without_trail(_reason(own, contents))
        if isinstance(own, MazeError)
        else sheet._replace(trail=own)
        for sheet, own in zip(contents.sheets, trails, strict=True)
    ]
    may_go_without = contents.made_from == "copy" and errors and isinstance(errors[0], NoRoomError)
    if len(errors) == len(sheets) and not may_go_without:
        raise errors[0]
    return sheets


def _trail_or_refusal(look: Look, sheet: Sheet) -> Trail | MazeError | None:
    name = sheet.spelt_name or sheet.name
    try:
        return lay_trail(sheet.puzzle.opened(), sheet.own(look), name, sheet.turn)
    except MazeError as error:
        return error


def _reason(error: MazeError, contents: Contents) -> Phrase:
    """Return why a sheet lacks its trail. A reprint's maze cannot change, so its advice differs."""
    if not (contents.made_from == "copy" and isinstance(error, NoRoomError)):
        return error.message
    if not error.room:
        return NO_FORK
    return (ROOM_FOR if error.room > 0 else NEEDS).given(count=abs(error.room))


def _refuse_long_quiz(contents: Contents) -> None:
    is_new, trail = contents.made_from == "new", contents.sheets[0].trail
    if is_new and isinstance(contents, SingleSheet) and trail and trail.left_over:
        raise quiz_too_long(trail)


def _refuse_losses(contents: Contents) -> None:
    lacking = [each for each in contents.sheets if each.no_trail_because]
    if not (reason := lacking[0].no_trail_because if lacking else None):
        return
    if contents.made_from == "new":
        rows = [each.row for each in lacking if each.no_trail_because == reason]
        raise MazeError("trail", contents.about(rows, reason))
    # No such document was ever printed, so there is no maze to keep.
    if contents.made_from == "seed" and len(lacking) == len(contents.sheets):
        raise MazeError("trail", sentences(reason, NEW_SEED))


def not_on_paper(contents: Contents, look: Look) -> list[Phrase]:
    """Return warnings about questions and words that no sheet has, or that only some have."""
    trails = [each.trail for each in contents.sheets if each.trail]
    is_single = isinstance(contents, SingleSheet)
    if any(each.left_over for each in trails):
        asked = [card for each in trails for card in each.cards]
        unasked = _missing(UNASKED, read_quiz(look.trail_text or ""), asked, contents)
        return [quiz_too_long(trails[0]).message if is_single else SHARED_OUT, *unasked]
    if look.trail == "spell" and not is_single:
        words = read_words(untagged(look.trail_text or "")[0])
        return _missing(UNSPELT, words, [each.answer for each in trails], contents)
    return []


def _missing(
    warning: Phrase, given: Sequence[object], printed: Sequence[object], contents: Contents
) -> list[Phrase]:
    """Return a warning about the items that were not printed.

    It gives their numbers and never their text, since a warning travels in a header.
    """
    numbers = [str(number) for number, each in enumerate(given, 1) if each not in printed]
    if not (numbers and contents.is_whole):
        return []
    listed = numbers if len(numbers) <= MOST_NUMBERED else [*numbers[:MOST_NUMBERED], "…"]
    return [warning.given(numbers=listed, count=len(numbers))]
