"""Answers, as many to a page as stay legible."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, runs_right_to_left
from worksheet.base.work import ANSWERING, current_work
from worksheet.documents.figures import figure_of, kind_of, pen_for
from worksheet.documents.layout import paper, type_sizes
from worksheet.documents.layout.paragraphs import CENTRE, ShapedText, direction_of, said
from worksheet.documents.layout.settings_note import worded
from worksheet.documents.layout.sheet import SMALLEST_MAZE, Sheet
from worksheet.documents.layout.trail_panel import answer_line
from worksheet.documents.layout.type_sizes import Type
from worksheet.engine.text.bidi import isolated
from worksheet.engine.text.fonts import BOLD, REGULAR
from worksheet.engine.text.shaping import is_covered
from worksheet.engine.text.typed import one_line
from worksheet.render.marks import Box, Layer
from worksheet.settings.look import TYPED_AGAIN, Look

MOST_ON_A_PAGE = 6
LEGIBLE_CELL = 1.7
"""The smallest cell that can be read on a key, in millimetres."""
SEEDED = Phrase("{heading} · seed {seed}")
LEVEL = Phrase("level {level}")


class Key(NamedTuple):
    heading: Phrase
    seed: str | None
    note: str
    """The other settings that make the same set again."""
    fewest_on_a_page: int = 1


def key_pages(
    key: Key, entries: Sequence[tuple[str, Sheet]], look: Look, box_of: Callable[[int], Box]
) -> list[list[Layer]]:
    """Return the key's pages. `box_of` gives the room on each page, by its place in the key."""
    heading = (
        SEEDED.given(heading=key.heading, seed=isolated(key.seed))
        if key.seed and is_covered(key.seed)
        else key.heading
    )
    settings = worded(key.note, entries[0][1].puzzle, look.lang)
    mirrored = runs_right_to_left(look.lang)

    @cache
    def top_of(page: int) -> tuple[Layer, Box]:
        """Return the page's heading, and the room below it."""
        box = box_of(page)
        fit = Type(box, look).fit
        title = fit(said(heading, look.lang, BOLD), box.width, type_sizes.NAME)
        note = fit(
            ShapedText("" if page else settings, REGULAR, mirrored), box.width, type_sizes.FOOTER
        )
        marks = title.starting(box, box.top, mirrored)
        top = Layer("Heading", marks + note.starting(box, box.top + title.height, mirrored))
        return top, box._replace(top=box.top + title.height + note.height + 3)

    pages: list[list[Layer]] = []
    done, on_last_page = 0, MOST_ON_A_PAGE

    def upcoming() -> Iterator[tuple[Sequence[tuple[str, Sheet]], Box]]:
        # Each page starts where the last one ended, and is likely to hold as many.
        for page, first in enumerate(range(done, len(entries), on_last_page), len(pages)):
            yield entries[first : first + MOST_ON_A_PAGE], top_of(page)[1]

    work = current_work()
    for answers in work.run(partial(_packed_answers, look, key.fewest_on_a_page), upcoming):
        pages.append([top_of(len(pages))[0], *(layer for answer in answers for layer in answer)])
        done, on_last_page = done + len(answers), len(answers)
        work.advance(ANSWERING * len(answers) / len(entries))
    return pages


def _packed_answers(
    look: Look, fewest: int, page: tuple[Sequence[tuple[str, Sheet]], Box]
) -> list[list[Layer]]:
    entries, box = page
    answers = _fill([(name, sheet.opened()) for name, sheet in entries], box, look, fewest)
    return [[layer.packed() for layer in answer] for answer in answers]


def _fill(
    entries: Sequence[tuple[str, Sheet]], box: Box, look: Look, fewest: int
) -> list[list[Layer]]:
    for parts in (MOST_ON_A_PAGE, 4, 2, 1):
        answers = []
        frames = paper.divide(box, parts, runs_right_to_left(look.lang))
        for (name, sheet), frame in zip(entries, frames, strict=False):
            caption, room = _caption(name, sheet, frame, look)
            if room.height < SMALLEST_MAZE:
                break
            pen = pen_for(sheet.puzzle, look)._replace(smallest_character=0, smallest_marker=0)
            figure = figure_of(sheet.puzzle, room, pen)
            is_too_low = figure.size[1] < figure.linework.fewest_mm and parts > 1
            if is_too_low or (figure.cell_mm < LEGIBLE_CELL and parts > fewest):
                break
            figure.reuse(sheet.drawing)
            answers.append([caption, *figure.layers(answer=True)])
        else:
            return answers
    raise MazeError("paper", Phrase("The text leaves no room for the answers. Use larger paper."))


def _caption(caption: str, sheet: Sheet, frame: Box, look: Look) -> tuple[Layer, Box]:
    # Text on a key should not shrink with its frame as a sheet's does.
    fit = Type(Box(0, 0, 160, 160), look).fit
    middle = (frame.left + frame.right) / 2
    name = fit(
        ShapedText(caption, BOLD, direction_of(caption, look.lang)), frame.width, type_sizes.CAPTION
    )
    level = "" if sheet.level is None else f" · {LEVEL.given(level=sheet.level).said_in(look.lang)}"
    if sheet.trail_text and look.trail not in (None, *TYPED_AGAIN):
        level += f" · {isolated(one_line(sheet.trail_text))}"
    mirrored = runs_right_to_left(look.lang)
    line = ShapedText(isolated(sheet.puzzle.code) + level, REGULAR, mirrored)
    code = fit(line, frame.width, type_sizes.FOOTER)
    # Accents always get room, so that a reprint without its names has the same layout.
    line_height = fit(ShapedText("x"), frame.width, type_sizes.CAPTION).height
    below_name = frame.top + max(name.height, 1.15 * line_height)
    marks = name.at(middle, below_name - name.height, CENTRE) + code.at(middle, below_name, CENTRE)
    room = frame._replace(top=below_name + code.height + 1)
    own = kind_of(sheet.puzzle).answer_text(sheet.puzzle.maze, look.lang)
    if sheet.trail or own:
        words = (
            answer_line(sheet.trail, mirrored)
            if sheet.trail
            else ShapedText(own, REGULAR, mirrored)
        )
        answers = fit(words, frame.width, type_sizes.FOOTER)
        room = room._replace(bottom=room.bottom - answers.height - 1)
        marks += answers.at(middle, room.bottom + 1, CENTRE)
    return Layer("Caption", marks), room
