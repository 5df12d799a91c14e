"""What the web, the command line and Python programs all call: values in, a worksheet out."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import regex

from worksheet.choosing.by_width import Printed, Ruler
from worksheet.choosing.class_mazes import Progress, choose_class_mazes
from worksheet.choosing.one_maze import new_puzzle
from worksheet.description import (
    ClassSetDescription,
    MazeDescription,
    describe,
    summarise,
)
from worksheet.documents.class_set import ClassSet
from worksheet.documents.contents import Contents
from worksheet.documents.printing import Printout, print_out
from worksheet.documents.reopening import Enclosure, rebind
from worksheet.documents.single_sheet import SingleSheet
from worksheet.drawing.pen import check_characters
from worksheet.errors import MazeError
from worksheet.pages.sheet import Sheet
from worksheet.pages.wording import Site
from worksheet.puzzles.from_code import reprint
from worksheet.puzzles.puzzle import Puzzle
from worksheet.rosters.enrolment import enrol
from worksheet.settings.class_set import ClassSettings, Rebinding
from worksheet.settings.look import Look
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import Values, is_blank, parse, parse_both, refuse_unknown
from worksheet.subjects.uploaded import Upload
from worksheet.trails.registry import split_foot
from worksheet.writers.pdf import write_pdf
from worksheet.writers.png import write_png
from worksheet.writers.svg import write_svg

MEDIA_TYPES = {
    "pdf": "application/pdf",
    "svg": "image/svg+xml",
    "png": "image/png",
    "json": "application/json",
}


class Worksheet:
    """One sheet or a class set, ready to be written in any format."""

    def __init__(
        self, contents: Contents, look: Look, site: Site, warnings: Sequence[str] = ()
    ) -> None:
        self.contents, self.look, self.site = contents, look, site
        self._warnings = warnings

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

    def refuse_class_set(self) -> None:
        if not self.is_single:
            raise MazeError("recipe", "This is a class set. Ask for its PDF, or give one code.")

    @property
    def code(self) -> str:
        return self.puzzle.code

    @property
    def seed(self) -> str | None:
        return self.contents.seed

    @cached_property
    def printout(self) -> Printout:
        return print_out(self.contents, self.look, self.site)

    @property
    def warnings(self) -> list[str]:
        return [*self._warnings, *self.printout.warnings]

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

    def describe(self) -> MazeDescription | ClassSetDescription:
        if self.is_single:
            return self.describe_maze()
        # A name that we have no font for is not printed, but a portal still gets it back.
        sheets = zip(self.printout.sheets, self.sheets, strict=True)
        summaries = [
            summarise(laid._replace(name=own.name), self.look, self.site.url)
            for laid, own in sheets
        ]
        return ClassSetDescription(seed=self.seed, sheets=summaries, warnings=self.warnings)

    def describe_maze(self) -> MazeDescription:
        self.refuse_class_set()
        return describe(
            self.printout.sheets[0],
            self.look,
            self.printout.figures[0],
            self.warnings,
            self.site.url,
        )

    def write(self, ending: str) -> bytes:
        return {"pdf": self.pdf, "svg": self.svg, "png": self.png, "json": self.json}[ending]()

    def save(self, path: str | os.PathLike[str]) -> None:
        """The format follows the ending: .pdf, .svg, .png or .json."""
        Path(path).write_bytes(self.write(ending_of(path)))

    def file_name(self, ending: str) -> str:
        """From the title and the code; never from a name or a word."""
        title = self.look.title or ""
        stem = "-".join(regex.findall(r"[\p{L}\p{M}\p{N}]+", title))[:40].strip("-")
        answer = "answer" if self.look.solution == "only" else ""
        parts = (stem, self.code if self.is_single else self.contents.name, answer)
        return "-".join(filter(None, parts)) + f".{ending}"


def ending_of(path: str | os.PathLike[str]) -> str:
    ending = Path(path).suffix.lower().lstrip(".")
    if ending not in MEDIA_TYPES:
        raise MazeError("output", "The file's name must end in .pdf, .svg, .png or .json.")
    return ending


def make_sheet(values: Values, site: Site, upload: Upload | None = None) -> Worksheet:
    values = split_foot(values)
    may_be_a_set = values.get("recipe") or values.get("pdf")
    refuse_unknown(values, MazeSettings, Look, *([Rebinding] if may_be_a_set else []))
    settings, look = _checked(values)
    if settings.pdf is not None:
        enclosure = Enclosure.from_pdf(settings.pdf)
        chosen = {name: value for name, value in values.items() if not is_blank(value)}
        values = enclosure.look | chosen
        look = parse(Look, values)
        check_characters(look)
        settings = parse(MazeSettings, chosen | {"pdf": None, "recipe": enclosure.recipe})
    if settings.is_reprint:
        return Worksheet(rebind(reprint(settings), look, values), look, site)
    puzzle = new_puzzle(settings, upload or _upload(settings), _ruler(look, site))
    contents = SingleSheet([Sheet(puzzle, look.name or "")], puzzle.seed)
    return Worksheet(contents, look, site, puzzle.warnings)


def make_set(
    values: Values,
    site: Site,
    upload: Upload | None = None,
    progress: Progress = lambda total: None,
) -> Worksheet:
    refuse_unknown(values, MazeSettings, Look, ClassSettings)
    settings, look = _checked(values)
    if look.name:
        raise MazeError("name", "A class set takes its names from names, roster or pupils.")
    wishes = parse(ClassSettings, values)
    pupils = enrol(wishes)
    made = choose_class_mazes(
        settings,
        pupils,
        wishes.name_mazes,
        upload or _upload(settings),
        _ruler(look, site, wishes.per_page),
        progress,
    )
    sheets = list(map(Sheet, made.puzzles, (pupil.name for pupil in pupils)))
    contents = ClassSet(sheets, made.seed, wishes.per_page, wishes.duplex)
    return Worksheet(contents, look, site, made.warnings)


def _checked(values: Values) -> tuple[MazeSettings, Look]:
    settings, look = parse_both(MazeSettings, Look, values)
    settings.check()
    check_characters(look)
    return settings, look


def _upload(settings: MazeSettings) -> Upload | None:
    return None if settings.image is None else Upload.read(settings.image)


def _ruler(look: Look, site: Site, per_page: int | None = None) -> Ruler:
    def measure(puzzle: Puzzle) -> Printed:
        sheets = [Sheet(puzzle, look.name or "")]
        # Sheets that share a page may turn it either way, so the worse way counts.
        ways = ("portrait", "landscape") if (per_page or 1) > 1 else ()
        looks = [look.model_copy(update={"orientation": way}) for way in ways]
        contents = ClassSet(sheets, per_page=per_page) if per_page else SingleSheet(sheets)
        figures = [
            print_out(contents, each, site).figures[0]
            for each in (looks if looks and look.orientation == "auto" else [look])
        ]
        figure = min(figures, key=lambda each: each.scale)
        return Printed(figure.cell_mm, figure.path_mm)

    return measure
