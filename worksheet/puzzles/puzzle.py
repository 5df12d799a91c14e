"""A maze together with what it takes to name it and make it again."""

from dataclasses import dataclass
from functools import cached_property

from worksheet.mazes.maze import Maze
from worksheet.puzzles.codes import encode
from worksheet.puzzles.recipes import write_recipe
from worksheet.puzzles.spec import Spec
from worksheet.puzzles.subjects import Subject, Word


@dataclass(frozen=True, eq=False)
class Puzzle:
    spec: Spec
    subject: Subject
    maze: Maze
    seed: str | None = None
    level: int | None = None
    warnings: tuple[str, ...] = ()

    @cached_property
    def code(self) -> str:
        return encode(self.spec)

    @property
    def recipe(self) -> str:
        return write_recipe([(self.spec, self.subject)])

    @property
    def code_is_enough(self) -> bool:
        """False where a reprint needs the word or the file again."""
        return self.spec.source == "picture"

    def settings(self) -> dict[str, str | int]:
        """Resolved: sending them back gives this maze."""
        settings = self.spec.settings()
        if self.spec.source == "image":
            return settings | {"recipe": self.recipe}
        if isinstance(self.subject, Word):
            settings["word"] = self.subject.text
        if self.seed is None:
            return settings | {"code": self.code}
        return settings | {"seed": self.seed} | ({"level": self.level} if self.level else {})
