"""What a PDF carries, and how it becomes the same document again."""

import json
from collections.abc import Sequence

from pydantic import BaseModel, ValidationError

from worksheet.documents.booklet import Booklet
from worksheet.documents.class_set import ClassSet
from worksheet.documents.contents import Contents
from worksheet.documents.single_sheet import SingleSheet
from worksheet.errors import UnreadableError
from worksheet.language import Phrase
from worksheet.puzzles.puzzle import Puzzle
from worksheet.puzzles.recipes import write_recipe
from worksheet.settings.class_set import Rebinding
from worksheet.settings.look import Look
from worksheet.settings.parsing import Values, parse
from worksheet.uploads.pdfs import pdf_keywords

DOCUMENTS: dict[str, type[Contents]] = {
    each.name: each for each in (SingleSheet, ClassSet, Booklet)
}
PDF_MARK = "picture-maze "


class Enclosure(BaseModel):
    recipe: str
    look: dict[str, str] = {}
    """With the document's binding."""

    @classmethod
    def of(cls, contents: Contents, look: Look) -> "Enclosure":
        recipe = write_recipe((each.puzzle.spec, each.puzzle.subject) for each in contents.sheets)
        return cls(recipe=recipe, look=look.shareable() | contents.binding(look))

    def as_keywords(self) -> str:
        return PDF_MARK + json.dumps(self.model_dump(), separators=(",", ":"))

    @classmethod
    def from_pdf(cls, data: bytes) -> "Enclosure":
        try:
            return cls.model_validate_json(pdf_keywords(data).removeprefix(PDF_MARK))
        except ValidationError:
            raise UnreadableError(
                "pdf",
                Phrase(
                    "This PDF holds no maze recipe: it is a scan, or was made elsewhere. "
                    "Type the code from the foot of the sheet instead."
                ),
            ) from None


def rebind(puzzles: Sequence[Puzzle], look: Look, values: Values) -> Contents:
    """A bare recipe, and a PDF of the first release, name no document."""
    unnamed = ClassSet if len(puzzles) > 1 else SingleSheet
    named = parse(Rebinding, {"document": values.get("document")}).document
    return DOCUMENTS[named or unnamed.name].rebound(puzzles, look, values)
