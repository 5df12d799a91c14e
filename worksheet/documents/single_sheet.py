"""One sheet. Its answer is a page like its puzzle."""

from collections.abc import Sequence
from typing import Self

from worksheet.documents.contents import Contents, Section
from worksheet.errors import MazeError
from worksheet.pages import wording
from worksheet.pages.sheet import Sheet
from worksheet.pages.spreads import bare_spread, spread_out
from worksheet.puzzles.puzzle import Puzzle
from worksheet.settings.look import Look
from worksheet.settings.parsing import Values
from worksheet.trails.registry import lay_trail

ANSWERS_ON_PAGES = {"false": (False,), "true": (False, True), "only": (True,)}


class SingleSheet(Contents):
    name = "sheet"

    @classmethod
    def rebound(cls, puzzles: Sequence[Puzzle], look: Look, binding: Values) -> Self:
        if len(puzzles) > 1:
            raise MazeError("document", "This recipe holds several mazes. Leave the document out.")
        return cls([Sheet(puzzles[0], look.name or "")])

    def binding(self, look: Look) -> dict[str, str]:
        """Not its answer: a program that reprints a sheet for a pupil must not be handed one."""
        return {}

    def sections(self, look: Look, site: wording.Site) -> list[Section]:
        (sheet,) = self.sheets
        spread = spread_out([sheet], 1, look, site)[0] if look.page else bare_spread(sheet, look)
        return [Section(list(map(spread.page, ANSWERS_ON_PAGES[look.solution])), spread.figures)]

    def with_trails(self, sheets: Sequence[Sheet], look: Look) -> list[Sheet]:
        return [each._replace(trail=lay_trail(each.puzzle, look, each.name)) for each in sheets]

    def title(self, look: Look) -> str:
        return wording.title(self.sheets[0].puzzle, look)
