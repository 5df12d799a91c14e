"""What every document provides: its sheets, its sections and the settings to reprint it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, Self

from worksheet.base.i18n import Phrase
from worksheet.documents.layout.placed import Placed
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.layout.wording import Site
from worksheet.formats.puzzle import Puzzle
from worksheet.render.page import Duplex, Page
from worksheet.settings.look import Look
from worksheet.settings.parsing import Values


class Section(NamedTuple):
    pages: Sequence[Page]
    placed: Sequence[Placed] = ()
    """The figures that a pupil draws on, in the order of their sheets."""


@dataclass(frozen=True)
class Contents(ABC):
    sheets: Sequence[Sheet]
    seed: str | None = None
    made_from: Literal["new", "seed", "copy"] = field(default="copy", kw_only=True)
    """An older format's seed, and a copy from a code or a PDF, must keep their mazes."""
    is_whole: bool = field(default=True, kw_only=True)
    """A preview has only the first sheets, in reading order."""
    name: ClassVar[str]
    """The value of the `document` setting that asks for this type of document."""

    @classmethod
    @abstractmethod
    def reprinted(cls, puzzles: Sequence[Puzzle], look: Look, reprint_settings: Values) -> Self:
        """Return the document again, from its reprinted puzzles and kept settings."""

    @abstractmethod
    def reprint_settings(self, look: Look) -> dict[str, str]:
        """Return the settings that a reprint needs besides the recipe and the look.

        No name is in them.
        """

    @abstractmethod
    def sections(self, look: Look, site: Site) -> list[Section]: ...

    @abstractmethod
    def title(self, look: Look) -> str: ...

    def about(self, rows: Sequence[int], warning: Phrase) -> Phrase:
        """Return the warning with the numbers of the sheets that it is about."""
        return warning

    def cautions(self, look: Look) -> list[Phrase]:
        """Return the warnings about what this kind of document has no place for."""
        return []

    @abstractmethod
    def printed_sides(self, look: Look) -> Duplex | None:
        """Return what the printer is asked to do, or None if there is only one page."""

    def opens_from_the_right(self, look: Look) -> bool:
        return False
