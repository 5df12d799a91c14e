"""What every document can tell: its sheets, its sections, and how to bind it again."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from worksheet.drawing.figure import Figure
from worksheet.pages.page import Page
from worksheet.pages.sheet import Sheet
from worksheet.pages.wording import Site
from worksheet.puzzles.puzzle import Puzzle
from worksheet.settings.look import Look
from worksheet.settings.parsing import Values


class Section(NamedTuple):
    pages: Sequence[Page]
    figures: Sequence[Figure] = ()
    """Those that a pupil draws on."""


@dataclass(frozen=True)
class Contents(ABC):
    sheets: Sequence[Sheet]
    seed: str | None = None
    name: ClassVar[str]
    """Its value of the `document` setting."""
    item: ClassVar[str] = "row"
    """What a warning calls one of its sheets."""

    @classmethod
    @abstractmethod
    def rebound(cls, puzzles: Sequence[Puzzle], look: Look, binding: Values) -> Self:
        """From the reprinted puzzles, and what `binding` returned."""

    @abstractmethod
    def binding(self, look: Look) -> dict[str, str]:
        """The settings that a reprint needs besides the recipe and the look. Never a name."""

    @abstractmethod
    def sections(self, look: Look, site: Site) -> list[Section]: ...

    @abstractmethod
    def title(self, look: Look) -> str: ...

    @abstractmethod
    def with_trails(self, sheets: Sequence[Sheet], look: Look) -> list[Sheet]: ...
