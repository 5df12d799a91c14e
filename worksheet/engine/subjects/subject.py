"""What every subject can tell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, TypeVar

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.shapes.catalogue import Story
from worksheet.engine.shapes.painting import Painting
from worksheet.engine.shapes.silhouette import Silhouette
from worksheet.engine.spec import Spec, fingerprint

T = TypeVar("T")

ANY_STORY = Story("mouse", "cheese", Phrase("Help the mouse find the cheese.").english)


class Subject(ABC):
    source: ClassVar[str]
    """The setting that gives it."""

    @property
    @abstractmethod
    def called(self) -> Phrase:
        """Return its name for the start of a sentence.

        That is never a user's word, which may be a pupil's name, since warnings travel in headers.
        """

    @property
    @abstractmethod
    def title(self) -> Phrase:
        """Return its sheet's title, which goes into file names and metadata too."""

    @abstractmethod
    def named_in(self, spec: Spec) -> Spec:
        """Return the spec with the name or the fingerprint of this subject."""

    @abstractmethod
    def remembered(self, key: Hashable, cut: Callable[[], T]) -> T:
        """Return the board that is cached under this key, calling `cut` only if there is none."""

    @abstractmethod
    def too_thin(self) -> MazeError:
        """Return the error to raise when no grid holds it."""

    def spelt(self, language: str) -> str:
        """Return what a spelling trail spells if it is given nothing else."""
        return ""

    @property
    def story(self) -> Story:
        return ANY_STORY

    def smallest_grid(self, spec: Spec) -> int:
        return 0


class Shaped(Subject):
    """A subject with an outline."""

    @abstractmethod
    def silhouette(self, spec: Spec) -> Silhouette: ...

    def painting(self, spec: Spec) -> Painting | None:
        """Return its own colours at any scale, or None if it has none."""
        return None


@dataclass(frozen=True)
class UserSubject(Subject):
    """It lasts for one request. Its payload is all that a recipe needs to make it again."""

    payload: bytes = field(repr=False)
    warnings: tuple[Phrase, ...] = field(default=(), compare=False)
    _boards: dict[Hashable, Any] = field(default_factory=dict, compare=False, repr=False)
    """Its boards. They are not in the shared cache, so that they go when the request ends."""

    def __getstate__(self) -> dict[str, Any]:
        """Leave the boards, and all else that was worked out, out of a copy or a pickle."""
        return {each.name: getattr(self, each.name) for each in fields(self)} | {"_boards": {}}

    @abstractmethod
    def validate(self) -> object:
        """Raise ValueError unless the payload, which a stranger may have written, is sound."""

    @property
    def fingerprint(self) -> int:
        return fingerprint(self.payload)

    def named_in(self, spec: Spec) -> Spec:
        return replace(spec, source=self.source, fingerprint=self.fingerprint, variation=0)

    def remembered(self, key: Hashable, cut: Callable[[], T]) -> T:
        if key not in self._boards:
            self._boards[key] = cut()
        board: T = self._boards[key]
        return board
