"""A document's sections as pages for a writer, with what the teacher should know."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheet.documents.contents import Contents
from worksheet.documents.reopening import Enclosure
from worksheet.drawing.figure import Figure
from worksheet.errors import name_rows
from worksheet.pages import wording
from worksheet.pages.page import Document
from worksheet.pages.sheet import Sheet
from worksheet.settings.look import Look
from worksheet.text.shaping import is_covered


class Printout(NamedTuple):
    document: Document
    sheets: Sequence[Sheet]
    """As printed, with their trails."""
    figures: list[Figure]
    warnings: list[str]


def print_out(contents: Contents, look: Look, site: wording.Site) -> Printout:
    sheets, look, warnings = _printable(contents.sheets, look)
    sheets = contents.with_trails(sheets, look)
    sections = replace(contents, sheets=sheets).sections(look, site)
    pages = [page for section in sections for page in section.pages]
    figures = [figure for section in sections for figure in section.figures]
    document = Document(pages, contents.title(look), Enclosure.of(contents, look).as_keywords())
    return Printout(document, sheets, figures, warnings + _cautions(sheets, figures, look, site))


def _printable(sheets: Sequence[Sheet], look: Look) -> tuple[list[Sheet], Look, list[str]]:
    """Without any text that would print as boxes."""
    warnings = []
    for name in ("title", "instruction", "name_label", "date_label"):
        if not is_covered(getattr(look, name) or ""):
            look = look.model_copy(update={name: Look.model_fields[name].default})
            warnings.append(f"We have no font for the {name.replace('_', ' ')}, so ours is used.")
    rows = [row for row, sheet in enumerate(sheets, 1) if not is_covered(sheet.name)]
    if rows:
        where = f" in {name_rows(rows)}" if len(sheets) > 1 else ""
        warnings.append(f"We have no font for the name{where}, so the line is left blank.")
    blanked = [
        sheet._replace(name="") if row in rows else sheet for row, sheet in enumerate(sheets, 1)
    ]
    return blanked, look, warnings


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
    elif look.qr and not all(sheet.puzzle.code_is_enough for sheet in sheets):
        cautions.append("A maze of a word or an upload has no QR code: a link cannot hold it.")
    return cautions
