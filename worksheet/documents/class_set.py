"""A sheet for each pupil, and then one compact key."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from worksheet.documents.contents import Contents, Section
from worksheet.pages.key import key_pages
from worksheet.pages.page import Page
from worksheet.pages.sheet import Sheet
from worksheet.pages.spreads import spread_out
from worksheet.pages.wording import Site
from worksheet.puzzles.puzzle import Puzzle
from worksheet.settings.class_set import Rebinding
from worksheet.settings.look import Look, as_text
from worksheet.settings.parsing import Values, parse


@dataclass(frozen=True)
class ClassSet(Contents):
    per_page: int = 1
    duplex: bool = False
    name = "class-set"

    @classmethod
    def rebound(cls, puzzles: Sequence[Puzzle], look: Look, binding: Values) -> Self:
        bound = parse(Rebinding, binding)
        return cls(list(map(Sheet, puzzles)), bound.set_seed, bound.per_page, bound.duplex)

    def binding(self, look: Look) -> dict[str, str]:
        return {
            "document": self.name,
            "per_page": as_text(self.per_page),
            "duplex": as_text(self.duplex),
            "solution": look.solution,
            "set_seed": self.seed or "",
        }

    def sections(self, look: Look, site: Site) -> list[Section]:
        spreads = spread_out(self.sheets, self.per_page, look, site)
        pages = []
        for spread in spreads if look.solution != "only" else ():
            pages += [spread.page(answer=False), *[Page(*spread.size)] * self.duplex]
        sections = [Section(pages, [figure for spread in spreads for figure in spread.figures])]
        if look.solution != "false":
            sections.append(Section(key_pages(self.sheets, look, self.seed)))
        return sections

    def title(self, look: Look) -> str:
        return look.title or "Class set"
