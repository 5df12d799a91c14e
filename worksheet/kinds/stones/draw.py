"""Pebbles in a picture's outline, each with its label. The answer shades and threads the chain."""

import math
from functools import cached_property

import shapely

from worksheet.engine.geometry import UNIT, Line, circle
from worksheet.engine.labels import Drawn, Label, Shaded, Shape
from worksheet.engine.polygons import areas_of, polygon_from, table_of
from worksheet.engine.text.fonts import EM
from worksheet.kinds.stones.build.maze import StonesMaze
from worksheet.kinds.stones.build.pebbles import ROOM
from worksheet.kinds.stones.build.plan import font_size, label_radius
from worksheet.kinds.stones.panels import foot_marks, rounded_box, target_marks, written_words
from worksheet.render.colours import as_body, detail_marks, fills, flourish_marks
from worksheet.render.label_marks import label_marks
from worksheet.render.linework import Layers, Linework
from worksheet.render.marks import WHITE, Fill, Mark, Stroke

SHADE = "#808080"
PLATE_MARGIN = 320
COMFORTABLE = 0.8
"""The share of its room that text takes, if that is still large enough."""
PEBBLE_MM, OUTLINE_MM = 0.35, 0.9


class Stones(Linework):
    maze: StonesMaze

    @property
    def least_points(self) -> float:
        return self.maze.board.plan.points

    @property
    def smallest_text(self) -> float:
        """The least size of any font, in board units.

        A drawing counts as text that is just large enough when the drawing is.
        """
        plan = self.maze.board.plan
        sizes = [self._least_font] if plan.foot.height else []
        if plan.exercise.text_size.width:
            sizes.append(self._font)
        if plan.exercise.drawing_mm:
            sizes.append(2 * ROOM * font_size(plan.points) / (100 * plan.exercise.drawing_mm))
        return min(sizes)

    @property
    def fewest_mm(self) -> float:
        """The height of the figure at which an answer's labels are 5 points."""
        (_, top), (_, bottom) = self.maze.board.extent
        font = self._font if self.maze.board.plan.exercise.text_size.width else 0.4 * UNIT
        return (bottom - top) * font_size(5) / 100 / font

    @property
    def usual_white(self) -> float:
        return 2 * ROOM

    @property
    def walls(self) -> list[Stroke]:
        return [Stroke(self.maze.board.outline, self._width(OUTLINE_MM))]

    def under_route(self) -> Layers:
        return {"Colour": self._background(), "Stones": [Fill(self.maze.cell_shapes, WHITE)]}

    def route(self) -> list[Mark]:
        """The labels stay on white if a copier blackens the grey, and the thread if it drops it."""
        maze = self.maze
        plates = list(map(self._plate, maze.solution))
        return [
            Fill([maze.cell_shapes[stone] for stone in maze.solution], SHADE),
            Stroke([maze.route()], 0.16 * UNIT),
            Fill(plates, WHITE),
            Stroke([maze.cell_shapes[stone] for stone in maze.solution], 0.06 * UNIT),
        ]

    def over_route(self) -> Layers:
        maze = self.maze
        ends = [maze.cell_shapes[maze.start], maze.cell_shapes[maze.end]]
        edges = [
            Stroke(maze.cell_shapes, self._width(PEBBLE_MM)),
            Stroke(ends, self._width(OUTLINE_MM)),
        ]
        return {"Walls": [*edges, *self.walls], "Decoration": self._details(), "Text": self._text}

    def over_answer(self) -> Layers:
        return {"Text": [*self._text, *written_words(self.maze.board, self._least_font)]}

    @cached_property
    def _text(self) -> list[Mark]:
        board, marks = self.maze.board, target_marks(self.maze.board, self.pen)
        for stone, label in enumerate(board.labels):
            size = self._size(stone, label)
            marks += label_marks(label, board.anchors[stone], size, self.pen.language, self._ink)
        return marks + foot_marks(board, self._least_font)

    @property
    def _ink(self) -> str:
        """Pictures on stones stay white, to be coloured, unless the sheet is in full colour."""
        return "full" if self.pen.colour == "full" else "none"

    def _width(self, millimetres: float) -> float:
        return millimetres * self.maze.board.units(15 if self.pen.bold else 10) / 10

    @property
    def _least_font(self) -> float:
        board = self.maze.board
        return board.units(font_size(board.plan.points) * board.plan.enlarged // 100) / 100 + 1

    @cached_property
    def _font(self) -> float:
        """All text on the stones has one size, so that size gives nothing away."""
        plan = self.maze.board.plan
        largest = ROOM * EM / label_radius(plan.exercise.text_size, plan.stretch)
        return max(COMFORTABLE * largest, min(largest, 1.25 * self._least_font))

    def _room(self, stone: int) -> float:
        """Return the radius of the circle that a drawing may fill on a stone."""
        middle = shapely.Point(self.maze.board.anchors[stone])
        free = shapely.distance(middle, shapely.linestrings(table_of(self.maze.cell_shapes[stone])))
        return float(min(max(0.92 * free, 0.96 * ROOM), 0.46 * UNIT))

    def _size(self, stone: int, label: Label) -> float:
        if not isinstance(label, Drawn):
            return self._font
        if isinstance(label, Shape):
            # With white all round it, a shape is not taken for the edge of its stone.
            return 1.8 * self._room(stone) * EM / label.size.width
        is_round = not isinstance(label, Shaded) or label.form == "pie"
        span = label.size.width if is_round else math.hypot(*label.size)
        return 2 * self._room(stone) * EM / span

    def _plate(self, stone: int) -> Line:
        """Return the ring of the white behind a label in the answer."""
        label, (x, y) = self.maze.labels[stone], self.maze.board.anchors[stone]
        if isinstance(label, Drawn):
            return circle((x, y), self._room(stone), 28)
        width = (label.size.width + PLATE_MARGIN) * self._font / EM
        height = (label.size.height + PLATE_MARGIN // 4) * self._font / EM
        return rounded_box(x - width / 2, y - height / 2, width, height, corner=0.4)

    def _background(self) -> list[Mark]:
        """What shows between the stones, and in the parts that are too thin for one."""
        painting, setting, outline = self.pen.painting, self.pen.colour, self.maze.board.outline
        if not painting or setting == "none":
            return []
        base, *patches = painting.patches
        marks: list[Mark] = [Fill(outline[:1], as_body(base.colour, setting))]
        for area, colour, role in patches:
            if role in ("body", "paint"):
                marks += fills(area, as_body(colour, setting, base.colour))
        return [*marks, Fill(outline[1:], WHITE)] if outline[1:] else marks

    def _details(self) -> list[Mark]:
        """What fills the holes, the features that the stones leave free, and the decoration."""
        painting, setting, board = self.pen.painting, self.pen.colour, self.maze.board
        assert painting, "stones always have a painting, which holds the features"
        holes = shapely.MultiPolygon([polygon_from([ring]) for ring in board.outline[1:]])
        patches = [
            patch._replace(area=areas_of(patch.area.intersection(holes)))
            for patch in painting.patches
            if patch.role in ("hole", "paint") and setting != "none"
        ]
        if board.paving.has_features:
            patches += [patch for patch in painting.patches if patch.role in ("feature", "line")]
        edge = self._width(OUTLINE_MM)
        return [
            *detail_marks(patches, setting, 0.7 * edge),
            Stroke(board.outline[1:], edge),
            *flourish_marks(painting.coloured(board.decoration), setting, 0.8 * edge),
        ]
