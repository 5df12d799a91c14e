"""A class set's answer key: as many to a page as stay legible."""

from collections.abc import Sequence

from worksheet.drawing.figure import Figure
from worksheet.drawing.marks import Box, Layer
from worksheet.drawing.pen import pen_for
from worksheet.errors import MazeError
from worksheet.pages import paper, type_sizes
from worksheet.pages.page import Page
from worksheet.pages.paragraphs import CENTRE, Words
from worksheet.pages.sheet import SMALLEST_MAZE, Sheet
from worksheet.pages.type_sizes import Type
from worksheet.settings.look import Look
from worksheet.text.fonts import BOLD
from worksheet.text.shaping import is_covered

LEGIBLE_CELL = 1.7
"""In millimetres."""


def key_pages(sheets: Sequence[Sheet], look: Look, seed: str | None) -> list[Page]:
    size = paper.sizes(look.paper, look.orientation)[0]
    box = paper.printable(size)
    heading = f"Answer key · seed {seed}" if seed and is_covered(seed) else "Answer key"
    title = Type(box, look).fit(Words(heading, BOLD), box.width, type_sizes.NAME)
    top = Layer("Heading", title.at(box.left, box.top))
    box = box._replace(top=box.top + title.height + 3)
    pages: list[Page] = []
    done = 0
    while done < len(sheets):
        answers = _fill(sheets[done : done + 6], done + 1, box, look)
        pages.append(Page(*size, [top, *(layer for answer in answers for layer in answer)]))
        done += len(answers)
    return pages


def _fill(sheets: Sequence[Sheet], first: int, box: Box, look: Look) -> list[list[Layer]]:
    for parts in (6, 4, 2, 1):
        answers = []
        for number, (sheet, frame) in enumerate(
            zip(sheets, paper.divide(box, parts), strict=False)
        ):
            caption, room = _caption(sheet, first + number, frame, look)
            if room.height < SMALLEST_MAZE:
                break
            figure = Figure(
                sheet.puzzle.maze, room, pen_for(sheet.puzzle, look)._replace(smallest_character=0)
            )
            if figure.cell_mm < LEGIBLE_CELL and parts > 1:
                break
            answers.append([caption, *figure.layers(answer=True)])
        else:
            return answers
    raise MazeError("paper", "The text leaves no room for the answers. Use larger paper.")


def _caption(sheet: Sheet, number: int, frame: Box, look: Look) -> tuple[Layer, Box]:
    # Text on a key should not shrink with its frame as a sheet's does.
    fit = Type(Box(0, 0, 160, 160), look).fit
    middle = (frame.left + frame.right) / 2
    name = fit(Words(sheet.name or f"Sheet {number}", BOLD), frame.width, type_sizes.CAPTION)
    code = fit(Words(sheet.puzzle.code), frame.width, type_sizes.FOOTER)
    # With room for accents, so that a reprint without its names has the same layout.
    below_name = frame.top + max(
        name.height, 1.15 * fit(Words("x"), frame.width, type_sizes.CAPTION).height
    )
    marks = name.at(middle, below_name - name.height, CENTRE) + code.at(middle, below_name, CENTRE)
    room = frame._replace(top=below_name + code.height + 1)
    if sheet.trail:
        answers = fit(Words(sheet.trail.answer_line), frame.width, type_sizes.FOOTER)
        room = room._replace(bottom=room.bottom - answers.height - 1)
        marks += answers.at(middle, room.bottom + 1, CENTRE)
    return Layer("Caption", marks), room
