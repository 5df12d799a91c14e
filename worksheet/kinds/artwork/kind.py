"""How a maze in an upload looks: the picture's own artwork lies under it."""

from dataclasses import replace

import numpy as np

from worksheet.engine.board.cut import place
from worksheet.engine.maze.maze import Maze
from worksheet.engine.shapes.artwork_payload import Artwork
from worksheet.engine.shapes.painting import Painting, Patch
from worksheet.engine.shapes.silhouette import Silhouette
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.artwork import Illustrated
from worksheet.engine.subjects.subject import Subject
from worksheet.kinds.artwork.build.builders import (
    ArtworkHiddenBuilder,
    ArtworkPathsBuilder,
    ArtworkSquaresBuilder,
    as_illustrated,
)
from worksheet.kinds.artwork.build.centre import CentreArtworkBuilder
from worksheet.kinds.artwork.build.contours import ArtworkContourBuilder
from worksheet.kinds.artwork.build.emblem import EmblemHiddenBuilder
from worksheet.kinds.artwork.build.pen_drawing import PEN, MaybeDrawn, as_maybe_drawn
from worksheet.kinds.artwork.build.stones import ArtworkStonesBuilder
from worksheet.kinds.artwork.build.tuned import TemptingArtworkPathsBuilder
from worksheet.kinds.artwork.draw import (
    ContoursOnArtwork,
    PathsOnArtwork,
    StonesOnArtwork,
    WallsOnArtwork,
)
from worksheet.kinds.hidden.kind import HiddenKind
from worksheet.kinds.kind import Kind
from worksheet.kinds.stones.kind import StonesKind
from worksheet.kinds.winding.kind import WindingKind
from worksheet.render.linework import Linework


class ArtworkKind(Kind):
    draw: type[Linework] = WallsOnArtwork
    usual_colour = "grey"

    def painting(self, spec: Spec, subject: Subject, maze: Maze, coloured: bool) -> Painting:
        """Return the artwork even for black lines, which show its lettering."""
        own = as_illustrated(subject)
        key = (Artwork, spec.grid, spec.variation, spec.outline)
        return own.remembered(key, lambda: _on_board(own, spec))


class ArtworkPathsKind(ArtworkKind, WindingKind):
    draw = PathsOnArtwork


class ArtworkContourKind(ArtworkKind):
    draw = ContoursOnArtwork

    def painting(self, spec: Spec, subject: Subject, maze: Maze, coloured: bool) -> Painting:
        return _filling(as_illustrated(subject).artwork, maze)


class ArtworkStonesKind(StonesKind):
    draw = StonesOnArtwork

    def painting(self, spec: Spec, subject: Subject, maze: Maze, coloured: bool) -> Painting:
        own = as_maybe_drawn(subject)
        return own.remembered((StonesKind, spec.grid), lambda: _filling(_inked(own), maze))


def _inked(subject: MaybeDrawn) -> Artwork:
    """Return the artwork with its features as a pen's ink, which prints at full strength."""
    artwork = subject.artwork
    features = (Patch(each.area, each.colour, PEN) for each in subject.features.islands)
    return artwork if subject.is_drawn else replace(artwork, patches=(*artwork.patches, *features))


def _filling(artwork: Artwork, maze: Maze) -> Artwork:
    """Return the artwork on a board that spans all of it, the loose ink included."""
    left, top, right, _ = artwork.whole.bounds
    scale = maze.board.size[0] / (right - left)
    return artwork.moved(scale, -scale * np.array([left, top]))


def _on_board(subject: Illustrated, spec: Spec) -> Artwork:
    own = Silhouette(subject.silhouette(spec).shape)
    placed, _ = place(own, spec.grid)
    scale = max(placed.size) / max(own.size)
    shift = np.array(placed.shape.bounds[:2]) - scale * np.array(own.shape.bounds[:2])
    artwork = subject.artwork
    if subject.is_on_panel(spec):
        patches = (p._replace(role="body") if p.role == "loose" else p for p in artwork.patches)
        artwork = Artwork(own.shape, tuple(patches))
    is_lettering = subject.is_joined(spec) and spec.outline == "smooth"
    return replace(artwork.moved(scale, shift), is_lettering=is_lettering)


KINDS = {
    ArtworkSquaresBuilder: ArtworkKind(),
    ArtworkPathsBuilder: ArtworkPathsKind(),
    ArtworkHiddenBuilder: HiddenKind(),
    EmblemHiddenBuilder: HiddenKind(),
    CentreArtworkBuilder: ArtworkKind(),
    TemptingArtworkPathsBuilder: ArtworkPathsKind(),
    ArtworkContourBuilder: ArtworkContourKind(),
    ArtworkStonesBuilder: ArtworkStonesKind(),
}
