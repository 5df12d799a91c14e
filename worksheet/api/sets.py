"""Makes a class set: a sheet for each pupil, and a key."""

from collections.abc import Iterator, Sequence

from worksheet.api.steps import (
    checked_settings,
    in_its_language,
    ruler_for,
    seed_warnings,
    upload_of,
    with_sheets,
)
from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.documents.class_set import ClassSet
from worksheet.documents.layout.wording import Site
from worksheet.documents.worksheet import Worksheet
from worksheet.engine.subjects.upload import Upload
from worksheet.formats.choose.destination import Destination
from worksheet.formats.choose.many_mazes import ManyMazes
from worksheet.formats.choose.topic_pages import page_texts
from worksheet.rosters.enrolment import enrol
from worksheet.settings.class_set import ClassSettings, EnrolledPupil
from worksheet.settings.look import Look
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import Values, parse, refuse_unknown


@in_its_language
def make_set(
    values: Values,
    site: Site,
    upload: Upload | None = None,
) -> Worksheet:
    refuse_unknown(values, MazeSettings, Look, ClassSettings)
    settings, look = checked_settings(values)
    if look.name:
        raise MazeError("name", Phrase("A class set takes its names from names, roster or pupils."))
    wishes = parse(ClassSettings, values)
    if wishes.same_maze and wishes.name_mazes:
        raise MazeError(
            "same_maze",
            Phrase("Name mazes all differ. Choose either name mazes or the same maze for all."),
        )
    pupils, doubts, left_out = enrol(wishes, look.lang)
    empty = ClassSet([], per_page=wishes.per_page, duplex=wishes.duplex)
    if all(pupil.absent for pupil in pupils):
        raise MazeError("pupils", Phrase("Tick at least one pupil."))
    to = Destination(look, ruler_for(empty, look, site), str(wishes.per_page))
    if wishes.name_mazes and settings.topic:
        raise MazeError("name_mazes", Phrase("Choose a topic or name mazes, but not both."))
    if not (settings.topic or look.trail) and any(p.topic_text or p.trail_text for p in pupils):
        raise MazeError(
            "topic", Phrase("Choose the topic or the trail that the groups’ texts are for.")
        )
    rows, pages = zip(*_pages_of(pupils, settings, to), strict=True)
    mazes = ManyMazes(settings, pages, upload or upload_of(settings), to)
    chosen = mazes.same_for_each_level() if wishes.same_maze else mazes.different(wishes.name_mazes)
    more = wishes.model_dump(include={"name_mazes", "same_maze"}, exclude_defaults=True)
    contents = with_sheets(empty, mazes, zip(rows, chosen, strict=True), settings, more)
    return Worksheet(contents, look, site, [*doubts, *seed_warnings(settings)], left_out)


def _pages_of(
    pupils: Sequence[EnrolledPupil], settings: MazeSettings, to: Destination
) -> Iterator[tuple[int, EnrolledPupil]]:
    """Yield each pupil with her row: once, or once for each page of a long quiz."""
    for row, pupil in enumerate(pupils, 1):
        own = settings.model_copy(update={"topic_text": pupil.topic_text or settings.topic_text})
        for text in page_texts(own, to.for_pupil(pupil)):
            yield row, pupil.model_copy(update={"topic_text": text})
