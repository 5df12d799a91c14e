"""What a format is made of: a few literal tables, and a rule for choosing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worksheet.dice import Dice
from worksheet.formats.bits import Fields
from worksheet.mazes.carving import Draft
from worksheet.settings.maze import MazeSettings

Carver = Callable[[int], Draft]
"""From a carve number to its tree."""


class Level(NamedTuple):
    ages: str
    grid: int
    detail: str
    fewest: int
    most: int
    """The band to aim for, in whatever the format's rule counts."""
    candidates: int
    """About how many carves the rule compares."""


@dataclass(frozen=True, eq=False)
class Format:
    number: int
    named_code: Fields
    """What follows a picture's name."""
    unnamed_code: Fields
    """What follows `word`, `image` or `hidden`."""
    levels: Mapping[int, Level]
    surprises: Sequence[str]
    choose: Callable[[Carver, Dice, Level | None, int], Draft]
    """Its last argument is the number of cells."""

    def lacks(self, settings: MazeSettings) -> list[str]:
        """The settings whose values it does not have."""
        choices = {field.name: field.values for field in (*self.named_code, *self.unnamed_code)}
        choices["level"] = tuple(self.levels)
        return [
            name
            for name, values in choices.items()
            if settings.given(name) and getattr(settings, name) not in values
        ]
