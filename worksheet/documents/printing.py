"""A document's sections as pages for a writer, with what the teacher should know."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, sentences
from worksheet.documents.document import Contents
from worksheet.documents.figures import kind_of
from worksheet.documents.from_pdf import Enclosure
from worksheet.documents.layout import wording
from worksheet.documents.layout.placed import Measures, Placed
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.narrow_names import narrower_than_level
from worksheet.documents.play.links import qr_warning
from worksheet.documents.trails import laid_out_with_trails, not_on_paper
from worksheet.documents.wider_paths import for_wider_paths
from worksheet.engine.text.shaping import is_covered
from worksheet.render.figure import Figure
from worksheet.render.page import Document
from worksheet.settings.look import Look

TOO_NARROW = Phrase("The paths are only {width} mm wide, which is hard for a pencil.")
NARROWER_THAN_ASKED = Phrase(
    "The page’s text leaves the paths only {width} mm wide. Shorten it, or ask for wider paths."
)
TEXT_TOO_SMALL = Phrase(
    "This sheet’s text would be too small for its age. "
    "Give it a whole upright page, without a QR code or long headings, or choose larger paper."
)
NO_FONT = {
    "title": Phrase("We have no font for the title, so ours is used."),
    "instruction": Phrase("We have no font for the instruction, so ours is used."),
    "name_label": Phrase("We have no font for the name label, so ours is used."),
    "date_label": Phrase("We have no font for the date label, so ours is used."),
}


class Printout(NamedTuple):
    document: Document
    sheets: Sequence[Sheet]
    """The sheets as they are printed, with their trails."""
    placed: Sequence[Placed]
    warnings: list[Phrase]

    @property
    def figures(self) -> list[Figure]:
        return [each.figure() for each in self.placed]


def print_out(contents: Contents, look: Look, site: wording.Site) -> Printout:
    sheets, look, warnings = _printable(contents.sheets, look)
    printed, sections = laid_out_with_trails(replace(contents, sheets=sheets), look, site)
    sheets = list(printed.sheets)
    pages = [page for section in sections for page in section.pages]
    measures = [each.measures for each in sections[0].placed]
    if look.page and any(each.text_is_too_small for each in measures):
        if printed.made_from != "copy":
            raise MazeError("paper", TEXT_TOO_SMALL)
        warnings.append(TEXT_TOO_SMALL)
    document = Document(
        pages,
        printed.title(look),
        Enclosure.of(printed, look).model_dump_json(),
        look.lang,
        printed.opens_from_the_right(look),
        printed.printed_sides(look),
    )
    cautions = (
        printed.cautions(look)
        + not_on_paper(printed, look)
        + _narrow_paths(printed, measures, look)
        + _by_row(narrower_than_level(sheets, measures), contents)
        + _qr(printed, look, site)
    )
    warnings = _by_row(sheets, contents) + warnings + cautions
    return Printout(document, sheets, sections[0].placed, warnings)


def _printable(sheets: Sequence[Sheet], look: Look) -> tuple[list[Sheet], Look, list[Phrase]]:
    """Return the sheets and the look without text that has no font, and the warnings."""
    warnings = []
    for name, warning in NO_FONT.items():
        if not is_covered(getattr(look, name) or ""):
            look = look.model_copy(update={name: Look.model_fields[name].default})
            warnings.append(warning)
    no_font = Phrase("We have no font for the name, so the line is left blank.")
    if not is_covered(look.name or ""):
        look = look.model_copy(update={"name": None})
    printable = [
        each if is_covered(each.name) else each._replace(name="", spelt_name="").warned(no_font)
        for each in sheets
    ]
    return printable, look, warnings


def _by_row(sheets: Sequence[Sheet], contents: Contents) -> list[Phrase]:
    """Return each warning once, with the rows that it is about."""
    rows: dict[Phrase, list[int]] = {}
    for sheet in sheets:
        for warning in sheet.warnings:
            rows.setdefault(warning, []).append(sheet.row)
    return [contents.about(own, warning) for warning, own in rows.items()]


def _narrow_paths(contents: Contents, measures: Sequence[Measures], look: Look) -> list[Phrase]:
    sheets = contents.sheets
    asked = sheets[0].puzzle.least_path_mm
    if asked and (narrowest := min(each.path_mm for each in measures)) < asked - 0.05:
        return [NARROWER_THAN_ASKED.given(width=int(narrowest * 10) / 10)]
    widths = [each.usual_path_mm for each in measures]
    narrowest = min(widths)
    if narrowest >= kind_of(sheets[0].puzzle).narrowest_mm:
        return []
    sheet = sheets[widths.index(narrowest)]
    fault = TOO_NARROW.given(width=int(narrowest * 10) / 10)
    return [sentences(fault, *for_wider_paths(contents, sheet, look))]


def _qr(contents: Contents, look: Look, site: wording.Site) -> list[Phrase]:
    """Return the warnings about QR codes that are missing, or that lead to less than the sheet."""
    if look.qr and not site.url:
        return [Phrase("There is no QR code, because PICTURE_MAZE_PUBLIC_URL is not set.")]
    if not (look.qr and look.page):
        return []
    warned = [
        each._replace(warnings=(warning,))
        for each in contents.sheets
        if (warning := qr_warning(each.puzzle, each.own(look), site.url, each.name, each.trail))
    ]
    return _by_row(warned, contents)
