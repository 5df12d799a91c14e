"""Finds the word mazes that the real page prints narrower than their level promises."""

from collections.abc import Sequence

from worksheet.base.i18n import Phrase
from worksheet.documents.layout.placed import Measures
from worksheet.documents.layout.sheet import Sheet
from worksheet.formats.choose.name_width import level_width

NARROWER = Phrase(
    "The paths are narrower than the {width} mm that this age should have. "
    "Use larger paper, shorter text or fewer squares."
)


def narrower_than_level(sheets: Sequence[Sheet], measures: Sequence[Measures]) -> list[Sheet]:
    """Return those sheets, each with only that warning. A width that was asked for is exempt."""
    return [
        sheet._replace(warnings=(NARROWER.given(width=float(_least_mm(sheet))),))
        for sheet, own in zip(sheets, measures, strict=True)
        if own.path_mm < _least_mm(sheet) - 0.05
    ]


def _least_mm(sheet: Sheet) -> float:
    return 0 if sheet.puzzle.least_path_mm else level_width(sheet.puzzle.spec)
