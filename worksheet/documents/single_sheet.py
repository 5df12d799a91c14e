"""One sheet, with further pages if its quiz is long. Its answer is a page like its puzzle."""

from collections.abc import Sequence
from typing import Self

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, counted
from worksheet.documents.document import Contents, Section
from worksheet.documents.layout import wording
from worksheet.documents.layout.placed import Placed
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.layout.spreads import bare_spread, best_way_up
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.registry import FIRST
from worksheet.render.page import Duplex
from worksheet.settings.look import Look
from worksheet.settings.parsing import Values

ANSWERS_ON_PAGES = {"false": (False,), "true": (False, True), "only": (True,)}
NO_QUESTIONS = Phrase("The picture is of the maze alone, so it does not have the questions.")
CONTINUED = counted(
    "This sheet takes {count} page. The preview and the JSON have only the first.",
    "This sheet takes {count} pages. The preview and the JSON have only the first.",
)


class SingleSheet(Contents):
    name = "sheet"

    @classmethod
    def reprinted(cls, puzzles: Sequence[Puzzle], look: Look, reprint_settings: Values) -> Self:
        if puzzles[1:] and not all(each.spec.topic for each in puzzles):
            advice = Phrase("This recipe holds several mazes. Leave the document out.")
            raise MazeError("document", advice)
        return cls([Sheet(each, look.name or "") for each in puzzles])

    def reprint_settings(self, look: Look) -> dict[str, str]:
        """Return the settings for a reprint.

        Format 1 keeps no answer in them, since a released program may hand the reprint straight to
        a pupil.
        """
        is_first = self.sheets[0].puzzle.spec.format == FIRST.number
        answer = {} if is_first or look.solution == "false" else {"solution": look.solution}
        return answer | ({"document": self.name} if self.sheets[1:] else {})

    def sections(self, look: Look, site: wording.Site) -> list[Section]:
        spreads = [
            best_way_up([each], 1, look, site) if look.page else bare_spread(each, look)
            for each in self.sheets
        ]
        pages = [
            each.page(answer) for answer in ANSWERS_ON_PAGES[look.solution] for each in spreads
        ]
        pairs = zip(spreads, self.sheets, strict=True)
        return [Section(pages, [Placed.kept(each.figures[0], s.puzzle) for each, s in pairs])]

    def cautions(self, look: Look) -> list[Phrase]:
        if self.sheets[1:]:
            return [CONTINUED.given(count=len(self.sheets))]
        trail = self.sheets[0].trail
        return [NO_QUESTIONS] if trail and trail.questions and not look.page else []

    def printed_sides(self, look: Look) -> Duplex | None:
        """Return one-sided printing if there is an answer, to keep it off its puzzle's back."""
        return "Simplex" if look.solution == "true" else None

    def title(self, look: Look) -> str:
        return wording.title(self.sheets[0].puzzle, look)
