"""What a format is made of: a few literal tables, and a rule for choosing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from worksheet.engine.builder import Builder
from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import Draft
from worksheet.engine.maze.maze import Maze
from worksheet.engine.shapes.catalogue import SEASONAL_THEMES
from worksheet.engine.spec import Level
from worksheet.engine.trails.quiz import CardOrder, shuffled
from worksheet.formats.code_layouts import ByKind, ByPrefix, KindKey
from worksheet.settings.class_set import Pupil
from worksheet.settings.maze import MazeSettings

LATER_SETTINGS = ("age", "path_mm", "theme", "pictures", "topic", "crop")
"""The settings that format 1 lacks. They guide the choice of a maze, and are not in its code."""

Carver = Callable[[int], Draft]
"""Returns the tree for a carve number."""


class Recipient(NamedTuple):
    row: int
    label: str
    """With the set's seed, it decides the pupil's maze."""
    turn: int = 0
    """Where in the pool it starts, in a format that hands the pictures out in turn."""
    is_alone: bool = False
    """Whether the rest of the class has no bearing on its picture, its maze or its trail."""


@dataclass(frozen=True, eq=False)
class Format:
    number: int
    code: ByPrefix | ByKind
    builders: Mapping[KindKey, Builder[Any]]
    other_settings: Sequence[str]
    """Which of `age`, `path_mm`, `theme` and `pictures` it accepts. Format 1 accepts none."""
    levels: Mapping[int, Level]
    surprises: Sequence[str]
    themes: Mapping[str, Sequence[str]]
    revisions: Mapping[str, int]
    """The revision to use of each picture that it does not take as first drawn."""
    new_seed: Callable[[], str]
    choose: Callable[[Carver, Dice, Level | None, int], Draft]
    """Returns the tree to keep. Its last argument is the number of cells."""
    recipients: Callable[[Sequence[Pupil]], Sequence[Recipient]]
    """Returns a recipient for each pupil, in the order in which their mazes are chosen."""
    picture_order: Callable[[Recipient, Dice, Sequence[int]], Sequence[int]]
    """Returns the order in which a recipient tries the pool, given each picture's uses so far."""
    word_of: Callable[[Pupil], str]
    """Returns what the maze of a pupil's name spells."""
    own_seed: Callable[[str], str | None] = lambda seed: None
    """Returns a seed as `new_seed` wrote it, or None if it cannot have come from there."""
    is_sound: Callable[[Maze], bool] = lambda maze: True
    """Returns whether a finished maze may be used. If not, another is carved."""
    order_cards: CardOrder = shuffled
    fits_the_page: bool = False
    """Whether it chooses a maze that holds its trail, by its own table of each paper's room."""

    @cached_property
    def _choices(self) -> dict[str, list[Sequence[object]]]:
        choices: dict[str, list[Sequence[object]]] = {"level": [tuple(self.levels)]}
        choices["bridges"] = [(False,)]
        for name, _, values in chain.from_iterable(self.code.every()):
            if name != "level":
                choices.setdefault(name, []).append(values)
        return choices

    def lacks(self, settings: MazeSettings) -> list[str]:
        """Return the settings whose values it does not have."""
        choices = self._choices
        if settings.theme in SEASONAL_THEMES:
            choices = choices | {"theme": [tuple(self.themes)]}
        later = [name for name in LATER_SETTINGS if name not in self.other_settings]
        return list(filter(settings.given, later)) + [
            name
            for name, tables in choices.items()
            if settings.given(name)
            and (value := getattr(settings, name)) is not None
            and not any(value in values for values in tables)
        ]
