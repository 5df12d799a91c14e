"""An upload from format 3 on: its mazes are as hard as those of a built-in picture."""

from collections.abc import Callable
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
from worksheet.kinds.artwork.build.pen_drawing import MaybeDrawn
from worksheet.kinds.lattice.build.tuned import TunedLatticeBuilder
from worksheet.kinds.winding.build.tempting import TemptingWindingBuilder


class OfDrawing(OfUpload):
    uploaded = MaybeDrawn

    def from_upload(self, upload: Upload | None, grid: int | None) -> MaybeDrawn:
        own = super().from_upload(upload, grid)
        return MaybeDrawn(own.payload, own.warnings)


class TunedArtworkSquaresBuilder(OfDrawing, ArtworkSquaresBuilder, TunedLatticeBuilder):
    def board(self, spec: Spec, subject: Subject) -> Board | None:
        return _round_features(super().board, spec, subject)


class TemptingArtworkPathsBuilder(OfDrawing, ArtworkPathsBuilder, TemptingWindingBuilder):
    def board(self, spec: Spec, subject: Subject) -> Any:
        return _round_features(super().board, spec, subject)


def _round_features(
    cut: Callable[[Spec, Subject], B | None], spec: Spec, subject: Subject
) -> B | None:
    """Return the board that goes round the features, or else the one that goes over them."""
    assert isinstance(subject, MaybeDrawn)
    board = cut(spec, subject)
    return board if board or not subject.features else cut(spec, subject.featureless)
