"""What a PDF carries, and how it becomes the same document again."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import dropwhile

from pydantic import BaseModel, ValidationError

from worksheet.base.errors import MazeError, UnreadableError
from worksheet.base.i18n import Phrase
from worksheet.documents.booklet import Booklet
from worksheet.documents.class_set import ClassSet
from worksheet.documents.document import Contents
from worksheet.documents.single_sheet import SingleSheet
from worksheet.documents.spelling import spells_names
from worksheet.engine.text.typed import one_line
from worksheet.engine.trails.language_tags import untagged
from worksheet.formats.foot import A_NAME, UNSAID
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.recipes import write_recipe
from worksheet.settings.class_set import ReprintSettings
from worksheet.settings.look import Look
from worksheet.settings.parsing import Values, parse
from worksheet.settings.quiz import read_quiz
from worksheet.settings.quiz.exact import exact_text
from worksheet.uploads.pdfs import pdf_enclosure, texts_in_name_row

DOCUMENTS: dict[str, type[Contents]] = {
    each.name: each for each in (SingleSheet, ClassSet, Booklet)
}
KEYWORDS_MARK = "picture-maze "
"""Earlier releases put the enclosure in the PDF's keywords, after this."""
LABELS_IN_NAME_ROW = 2


class Enclosure(BaseModel):
    recipe: str
    look: dict[str, str] = {}
    """The look's settings, and the document's own settings for a reprint."""

    @classmethod
    def of(cls, contents: Contents, look: Look) -> "Enclosure":
        recipe = write_recipe((each.puzzle.spec, each.puzzle.subject) for each in contents.sheets)
        spelt = {"trail_text": A_NAME} if spells_names(contents.sheets, look) else {}
        return cls(recipe=recipe, look=look.shareable() | contents.reprint_settings(look) | spelt)

    @classmethod
    def from_pdf(cls, data: bytes) -> "Enclosure":
        text = pdf_enclosure(data)
        try:
            enclosure = cls.model_validate_json(text.removeprefix(KEYWORDS_MARK))
        except ValidationError:
            raise UnreadableError(
                "pdf",
                Phrase(
                    "This PDF holds no maze recipe: it is a scan, or was made elsewhere. "
                    "Type the code from the foot of the sheet instead."
                ),
            ) from None
        if text.startswith(KEYWORDS_MARK):
            enclosure.look |= _spelt_in_earlier_release(enclosure.look, data)
            enclosure.look |= _quiz_of_earlier_release(enclosure.look)
        return enclosure


def _spelt_in_earlier_release(look: dict[str, str], pdf: bytes) -> dict[str, str]:
    """Return the `trail_text` that stands for a name, if the PDF may have spelt one.

    Its keywords do not say, so we look whether any name line is filled in.
    """
    has_text = bool(untagged(look.get("trail_text", ""))[0].strip())
    if look.get("trail") != "spell" or has_text or look.get("document") == Booklet.name:
        return {}
    count = texts_in_name_row(pdf)
    if count == LABELS_IN_NAME_ROW:
        return {}
    # Answers alone have no name row, and a teacher's own label may be in several pieces.
    is_sure = count > LABELS_IN_NAME_ROW and not look.keys() & {"name_label", "date_label"}
    return {"trail_text": A_NAME if is_sure else UNSAID}


def _quiz_of_earlier_release(look: dict[str, str]) -> dict[str, str]:
    """Return the `trail_text` of the quiz as it was printed, if we would now ask what it means.

    Those releases took every line as a question, its right answer and wrong ones.
    """
    if look.get("trail") != "quiz":
        return {}
    text = look.get("trail_text", "")
    with suppress(MazeError):
        read_quiz(text)
        return {}
    lines = (line.split("\t" if "\t" in line.strip() else "|") for line in text.splitlines())
    rows = [cells for line in lines if (cells := list(filter(None, map(one_line, line))))]
    asked = dropwhile(lambda row: row[0].casefold() in ("question", "questions"), rows)
    return {"trail_text": exact_text({row[0]: row for row in asked}.values())}


def rebuild_document(puzzles: Sequence[Puzzle], look: Look, values: Values) -> Contents:
    """Return the document that the values name, made of the reprinted puzzles.

    A bare recipe and a PDF of the first release name none, so the number of mazes decides.
    """
    unnamed = ClassSet if len(puzzles) > 1 else SingleSheet
    named = parse(ReprintSettings, {"document": values.get("document")}).document
    return DOCUMENTS[named or unnamed.name].reprinted(puzzles, look, values)
