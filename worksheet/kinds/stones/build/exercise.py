"""What goes on the stones of one sheet: labels that obey a rule, or labels in an order."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields

from worksheet.engine.dice import Dice
from worksheet.engine.labels import Label, Size
from worksheet.kinds.stones.build.chain import members
from worksheet.kinds.stones.build.paving import Paving

FEWEST_STEPS = {2: 6, 3: 6, 4: 8, 5: 10, 6: 12, 7: 15, 8: 17}
NEAREST_MISSES = 3
"""Chance decides among so many of a label's misses."""


def fewest_steps(age: int) -> int:
    """Return the number of stones in the shortest chain for this age."""
    return FEWEST_STEPS.get(age, 20)


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    text_size: Size
    """Of the ink of its largest written label."""
    drawing_mm: int = 0
    """The least width of its drawn labels, if it has any."""
    target: tuple[Label, ...] = ()
    """Drawn large above the picture, for those who cannot read the instruction."""
    bank: tuple[str, ...] = ()
    """Words to list at the foot, beyond a fold."""
    to_write: tuple[str, ...] = ()
    """Words that get a row of boxes."""
    steps: range | None = None
    """The numbers of stones that its chain can have, if not any."""
    keys: tuple[str, ...] = ()
    """For a chain that may touch itself: which of its steps look alike."""

    def __getstate__(self) -> dict[str, object]:
        """Pickle only what drawing needs. The rules are functions, and the labels are chosen."""
        return {each.name: getattr(self, each.name) for each in fields(Exercise)}

    @abstractmethod
    def labels(self, paving: Paving, places: dict[int, int], dice: Dice) -> list[Label]:
        """Return a label for each stone. `places` has the right ones, with their steps from S."""


def _unchanged(label: Label, dice: Dice) -> Label:
    return label


@dataclass(frozen=True, kw_only=True)
class Rule(Exercise):
    """Each wrong label is a near miss of a right one, and comes about as often."""

    right: Sequence[Label]
    misses: Callable[[Label], Sequence[Label]]
    """Gives the wrong labels that a right one may be taken for, the likeliest first."""
    most_right: int = 1000
    """How many different right labels one sheet has."""
    shows_all: bool = False
    """Whether every label should appear, because the teacher chose them."""
    varied: Callable[[Label, Dice], Label] = _unchanged

    def labels(self, paving: Paving, places: dict[int, int], dice: Dice) -> list[Label]:
        rights, wrongs = len(places), len(paving) - len(places)
        right = dice.shuffled(self.right)[: min(rights, self.most_right)]
        wrong = self._misses_of(right, wrongs, dice)
        if not self.shows_all:
            right = right[: max(3, _nearest(len(wrong) * rights, wrongs))]
            wrong = self._misses_of(right, max(2, _nearest(len(right) * wrongs, rights)), dice)
        usual = max(-(-rights // len(right)), -(-wrongs // len(wrong)))
        on_route = dice.shuffled(_shared_out(right, rights, usual))
        elsewhere = dice.shuffled(_shared_out(wrong, wrongs, usual))
        return [
            self.varied((on_route if stone in places else elsewhere).pop(), dice)
            for stone in range(len(paving))
        ]

    def _misses_of(self, right: Sequence[Label], count: int, dice: Dice) -> list[Label]:
        """Return up to so many different misses, one for each right label in turn."""
        queues = [
            iter([*dice.shuffled(each[:NEAREST_MISSES]), *each[NEAREST_MISSES:]])
            for each in map(self.misses, right)
        ]
        found: dict[Label, None] = {}
        while queues and len(found) < count:
            queue = queues.pop(0)
            if miss := next((each for each in queue if each not in found), None):
                found[miss] = None
                queues.append(queue)
        return list(found)


def _nearest(top: int, bottom: int) -> int:
    return (2 * top + bottom) // (2 * bottom)


def _shared_out(labels: Sequence[Label], count: int, usual: int) -> list[Label]:
    """Return so many labels: each once, and then the first ones until they come `usual` times."""
    # A chain of one label over and over would be dull, so none takes more than half.
    times = min(usual, 2 * -(-count // len(labels)), -(-count // min(len(labels), 2)))
    return [*labels, *(label for label in labels for _ in range(times - 1))][:count]


@dataclass(frozen=True, kw_only=True)
class Order(Exercise):
    """A wrong stone bears a slip for the step beside it, and never a label that could be next."""

    order: Sequence[Label]
    slips: Callable[[int], Sequence[Label]]
    """Gives the labels that may be taken for the one at this place, the likeliest first."""
    meaning: Callable[[Label], object] = lambda label: label
    """Is equal for labels that a pupil could take as the same."""

    def labels(self, paving: Paving, places: dict[int, int], dice: Dice) -> list[Label]:
        last = max(places.values())
        found = {stone: self.order[place] for stone, place in places.items()}
        used, of_order = Counter(found.values()), Counter(self.order[: last + 1])
        nearest = _nearest_places(paving, places)
        for stone in dice.shuffled(each for each in range(len(paving)) if each not in places):
            beside = (places[each] for each in members(paving.near_masks[stone]) if each in places)
            barred = [self.meaning(self.order[place + 1]) for place in beside if place < last]
            place = min(nearest.get(stone, dice.below(last)) + 1, last)
            allowed = [each for each in self.slips(place) if self.meaning(each) not in barred]
            likely = dice.shuffled(allowed[: 2 * NEAREST_MISSES])
            found[stone] = min(likely, key=lambda each: 2 * used[each] // (of_order[each] + 2))
            used[found[stone]] += 1
        return [found[stone] for stone in range(len(paving))]


def _nearest_places(paving: Paving, places: dict[int, int]) -> dict[int, int]:
    """Return for each stone the place in the order of the right stone that is nearest to it."""
    nearest, queue = dict(places), list(places)
    for stone in queue:
        for other in members(paving.near_masks[stone]):
            if other not in nearest:
                nearest[other] = nearest[stone]
                queue.append(other)
    return nearest
