"""Makes a simpler sheet, with larger text, for large print or for less than a whole page.

It judges by `engine/paper`, so no change to the real page can change what a seed gives.
"""

from collections.abc import Sequence
from dataclasses import replace

from worksheet.base.errors import MazeError, TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.engine.paper.rooms import PageSetup
from worksheet.engine.subjects.subject import Subject
from worksheet.engine.topic_builder import ENLARGEMENTS, PLANNED_PAGE, least_points
from worksheet.formats.choose.destination import Maker
from worksheet.formats.choose.request import Request
from worksheet.formats.puzzle import Puzzle

LARGE_POINTS = 18.05
INSTRUCTION_MM = {False: (240, 5.5), True: (360, 8)}
"""The length of a long instruction and the height of its lines, without and with large print."""
MOST_PICTURES = 10
ROOMIEST = "rectangle"
PLAIN_INSTEAD = Phrase("The picture has no room for such large stones, so a rectangle is used.")


def enlargement(age: int, page: PageSetup) -> int:
    """Return how large the text must be planned, in per cent, to print large enough here."""
    length, line = INSTRUCTION_MM[page.large_print]
    scale = max(
        min(width / PLANNED_PAGE[0], (height - length // width * line) / PLANNED_PAGE[1])
        for width, height in page.rooms()
    )
    needed = 100 * max(1, LARGE_POINTS / least_points(age) if page.large_print else 1)
    return next((each for each in ENLARGEMENTS if each * scale >= needed), ENLARGEMENTS[-1])


def enlarged_for(
    page: PageSetup, request: Request, subjects: Sequence[Subject], make: Maker
) -> Puzzle:
    """Return the topic's sheet for this page. Stones give up their picture before their size."""
    topic = request.spec(subjects[0]).topic
    assert topic
    if (enlarged := enlargement(topic.age, page)) > ENLARGEMENTS[0]:
        try:
            return _with_room(replace(request, enlarged=enlarged), subjects, make, MOST_PICTURES)
        except TooLargeError:
            raise
        except MazeError:
            # The usual sheet may have room to spare. If it has not, the real page refuses it.
            pass
    return _with_room(request, subjects, make, len(subjects))


def _with_room(request: Request, subjects: Sequence[Subject], make: Maker, most: int) -> Puzzle:
    """Return the sheet in one of so many of the pictures, or else in a rectangle."""
    try:
        return make(request, subjects[:most], 0)
    except MazeError as error:
        if error.field != subjects[0].source:
            raise
    puzzle = make(request, [request.drawn(ROOMIEST)], 0)
    is_other = puzzle.subject.called not in (each.called for each in subjects)
    settings = request.settings
    is_chosen = settings.picture != "random" or settings.pictures or subjects[0].source == "image"
    return puzzle.warned(PLAIN_INSTEAD) if is_other and is_chosen else puzzle
