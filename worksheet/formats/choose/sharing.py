"""Shares out the pictures, the mazes and the teacher's words among the sheets of a set."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from worksheet.base.errors import MazeError
from worksheet.base.work import current_work
from worksheet.engine.deadline import Deadline
from worksheet.engine.subjects.subject import Subject
from worksheet.formats.choose.pupil_maze import Made, Order, make_for
from worksheet.formats.choose.seeds import dice_for
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.trails import TAKE_TURNS


class Sharing:
    """Each sheet depends on those before it, and yet several can be made at once.

    Later sheets are ordered on a guess at what the earlier ones will take. A result is used only if
    its order proves right, so the set is the same however many processes make it.
    """

    def __init__(
        self, pools: Sequence[Sequence[Subject]], orders: Sequence[Order], passes_turns: bool
    ) -> None:
        """With `passes_turns`, a sheet without a name goes on from the last one's word."""
        self._pools, self._orders, self._passes_turns = pools, list(orders), passes_turns
        self._names = [[str(each.called) for each in pool] for pool in pools]
        self._done = 0
        self._uses: Counter[str] = Counter()
        self._seen: set[int] = set()
        self._turn = self._last_turns = 0
        self._unusable: set[tuple[int | None, str]] = set()
        """The pictures that a level has passed over, which it is likely to do again."""

    def mazes(self, deadline: Deadline) -> Iterator[tuple[Puzzle, int, int]]:
        """Yield each order's puzzle, its identity and its turn."""
        step: Callable[[Order], Made] = partial(make_for, self._pools)
        for made in current_work().run(step, self._upcoming):
            order = next(self._upcoming())
            if not order.recipient.is_alone and (made.considered & self._seen) - order.taken:
                self._orders[self._done] = order._replace(taken=frozenset(self._seen))
                continue
            if isinstance(made.outcome, MazeError):
                raise made.outcome
            turn = self._turn if self._has_next_turn(order) else self._orders[self._done].to.turn
            self._record(order, made.outcome, made)
            yield made.outcome, made.identity, turn or 0
            if self._done < len(self._orders):
                deadline.check()

    def _upcoming(self) -> Iterator[Order]:
        uses, turn = self._uses.copy(), self._turn
        for order in self._orders[self._done :]:
            recipient, names = order.recipient, self._names[order.pool]
            counts = [0 if recipient.is_alone else uses[name] for name in names]
            dice = dice_for(f"{order.request.seed}/{recipient.label}", "picture")
            pictures = order.request.rules.picture_order(recipient, dice, counts)
            # Any other trail is the same at every turn, so a wrong guess must not undo it.
            takes_turn = self._has_next_turn(order) and order.to.look.trail in TAKE_TURNS
            to = order.to._replace(turn=turn) if takes_turn else order.to
            yield order._replace(pictures=pictures, to=to)
            if not recipient.is_alone:
                turn += self._last_turns
                level = order.request.settings.level_number
                usable = (names[at] for at in pictures if (level, names[at]) not in self._unusable)
                uses[next(usable, "")] += 0 if order.word else 1

    def _has_next_turn(self, order: Order) -> bool:
        return self._passes_turns and not order.recipient.is_alone

    def _record(self, order: Order, puzzle: Puzzle, made: Made) -> None:
        self._done += 1
        if order.recipient.is_alone:
            return
        self._seen.add(made.identity)
        self._uses[called := puzzle.subject.called] += 1
        self._turn, self._last_turns = self._turn + made.turns, made.turns
        tried = [self._names[order.pool][place] for place in order.pictures]
        if called in tried:
            level = order.request.settings.level_number
            self._unusable |= {(level, name) for name in tried[: tried.index(called)]}
