"""Carves a contour board depth first, mostly along its lanes."""

from itertools import islice

from worksheet.engine.board.board import Pair
from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import Draft, with_ends
from worksheet.kinds.contour.build.board import ALONG, OVER_BORDER, ContourBoard

TWIG = 2
"""What one costs, beside the cost of its door."""
LEAVING_ODDS = 5
"""A lane is left at one chance in so many."""
SHORTEST_RUN = 3
"""In cells. Shorter runs along a lane make their walls into staircases."""
BORDER_ODDS = 40
"""A border is crossed at one chance in so many, and otherwise only once nothing else is left."""


def carve(board: ContourBoard, number: int) -> Draft:
    """Returns the tree of this carve number, with S and E as far apart as they can be."""
    passages = _Digger(board, Dice(number)).dig()
    return with_ends(board, number, passages, 1 + 2 * len(passages), "farthest")


class _Digger:
    """A door that would spoil the look is put off until the search has nowhere else to go."""

    def __init__(self, board: ContourBoard, dice: Dice) -> None:
        self.board, self.dice, self.posts = board, dice, dict(board.posts)
        self.runs = [0] * len(board.exits)
        """For each cell that has been reached, how many cells in a row led along its lane to it."""
        self.put_off: list[tuple[int, int, int]] = []

    def dig(self) -> list[Pair]:
        board, stack = self.board, [self.dice.below(len(self.runs))]
        self.runs[stack[0]] = 1
        passages: list[Pair] = []
        while len(passages) < len(self.runs) - 1:
            here, there = (stack[-1], self._onward(stack[-1])) if stack else self._resumed()
            if there is None:
                stack.pop()
                continue
            pair = (here, there) if here < there else (there, here)
            if board.costs[pair] == ALONG:
                self.runs[there] = self.runs[here] + 1
            else:
                self.runs[there] = 1
                line = board.doors[pair].line
                self.posts[line[0]] -= 1
                self.posts[line[-1]] -= 1
            stack.append(there)
            passages.append(pair)
        return passages

    def _onward(self, here: int) -> int | None:
        along = self._ahead(here)
        if along and (self.runs[here] < SHORTEST_RUN or self.dice.below(LEAVING_ODDS)):
            return self.dice.pick(along)
        if along and not self._has_run(along[0], here):
            return along[0]
        across = []
        for there, cost in self.board.exits[here]:
            if cost == ALONG or self.runs[there]:
                continue
            is_barred = cost == OVER_BORDER and self.dice.below(BORDER_ODDS) > 0
            if is_barred or self._twigs(here, there) or not self._has_run(there, here):
                self.put_off.append((cost, here, there))
            else:
                across.append(there)
        return self.dice.pick(across or along) if across or along else None

    def _resumed(self) -> Pair:
        self.put_off = [step for step in self.put_off if not self.runs[step[2]]]
        harms = [TWIG * self._twigs(here, there) + cost for cost, here, there in self.put_off]
        least = min(harms)
        mildest = [step for step, harm in zip(self.put_off, harms, strict=True) if harm == least]
        return self.dice.pick(mildest)[1:]

    def _ahead(self, cell: int) -> list[int]:
        return [other for other in self.board.along[cell] if not self.runs[other]]

    def _has_run(self, cell: int, behind: int) -> bool:
        """Returns whether this cell starts a long enough stretch of lane that is not yet carved."""
        stretch = [behind, cell]
        for each in islice(stretch, 1, None):
            for other in self.board.along[each]:
                if not self.runs[other] and other not in stretch:
                    stretch.append(other)
            if len(stretch) > SHORTEST_RUN:
                return True
        return False

    def _twigs(self, a: int, b: int) -> int:
        """Returns how many rungs would be left sticking out alone if this door were opened."""
        line = self.board.doors[(a, b) if a < b else (b, a)].line
        return [self.posts[line[0]], self.posts[line[-1]]].count(1)
