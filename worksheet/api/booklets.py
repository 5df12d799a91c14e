"""Makes a booklet: a cover, mazes that may grow harder, and the answers."""

from collections.abc import Sequence
from itertools import cycle

from worksheet.api.steps import (
    checked_settings,
    in_its_language,
    ruler_for,
    seed_warnings,
    upload_of,
    with_sheets,
    without_blanks,
)
from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.documents.booklet import Booklet
from worksheet.documents.layout.wording import Site
from worksheet.documents.worksheet import Worksheet
from worksheet.engine.subjects.upload import Upload
from worksheet.formats.choose.destination import Destination
from worksheet.formats.choose.many_mazes import ManyMazes
from worksheet.formats.choose.topic_pages import page_texts
from worksheet.formats.registry import FIRST
from worksheet.settings.booklet import USUAL_LEVEL, BookletSettings
from worksheet.settings.class_set import EnrolledPupil
from worksheet.settings.look import Look
from worksheet.settings.maze import NOT_FOR_STYLE, MazeSettings
from worksheet.settings.parsing import Values, parse, refuse_unknown

OLDEST_BOOKLET_FORMAT = 2


@in_its_language
def make_booklet(
    values: Values,
    site: Site,
    upload: Upload | None = None,
    first: int | None = None,
) -> Worksheet:
    """Return a booklet.

    For a preview, `first` stops after so many mazes and keeps reading order.
    """
    refuse_unknown(values, MazeSettings, Look, BookletSettings)
    settings, look = checked_settings({"solution": "true"} | without_blanks(values))
    if settings.format == FIRST.number:
        raise MazeError(
            "format", Phrase("A booklet is of format 2 or later. Leave the format out.")
        )
    book = parse(BookletSettings, values)
    empty = Booklet([], cover=book.cover, fold=book.fold, is_whole=first is None)
    to = Destination(look, ruler_for(empty, look, site), "folded" if book.fold else "booklet")
    pages = _booklet_pages(book, settings, to)
    mazes = ManyMazes(settings, pages, upload or upload_of(settings), to, OLDEST_BOOKLET_FORMAT)
    chosen = mazes.different(first=first)
    more = book.model_dump(include={"count", "last_level"}, exclude_none=True)
    return Worksheet(
        with_sheets(empty, mazes, enumerate(chosen, 1), settings, more),
        look,
        site,
        seed_warnings(settings),
    )


def _booklet_pages(
    book: BookletSettings, settings: MazeSettings, to: Destination
) -> list[EnrolledPupil]:
    texts = page_texts(settings, to, is_booklet=True)
    if texts[1:] and not book.given("count"):
        book = book.model_copy(update={"count": len(texts)})
    if book.count < len(texts):
        advice = Phrase(
            "This text takes {pages} pages. Ask for that many, or leave the number out."
        )
        raise MazeError("count", advice.given(pages=len(texts)))
    levels: Sequence[int | None] = [None] * book.count
    # A topic keeps the very age that was given, unless it is to grow harder.
    takes_level = "level" not in NOT_FOR_STYLE[settings.style] and not settings.topic
    if takes_level or book.last_level is not None:
        usual = USUAL_LEVEL if book.last_level is None else min(USUAL_LEVEL, book.last_level)
        levels = book.levels(usual if settings.level_number is None else settings.level_number)
    return [
        EnrolledPupil(level=level, topic_text=text) for level, text in zip(levels, cycle(texts))
    ]
