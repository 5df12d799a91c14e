"""What the figure needs from the ink of a maze. Lengths are in board units."""

import math
from abc import ABC, abstractmethod
from typing import ClassVar

from worksheet.engine.geometry import UNIT, Line
from worksheet.engine.maze.maze import Maze
from worksheet.render.marks import BLACK, Mark, Stroke
from worksheet.render.style import Pen

ROUTE_GREY = "#b8b8b8"

Layers = dict[str, list[Mark]]
"""Marks by their layer's tag, from the bottom up."""


class Linework(ABC):
    is_same_at_any_size: ClassVar[bool] = False
    """Whether its marks depend only on the maze, the colour setting and the walls' weight."""

    def __init__(self, maze: Maze, pen: Pen, cell_mm: float) -> None:
        self.maze, self.pen, self.cell_mm = maze, pen, cell_mm

    @property
    @abstractmethod
    def walls(self) -> list[Stroke]: ...

    @property
    def body(self) -> list[Line]:
        """Return the rings of whatever is solid."""
        return []

    @property
    @abstractmethod
    def usual_white(self) -> float:
        """Return the usual width of white between two walls."""

    @property
    def smallest_text(self) -> float:
        """Return the size of its smallest label, if it has any."""
        return math.inf

    @property
    def least_points(self) -> float:
        """Return the smallest size at which `smallest_text` may print.

        Below it, the page is refused.
        """
        return 0

    @property
    def fewest_mm(self) -> float:
        """Return the least height at which its answer can be read on a key."""
        return 0

    @property
    def narrowest_white(self) -> float:
        """Return the width of the narrowest white along the route."""
        return self.usual_white

    def under_route(self) -> Layers:
        return {}

    @abstractmethod
    def over_route(self) -> Layers: ...

    def route(self) -> list[Mark]:
        """Return the route as black dots on grey.

        A copier may lose the grey, and no wall is dotted.
        """
        route = [self.maze.route()]
        return [
            Stroke(route, 0.28 * UNIT, ROUTE_GREY),
            Stroke(route, 0.2 * UNIT, BLACK, 0.4 * UNIT),
        ]

    def over_answer(self) -> Layers:
        """Return the layers over the route that are different in the answer."""
        return {}
