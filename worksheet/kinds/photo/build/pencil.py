"""A tone maze from format 3 on: its paths take a pencil, so its fewer squares must tell more."""

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from worksheet.engine.board.board import Board
from worksheet.engine.geometry import UNIT
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.outline_and_photo import Tones
from worksheet.engine.subjects.subject import Subject
from worksheet.kinds.photo.build.boards import CELLS_IN_BLOCK, shaded_board
from worksheet.kinds.photo.build.wall_width import WallWidthBuilder, size_in_cells

MOST_COLUMNS, MOST_ROWS = 64, 66
WIDTHS = (UNIT * 6 // 100, UNIT * 45 // 100)
"""With those, the narrowest path is over 1.5 mm on A4 and on Letter."""
LOCAL_RADIUS, LOCAL_CONTRAST = 0.14, 25
EDGE_RADIUS, EDGE_CONTRAST = 0.025, 100
"""Radii are shares of the longer side, and contrasts are in per cent."""
STEEPENING, LIGHTENING = 0.7, 1.2
"""The middle tones are spread apart, and then made paler so that the eyes stand out."""


class PencilBuilder(WallWidthBuilder):
    def usual_grid(self, spec: Spec, subject: Subject) -> int:
        assert isinstance(subject, Tones)
        width, height = subject.image.size
        longer = max(width, height)
        return min(MOST_COLUMNS * longer // width, MOST_ROWS * longer // height) // CELLS_IN_BLOCK

    def board(self, spec: Spec, subject: Subject) -> Board | None:
        assert isinstance(subject, Tones)
        size = size_in_cells(spec, subject)
        return subject.remembered(
            (PencilBuilder, spec.grid),
            lambda: shaded_board(bold_darkness(subject.image, size), WIDTHS),
        )


def bold_darkness(greys: Image.Image, size: tuple[int, int]) -> np.ndarray:
    """Return rows of numbers from 0 to 1, with local contrast raised and strong edges kept."""
    # Grass and fur would be sharpened too. A median calms them, and leaves edges where they are.
    picture = greys.filter(ImageFilter.MedianFilter(3))
    for radius, percent in ((LOCAL_RADIUS, LOCAL_CONTRAST), (EDGE_RADIUS, EDGE_CONTRAST)):
        picture = picture.filter(ImageFilter.UnsharpMask(radius * max(greys.size), percent, 0))
    cells = picture.resize(size, Image.Resampling.BICUBIC)
    dark = 1 - np.asarray(ImageOps.autocontrast(cells, cutoff=1)) / 255
    steep = dark * dark * (3 - 2 * dark)
    return np.asarray((dark + STEEPENING * (steep - dark)) ** LIGHTENING)
