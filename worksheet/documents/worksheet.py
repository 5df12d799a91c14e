"""A finished document, ready to be written as any type of file."""

import os
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

import regex

from worksheet.base.errors import MazeError, refusals_in
from worksheet.base.i18n import Phrase, said
from worksheet.base.work import each_of
from worksheet.documents.booklet import Booklet
from worksheet.documents.class_set import ClassSet
from worksheet.documents.document import Contents
from worksheet.documents.json_models import (
    ClassSetDescription,
    LeftOutRow,
    MazeDescription,
    SheetSummary,
    describe,
    summarise,
)
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.layout.wording import Site
from worksheet.documents.play.homework import Homework, homework_warnings, make_homework
from worksheet.documents.play.links import with_later_pages
from worksheet.documents.play.scorm import scorm_package
from worksheet.documents.printing import Printout, print_out
from worksheet.documents.single_sheet import SingleSheet
from worksheet.formats.puzzle import Puzzle
from worksheet.render.writers.pdf import write_pdf
from worksheet.render.writers.png import write_png
from worksheet.render.writers.svg import write_svg
from worksheet.rosters.reasons import LeftOut
from worksheet.settings.look import Look

MEDIA_TYPES = {
    "pdf": "application/pdf",
    "svg": "image/svg+xml",
    "png": "image/png",
    "json": "application/json",
    "html": "text/html",
    "zip": "application/zip",
}
HOMEWORK_ENDINGS = ("html", "zip")
NO_HOMEWORK = Phrase("Homework is one sheet or a booklet. A class set has only a PDF and JSON.")
WRONG_ENDING = Phrase("The file's name must end in .pdf, .svg, .png, .json, .html or .zip.")
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")


class Worksheet:
    """One sheet, a class set or a booklet, ready to be written as any type of file."""

    def __init__(
        self,
        contents: Contents,
        look: Look,
        site: Site,
        doubts: Sequence[Phrase] = (),
        left_out: Sequence[LeftOut] = (),
    ) -> None:
        """`doubts` are the warnings about how a class list was read."""
        self.contents, self.look, self.site, self.doubts = contents, look, site, doubts
        self.left_out = left_out

    @property
    def sheets(self) -> Sequence[Sheet]:
        return self.contents.sheets

    @property
    def is_single(self) -> bool:
        return isinstance(self.contents, SingleSheet)

    @property
    def puzzle(self) -> Puzzle:
        self.refuse_class_set()
        return self.sheets[0].puzzle

    @property
    def later_pages(self) -> list[str]:
        """Return the recipe of each page of a long quiz after its first."""
        return [each.puzzle.recipe for each in self.sheets[1:]]

    def refuse_class_set(self) -> None:
        if not self.is_single:
            raise MazeError(
                "recipe",
                Phrase("This is a class set or a booklet. Ask for its PDF, or give one code."),
            )

    @property
    def code(self) -> str:
        return self.puzzle.code

    @property
    def seed(self) -> str | None:
        return self.contents.seed

    @cached_property
    def printout(self) -> Printout:
        with refusals_in(self.look.lang):
            return print_out(self.contents, self.look, self.site)

    def lay_out(self) -> Printout:
        """Lay the pages out now, so that a refusal does not wait until a file is asked for."""
        return self.printout

    @property
    def warnings(self) -> list[str]:
        return [said(each, self.look.lang) for each in (*self.doubts, *self.printout.warnings)]

    def warnings_for(self, ending: str) -> list[str]:
        """Return the warnings, with those that only a file of this ending has."""
        own = homework_warnings(self.sheets, self.look) if ending in HOMEWORK_ENDINGS else []
        return self.warnings + [said(each, self.look.lang) for each in own]

    def pdf(self) -> bytes:
        return write_pdf(self.printout.document)

    def svg(self) -> bytes:
        self.refuse_class_set()
        return write_svg(self.printout.document)

    def png(self) -> bytes:
        self.refuse_class_set()
        return write_png(self.printout.document, self.look.width)

    def json(self) -> bytes:
        return self.describe().model_dump_json(exclude_unset=True).encode()

    def html(self) -> bytes:
        """Return the homework as one page that needs no server."""
        return self._homework().page

    def zip(self) -> bytes:
        """Return the homework as a SCORM 1.2 package."""
        return scorm_package(self._homework())

    def _homework(self) -> Homework:
        with refusals_in(self.look.lang):
            if isinstance(self.contents, ClassSet):
                raise MazeError("output", NO_HOMEWORK)
            return make_homework(self.printout.sheets, self.look, self.contents.title(self.look))

    def describe(self) -> MazeDescription | ClassSetDescription:
        if self.is_single:
            return self.describe_maze()
        summaries = each_of(partial(_summary, self.look, self.site), self.printout.sheets)
        for place, (summary, sheet) in enumerate(zip(summaries, self.sheets, strict=True)):
            if isinstance(self.contents, Booklet):
                summary.page = self.contents.page_of(place)
            else:
                # A name that we have no font for is not printed, but a portal still gets it back.
                summary.name = sheet.name or None
        description = ClassSetDescription(seed=self.seed, sheets=summaries, warnings=self.warnings)
        if not isinstance(self.contents, Booklet):
            description.left_out = [
                LeftOutRow(row=row, reason=said(reason.value, self.look.lang))
                for row, reason in self.left_out
            ]
        return description

    def describe_maze(self) -> MazeDescription:
        self.refuse_class_set()
        description = describe(
            self.printout.sheets[0],
            self.printout.sheets[0].own(self.look),
            self.printout.figures[0],
            self.warnings,
            self.site.url,
        )
        if link := description.links.play:
            description.links.play = with_later_pages(link, self.later_pages)
        return description

    def write(self, ending: str) -> bytes:
        writers = {"pdf": self.pdf, "svg": self.svg, "png": self.png, "json": self.json}
        return (writers | {"html": self.html, "zip": self.zip})[ending]()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the type of file that the ending names: .pdf, .svg, .png, .json, .html or .zip."""
        Path(path).write_bytes(self.write(ending_of(path)))

    def file_name(self, ending: str) -> str:
        """Return a file name made from the title and the code, and never from a name or a word."""
        title = self.look.title or ""
        stem = "-".join(_WORD.findall(title))[:40].strip("-")
        answer = "answer" if self.look.solution == "only" and ending not in HOMEWORK_ENDINGS else ""
        parts = (stem, self.code if self.is_single else self.contents.name, answer)
        return "-".join(filter(None, parts)) + f".{ending}"


def _summary(look: Look, site: Site, sheet: Sheet) -> SheetSummary:
    return summarise(sheet.opened(), sheet.own(look), site.url)


def ending_of(path: str | os.PathLike[str]) -> str:
    ending = Path(path).suffix.lower().lstrip(".")
    if ending not in MEDIA_TYPES:
        raise MazeError("output", WRONG_ENDING)
    return ending
