"""A maze together with what it takes to name it and make it again."""

from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property

from worksheet.base.i18n import Phrase
from worksheet.base.packed import Packed
from worksheet.engine.maze.maze import Maze
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.subject import Subject
from worksheet.engine.subjects.word import Word
from worksheet.formats.codes import encode
from worksheet.formats.recipes import write_recipe
from worksheet.formats.registry import own_words
from worksheet.settings.maze import NOT_FOR_STYLE


@dataclass(frozen=True, eq=False)
class Puzzle:
    spec: Spec
    subject: Subject
    held: Maze | Packed[Maze]
    seed: str | None = None
    warnings: tuple[Phrase, ...] = ()
    least_path_mm: float = 0
    """The width that was asked for, if it was chosen by an estimate that the page must confirm."""
    needs_whole_page: bool = False
    """Whether its paths would be too narrow on the part of a page that the others get."""

    @property
    def maze(self) -> Maze:
        return self.held.open() if isinstance(self.held, Packed) else self.held

    def packed(self) -> "Puzzle":
        """Return the puzzle in little memory, as a set keeps it. A subject's copy has no boards."""
        return replace(self, subject=copy(self.subject), held=Packed(self.maze))

    def opened(self) -> "Puzzle":
        """Return a puzzle whose maze is quick to read many times."""
        is_packed = isinstance(self.held, Packed)
        return replace(self, subject=copy(self.subject), held=self.maze) if is_packed else self

    def warned(self, warning: Phrase) -> "Puzzle":
        return replace(self, warnings=(*self.warnings, warning))

    @property
    def has_story(self) -> bool:
        """Return whether characters stand at its ends, unless other markers are asked for."""
        spec = self.spec
        is_young = bool(spec.picture and spec.level and spec.level.has_story)
        return is_young or spec.lattice == "winding" or spec.ends == "centre"

    @property
    def level(self) -> int | None:
        return self.spec.level.number if self.spec.level else None

    @cached_property
    def code(self) -> str:
        return encode(self.spec)

    @property
    def recipe(self) -> str:
        return write_recipe([(self.spec, self.subject)])

    @property
    def code_is_enough(self) -> bool:
        """Return whether the code alone reprints it, without the word or the file."""
        return self.spec.source == "picture" and own_words(self.spec) is None

    def settings(self) -> dict[str, str | int]:
        """Return the resolved settings, which give this maze if they are sent back."""
        settings = settings_of(self.spec)
        if self.spec.source == "image" or self.spec.topic:
            return settings | {"recipe": self.recipe}
        if isinstance(self.subject, Word):
            settings["word"] = self.subject.text
        if self.seed is None:
            return settings | {"code": self.code}
        settings["seed"] = self.seed
        return settings if self.level is None else settings | {"level": self.level}


def settings_of(spec: Spec) -> dict[str, str | int]:
    """Return the public settings that a spec fixes."""
    if spec.topic:
        picture = {"picture": spec.picture} if spec.picture else {}
        return {**picture, "topic": spec.topic.name, "format": spec.format}
    names = ["picture", "style", "grid"] if spec.picture else ["style", "grid"]
    if spec.rows:
        names.append("rows")
    names += ["detail", "algorithm", "ends", "format", "outline", "lattice", "loops"]
    if spec.bridges:
        names.append("bridges")
    return {name: getattr(spec, name) for name in names if name not in NOT_FOR_STYLE[spec.style]}
