"""A sheet for each pupil, and then one compact key."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from worksheet.base.i18n import Phrase, counted
from worksheet.documents.document import Section
from worksheet.documents.layout import paper
from worksheet.documents.layout.answer_key import Key, key_pages
from worksheet.documents.layout.placed import with_drawings
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.layout.spreads import spread_out
from worksheet.documents.layout.wording import Site
from worksheet.documents.many_sheets import ManySheets, Naming, sheets_of
from worksheet.formats.puzzle import Puzzle
from worksheet.render.page import Duplex, Page
from worksheet.settings.class_set import ReprintSettings
from worksheet.settings.look import Look, as_text
from worksheet.settings.parsing import Values, parse

TITLE, ANSWER_KEY, UNNAMED = Phrase("Class set"), Phrase("Answer key"), Phrase("Sheet {number}")


@dataclass(frozen=True)
class ClassSet(ManySheets):
    per_page: int = 1
    duplex: bool = False
    name = "class-set"
    naming = Naming(
        Phrase("Row {numbers}: {warning}"),
        Phrase("Rows {numbers}: {warning}"),
        counted(
            "Rows {numbers} and {count} more: {warning}",
            "Rows {numbers} and {count} more: {warning}",
        ),
    )

    @classmethod
    def reprinted(cls, puzzles: Sequence[Puzzle], look: Look, reprint_settings: Values) -> Self:
        kept = parse(ReprintSettings, reprint_settings)
        sheets = sheets_of(puzzles, kept)
        return cls(sheets, kept.set_seed, kept.set_note, kept.per_page, kept.duplex)

    def reprint_settings(self, look: Look) -> dict[str, str]:
        sharing = {"per_page": as_text(self.per_page), "duplex": as_text(self.duplex)}
        return super().reprint_settings(look) | sharing

    def sections(self, look: Look, site: Site) -> list[Section]:
        fronts, placed = spread_out(self.sheets, self.per_page, look, site)
        pages = []
        for page in fronts if look.solution != "only" else ():
            pages.append(page)
            if self.duplex:
                pages.append(Page(page.width, page.height))
        sections = [Section(pages, placed)]
        if look.solution == "false":
            return sections
        return [*sections, self._key(with_drawings(self.sheets, placed), look)]

    def printed_sides(self, look: Look) -> Duplex:
        """Return how to print the sides.

        Two pupils must not share a paper, so only the key has two.
        """
        if not self.duplex:
            return "Simplex"
        return "DuplexFlipShortEdge" if look.orientation == "landscape" else "DuplexFlipLongEdge"

    def title(self, look: Look) -> str:
        return look.title or TITLE.said_in(look.lang)

    def _key(self, sheets: list[Sheet], look: Look) -> Section:
        size = paper.sizes(look.paper, look.orientation)[0]
        entries = [
            (sheet.name or UNNAMED.given(number=sheet.row).said_in(look.lang), sheet)
            for sheet in sheets
        ]
        pages = key_pages(
            Key(ANSWER_KEY, self.seed, self.note), entries, look, lambda _: paper.printable(size)
        )
        return Section([Page(*size, layers) for layers in pages])
