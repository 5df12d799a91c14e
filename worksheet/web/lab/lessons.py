"""What the pages tell a class: how each generator works, and what to look for."""

from collections import Counter
from typing import Any, NamedTuple

from worksheet.base.i18n import Phrase
from worksheet.engine.maze.moves import CARVE
from worksheet.settings.parsing import Values
from worksheet.web.lab.lesson_maze import or_rectangle
from worksheet.web.lab.trace import CLOSE, Trace


class Method(NamedTuple):
    title: Phrase
    rule: Phrase


METHODS = {
    "backtracker": Method(
        # Translators: this and the names below are those of well-known maze algorithms.
        Phrase("Backtracker"),
        Phrase("Goes on while it can, and backs up when it cannot."),
    ),
    "prim": Method(Phrase("Prim"), Phrase("Joins a random square on its frontier to the maze.")),
    "kruskal": Method(
        Phrase("Kruskal"), Phrase("Tries walls at random, and opens those between two sets.")
    ),
    "wilson": Method(
        Phrase("Wilson"), Phrase("Wanders until it meets the maze, erasing its own loops.")
    ),
    "aldous-broder": Method(
        Phrase("Aldous-Broder"), Phrase("Wanders, and carves on first entering a square.")
    ),
    "eller": Method(Phrase("Eller"), Phrase("Joins sets along one row, then leads each set down.")),
    "binary-tree": Method(
        Phrase("Binary tree"), Phrase("Opens every square either north or east.")
    ),
    "sidewinder": Method(
        Phrase("Sidewinder"), Phrase("Carves a run eastwards, then one way north out of it.")
    ),
    "division": Method(
        Phrase("Division"), Phrase("Cuts a region in two, and leaves one gap in the cut.")
    ),
    "hunt-and-kill": Method(
        Phrase("Hunt-and-kill"), Phrase("Walks until stuck, then hunts for a fresh square.")
    ),
    "growing-tree": Method(
        Phrase("Growing tree"), Phrase("Grows from its newest active square, or a random one.")
    ),
}


class Preset(NamedTuple):
    left: str
    right: str
    notice: Phrase
    unit: str = "passages"


PRESETS = (
    Preset(
        "backtracker",
        "prim",
        Phrase(
            "The backtracker digs one long tunnel, while Prim spreads like a stain. "
            "At the end, compare their dead ends and the lengths of their answers."
        ),
    ),
    Preset(
        "kruskal",
        "wilson",
        Phrase(
            "Kruskal grows many small mazes that merge, while Wilson adds whole walks to one. "
            "The results look alike, but only Wilson makes every possible maze equally likely."
        ),
    ),
    Preset(
        "aldous-broder",
        "wilson",
        Phrase(
            "Both make every possible maze equally likely, and both waste many steps. "
            "Aldous-Broder starts fast and struggles to finish, while Wilson does the opposite."
        ),
        unit="moves",
    ),
    Preset(
        "binary-tree",
        "sidewinder",
        Phrase(
            "Both work along the rows, and leave one unbroken corridor across the top of a "
            "rectangle. The binary tree leaves a second down the right side, so its answer is easy "
            "to guess."
        ),
    ),
    Preset(
        "eller",
        "kruskal",
        Phrase(
            "Both keep track of sets, and never open a wall between two squares of the same set. "
            "Eller needs to remember only one row, while Kruskal remembers the whole board."
        ),
    ),
    Preset(
        "prim",
        "kruskal",
        Phrase(
            "Prim grows one tree outwards, while Kruskal grows a forest that joins up. "
            "Both leave many short dead ends, and Prim usually leaves more."
        ),
    ),
    Preset(
        "backtracker",
        "aldous-broder",
        Phrase(
            "Both walk at random, but only the backtracker remembers the way it came. "
            "It is done in two moves a square, while Aldous-Broder wanders on to find the last few."
        ),
        unit="moves",
    ),
)

USUAL_SIDE = 13
USUAL_RUN = {
    "algorithm": "prim",
    "population": "200",
    "genome_length": "100",
    "mutation_rate": "0.05",
    "mutation": "reroll",
    "generations": "400",
    "patience": "200",
}
"""The page's own defaults, under which inheritance is what wins. With the API's, a generation is so
large and the maze so small that guessing does best. `tests.benchmarks.evolve` measures it."""

EXPERIMENTS: dict[Phrase, dict[str, str]] = {
    Phrase("The usual run"): {},
    Phrase("No mutation"): {"mutation_rate": "0"},
    Phrase("Nothing inherited"): {"mutation_rate": "1"},
    Phrase("A tiny population"): {"population": "10"},
    Phrase("Afraid of walls"): {"bump_penalty": "20"},
    Phrase("A winding maze"): {"algorithm": "backtracker", "genome_length": "200"},
    Phrase("A fish"): {"picture": "fish", "grid": "15"},
}


def usual_run(changes: Values) -> dict[str, Any]:
    run = {**USUAL_RUN, **changes}
    if "code" in run:
        del run["algorithm"]
    return or_rectangle(run, USUAL_SIDE, USUAL_SIDE)


def experiment_for(values: Values) -> Phrase | None:
    changes = {name: value for name, value in values.items() if name not in ("seed", "code")}
    return next((label for label, each in EXPERIMENTS.items() if each == changes), None)


def preset_for(left: str, right: str) -> Preset | None:
    return next((each for each in PRESETS if {each.left, each.right} == {left, right}), None)


def figures(trace: Trace) -> dict[Phrase, float]:
    """Return the statistics of a finished maze, and of the effort that carved nothing."""
    stats, algorithm = trace.maze.stats, trace.maze.settings["algorithm"]
    kinds = Counter(move.kind for move in trace.moves)
    found = {
        Phrase("Dead ends"): stats.dead_ends,
        Phrase("Junctions"): stats.junctions,
        Phrase("Mean corridor"): stats.corridor_mean,
        Phrase("Longest corridor"): stats.corridor_longest,
        Phrase("Squares in the answer"): stats.solution_cells,
        Phrase("Moves"): stats.moves,
    }
    if kinds[CLOSE]:
        found[Phrase("Walls moved to suit the level")] = kinds[CLOSE]
    if kinds["refuse"]:
        found[Phrase("Walls kept")] = kinds["refuse"]
    if algorithm == "aldous-broder":
        found[Phrase("Steps wasted")] = kinds["wander"]
    if algorithm == "wilson":
        found[Phrase("Steps wasted")] = kinds["walk"] + kinds["erase"] - kinds[CARVE]
        found[Phrase("Loops erased")] = kinds["erase"]
    return found
