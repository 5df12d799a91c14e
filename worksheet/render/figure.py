"""A maze fitted into a box: the one routine that draws both puzzle and answer."""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from worksheet.base.packed import Packed
from worksheet.engine.a4 import FIGURE_PAD
from worksheet.engine.geometry import UNIT, circle
from worksheet.engine.maze.maze import Maze
from worksheet.render.labels import TrailInk, ink_trail
from worksheet.render.linework import Layers, Linework
from worksheet.render.markers import Characters, EndMarkers, Letters
from worksheet.render.marks import BLACK, POINT, WHITE, Box, Fill, Layer, Stroke
from worksheet.render.style import Pen
from worksheet.render.walls import Walls

SHADE_GREY = "#999999"


class Drawing(NamedTuple):
    """A maze's own marks, which another figure of it in the same style can use."""

    style: Hashable
    under_route: Layers
    over_route: Layers


class Figure:
    def __init__(self, maze: Maze, box: Box, pen: Pen, draw: type[Linework] = Walls) -> None:
        self.maze, self.box, self.pen = maze, box, pen
        marker_type: type[EndMarkers] = Characters if pen.story else Letters
        height = None
        # Larger markers shrink the maze, which shrinks the markers: a few rounds settle it.
        for _ in range(6):
            self.markers: EndMarkers = marker_type(maze, pen, height)
            self._fit(box)
            if self.markers.height * self.scale >= self.markers.smallest_mm():
                break
            height = 1.06 * self.markers.smallest_mm() / self.scale
        self.linework = draw(maze, pen, self.cell_mm)

    def _fit(self, box: Box) -> None:
        xs, ys = zip(*self.maze.board.extent, *self.markers.reach(), strict=True)
        pad = FIGURE_PAD
        self.ink = ink = Box(min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad)
        self.scale = min(box.width / ink.width, box.height / ink.height)
        self.size = (ink.width * self.scale, ink.height * self.scale)
        self._origin = (
            (box.left + box.right - (ink.left + ink.right) * self.scale) / 2,
            (box.top + box.bottom - (ink.top + ink.bottom) * self.scale) / 2,
        )

    @property
    def cell_mm(self) -> float:
        return self.scale * UNIT

    @property
    def path_mm(self) -> float:
        """Return the width of the route's narrowest white, in millimetres."""
        return self.scale * self.linework.narrowest_white

    @property
    def usual_path_mm(self) -> float:
        return self.scale * self.linework.usual_white

    @property
    def text_is_too_small(self) -> bool:
        least_mm = max(self.linework.least_points * POINT, self.pen.smallest_type)
        return self.scale * self.linework.smallest_text < least_mm - 0.01

    def layers(self, answer: bool) -> list[Layer]:
        """Return the layers of the puzzle or its answer.

        The puzzle holds no route, not even hidden.
        """
        under, over = self._puzzle
        if not answer:
            return [*under, *over]
        changed = {layer.tag: layer for layer in self._placed(self.linework.over_answer())}
        over = [changed.get(layer.tag, layer) for layer in over]
        return [*under, *self._placed(self._answer()), *over]

    @cached_property
    def on_board(self) -> tuple[list[Layer], list[Layer]]:
        """Return the layers under a route and those over it, in board units.

        Characters come last.
        """
        under, over = dict(self._drawing.under_route), dict(self._drawing.over_route)
        if (clearing := self.maze.board.clearing) and "Tint" in under:
            # A pale goal would be lost on the picture's own colours.
            under["Tint"] = [*under["Tint"], Fill([clearing.ring], WHITE)]
        if self._trail:
            over["Trail"] = self._trail.marks
        below, above = ([Layer(*each) for each in part.items()] for part in (under, over))
        return below, [*above, *self.markers.layers()]

    @property
    def reusable(self) -> Packed[Drawing] | None:
        """Return its drawing, if that would suit a figure of another size."""
        return Packed(self._drawing) if self.linework.is_same_at_any_size else None

    def reuse(self, drawing: Packed[Drawing] | None) -> None:
        """Take the drawing of the same maze, if it has this style. That saves making it again."""
        if drawing and (opened := drawing.open()).style == self._style:
            self._drawing = opened

    @property
    def _style(self) -> Hashable:
        return self.pen.colour, self.pen.bold

    @cached_property
    def _drawing(self) -> Drawing:
        return Drawing(self._style, self.linework.under_route(), self.linework.over_route())

    @cached_property
    def _puzzle(self) -> tuple[list[Layer], list[Layer]]:
        under, over = self.on_board
        return list(map(self._on_page, under)), list(map(self._on_page, over))

    @property
    def lacks_room_for_trail(self) -> bool:
        return bool(self.pen.trail) and not self._trail

    @cached_property
    def _trail(self) -> TrailInk | None:
        if not self.pen.trail:
            return None
        walls = self.linework.walls
        return ink_trail(self.maze, self.pen.trail, walls, self.scale, self.pen.smallest_type)

    def _answer(self) -> Layers:
        halos = self._trail.halos if self._trail else []
        if radius := self.markers.goal_radius:
            halos = [*halos, Fill([circle(self.markers.spots[1], radius, 24)], WHITE)]
        if self.pen.shading:
            line = Stroke([self.maze.route()], 0.16 * UNIT, BLACK, UNIT)
            return {"Shade": [Fill(self.pen.shading, SHADE_GREY)], "Route": [line, *halos]}
        return {"Route": [*self.linework.route(), *halos]}

    def _placed(self, layers: Layers) -> list[Layer]:
        return [self._on_page(Layer(tag, marks)) for tag, marks in layers.items()]

    def _on_page(self, layer: Layer) -> Layer:
        x, y = (
            start + own * self.scale for start, own in zip(self._origin, layer.origin, strict=True)
        )
        return layer._replace(scale=layer.scale * self.scale, origin=(x, y))
