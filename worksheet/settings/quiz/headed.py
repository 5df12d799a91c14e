"""Reads a table by its headings: ours, Kahoot's, Blooket's, or a teacher's own."""

from collections.abc import Sequence

import regex

from worksheet.base.advice import quoted
from worksheet.base.i18n import Phrase
from worksheet.settings.quiz.drafts import DraftQuestion, refusal
from worksheet.settings.quiz.headings import Role, place_in
from worksheet.settings.quiz.keys import Keyed, keyed_drafts
from worksheet.settings.quiz.options import (
    READINGS,
    SEVERAL_RIGHT,
    TWO_MEANINGS,
    by_letter,
    by_number,
    by_text,
    without_marks,
)
from worksheet.settings.quiz.pairs import paired_drafts
from worksheet.settings.quiz.paper_lines import options_in
from worksheet.settings.quiz.rows import QuizRow
from worksheet.settings.quiz.vocabulary import known, words_of
from worksheet.settings.quiz.wording import is_section_heading

UNKNOWN_HEADING = Phrase(
    "Line {number} has the heading {heading}, which we do not know. Name the columns Question, "
    "Right answer and Wrong answer, and delete any others."
)
TWO_RIGHT_COLUMNS = Phrase("Line {number} has two headings for the right answer. Keep one.")
TOO_MANY_CELLS = Phrase(
    "Line {number} has more cells than there are headings. If a cell holds a comma or a "
    "semicolon, put it in double quotes."
)
_ANSWERS = (Role.RIGHT, Role.WRONG, Role.OPTION)


def headed_drafts(
    header: QuizRow, roles: Sequence[Role], rows: Sequence[QuizRow], is_csv: bool
) -> list[DraftQuestion]:
    table = _Table(header, roles, rows, is_csv)
    if len(table.columns(Role.RIGHT)) > 1:
        raise refusal(TWO_RIGHT_COLUMNS, header.line)
    if table.columns(Role.OPTION) and not table.options_are_wrong():
        return table.by_key()
    return table.by_right_column()


class _Table:
    def __init__(
        self, header: QuizRow, roles: Sequence[Role], rows: Sequence[QuizRow], is_csv: bool
    ) -> None:
        width = max(len(row.cells) for row in (header, *rows))
        self.header, self.roles = header, [*roles, *[Role.BLANK] * (width - len(roles))]
        self.places = [place_in(header.cell(column)) for column in range(width)]
        self.asks = self.roles.index(Role.QUESTION)
        self.rows = list(filter(self._is_a_question, rows))
        # In a CSV, a stray comma moves every later cell into the wrong column.
        for row in self.rows if is_csv else ():
            if any(row.cells[len(roles) :]):
                raise refusal(TOO_MANY_CELLS, row.line)

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def cells(self, row: QuizRow, *roles: Role) -> list[str]:
        return list(map(row.cell, self.columns(*roles)))

    def right(self, row: QuizRow) -> str:
        return "".join(self.cells(row, Role.RIGHT))

    def _is_a_question(self, row: QuizRow) -> bool:
        """Return False for a heading such as "Round 2", and for a template's unused row."""
        if len(row.filled) == 1 and is_section_heading(row.filled[0]):
            return False
        has_words = any(regex.search(r"\p{L}", cell) for cell in row.cells[: self.asks])
        is_stray = has_words and len(row.filled) == 1
        return is_stray or bool(row.cell(self.asks)) or any(self.cells(row, *_ANSWERS))

    def options_are_wrong(self) -> bool:
        """Return whether "Answer" is followed by options that never include it."""
        right, first_option = self.columns(Role.RIGHT), self.columns(Role.OPTION)[0]
        if not right or right[0] > first_option:
            return bool(right and self.columns(Role.WRONG))
        questions = self._keyed()
        suited = {
            reading: sum(bool(reading(each.key, each.options)) for each in questions)
            for reading in READINGS
        }
        if suited[by_text] or 2 * max(suited.values()) <= len(questions):
            return not (suited[by_text] or suited[by_letter])
        if suited[by_number] and all(each.options[0].isdecimal() for each in questions):
            raise refusal(TWO_MEANINGS, questions[0].line, key=quoted(questions[0].key))
        return False

    def by_key(self) -> list[DraftQuestion]:
        self._refuse_unknown(self.columns(Role.OPTION)[0], self.columns(Role.OPTION)[-1])
        said = words_of(self.right(self.header))
        # Kahoot and Blooket, which have a time for each question, give the answer's number.
        is_numbered = self.columns(Role.TIME) or known("number").intersection(said)
        return keyed_drafts(self._keyed(), by_number if is_numbered else None)

    def _keyed(self) -> list[Keyed]:
        return [
            Keyed(row.line, row.cell(self.asks), self._options(row), self.right(row))
            for row in self.rows
        ]

    def _options(self, row: QuizRow) -> list[str]:
        # A heading such as "Options" may stand over several columns.
        first = last = self.columns(Role.OPTION)[0]
        while last + 1 < len(self.roles) and self.roles[last + 1] is Role.BLANK:
            last += 1
        columns = sorted({*self.columns(Role.OPTION, Role.WRONG), *range(first, last + 1)})
        by_place = {self.places[column]: column for column in columns}
        if None in by_place or 0 not in by_place or not 1 < len(by_place) == len(columns):
            return self._answers(row, columns)
        # The key C means the column headed C, wherever that has been moved.
        places = range(max(filter(None, by_place)) + 1)
        return [row.cell(by_place[place]) if place in by_place else "" for place in places]

    def _answers(self, row: QuizRow, columns: Sequence[int]) -> list[str]:
        """Return these cells, or the items of one cell under a heading such as "Options"."""
        cells = list(map(row.cell, columns))
        is_plural = columns and known("several").intersection(
            words_of(self.header.cell(columns[0]))
        )
        if not is_plural or any(cells[1:]):
            return cells
        lettered = dict(options_in(cells[0].replace("<br>", " "), row.line, "", False))
        if list(lettered) == list(range(max(2, len(lettered)))):
            return list(lettered.values())
        if regex.search(r"[;,] ", self.right(row)):
            return cells
        return regex.split("; ?" if ";" in cells[0] else ", | / ", cells[0])

    def by_right_column(self) -> list[DraftQuestion]:
        self._refuse_unknown(self.asks, len(self.roles))
        if not self.columns(Role.RIGHT):
            heading = quoted(self.header.cell(self.asks + 1))
            raise refusal(UNKNOWN_HEADING, self.header.line, heading=heading)
        # The wrong answers may run on past the last heading.
        last = self.columns(*_ANSWERS)[-1]
        run_on = [column for column in self.columns(Role.BLANK) if column > last]
        wrong = sorted(self.columns(Role.WRONG, Role.OPTION) + run_on)
        drafts = []
        for row in self.rows:
            (right, *others), marked = without_marks([self.right(row), *self._answers(row, wrong)])
            if any(marked):
                raise refusal(SEVERAL_RIGHT, row.line)
            drafts.append(DraftQuestion(row.line, row.cell(self.asks), right, others))
        return drafts if any(any(draft.wrong) for draft in drafts) else paired_drafts(drafts)

    def _refuse_unknown(self, first: int, last: int) -> None:
        """Refuse a filled column between these two whose heading we do not know."""
        for column in self.columns(Role.UNKNOWN):
            if first < column < last and any(row.cell(column) for row in self.rows):
                heading = quoted(self.header.cells[column])
                raise refusal(UNKNOWN_HEADING, self.header.line, heading=heading)
