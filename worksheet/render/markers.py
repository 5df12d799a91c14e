"""What stands at the two ends, with the arrows: letters, symbols or characters. In board units."""

import math
from abc import ABC, abstractmethod
from functools import cache
from itertools import pairwise, product

import shapely

from worksheet.engine.a4 import character_radius, character_spot
from worksheet.engine.board.rim import ARROW_HALF_WIDTH, LETTER_RADIUS, arrow
from worksheet.engine.geometry import UNIT, Line, Point, circle, distance
from worksheet.engine.maze.maze import Maze
from worksheet.engine.paper.walls import BETWEEN_ROADS
from worksheet.engine.polygons import linestrings, polygon_from
from worksheet.engine.text.fonts import BOLD, EM
from worksheet.engine.text.shaping import Run, ink_bounds, shape
from worksheet.render.characters import RADIUS, Character, character
from worksheet.render.marks import Fill, Layer, Mark, Stroke, Text
from worksheet.render.style import Pen

CAP_HEIGHT = 0.7
"""A capital's height, as a share of the font's size."""
ARROW_WEIGHT = 0.13
CLEARING_MARGIN = 0.1 * UNIT
LARGEST_IN_CLEARING = 2
"""A letter or a star in a clearing grows to at most so many times the start's height."""


class EndMarkers(ABC):
    spots: list[Point]
    """The middles of the start's marker and the end's."""

    def __init__(self, maze: Maze, pen: Pen, height: float | None = None) -> None:
        self.board, self.pen = maze.board, pen
        self.ends, self.openings = maze.ends, maze.openings
        self.height = self.goal_height = height or self.usual_height()
        self.spots = self.find_spots()
        self.goal_radius = 0.0
        """The radius of the goal, if it stands in a clearing."""
        if clearing := maze.board.clearing:
            wall = BETWEEN_ROADS / 2 if maze.board.crossings else 0
            self.goal_radius, self.goal_height = self.fitted(clearing.room - wall - CLEARING_MARGIN)
            self.spots.append(self.ends[1].letter)

    @abstractmethod
    def usual_height(self) -> float: ...

    @abstractmethod
    def smallest_mm(self) -> float:
        """Return a marker's least height, in millimetres."""

    @abstractmethod
    def find_spots(self) -> list[Point]:
        """Return a spot outside each opening."""

    @abstractmethod
    def fitted(self, room: float) -> tuple[float, float]:
        """Return the radius and the height of a goal that has this radius to stand in."""

    @abstractmethod
    def corners(self) -> list[Point]:
        """Return points that the two markers stay within."""

    @abstractmethod
    def layers(self) -> list[Layer]:
        """Return the markers' layers, with their scales and origins in board units."""

    @property
    def arrows(self) -> tuple[Line, Line]:
        """Return the arrows at the start and at the end, each from tail to tip."""
        start, end = self.ends
        return (start.far, start.near), (end.near, end.far)

    def reach(self) -> list[Point]:
        wings = ARROW_HALF_WIDTH * self.board.letter_height
        return self.corners() + _corners([opening.far for opening in self.openings], wings)

    def _arrow_marks(self) -> list[Mark]:
        shafts, heads = zip(
            *(arrow(*line) for line in self.arrows[: len(self.openings)]), strict=True
        )
        return [Stroke(shafts, ARROW_WEIGHT * self.board.letter_height), Fill(heads)]

    def _free_spots(self, radius: float, aims: list[Point], lines: list[Line]) -> list[Point]:
        """Return the spot nearest each arrow that clears the maze, these lines and the other."""
        board = self.board
        taken = [polygon_from(board.outline[:1]), *linestrings([*self.arrows, *lines])]
        room = radius + 0.1 * UNIT + ARROW_HALF_WIDTH * board.letter_height
        spots = []
        for opening, aim in zip(self.openings, aims, strict=True):
            shapely.prepare(taken)
            steps = range(4, 8 + round(4 * max(board.size) / radius))
            around = (circle(opening.far, step * radius / 4, 24) for step in steps)
            nearest_first = (
                spot for ring in around for spot in sorted(ring, key=lambda p: distance(p, aim))
            )
            spot = next(
                s for s in nearest_first if not shapely.dwithin(taken, shapely.Point(s), room).any()
            )
            spots.append(spot)
            taken.append(shapely.Polygon(circle(spot, radius, 12)))
        return spots


class Letters(EndMarkers):
    """S and E, or a dot and a star."""

    def usual_height(self) -> float:
        return self.board.letter_height

    def smallest_mm(self) -> float:
        return max(self.pen.smallest_type * CAP_HEIGHT, self.pen.smallest_marker)

    def find_spots(self) -> list[Point]:
        """Return where the letters stand.

        One that is larger than the board allowed for must move.
        """
        spots = [opening.letter for opening in self.openings]
        if self.height <= self.usual_height():
            return spots
        return self._free_spots(LETTER_RADIUS * self.height, spots, [])

    def fitted(self, room: float) -> tuple[float, float]:
        height = min(LARGEST_IN_CLEARING * self.height, 0.85 * room / LETTER_RADIUS)
        return LETTER_RADIUS * height, height

    def corners(self) -> list[Point]:
        return _corners(self.spots, LETTER_RADIUS * self.height)

    def layers(self) -> list[Layer]:
        (start, end), height = self.spots, self.height
        marks: list[Mark] = [
            *map(_letter, self.pen.letters, self.spots, (height, self.goal_height))
        ]
        if self.pen.symbols:
            marks = [Fill([circle(start, 0.5 * height, 48), _star(end, self.goal_height)])]
        return [Layer("Labels", self._arrow_marks() + marks)]


class Characters(EndMarkers):
    """Two small pictures as markers. The height is that of the circle round each."""

    def usual_height(self) -> float:
        return 2 * character_radius(self.board.size)

    def smallest_mm(self) -> float:
        return self.pen.smallest_character * 2 * RADIUS / min(each.side for each in self._cast())

    def find_spots(self) -> list[Point]:
        radius, lines = self.height / 2, [line for line, _ in self.board.decoration]
        spots = [character_spot(opening, radius) for opening in self.openings]
        taken = shapely.GeometryCollection(
            [polygon_from(self.board.outline[:1]), *linestrings(lines)]
        )
        if (
            all(distance(*pair) > 2 * radius for pair in pairwise(spots))
            and not shapely.dwithin(taken, shapely.points(spots), 1.04 * radius).any()
        ):
            return spots
        return self._free_spots(radius, spots, lines)

    def fitted(self, room: float) -> tuple[float, float]:
        radius = min(room, self.height / 2)
        return radius, 2 * radius

    def corners(self) -> list[Point]:
        return [
            (round(x + dx * scale), round(y + dy * scale))
            for figure, scale, (x, y) in self._standing()
            for dx, dy in figure.corners
        ]

    def layers(self) -> list[Layer]:
        figures = [Layer("Labels", who.marks, scale, spot) for who, scale, spot in self._standing()]
        return [Layer("Labels", self._arrow_marks()), *figures]

    def _standing(self) -> list[tuple[Character, float, Point]]:
        scales = (height / (2 * RADIUS) for height in (self.height, self.goal_height))
        return list(zip(self._cast(), scales, self.spots, strict=True))

    def _cast(self) -> list[Character]:
        """Return the characters.

        Each faces its opening or, from straight above or below, the middle.
        """
        assert self.pen.story
        cast = []
        for name, (x, _), opening in zip(self.pen.story[:2], self.spots, self.ends, strict=True):
            toward = opening.middle[0] - x or self.board.size[0] // 2 - x
            cast.append(character(name, self.pen.colour, "right" if toward > 0 else "left"))
        return cast


def _corners(spots: list[Point], pad: float) -> list[Point]:
    return [(round(x + way * pad), round(y + way * pad)) for (x, y), way in product(spots, (-1, 1))]


@cache
def _shaped(letter: str) -> Run:
    """Return one of our languages' letters for the start or the end."""
    return shape(letter, BOLD)


def _letter(letter: str, centre: Point, height: float) -> Text:
    run, size = _shaped(letter), height / CAP_HEIGHT
    baseline = height / 2
    if not letter.isascii():
        # It may hang below the line or fill its square, so its own ink is fitted to the circle.
        left, bottom, right, top = ink_bounds(run)
        size = min(
            1.3 * size, 2 * LETTER_RADIUS * height * EM / math.hypot(right - left, top - bottom)
        )
        baseline = (top + bottom) / 2 * size / EM
    return Text(run, centre[0] - run.width * size / EM / 2, centre[1] + baseline, size)


def _star(centre: Point, height: float) -> Line:
    outer, inner = (circle(centre, share * LETTER_RADIUS * height, 20) for share in (1, 0.45))
    corners = [(outer if step % 4 == 3 else inner)[step] for step in range(1, 20, 2)]
    return (*corners, corners[0])
