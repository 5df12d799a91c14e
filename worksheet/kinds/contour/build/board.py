"""A board whose cells follow a drawing."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from worksheet.engine.board.board import Board, Pair, Renumbering
from worksheet.engine.geometry import Line, Point
from worksheet.kinds.contour.build.picture import FlatPicture
from worksheet.kinds.contour.build.regions import Regions

ALONG, ACROSS, OVER_BORDER = 0, 1, 4
"""What a door costs the look of the maze: along a lane, into the next, or through a border."""


@dataclass(frozen=True, eq=False, kw_only=True)
class ContourBoard(Board):
    """Its outline is the edge of the floor, so each island is a hole or a bay in it."""

    costs: dict[Pair, int]
    """For each door."""
    bends: dict[tuple[int, int], Point]
    """Where the way from a cell towards a neighbour must turn before it reaches their door."""
    fixed_borders: frozenset[int]
    """The places in `fixed_walls` of those that are the drawing's own lines."""
    regions: tuple[int, ...]
    lanes: tuple[int, ...]
    """Both for each cell. A lane is the cells that doors of no cost join."""
    bold: int
    """The width of the outline and the borders, for which the doors leave room."""
    picture: FlatPicture = field(repr=False)
    layout: Regions = field(repr=False)
    """Both in board units, for colouring."""
    weight_of_a_cell: ClassVar[int] = 3
    """In square cells, by their memory."""

    def carried_over(self, old: Renumbering) -> dict[str, Any]:
        numbers = {cell: new for new, cell in enumerate(old.cells[:-1])}
        clearing = len(numbers)
        bends = {}
        for a, b in old.doors.values():
            for cell, other in ((a, b), (b, a)):
                if cell in numbers and (bend := self.bends.get((cell, other))):
                    bends[numbers[cell], numbers.get(other, clearing)] = bend
        borders = self.fixed_borders | {
            pair for pair, cost in self.costs.items() if cost == OVER_BORDER
        }
        return {
            "costs": {new: self.costs[pair] for new, pair in old.doors.items()},
            "bends": bends,
            "fixed_borders": frozenset(
                place for place, source in enumerate(old.fixed_walls) if source in borders
            ),
            "regions": tuple(self.regions[cell] for cell in old.cells),
            "lanes": tuple(self.lanes[cell] for cell in old.cells),
        }

    @property
    def islands(self) -> tuple[Line, ...]:
        """The edges of the eyes and other solid parts that corridors run right round."""
        return self.outline[1:]

    @cached_property
    def extent(self) -> Line:
        return (0, 0), self.size

    @cached_property
    def posts(self) -> Counter[Point]:
        """How many walls end at each point, leaving out the short ones across the lanes."""
        lines = [door.line for pair, door in self.doors.items() if self.costs[pair] != ALONG]
        lines += [line for _, line in self.fixed_walls]
        ends = Counter(line[end] for line in lines for end in (0, -1))
        return ends + Counter(point for line in self.outline for point in line if point in ends)

    @cached_property
    def along(self) -> list[list[int]]:
        """For each cell, its neighbours in its own lane."""
        return [[b for b, cost in exits if cost == ALONG] for exits in self.exits]

    @cached_property
    def exits(self) -> tuple[tuple[tuple[int, int], ...], ...]:
        """For each cell, its neighbours with the costs of their doors."""
        return tuple(
            tuple((b, self.costs[(a, b) if a < b else (b, a)]) for b in others)
            for a, others in enumerate(self.graph.neighbours)
        )
