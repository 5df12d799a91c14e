"""A backstop for what the limits cannot know, such as words that fit no grid."""

from worksheet.base.errors import TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.base.work import current_work

BASE_SECONDS, SECONDS_A_SHEET, MOST_SECONDS = 14, 1, 50


class Deadline:
    """Counts the work's own processor time, so that a busy server does not trip it."""

    def __init__(self, field: str, sheets: int = 0) -> None:
        self._field, self._work = field, current_work()
        seconds = min(MOST_SECONDS, BASE_SECONDS + SECONDS_A_SHEET * sheets)
        self._end = self._work.processor_time() + seconds

    def check(self) -> None:
        """Raise an error if the time is up, or if nobody is waiting any more."""
        self._work.check()
        if self._work.processor_time() > self._end:
            raise TooLargeError(
                self._field, Phrase("That takes too long. Ask for fewer or simpler mazes.")
            )
