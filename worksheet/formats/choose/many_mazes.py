"""A maze for every pupil of a class, or every page of a booklet.

A pupil's maze depends on the seed and on their row (format 1), or their id or name (later ones).
In formats 1 and 2, classmates affect it when we skip a picture or a maze that one of them already
has. From format 3 that happens only among sheets without a name, such as a booklet's pages.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.base.work import CHOOSING, current_work
from worksheet.engine.deadline import Deadline
from worksheet.engine.subjects.upload import Upload
from worksheet.engine.subjects.word import Word
from worksheet.formats.choose.destination import Destination
from worksheet.formats.choose.one_maze import request_for
from worksheet.formats.choose.pupil_maze import Order, turns_used
from worksheet.formats.choose.seeds import dice_for
from worksheet.formats.choose.sharing import Sharing
from worksheet.formats.format import Recipient
from worksheet.formats.limits import refuse_too_much
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.registry import FIRST, format_for, seed_for
from worksheet.kinds.handwriting.build.texts import is_written
from worksheet.settings.class_set import EnrolledPupil
from worksheet.settings.maze import REPRINT_FROM, MazeSettings
from worksheet.settings.word_list import read_words

TURNS, MOST_DRAWS = 1 << 16, 10_000
LINES_INSTEAD = Phrase(
    "We have no strokes for this name, so its sheet has lines to follow instead."
)
REPEATED = Phrase("This small picture has run out of different mazes, so one is used again.")


class Chosen(NamedTuple):
    puzzle: Puzzle
    turn: int
    """The place in the teacher's words or questions where this sheet's own start."""


class ManyMazes:
    def __init__(
        self,
        settings: MazeSettings,
        pupils: Sequence[EnrolledPupil],
        upload: Upload | None,
        to: Destination,
        oldest_format: int = FIRST.number,
    ) -> None:
        if field := settings.at_most_one(*REPRINT_FROM):
            raise MazeError(
                field, Phrase("This makes new mazes. To print old ones, use the reprint page.")
            )
        if settings.image:
            # The file has been read, and would otherwise go to a worker with every sheet.
            settings = settings.model_copy(update={"image": settings.image[:1]})
        own = [_own_settings(settings, each) for each in pupils]
        self.rules, self.pupils = format_for(*own, oldest=oldest_format), pupils
        # One seed gives one variation for the whole set: it is fair, and lets sheets share boards.
        self.seed = seed_for(settings, self.rules)
        if not settings.seed and to.look.trail == "spell":
            self.seed = self._seed_for_every_word(len(read_words(to.look.trail_text or "")))
        self._requests = [
            request_for(each, self.rules, self.seed, to.look.for_pupil(False, pupil.lang, ""))
            for each, pupil in zip(own, pupils, strict=True)
        ]
        for request in self._requests:
            request.check()
        self._topic, self._upload, self._to = settings.topic, upload, to
        self._pools = [self._requests[0].subjects(upload)]

    def different(self, name_mazes: bool = False, first: int | None = None) -> list[Chosen]:
        """Return a maze for each pupil, or for so many of the first."""
        words = [self.rules.word_of(pupil) if name_mazes else "" for pupil in self.pupils]
        self._refuse_too_much(words)
        orders = [
            self._order(each, self._destination(each, self._first_turn(each)), words[each.row])
            for each in self._recipients()[:first]
        ]
        current_work().take_on(len(orders))
        chosen: dict[int, Chosen] = {}
        made: set[int] = set()
        for order, (puzzle, identity, turn) in self._made(orders, self.rules.fits_the_page):
            # Practice sheets with the same passages still differ in their labels, or should not.
            if identity in made and not self._topic:
                puzzle = puzzle.warned(REPEATED)
            made.add(identity)
            chosen[order.recipient.row] = Chosen(puzzle, turn)
            if len(chosen) == 1:
                # A page with no room for one sheet is refused before the others are made.
                self._to.ruler(puzzle)
        return [chosen[row] for row in sorted(chosen)]

    def same_for_each_level(self) -> list[Chosen]:
        self._refuse_too_much([""] * len(self.pupils))
        levels = [
            # A topic in large print is a simpler sheet, which the others need not share.
            (each.settings.level_number, each.settings.topic_text, self._is_enlarged(pupil))
            for each, pupil in zip(self._requests, self.pupils, strict=True)
        ]
        orders = []
        for key in sorted(set(levels), key=str):
            level, _, is_enlarged = key
            row, is_alone = levels.index(key), self.rules.fits_the_page
            recipient = Recipient(row, f"level {level}", level or 0, is_alone)
            to = self._destination(recipient, 0) if is_enlarged else self._to._replace(turn=0)
            orders.append(self._order(recipient, to))
        current_work().take_on(len(self.pupils))
        made = {levels[order.recipient.row]: each[0] for order, each in self._made(orders, False)}
        chosen, next_turn = {}, 0
        for recipient in self._recipients():
            puzzle, turn = made[levels[recipient.row]], self._first_turn(recipient)
            if self.rules.fits_the_page and not recipient.is_alone:
                turn = next_turn
                next_turn += turns_used(puzzle, self._destination(recipient, turn))
            chosen[recipient.row] = Chosen(puzzle, turn)
        return [chosen[row] for row in sorted(chosen)]

    def _is_enlarged(self, pupil: EnrolledPupil) -> bool:
        return bool(self._topic and pupil.large_print)

    def spelt_name(self, pupil: EnrolledPupil) -> str:
        """Return what a spelling trail with no word of its own spells for this pupil."""
        return pupil.own_name if self.rules.fits_the_page else pupil.name

    def _seed_for_every_word(self, words: int) -> str:
        """Return a new seed that leaves the fewest words out, since each pupil draws hers alone."""
        recipients = [each for each in self._recipients() if each.is_alone]
        best = (0, self.seed)
        for _ in range(MOST_DRAWS // len(recipients) if recipients and words else 0):
            seed = self.rules.new_seed()
            best = max(
                best, (len({_own_turn(seed, recipient) % words for recipient in recipients}), seed)
            )
            if best[0] == min(words, len(recipients)):
                break
        return best[1]

    def _recipients(self) -> list[Recipient]:
        """Return the recipients in order.

        Rows that the teacher brought back go last, to move nobody.
        """
        recipients = self.rules.recipients(self.pupils)
        return sorted(recipients, key=lambda recipient: self.pupils[recipient.row].is_brought_back)

    def _refuse_too_much(self, words: Sequence[str]) -> None:
        pool, rows = self._pools[0], enumerate(zip(self._requests, words, strict=True))
        demands = [
            each.demand(Word.of(word) if word else pool[row % len(pool)])
            for row, (each, word) in rows
        ]
        refuse_too_much("count", demands)

    def _first_turn(self, recipient: Recipient) -> int:
        """Return a sheet's turn, or 0 if it goes on from the sheets before it."""
        if recipient.is_alone:
            return _own_turn(self.seed, recipient)
        return 0 if self.rules.fits_the_page else recipient.row

    def _destination(self, recipient: Recipient, turn: int) -> Destination:
        pupil = self.pupils[recipient.row]
        return self._to.for_pupil(pupil)._replace(name=self.spelt_name(pupil), turn=turn)

    def _order(self, recipient: Recipient, to: Destination, word: str = "") -> Order:
        request = self._requests[recipient.row]
        # Each page of a book of letters has a picture of its own.
        pool = request.subjects(self._upload) if request.settings.topic else self._pools[0]
        if pool not in self._pools:
            self._pools.append(pool)
        return Order(recipient, request, to, self._pools.index(pool), word=word)

    def _made(
        self, orders: Sequence[Order], passes_turns: bool
    ) -> Iterator[tuple[Order, tuple[Puzzle, int, int]]]:
        """Yield each order with its puzzle, the puzzle's identity and its turn."""
        work = current_work()
        mazes = Sharing(self._pools, orders, passes_turns).mazes(Deadline("count", len(orders)))
        for order, (puzzle, identity, turn) in zip(orders, mazes, strict=True):
            if self._topic and order.request.settings.topic != self._topic:
                puzzle = puzzle.warned(LINES_INSTEAD)
            yield order, (puzzle, identity, turn)
            work.advance(CHOOSING / len(orders))


def _own_settings(settings: MazeSettings, pupil: EnrolledPupil) -> MazeSettings:
    own = settings if pupil.level is None else settings.at_level(pupil.level)
    if not settings.topic:
        return own
    name = (pupil.word or pupil.own_name) if settings.topic == "handwriting" else ""
    text = pupil.topic_text or settings.topic_text
    if name and not text and not is_written(name):
        # One name in another script must not stop the class.
        return own.model_copy(update={"topic": "lines"})
    return own.model_copy(update={"topic_text": text or name})


def _own_turn(seed: str, recipient: Recipient) -> int:
    return dice_for(f"{seed}/{recipient.label}", "turn").below(TURNS)
