"""Between what the forms hold and what the service takes."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.spec import Level
from worksheet.engine.subjects.outline_and_photo import Uploaded
from worksheet.engine.subjects.upload import Upload
from worksheet.engine.subjects.word import Word
from worksheet.formats.puzzle import Puzzle, settings_of
from worksheet.formats.registry import FIRST, builder_for
from worksheet.settings.look import Look, as_text
from worksheet.settings.maze import NOT_FOR_STYLE, MazeSettings
from worksheet.settings.parsing import Values, is_blank, parse
from worksheet.uploads.reading import upload_of
from worksheet.web.http.language import page_language, said
from worksheet.web.http.request import only
from worksheet.web.teacher.topic_form import as_typed, topic_of, topic_source, with_topic
from worksheet.web.teacher.trail_form import controls_for, trail_text_from
from worksheet.web.teacher.upload_fields import as_fields
from worksheet.web.teacher.upload_frame import as_chosen, held_upload, hold_new
from worksheet.web.teacher.upload_preview import traced_view

SOURCES = ("picture", "word", "image")


def source_of(values: Values) -> str:
    """The open tab. A link has none, so it shows in what the link gives."""
    if topic_of(values):
        return topic_source(values)
    if values.get("want") == "letters" or values.get("picture") == "names":
        return "word"
    if values.get("source") in SOURCES:
        return str(values["source"])
    if any(map(values.get, ("image", "traced", "tones"))):
        return "image"
    return "picture" if is_blank(values.get("word")) else "word"


def settings_from(values: Values) -> dict[str, Any]:
    """A form sends every field, so those that do not apply to its choices are dropped."""
    settings = {"lang": page_language()} | only(values, MazeSettings, Look)
    settings.pop("image", None)
    settings.pop("crop", None)
    topic = topic_of(values)
    settings["trail_text"] = values.get("trail_text") if topic else trail_text_from(values)
    if "source" not in values and "want" not in values:
        return settings
    if topic:
        settings = with_topic(settings, values)
    source = source_of(values)
    if source == "word" and "word" not in settings:
        raise MazeError("word", Phrase("Type a name or a word."))
    unused = [name for name in ("picture", "word") if name != source]
    if source != "picture" or settings.get("picture") != "rectangle":
        unused += ["rows", "ends"] if settings.get("ends") == "corners" else ["rows"]
    if source != "picture" or settings.get("picture", "random") != "random":
        unused += ["theme", "pictures"]
    elif "pictures" in settings:
        unused.append("theme")
    if "level" in settings:
        unused.append("age")
    if source != "image" and settings.get("style") == "tone":
        unused.append("style")
    else:
        unused += NOT_FOR_STYLE.get(str(settings.get("style")), ())
    has_style = "style" not in unused and settings.get("style") in ("hidden", "tone")
    if source == "word" or has_style:
        unused += ["bridges", "ends"]
    return {name: value for name, value in settings.items() if name not in unused}


def upload_from(values: dict[str, Any]) -> Upload | None:
    """Reads a new file into the form's hidden fields, or takes what they already hold."""
    if source_of(values) != "image":
        return None
    if isinstance(values.get("image"), bytes):
        hold_new(values.pop("image"), values)
    if not (values.get("traced") or values.get("tones")):
        raise MazeError("image", Phrase("Choose a picture from your device."))
    return as_chosen(values)


def held_view(values: Values) -> Markup | None:
    """The picture that the hidden fields hold, even where a newer file has been refused."""
    with suppress(MazeError):
        return traced_view(held_upload(values))
    return None


def values_for_another(puzzle: Puzzle) -> dict[str, str]:
    """The form, filled in for a maze like this one."""
    values = {name: as_text(value) for name, value in settings_of(puzzle.spec).items()}
    if puzzle.spec.topic:
        values |= as_typed(puzzle.spec.topic)
    elif level := _level_of(puzzle):
        # The level decides these again, and today may decide them otherwise.
        decided = {
            "grid": _grid_at(puzzle, level),
            "detail": level.detail,
            "lattice": level.lattice,
        }
        values = {name: value for name, value in values.items() if value != str(decided.get(name))}
        values["level"] = str(level.number)
    if isinstance(puzzle.subject, Word):
        values["word"] = puzzle.subject.text
    elif isinstance(puzzle.subject, Uploaded):
        values |= as_fields(upload_of(puzzle.subject))
    return values


def _level_of(puzzle: Puzzle) -> Level | None:
    """A code of the first format does not hold its level, but its size shows it."""
    spec = puzzle.spec
    if spec.format != FIRST.number or "level" in NOT_FOR_STYLE[spec.style]:
        return spec.level
    fitting = (each for each in FIRST.levels.values() if each.detail == spec.detail)
    return spec.level or next(
        (each for each in fitting if _grid_at(puzzle, each) == spec.grid), None
    )


def _grid_at(puzzle: Puzzle, level: Level) -> int:
    """A word or an upload may have needed any grid, so its own is taken for the level's."""
    spec, subject = replace(puzzle.spec, level=level), puzzle.subject
    if puzzle.spec.level and not puzzle.code_is_enough:
        return spec.grid
    builder = builder_for(spec)
    return max(builder.usual_grid(spec, subject), builder.smallest_grid(spec, subject))


def as_shown(values: Values) -> dict[str, str]:
    """Text for a template: no files, and each choice spelt as its option is."""
    shown = {name: as_text(value) for name, value in values.items() if isinstance(value, str | int)}
    for model in (MazeSettings, Look):
        for name, text in only(shown, model).items():
            with suppress(MazeError):
                shown[name] = as_text(getattr(parse(model, {name: text}), name))
    shown |= controls_for(shown)
    if shown.get("style") == "tone" and source_of(values) != "image":
        del shown["style"]
    with suppress(MazeError):
        if "age" in only(shown, MazeSettings) and is_blank(shown.get("level")):
            shown["level"] = as_text(parse(MazeSettings, {"age": shown.pop("age")}).level_number)
    return shown


def messages(error: MazeError | None) -> dict[str, str]:
    return {field: said(message) for field, message in error.problems} if error else {}
