"""What a kind of maze must answer. The defaults suit a walled maze in a subject's outline."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from worksheet.errors import MazeError
from worksheet.geometry import Line
from worksheet.mazes.carving import Draft, finish
from worksheet.mazes.maze import Maze
from worksheet.spec import Spec
from worksheet.subjects.subject import Subject, UserSubject
from worksheet.subjects.uploaded import Traced, Upload

B = TypeVar("B")
"""Whatever the kind carves on."""


class Kind(ABC, Generic[B]):
    conceals = False
    """Whether the code must not name the picture."""
    narrowest_mm = 2
    """Paths under this width get a warning."""
    uploaded: type[UserSubject] = Traced
    """What a recipe's image stands for."""

    @abstractmethod
    def makes(self, spec: Spec) -> bool: ...

    @abstractmethod
    def usual_grid(self, spec: Spec, subject: Subject) -> int:
        """Where neither a grid nor a level is given."""

    def smallest_grid(self, spec: Spec, subject: Subject) -> int:
        return subject.smallest_grid(spec)

    @abstractmethod
    def cells(self, spec: Spec, subject: Subject) -> float:
        """About how many it will have, for the estimate of work."""

    @abstractmethod
    def board(self, spec: Spec, subject: Subject) -> B | None:
        """None if the grid is too coarse."""

    @abstractmethod
    def carve(self, spec: Spec, board: B) -> Draft:
        """The tree of the spec's carve number."""

    def finish(self, spec: Spec, tree: Draft) -> Maze:
        return finish(tree, spec.loops)

    def from_upload(self, upload: Upload | None, grid: int | None) -> Subject | None:
        if upload and not upload.traced:
            raise MazeError(
                "style",
                "This picture has no clear subject to cut out. Make a tone maze of it instead "
                "(style=tone), or use a picture with a plain background.",
            )
        return upload.traced if upload else None

    def left_out(self, board: B) -> float:
        """The share of the subject that could not join the maze."""
        return 0

    def title(self, subject: Subject) -> str:
        return subject.title

    def instruction(self, maze: Maze, ends: str) -> str:
        if maze.loops:
            return f"Find a way {ends}. Can you find the shortest?"
        return f"Find the way {ends}. There is only one!"

    def shading(self, maze: Maze) -> list[Line]:
        """The rings that its answer fills in."""
        return []
