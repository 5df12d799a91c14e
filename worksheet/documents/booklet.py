"""A cover, a maze on each numbered page, and the answers at the back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

from worksheet.base.i18n import Phrase, counted, runs_right_to_left
from worksheet.base.work import DRAWING, each_of
from worksheet.documents.document import Section
from worksheet.documents.figures import kind_of, own_story
from worksheet.documents.layout import paper, type_sizes
from worksheet.documents.layout.answer_key import Key, key_pages
from worksheet.documents.layout.cover import cover_layers
from worksheet.documents.layout.folding import folded
from worksheet.documents.layout.paragraphs import LEFT, RIGHT, ShapedText
from worksheet.documents.layout.placed import Measures, Placed, with_drawings
from worksheet.documents.layout.sheet import Sheet, SheetLayout, SheetText
from worksheet.documents.layout.type_sizes import Type
from worksheet.documents.layout.wording import Site
from worksheet.documents.many_sheets import ManySheets, Naming, sheets_of
from worksheet.formats.puzzle import Puzzle
from worksheet.render.marks import Box, Layer
from worksheet.render.page import Duplex, Page
from worksheet.settings.booklet import BookletBinding
from worksheet.settings.class_set import ReprintSettings
from worksheet.settings.look import Look, as_text
from worksheet.settings.parsing import Values, parse

TITLE, ANSWERS, PAGE = Phrase("My maze book"), Phrase("Answers"), Phrase("Page {number}")
NO_COVER = Phrase("A booklet without a cover has no place for its title or its owner’s name.")
SPINE, NUMBER_ROOM = 6, 7
"""The inner margin's extra width and the room for the page number, in millimetres."""


@dataclass(frozen=True)
class Booklet(ManySheets):
    cover: bool = True
    fold: bool = False
    name = "booklet"
    naming = Naming(
        Phrase("Maze {numbers}: {warning}"),
        Phrase("Mazes {numbers}: {warning}"),
        counted(
            "Mazes {numbers} and {count} more: {warning}",
            "Mazes {numbers} and {count} more: {warning}",
        ),
    )

    @classmethod
    def reprinted(cls, puzzles: Sequence[Puzzle], look: Look, reprint_settings: Values) -> Self:
        kept, book = (
            parse(ReprintSettings, reprint_settings),
            parse(BookletBinding, reprint_settings),
        )
        return cls(sheets_of(puzzles, kept), kept.set_seed, kept.set_note, book.cover, book.fold)

    def reprint_settings(self, look: Look) -> dict[str, str]:
        return super().reprint_settings(look) | {
            "cover": as_text(self.cover),
            "fold": as_text(self.fold),
        }

    def page_of(self, place: int) -> int:
        return place + 1 + self.cover

    def sections(self, look: Look, site: Site) -> list[Section]:
        size = self._size(look)
        # The title and the name are the cover's. Each page keeps its own heading.
        inside = look.model_copy(update={"title": None})
        frames = [self._frame(self.page_of(place), size, look) for place in range(len(self.sheets))]
        items = list(zip(self.sheets, frames, strict=True))
        drawn = each_of(partial(_packed_page, inside, site), items, DRAWING)
        layers = [own for own, _ in drawn]
        placed = [
            Placed.let_go(measures, sheet, inside)
            for (_, measures), sheet in zip(drawn, self.sheets, strict=True)
        ]
        first = self.page_of(0)
        if look.solution == "only":
            layers, first = [], self.page_of(len(self.sheets))
        if look.solution != "false":
            layers += self._answers(with_drawings(self.sheets, placed), look, size)
        pages = [
            Page(*size, [*own, self._number(number, size, look)])
            for number, own in enumerate(layers, first)
        ]
        if self.cover and look.solution != "only":
            pages.insert(0, Page(*size, self._cover(look, size)))
        if look.solution == "true":
            # The last page is the back cover, which anyone can see without opening the book.
            pages.append(Page(*size))
        pages += [Page(*size)] * (-len(pages) % (4 if self.fold else 2))
        if self.fold and self.is_whole:
            pages = folded(pages, self.opens_from_the_right(look))
        return [Section(pages, placed)]

    def cautions(self, look: Look) -> list[Phrase]:
        is_lost = (look.title or look.name) and not self.cover and look.solution != "only"
        return [NO_COVER] if is_lost else []

    def printed_sides(self, look: Look) -> Duplex:
        return "DuplexFlipShortEdge" if self.fold else "DuplexFlipLongEdge"

    def opens_from_the_right(self, look: Look) -> bool:
        return runs_right_to_left(look.lang)

    def title(self, look: Look) -> str:
        return look.title or TITLE.said_in(look.lang)

    def _size(self, look: Look) -> paper.Size:
        width, height = paper.PAPERS[look.paper]
        return (height / 2, width) if self.fold else (width, height)

    def _lies_right(self, number: int, look: Look) -> bool:
        """Return whether the page lies right of the spine. In English, the odd pages do."""
        return number % 2 != self.opens_from_the_right(look)

    def _frame(self, number: int, size: paper.Size, look: Look) -> Box:
        left, top, right, bottom = paper.printable(size)
        if self._lies_right(number, look):
            return Box(left + SPINE, top, right, bottom - NUMBER_ROOM)
        return Box(left, top, right - SPINE, bottom - NUMBER_ROOM)

    def _number(self, number: int, size: paper.Size, look: Look) -> Layer:
        frame = self._frame(number, size, look)
        text = Type(frame, look).fit(ShapedText(str(number)), frame.width, type_sizes.LABEL)
        x, align = (frame.right, RIGHT) if self._lies_right(number, look) else (frame.left, LEFT)
        return Layer("Number", text.at(x, frame.bottom + NUMBER_ROOM - text.height, align))

    def _cover(self, look: Look, size: paper.Size) -> list[Layer]:
        puzzle = self.sheets[0].puzzle
        shown = "" if kind_of(puzzle).conceals else puzzle.spec.picture
        picture = look.start_picture or shown or own_story(puzzle, look).start
        return cover_layers(self.title(look), picture, self._frame(1, size, look), look)

    def _answers(self, sheets: list[Sheet], look: Look, size: paper.Size) -> list[list[Layer]]:
        entries = [
            (PAGE.given(number=self.page_of(place)).said_in(look.lang), sheet._replace(level=None))
            for place, sheet in enumerate(sheets)
        ]
        key, first = (
            Key(ANSWERS, self.seed, self.note, fewest_on_a_page=4),
            self.page_of(len(entries)),
        )
        return key_pages(key, entries, look, lambda page: self._frame(first + page, size, look))


def _packed_page(look: Look, site: Site, page: tuple[Sheet, Box]) -> tuple[list[Layer], Measures]:
    sheet, frame = page
    layout = SheetLayout(SheetText(sheet.opened(), look, site), frame, named=False)
    layers = [each.packed() for each in layout.layers(answer=False)]
    return layers, Measures.for_a_set(layout.figure, sheet.puzzle)
