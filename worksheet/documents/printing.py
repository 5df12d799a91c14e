"""A document's sections as pages for a writer, with what the teacher should know."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheet.documents.contents import Contents, Section
from worksheet.documents.reopening import Enclosure
from worksheet.documents.single_sheet import SingleSheet
from worksheet.drawing.figure import Figure
from worksheet.errors import MazeError
from worksheet.pages import wording
from worksheet.pages.page import Document
from worksheet.pages.play_links import qr_link
from worksheet.pages.sheet import Sheet
from worksheet.settings.look import Look
from worksheet.text.shaping import is_covered

TOO_TIGHT = (
    "These paths are too narrow for this trail's type. "
    "Choose a younger age, larger paper, or shorter numbers."
)


class Printout(NamedTuple):
    document: Document
    sheets: Sequence[Sheet]
    """As printed, with their trails."""
    figures: list[Figure]
    warnings: list[str]


def print_out(contents: Contents, look: Look, site: wording.Site) -> Printout:
    sheets, look, warnings = _printable(contents.sheets, look)
    sheets = contents.with_trails(sheets, look)
    sheets, sections = _laid_out(replace(contents, sheets=sheets), look, site)
    pages = [page for section in sections for page in section.pages]
    figures = [figure for section in sections for figure in section.figures]
    document = Document(
        pages, contents.title(look), Enclosure.of(contents, look).as_keywords(), look.lang
    )
    return Printout(
        document,
        sheets,
        figures,
        _by_row(sheets, contents) + warnings + _cautions(sheets, figures, look, site),
    )


def _laid_out(
    contents: Contents, look: Look, site: wording.Site
) -> tuple[list[Sheet], list[Section]]:
    """A sheet whose trail is too tight goes without it, unless none would be left.

    Each round takes the trail from at least one sheet.
    """
    sheets = list(contents.sheets)
    while any(each.trail for each in sheets) or not look.trail:
        sections = replace(contents, sheets=sheets).sections(look, site)
        tight = [f.maze for section in sections for f in section.figures if f.lacks_room_for_trail]
        if not tight:
            return sheets, sections
        sheets = [
            each.without_trail(TOO_TIGHT) if each.puzzle.maze in tight and each.trail else each
            for each in sheets
        ]
    raise MazeError("trail", TOO_TIGHT)


def _printable(sheets: Sequence[Sheet], look: Look) -> tuple[list[Sheet], Look, list[str]]:
    """Without any text that would print as boxes."""
    warnings = []
    for name in ("title", "instruction", "name_label", "date_label"):
        if not is_covered(getattr(look, name) or ""):
            look = look.model_copy(update={name: Look.model_fields[name].default})
            warnings.append(f"We have no font for the {name.replace('_', ' ')}, so ours is used.")
    no_font = "We have no font for the name, so the line is left blank."
    if not is_covered(look.name or ""):
        look = look.model_copy(update={"name": None})
    printable = [
        each if is_covered(each.name) else each._replace(name="").warned(no_font) for each in sheets
    ]
    return printable, look, warnings


def _by_row(sheets: Sequence[Sheet], contents: Contents) -> list[str]:
    """Each warning once, with the rows that it is about."""
    if isinstance(contents, SingleSheet):
        return list(sheets[0].warnings)
    rows: dict[str, list[int]] = {}
    for sheet in sheets:
        for warning in sheet.warnings:
            rows.setdefault(warning, []).append(sheet.row)
    return [f"{_name_rows(own, contents.item).capitalize()}: {text}" for text, own in rows.items()]


def _cautions(
    sheets: Sequence[Sheet], figures: Sequence[Figure], look: Look, site: wording.Site
) -> list[str]:
    cautions = []
    narrowest = min(figure.usual_path_mm for figure in figures)
    if narrowest < sheets[0].puzzle.kind.narrowest_mm:
        cautions.append(
            f"The paths are only {int(narrowest * 10) / 10} mm wide, which is hard for a pencil. "
            "Use fewer squares or larger paper."
        )
    if look.qr and not site.url:
        cautions.append("There is no QR code, because PICTURE_MAZE_PUBLIC_URL is not set.")
    elif look.qr and not all(qr_link(each.puzzle, look, site.url, each.name) for each in sheets):
        cautions.append("There is no QR code for a pupil's name or a picture too large for one.")
    return cautions


def _name_rows(rows: Sequence[int], item: str) -> str:
    """Short enough for a header, however many there are."""
    more = f" and {len(rows) - 20} more" if len(rows) > 20 else ""
    return (f"{item}s " if len(rows) > 1 else f"{item} ") + ", ".join(map(str, rows[:20])) + more
