"""The settings of the genetic solver and of playback."""

from typing import Annotated, Literal

from pydantic import Field

from worksheet.errors import TooLargeError
from worksheet.settings.fields import CHOICE, NUMBER, Settings
from worksheet.settings.maze import Algorithm

MOST_ACROSS = 50
MOST_MOVES = 40_000
MOST_GENERATIONS = 1000
MOST_LETTERS_WALKED = 120_000_000
"""Population times genome length times generations."""

Generations = Annotated[int, Field(ge=1, le=MOST_GENERATIONS), NUMBER]
MoveNumber = Annotated[int, Field(ge=0, le=MOST_MOVES), NUMBER]
Speed = Annotated[int, Field(ge=1, le=8), NUMBER]


class Breeding(Settings):
    population: Annotated[int, Field(ge=2, le=5000), NUMBER] = Field(
        1000, title="The population", description="How many genomes live at once."
    )
    genome_length: Annotated[int, Field(ge=2, le=500), NUMBER] = Field(
        300, title="The genome length", description="How many letters each genome has."
    )
    elite_share: Annotated[float, Field(ge=0, le=0.95), NUMBER] = Field(
        0.5,
        title="The elite share",
        description="A number from 0 to 0.95: the share of genomes that survive untouched.",
    )
    mutation_rate: Annotated[float, Field(ge=0, le=1), NUMBER] = Field(
        0.2,
        title="The mutation rate",
        description="A number from 0 to 1: the chance that each letter of a child mutates.",
    )
    mutation: Annotated[Literal["mixed", "reroll", "copy"], CHOICE] = Field(
        "mixed",
        title="The kind of mutation",
        description="reroll draws a new letter, copy repeats the one before, mixed does either.",
    )
    bump_penalty: Annotated[float, Field(ge=0, le=100), NUMBER] = Field(
        0.2,
        title="The bump penalty",
        description="A number from 0 to 100: what a bump costs, where a square from E costs 5.",
    )
    generations: Generations = Field(
        300, title="The number of generations", description="The most to breed, the first included."
    )
    patience: Generations = Field(
        100,
        title="The patience",
        description="After so many generations that come no nearer to E, the run is stuck.",
    )

    def check(self) -> None:
        letters = self.population * self.genome_length
        if letters * self.generations > MOST_LETTERS_WALKED:
            raise TooLargeError(
                "generations",
                f"Population × genome length × generations can be {MOST_LETTERS_WALKED:,} at most. "
                f"Ask for {MOST_LETTERS_WALKED // letters} generations or fewer, "
                "or a smaller population.",
            )


class RacePlayback(Settings):
    left: Annotated[Algorithm, CHOICE] = Field("backtracker", title="The first generator")
    right: Annotated[Algorithm, CHOICE] = Field("prim", title="The second generator")
    unit: Annotated[Literal["passages", "moves"], CHOICE] = Field("passages", title="The unit")
    stride: Annotated[int, Field(ge=1, le=1000), NUMBER] = Field(3, title="The size of a step")
    speed: Speed = Field(3, title="The speed")
    left_at: MoveNumber = Field(0, title="The first generator's move")
    right_at: MoveNumber = Field(0, title="The second generator's move")


class EvolvePlayback(Settings):
    speed: Speed = Field(2, title="The speed")
    at: Generations = Field(1, title="The generation to show")
