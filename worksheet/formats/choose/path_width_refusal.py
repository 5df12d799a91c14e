"""The refusal of a path width that no maze has on its page, with a width that would work."""

import math
from collections.abc import Sequence

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, sentences
from worksheet.engine.subjects.subject import Subject

NARROWEST_MM = 3
# Translators: {subject} is "This word", "This picture" or "The {picture}".
TOO_NARROW = Phrase("{subject} has no maze with paths of {width} mm on this page.")
NONE_SO_WIDE = Phrase("None of these pictures has a maze with paths of {width} mm on this page.")
ASK_FOR = Phrase("Ask for {width} mm or less.")
LEAVE_OUT = Phrase("Leave the path width out.")


class PathWidthError(MazeError):
    def __init__(self, subjects: Sequence[Subject], asked_mm: float, widest_mm: float) -> None:
        # Another seed has another route, so the advice leaves something in hand.
        advised = math.floor(widest_mm * 0.9 * 2) / 2
        self.advised_mm = advised if advised >= NARROWEST_MM else None
        fault = NONE_SO_WIDE if subjects[1:] else TOO_NARROW
        message = sentences(
            fault.given(subject=subjects[0].called, width=float(asked_mm)),
            ASK_FOR.given(width=advised) if self.advised_mm else LEAVE_OUT,
        )
        super().__init__("path_mm", message)
