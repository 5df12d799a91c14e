"""Reads rows that have no headings. The right answer comes first, unless the rows say otherwise."""

from collections.abc import Sequence

import regex

from worksheet.base.advice import quoted
from worksheet.base.i18n import Phrase
from worksheet.settings.quiz.blackboard import (
    blackboard_drafts,
    by_verdicts,
    has_verdicts,
    is_blackboard,
)
from worksheet.settings.quiz.drafts import TOO_SHORT, DraftQuestion, refusal
from worksheet.settings.quiz.first_columns import from_the_question
from worksheet.settings.quiz.key_signs import (
    is_kahoot,
    refuse_if_unsure,
    split_at_key,
    with_last_cell_as_key,
)
from worksheet.settings.quiz.keys import Keyed, keyed_drafts
from worksheet.settings.quiz.options import (
    by_number,
    chosen,
    without_labels,
    without_marks,
)
from worksheet.settings.quiz.pairs import paired_drafts
from worksheet.settings.quiz.paper_lines import answer_in
from worksheet.settings.quiz.rows import QuizRow

ALWAYS_THE_SAME = Phrase(
    "Every line ends in {text}, which would be its only wrong answer. Delete that column, or put "
    "headings above, such as: Question | Right | Wrong"
)


def unheaded_drafts(rows: Sequence[QuizRow], is_typed: bool) -> list[DraftQuestion]:
    if is_blackboard(rows):
        return blackboard_drafts(rows)
    rows = from_the_question(rows, is_typed)
    if rows and is_kahoot(rows):
        keyed = [Keyed(row.line, row.cells[0], row.cells[1:5], row.cell(6)) for row in rows]
        return keyed_drafts(keyed, by_number)
    if all(len(row.filled) <= 2 for row in rows):
        column = min(
            (row.cells.index(row.filled[-1], 1) for row in rows if row.filled[1:]), default=1
        )
        return paired_drafts(
            [DraftQuestion(row.line, row.cells[0], row.cell(column), ()) for row in rows]
        )
    for row in rows:
        if len(row.filled) < 3 or not row.cells[1]:
            raise refusal(TOO_SHORT, row.line)
    if any(map(has_verdicts, rows)):
        return [by_verdicts(row.line, row.cells[0], row.filled[1:]) for row in rows]
    if any(map(_captioned_key, rows)):
        return keyed_drafts([split_at_key(row)._replace(key=_captioned_key(row)) for row in rows])
    if any(any(without_marks(row.filled[1:])[1]) for row in rows):
        return [_by_star(row) for row in rows]
    if with_keys := with_last_cell_as_key(rows):
        return keyed_drafts(with_keys)
    refuse_if_unsure(rows)
    _refuse_cards_with_a_tag(rows)
    drafts = []
    for row in rows:
        (right, *wrong), _ = without_marks(row.filled[1:])
        drafts.append(DraftQuestion(row.line, row.cells[0], right, wrong))
    return drafts


def _refuse_cards_with_a_tag(rows: Sequence[QuizRow]) -> None:
    """Refuse flashcards with a third column, such as a topic, that says the same on every card."""
    tag = rows[0].filled[2]
    if len({row.filled[1] for row in rows}) > 2 and all(row.filled[2:] == [tag] for row in rows):
        raise refusal(ALWAYS_THE_SAME, text=quoted(tag))


def _captioned_key(row: QuizRow) -> str:
    """Return "B" if the row ends in "Answer: B", else nothing."""
    last = row.filled[-1]
    return (answer_in(last) or "") if regex.search("[:：=]", last) else ""


def _by_star(row: QuizRow) -> DraftQuestion:
    options, marked = without_marks(row.filled[1:])
    return chosen(row.line, row.cells[0], without_labels(options), marked)
