"""A contour maze along the regions of an upload."""

from dataclasses import replace

import shapely

from worksheet.engine.spec import Spec
from worksheet.engine.subjects.subject import Subject
from worksheet.kinds.artwork.build.flat_picture import flat_picture
from worksheet.kinds.artwork.build.pen_drawing import as_maybe_drawn
from worksheet.kinds.artwork.build.tuned import OfDrawing
from worksheet.kinds.contour.build.board import ContourBoard
from worksheet.kinds.contour.build.builder import ContourBuilder
from worksheet.kinds.contour.build.cutting import contour_board
from worksheet.kinds.contour.build.picture import FlatPicture

LEAST_KEPT, LEAST_FLOOR = 0.85, 0.85


class ArtworkContourBuilder(OfDrawing, ContourBuilder):
    def board(self, spec: Spec, subject: Subject) -> ContourBoard | None:
        if spec.ends == "centre":
            return None
        own = as_maybe_drawn(subject)
        if not (picture := own.remembered(FlatPicture, lambda: flat_picture(own.features))):
            return None
        return own.remembered((ContourBoard, spec.grid), lambda: contour_board(picture, spec.grid))

    def suits(self, spec: Spec, subject: Subject) -> bool:
        """Return whether corridors of the level's size fill it well."""
        board = self.board(replace(spec, grid=self.usual_grid(spec, subject)), subject)
        return bool(board and board.kept >= LEAST_KEPT and _covers(board))


def _covers(board: ContourBoard) -> bool:
    """Return whether the floor is most of the shape, which a blocked neck would prevent."""
    floor = shapely.Polygon(board.outline[0]).area
    return bool(floor >= LEAST_FLOOR * board.picture.patches[0].area.area)
