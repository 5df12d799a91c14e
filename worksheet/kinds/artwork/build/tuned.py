"""An upload from format 3 on: its mazes are as hard as those of a built-in picture."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from worksheet.engine.board.board import Board
from worksheet.engine.sizing import B
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.subject import Subject
from worksheet.engine.subjects.upload import Upload
from worksheet.kinds.artwork.build.builders import (
    ArtworkPathsBuilder,
    ArtworkSquaresBuilder,
    OfUpload,
)
from worksheet.kinds.artwork.build.pen_drawing import MaybeDrawn, as_maybe_drawn
from worksheet.kinds.lattice.build.tuned import TunedLatticeBuilder
from worksheet.kinds.winding.build.tempting import TemptingWindingBuilder


class OfDrawing(OfUpload):
    uploaded = MaybeDrawn

    def from_upload(self, upload: Upload | None, grid: int | None) -> MaybeDrawn:
        return MaybeDrawn.of(super().from_upload(upload, grid))


class TunedArtworkSquaresBuilder(OfDrawing, ArtworkSquaresBuilder, TunedLatticeBuilder):
    def board(self, spec: Spec, subject: Subject) -> Board | None:
        return _round_features(super().board, spec, subject)


class TemptingArtworkPathsBuilder(OfDrawing, ArtworkPathsBuilder, TemptingWindingBuilder):
    def usual_grid(self, spec: Spec, subject: Subject) -> int:
        """Return the first grid whose paths go round a drawing's marks, at the level's width.

        If there is none, it is the level's own grid, and the paths go over them.
        """
        usual = super().usual_grid(spec, subject)
        if not (self.least_mm(spec) and as_maybe_drawn(subject).kept_clear):
            return usual
        for grid in self.grids_from(replace(spec, grid=usual), subject):
            finer = replace(spec, grid=grid)
            if self.misses_level(finer, subject, None):
                break
            board = super().board(finer, subject)
            if board and not self.misses_level(finer, subject, board):
                return grid
        return usual

    def board(self, spec: Spec, subject: Subject) -> Any:
        return _round_features(super().board, spec, subject)


def _round_features(
    cut: Callable[[Spec, Subject], B | None], spec: Spec, subject: Subject
) -> B | None:
    """Return the board that goes round a drawing's marks, or else the one that goes over them."""
    own = as_maybe_drawn(subject)
    board = cut(spec, own)
    return board if board or not own.kept_clear else cut(spec, own.over_islands)
