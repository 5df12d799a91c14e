"""One worksheet laid out in a frame: heading, maze and footer."""

from typing import NamedTuple

import segno

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, runs_right_to_left, sentences
from worksheet.base.packed import Packed
from worksheet.documents.figures import figure_of, pen_for
from worksheet.documents.layout import type_sizes, wording
from worksheet.documents.layout.paragraphs import (
    CENTRE,
    LEFT,
    RIGHT,
    ShapedText,
    direction_of,
    said,
    shaped,
)
from worksheet.documents.layout.trail_panel import Panel, trail_panel
from worksheet.documents.layout.type_sizes import Type
from worksheet.documents.play.links import qr_link
from worksheet.engine.geometry import Line
from worksheet.engine.text.fonts import BOLD, REGULAR
from worksheet.engine.trails.trail import Trail
from worksheet.formats.foot import UNSAID
from worksheet.formats.puzzle import Puzzle
from worksheet.render.figure import Drawing
from worksheet.render.marks import Box, Fill, Layer, Mark, Stroke, Text
from worksheet.settings.look import TYPED_AGAIN, Look

SMALLEST_MAZE = 35
QR_MODULE = 0.55
RULE_UNIT = 0.01
NO_ROOM = Phrase("The text leaves no room for the maze. Use shorter text or larger paper.")
NO_TRAIL = Phrase("The sheet has no trail.")


class Sheet(NamedTuple):
    puzzle: Puzzle
    name: str = ""
    row: int = 1
    """The pupil's row in the class list, where an absent pupil keeps a number."""
    level: int | None = None
    id: str = ""
    large_print: bool = False
    lang: str = ""
    warnings: tuple[Phrase, ...] = ()
    trail: Trail | None = None
    turn: int | None = None
    """In a set, the place in the teacher's words or questions where this sheet's own start."""
    spelt_name: str = ""
    """The name for a spelling trail, if it is not the one that is printed."""
    trail_text: str = ""
    """The pupil's own trail text, which replaces the set's."""
    no_trail_because: Phrase | None = None
    drawing: Packed[Drawing] | None = None
    """Its maze as its own page drew it, for the key."""

    def own(self, look: Look) -> Look:
        """Return the document's look as it holds for this sheet."""
        look = look.for_pupil(self.large_print, self.lang, self.trail_text)
        return look.without_trail() if self.no_trail_because else look

    def opened(self) -> "Sheet":
        return self._replace(puzzle=self.puzzle.opened())

    def warned(self, warning: Phrase) -> "Sheet":
        return self._replace(warnings=(*self.warnings, warning))

    def without_trail(self, reason: Phrase) -> "Sheet":
        return self._replace(trail=None, no_trail_because=reason).warned(
            sentences(NO_TRAIL, reason)
        )


class SheetText:
    """A sheet's words, shaped once for every orientation that is tried."""

    def __init__(self, sheet: Sheet, look: Look, site: wording.Site) -> None:
        look = sheet.own(look)
        self.puzzle, self.look, self.trail = sheet.puzzle, look, sheet.trail
        self.pen = pen_for(sheet.puzzle, look, sheet.trail)
        self.mirrored = runs_right_to_left(look.lang)

        def words(text: str, weight: int = REGULAR) -> ShapedText:
            return shaped(text, weight, direction_of(text, look.lang))

        self.title = words(wording.heading(sheet.puzzle, look), BOLD)
        self.instruction = words(wording.instruction(sheet.puzzle, look, sheet.trail))
        self.name_label, self.date_label = (
            words(wording.label(each, look)) for each in wording.LABELS
        )
        self.name = words(sheet.name)
        # A pupil's own text would tell who has the easy one, so a reprint has to ask for it.
        is_told = not sheet.trail_text or look.trail in TYPED_AGAIN
        told = look if is_told else look.model_copy(update={"trail_text": UNSAID})
        self.code = words(wording.foot(sheet.puzzle, told, sheet.trail, sheet.name))
        note = wording.reprint_note(sheet.puzzle, look, site, sheet.trail, sheet.name)
        self.note = shaped(note, REGULAR, self.mirrored)
        self.address = shaped(site.reprint_address, REGULAR, self.mirrored)
        link = qr_link(sheet.puzzle, look, site.url, sheet.name, sheet.trail) if look.qr else None
        self.qr = _qr_squares(link) if link else None


class SheetLayout:
    def __init__(self, text: SheetText, frame: Box, named: bool = True) -> None:
        self.text, self.frame = text, frame
        self._type = Type(frame, text.look)
        self._name_row: list[Layer] = []
        self._common: list[Layer] = []
        self._feet: list[Layer] = []
        top = self._heading(self._name_and_date() if named else frame.top)
        room = frame._replace(top=top, bottom=self._footer())
        self._panel = (
            trail_panel(text.trail, room, self._type, text.mirrored)
            if text.trail
            else Panel(room.bottom, [], [])
        )
        room = room._replace(bottom=self._panel.top)
        if room.height < SMALLEST_MAZE:
            raise MazeError("paper", NO_ROOM)
        self.figure = figure_of(text.puzzle, room, text.pen)

    def layers(self, answer: bool) -> list[Layer]:
        top_row = self._answer_row() if answer else self._name_row
        panel = self._panel.answer if answer else self._panel.puzzle
        foot = self._feet[1 if answer else 0]
        return [
            layer._replace(language=self.text.look.lang)
            if any(isinstance(mark, Text) for mark in layer.marks)
            else layer
            for layer in (*top_row, *self._common, foot, *self.figure.layers(answer), *panel)
        ]

    def _name_and_date(self) -> float:
        """Draw the lines for the name and the date, and return where they end.

        They are mirrored if the sheet or its own labels read right to left.
        """
        text, frame, fit = self.text, self.frame, self._type.fit
        mirrored = text.mirrored or text.name_label.right_to_left
        align = RIGHT if mirrored else LEFT

        def x(offset: float) -> float:
            return frame.right - offset if mirrored else frame.left + offset

        name_end, date_start = 0.61 * frame.width, 0.64 * frame.width
        name_label = fit(text.name_label, 0.3 * frame.width, type_sizes.LABEL)
        date_label = fit(text.date_label, 0.24 * frame.width, type_sizes.LABEL)
        name_start = name_label.width + 2
        name = fit(text.name, name_end - name_start - 2, type_sizes.NAME)
        placed = ((name_label, 0.0), (name, name_start + 2), (date_label, date_start))
        baseline = frame.top + max(7 * self._type.zoom, *(part.last_baseline for part, _ in placed))
        marks: list[Mark] = []
        for part, offset in placed:
            marks += part.at(x(offset), baseline - part.last_baseline, align)
        level = round((baseline + 1.2) / RULE_UNIT)
        spans = ((name_start, name_end), (date_start + date_label.width + 2, frame.width - 0.2))
        rules = [tuple((round(x(end) / RULE_UNIT), level) for end in span) for span in spans]
        self._name_row = [Layer("Name", marks), Layer("Rules", [Stroke(rules, 25)], RULE_UNIT)]
        # A name's tails fit where the labels' leading is, so a blank reprint has the same layout.
        labels = (part.height - part.last_baseline for part in (name_label, date_label))
        return baseline + max(name.descent, *labels)

    def _answer_row(self) -> list[Layer]:
        words = said(wording.ANSWER, self.text.look.lang, BOLD)
        label = self._type.fit(words, self.frame.width, type_sizes.NAME)
        return [Layer("Name", label.starting(self.frame, self.frame.top, self.text.mirrored))]

    def _heading(self, top: float) -> float:
        frame, zoom = self.frame, self._type.zoom
        top += (4 if frame.height > frame.width else 1.5) * zoom
        marks: list[Text] = []
        is_topic = self.text.puzzle.spec.topic
        for words, sizes in (
            (self.text.title, type_sizes.TITLE),
            (
                self.text.instruction,
                type_sizes.TOPIC_INSTRUCTION if is_topic else type_sizes.INSTRUCTION,
            ),
        ):
            part = self._type.fit(words, frame.width, sizes)
            marks += part.at((frame.left + frame.right) / 2, top, CENTRE)
            top += part.height
        self._common.append(Layer("Heading", marks))
        return top + 2 * zoom

    def _footer(self) -> float:
        """Draw the foot and return its top.

        The code is where reading starts, opposite the QR code.
        """
        frame, mirrored, qr_side = self.frame, self.text.mirrored, 0.0
        if self.text.qr:
            squares, modules = self.text.qr
            side = modules * QR_MODULE
            corner = (frame.left if mirrored else frame.right - side, frame.bottom - side)
            self._common.append(Layer("QR", [Fill(squares)], QR_MODULE, corner))
            # A scanner needs four blank modules around the code.
            qr_side = (modules + 4) * QR_MODULE
        if mirrored:
            room = frame._replace(left=frame.left + qr_side)
        else:
            room = frame._replace(right=frame.right - qr_side)
        # How to reprint is the teacher's business, so only her page says it.
        feet = [self._foot(room, words) for words in (self.text.address, self.text.note)]
        self._feet = [layer for layer, _ in feet]
        return frame.bottom - max(*(height + 2 for _, height in feet), qr_side)

    def _foot(self, room: Box, beside: ShapedText) -> tuple[Layer, float]:
        """Return the code with some words beside or above it, and the height of both."""
        mirrored = self.text.mirrored
        code, note = (
            self._type.fit(words, room.width, type_sizes.FOOTER)
            for words in (self.text.code, beside)
        )
        marks = code.starting(room, room.bottom - code.height, mirrored)
        if code.width + note.width + 6 < room.width:
            marks += note.starting(room, room.bottom - note.height, not mirrored)
            height = max(code.height, note.height)
        else:
            height = code.height + note.height
            marks += note.starting(room, room.bottom - height, mirrored)
        return Layer("Footer", marks), height


def _qr_squares(link: str) -> tuple[list[Line], int]:
    # Trying all eight masks takes ten times as long, and any of them scans.
    matrix = segno.make_qr(link, error="M", mask=2).matrix
    squares: list[Line] = [
        ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        for y, row in enumerate(matrix)
        for x, dark in enumerate(row)
        if dark
    ]
    return squares, len(matrix)
