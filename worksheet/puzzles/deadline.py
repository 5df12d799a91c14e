"""A backstop for what the estimate of work cannot know, such as words that fit no grid."""

import time

from worksheet.errors import TooLargeError

BACKSTOP_SECONDS = 14


class Deadline:
    """Counts this thread's own processor time, so that a busy server does not trip it."""

    def __init__(self, field: str) -> None:
        self._field = field
        self._end = time.thread_time() + BACKSTOP_SECONDS

    def check(self) -> None:
        if time.thread_time() > self._end:
            raise TooLargeError(self._field, "That takes too long. Ask for fewer or simpler mazes.")
