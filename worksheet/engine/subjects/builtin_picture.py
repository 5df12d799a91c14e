"""One of our own pictures as a subject."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import cachetools

from worksheet.base.advice import did_you_mean, quoted
from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, sentences
from worksheet.engine.board.board import Board
from worksheet.engine.shapes.catalogue import CataloguePicture, Story, catalogue, revisions
from worksheet.engine.shapes.painting import Painting
from worksheet.engine.shapes.silhouette import VARIATIONS, Silhouette, disc, rectangle
from worksheet.engine.shapes.svg_drawing import read_drawing, read_painting, read_with_features
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.subject import Shaped
from worksheet.engine.trails.words import picture_name

T = TypeVar("T")

CACHED_CELLS = 24_000
"""The most square cells to cache, or their weight in others.

They take 25 to 40 MB: one of the largest boards, or 25 contour boards at level 4.
"""
UNVARIED = ("rectangle", "circle", "earth", "clock", "square")


class _Noun(Phrase):
    """A picture's name inside a sentence. Only in English does it differ from its title."""

    @classmethod
    def of(cls, picture: CataloguePicture) -> "_Noun":
        name = str.__new__(cls, picture.noun)
        name.english, name.plural, name.values = picture.title, "", {}
        return name

    def said_in(self, language: str) -> Phrase:
        return self if language == "en" else super().said_in(language)


@dataclass(frozen=True)
class Drawn(Shaped):
    picture: CataloguePicture
    source = "picture"

    @classmethod
    def named(cls, name: str, revision: int = 1, field: str = "picture") -> "Drawn":
        if name not in catalogue():
            advice = did_you_mean(name, catalogue()) or Phrase("Choose one from the picture list.")
            unknown = Phrase("There is no picture {name}.").given(name=quoted(name))
            raise MazeError(field, sentences(unknown, advice))
        return cls(revisions()[name, revision])

    def spelt(self, language: str) -> str:
        return picture_name(self.picture.name, language)

    @property
    def story(self) -> Story:
        return self.picture.story

    @property
    def called(self) -> Phrase:
        # Translators: starts a sentence. The picture's name is as it stands alone, so write
        # something like: The picture “{picture}”
        return Phrase("The {picture}").given(picture=_Noun.of(self.picture))

    @property
    def title(self) -> Phrase:
        if self.picture.name == "rectangle":
            return Phrase("Maze")
        # Translators: the picture's name is as it stands alone, with no case or article.
        return Phrase("{picture} maze").given(picture=Phrase(self.picture.title))

    def named_in(self, spec: Spec) -> Spec:
        name = self.picture.name
        return replace(
            spec,
            source=self.source,
            picture=name,
            revision=self.picture.revision,
            rows=(spec.rows or spec.grid) if name == "rectangle" else 0,
            variation=0 if name in UNVARIED else spec.variation,
        )

    def remembered(self, key: Hashable, cut: Callable[[], T]) -> T:
        board: T = shared_board(self.picture.file, key, cut).board
        return board

    def too_thin(self) -> MazeError:
        return MazeError(
            "picture", Phrase("This picture is too thin to hold this maze. Try another picture.")
        )

    def smallest_grid(self, spec: Spec) -> int:
        return self.picture.min_grid[spec.detail]

    def silhouette(self, spec: Spec) -> Silhouette:
        if self.picture.name == "rectangle":
            return rectangle(spec.grid, spec.rows)
        if self.picture.name == "circle":
            return disc()
        read = read_with_features if spec.lattice == "winding" else read_drawing
        return read(self.picture.file, spec.detail).varied(spec.variation)

    def painting(self, spec: Spec) -> Painting:
        painting = read_painting(self.picture.file, spec.detail)
        return painting.fitted(painting.shape.bounds, mirrored=VARIATIONS[spec.variation][0] < 0)


def _weight(board: Any) -> int:
    cells = len(board) * getattr(board, "weight_of_a_cell", 1) if board else 0
    # Even a small board carries its whole outline.
    return 100 + cells


class _Entry(NamedTuple):
    board: Any
    weight: int


@cachetools.cached(
    cachetools.LRUCache(CACHED_CELLS, lambda entry: entry.weight),
    key=lambda file, key, cut: (file, key),
    condition=threading.Condition(),
)
def shared_board(file: Path, key: Hashable, cut: Callable[[], Any]) -> _Entry:
    """Return the board with its weight. A board in the key stays in memory too, so it counts."""
    board, parts = cut(), key if isinstance(key, tuple) else ()
    kept = {id(each): each for each in (board, *(p for p in parts if isinstance(p, Board)))}
    return _Entry(board, sum(map(_weight, kept.values())))
