"""The steps that making a sheet, a class set and a booklet have in common."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial, wraps
from typing import Literal, TypeVar, cast

from worksheet.base.errors import MazeError, refusals_in
from worksheet.base.i18n import Phrase, language_of
from worksheet.documents.document import Contents
from worksheet.documents.figures import check_characters
from worksheet.documents.layout.settings_note import note_of
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.layout.wording import Site
from worksheet.documents.many_sheets import ManySheets
from worksheet.documents.worksheet import Worksheet
from worksheet.engine.subjects.upload import Upload
from worksheet.formats.checked_seeds import is_mistyped
from worksheet.formats.choose.destination import Printed, Ruler
from worksheet.formats.choose.many_mazes import Chosen, ManyMazes
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.registry import FORMATS
from worksheet.settings.crop import crop_from
from worksheet.settings.look import Look
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import Values, is_blank, parse_both
from worksheet.settings.topic_text import OWN_WORDS
from worksheet.uploads.reading import read_upload

MISTYPED_SEED = Phrase(
    "This seed looks like one of ours with a wrong character, so it gives another maze. "
    "Check it against the sheet."
)

Maker = TypeVar("Maker", bound=Callable[..., Worksheet])


def in_its_language(make: Maker) -> Maker:
    """Make the function word its refusals in the language that the values ask for."""

    @wraps(make)
    def made(values: Values, *args: object, **kwargs: object) -> Worksheet:
        with refusals_in(language_of(values.get("lang")) or "en"):
            return make(values, *args, **kwargs)

    return cast(Maker, made)


def without_blanks(values: Values) -> dict[str, object]:
    return {name: value for name, value in values.items() if not is_blank(value)}


def checked_settings(values: Values) -> tuple[MazeSettings, Look]:
    settings, look = parse_both(MazeSettings, Look, values)
    settings.check()
    check_characters(look)
    if settings.topic and look.trail:
        raise MazeError("trail", Phrase("Choose a topic or a trail, but not both."))
    return settings, look


def upload_of(settings: MazeSettings) -> Upload | None:
    if settings.image is None:
        return None
    return read_upload(settings.image, crop_from(settings.crop))


def with_sheets(
    empty: ManySheets,
    mazes: ManyMazes,
    by_row: Iterable[tuple[int, Chosen]],
    settings: MazeSettings,
    more: Values,
) -> ManySheets:
    sheets = [
        Sheet(
            puzzle,
            pupil.name,
            row,
            puzzle.level,
            pupil.id,
            pupil.large_print,
            pupil.lang or "",
            puzzle.warnings,
            turn=turn,
            spelt_name=mazes.spelt_name(pupil),
            trail_text=pupil.trail_text if not settings.topic else "",
        )
        for (row, (puzzle, turn)), pupil in zip(by_row, mazes.pupils, strict=False)
        if not pupil.absent
    ]
    first = sheets[0].puzzle
    note, origin = _note(first, settings, more), made_from(settings, first)
    return replace(empty, sheets=sheets, seed=mazes.seed, note=note, made_from=origin)


def made_from(settings: MazeSettings, puzzle: Puzzle) -> Literal["new", "seed"]:
    """Return "seed" if an earlier release may have printed this maze without its whole trail.

    Such a sheet is made with a warning, where a new one would be refused.
    """
    return "seed" if settings.seed and not FORMATS[puzzle.spec.format].fits_the_page else "new"


def seed_warnings(settings: MazeSettings) -> list[Phrase]:
    return [MISTYPED_SEED] if is_mistyped(settings.seed or "") and not settings.format else []


def _note(first: Puzzle, settings: MazeSettings, more: Values) -> str:
    """Return the settings for the key. A word or a file may be a name, so they are left out."""
    chosen: dict[str, object] = {"picture": "random"} if first.code_is_enough else {}
    chosen |= settings.model_dump(exclude_defaults=True, exclude={"seed", "word", "image"})
    if settings.topic in OWN_WORDS:
        chosen.pop("topic_text", None)
    return note_of(chosen | dict(more) | {"format": first.spec.format})


def ruler_for(empty: Contents, look: Look, site: Site) -> Ruler:
    return partial(_measure, empty, look.model_copy(update={"solution": "false"}), site)


def _measure(empty: Contents, look: Look, site: Site, puzzle: Puzzle) -> Printed:
    sections = replace(empty, sheets=[Sheet(puzzle, look.name or "")]).sections(look, site)
    measures, figure = sections[0].placed[0]
    return Printed(measures.cell_mm, lambda: figure().path_mm)
