"""The same mazes again, from a code or a recipe."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.base.work import CHOOSING, current_work
from worksheet.engine.deadline import Deadline
from worksheet.engine.spec import Spec, fingerprint
from worksheet.engine.subjects.builtin_picture import Drawn
from worksheet.engine.subjects.subject import Subject, UserSubject
from worksheet.engine.subjects.upload import Upload
from worksheet.engine.subjects.word import Word
from worksheet.formats.codes import decode
from worksheet.formats.limits import Demand, refuse_too_much
from worksheet.formats.puzzle import Puzzle, settings_of
from worksheet.formats.recipes import may_be_of, read_recipe
from worksheet.formats.registry import FORMATS, builder_for, own_words, topic_builder_for
from worksheet.formats.topics import tidy_topic, with_own_words
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import parse

FIXED_BY = {
    "code": Phrase("The code already fixes the maze. Leave the {setting} out."),
    "recipe": Phrase("The recipe already fixes the maze. Leave the {setting} out."),
}
NO_SUCH = {
    "code": Phrase("No maze has this code. Check it against the foot of the sheet."),
    "recipe": Phrase("No maze has this recipe. Check it against the foot of the sheet."),
}
ANOTHER_MAZE = Phrase(
    "This would not be the maze that was printed. Check the code against the foot of the sheet. "
    "If it is right, this service has other fonts or libraries than it should: have it installed "
    "again."
)
ANOTHER_FILE = Phrase("This code is for another file. Use the same file, or the PDF.")


def reprint(settings: MazeSettings, upload: Upload | None) -> list[Puzzle]:
    """Return the puzzles again: one for a code, and perhaps a whole class set for a recipe."""
    field = "code" if settings.code else "recipe"
    for name in ("seed", "level", "age", "path_mm", "theme", "pictures"):
        if settings.given(name):
            raise MazeError(name, FIXED_BY[field].given(setting=name))
    mazes = read_recipe(settings.recipe) if settings.recipe else []
    specs = [spec for spec, _ in mazes] or [decode(settings.code or "")]
    for spec in specs:
        _refuse_unmade(spec, field)
        _refuse_conflicts(spec, settings, field)
    mazes = mazes or [(_with_text(specs[0], settings), _subject(specs[0], settings, upload))]
    demands = [Demand.of(spec, subject) for spec, subject in mazes]
    refuse_too_much(field, demands)
    if len(mazes) == 1:
        return [_built(field, *mazes[0])]
    return _all_built(field, mazes)


def _all_built(field: str, mazes: Sequence[tuple[Spec, Subject]]) -> list[Puzzle]:
    work = current_work()
    work.take_on(len(mazes))
    deadline = Deadline(field, len(mazes))
    # Sheets of one upload use one subject, so that its board is cut once.
    subjects = [subject for _, subject in mazes]
    items = [(spec, subjects.index(subject)) for spec, subject in mazes]
    puzzles: list[Puzzle] = []
    for puzzle in work.run(partial(_packed, field, subjects), lambda: items[len(puzzles) :]):
        deadline.check()
        puzzles.append(puzzle)
        work.advance(CHOOSING / len(items))
    return puzzles


def _packed(field: str, subjects: Sequence[Subject], maze: tuple[Spec, int]) -> Puzzle:
    spec, subject = maze[0], subjects[maze[1]]
    # A name's boards are of no use to another sheet, so they go with this copy.
    return _built(field, spec, copy(subject) if isinstance(subject, Word) else subject).packed()


def _built(field: str, spec: Spec, subject: Subject) -> Puzzle:
    builder = builder_for(spec)
    if not (board := builder.board(spec, subject)):
        raise _unless_another_file(spec, _unmade(field))
    tree = builder.carve(spec, board)
    if FORMATS[spec.format].code.maze_check(tree) != spec.maze_check:
        raise _unless_another_file(spec, MazeError(field, ANOTHER_MAZE))
    return Puzzle(spec, subject, builder.finish(spec, tree))


def _with_text(spec: Spec, settings: MazeSettings) -> Spec:
    if not spec.topic or own_words(spec) is None:
        return spec
    if not settings.topic_text:
        advice = Phrase("This sheet has your own words or questions. Give them too.")
        raise MazeError("topic_text", advice)
    typed = spec.topic._replace(text=settings.topic_text)
    return with_own_words(spec, tidy_topic(topic_builder_for(spec), typed).text)


def _refuse_unmade(spec: Spec, field: str) -> None:
    """Refuse a spec that we never make, since one mistyped code in 1,000 passes its check."""
    if spec.topic:
        return
    try:
        held = {
            "lattice": spec.lattice,
            "loops": spec.loops,
            "level": spec.level and spec.level.number,
        }
        settings = parse(MazeSettings, settings_of(spec) | held)
        settings.check()
        if spec.lattice == "winding":
            settings.check_winding()
    except MazeError:
        raise _unmade(field) from None
    if (spec.picture == "rectangle" and spec.lattice != "contour") != bool(spec.rows):
        raise _unmade(field)


def _refuse_conflicts(spec: Spec, settings: MazeSettings, field: str) -> None:
    for name in sorted(settings.model_fields_set):
        value = getattr(settings, name)
        if name in ("word", "image"):
            agrees = spec.source == name and field == "code"
        elif name == "topic":
            agrees = bool(spec.topic and spec.topic.name == value)
        else:
            agrees = value == "random" or value == getattr(spec, name, value)
        if not agrees:
            raise MazeError(name, FIXED_BY[field].given(setting=name))


def _subject(spec: Spec, settings: MazeSettings, upload: Upload | None) -> Subject:
    if spec.source == "picture":
        return Drawn.named(spec.picture, spec.revision)
    if spec.source == "word":
        if not (typed := settings.word):
            raise MazeError("word", Phrase("This code is for a word maze. Give the word too."))
        for spelling in (typed, typed.title(), typed.upper(), typed.lower()):
            if fingerprint(spelling.encode()) == spec.fingerprint:
                return Word.of(spelling)
        raise MazeError(
            "word", Phrase("This code is for another word. Type it as the maze spells it.")
        )
    if upload is None:
        raise MazeError(
            "image", Phrase("This code is for an uploaded picture. Give the same file too.")
        )
    if spec.style == "tone" or upload.traced:
        subject = builder_for(spec).from_upload(upload, spec.grid)
        if isinstance(subject, UserSubject) and may_be_of(spec, subject):
            return subject
    raise MazeError("image", ANOTHER_FILE)


def _unless_another_file(spec: Spec, error: MazeError) -> MazeError:
    """Return the error, or blame the file if the code has no fingerprint that vouched for it."""
    is_unchecked = spec.topic and spec.source == "image" and error.field == "code"
    return MazeError("image", ANOTHER_FILE) if is_unchecked else error


def _unmade(field: str) -> MazeError:
    return MazeError(field, NO_SUCH[field])
