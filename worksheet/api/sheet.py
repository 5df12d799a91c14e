"""Makes one new sheet, or reprints a sheet, a class set or a booklet."""

from worksheet.api.steps import (
    checked_settings,
    in_its_language,
    made_from,
    ruler_for,
    seed_warnings,
    upload_of,
    without_blanks,
)
from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, sentences
from worksheet.documents.from_pdf import Enclosure, rebuild_document
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.layout.wording import Site
from worksheet.documents.single_sheet import SingleSheet
from worksheet.documents.spelling import settle_spelling
from worksheet.documents.worksheet import Worksheet
from worksheet.engine.subjects.upload import Upload
from worksheet.engine.trails.quiz import QuizTooLongError
from worksheet.formats.choose.destination import Destination
from worksheet.formats.choose.one_maze import new_puzzle
from worksheet.formats.choose.topic_pages import page_texts
from worksheet.formats.foot import split_foot
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.registry import NEWEST
from worksheet.formats.reprint import reprint
from worksheet.settings.booklet import BookletBinding
from worksheet.settings.class_set import ReprintSettings
from worksheet.settings.fields import Settings
from worksheet.settings.look import Look
from worksheet.settings.maze import NOT_FOR_STYLE, MazeSettings
from worksheet.settings.parsing import Values, refuse_unknown

OLDER = Phrase("A maze for an older age has room for more.")
ROOM_FOR_A_QUIZ = Phrase(
    "Question boxes hold any quiz, and a booklet or a class set shares it out."
)


@in_its_language
def make_sheet(values: Values, site: Site, upload: Upload | None = None) -> Worksheet:
    values = split_foot(values)
    may_be_many = values.get("recipe") or values.get("pdf")
    reprint_models: list[type[Settings]] = [ReprintSettings, BookletBinding] if may_be_many else []
    refuse_unknown(values, MazeSettings, Look, *reprint_models)
    settings, look = checked_settings(values)
    if settings.pdf is not None:
        enclosure = Enclosure.from_pdf(settings.pdf)
        values = enclosure.look | without_blanks(values) | {"pdf": None, "recipe": enclosure.recipe}
        settings, look = checked_settings(values)
    if settings.is_reprint:
        contents = rebuild_document(reprint(settings, upload_of(settings)), look, values)
        look, lacks = settle_spelling(contents, look)
        return Worksheet(contents, look, site, lacks)
    upload = upload or upload_of(settings)
    try:
        return _new_sheet(settings, look, site, upload)
    except QuizTooLongError as error:
        older = OLDER if _may_be_older(settings) else None
        raise MazeError(error.field, sentences(error.message, older, ROOM_FOR_A_QUIZ)) from None


def _new_sheet(settings: MazeSettings, look: Look, site: Site, upload: Upload | None) -> Worksheet:
    to = Destination(look, ruler_for(SingleSheet([]), look, site), name=look.name or "")
    puzzles: list[Puzzle] = []
    for text in page_texts(settings, to):
        own = {"topic_text": text or None, "seed": puzzles[0].seed if puzzles else settings.seed}
        puzzles.append(new_puzzle(settings.model_copy(update=own), upload, to))
    puzzle = puzzles[0]
    sheets = [Sheet(each, look.name or "", warnings=each.warnings) for each in puzzles]
    contents = SingleSheet(sheets, puzzle.seed, made_from=made_from(settings, puzzle))
    made = Worksheet(contents, look, site, seed_warnings(settings))
    if look.trail:
        made.lay_out()
    return made


def _may_be_older(settings: MazeSettings) -> bool:
    is_sized = settings.grid or settings.path_mm or "level" in NOT_FOR_STYLE[settings.style]
    return not is_sized and settings.level_number != max(NEWEST.levels)
