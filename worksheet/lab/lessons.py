"""What the pages tell a class: how each generator works, and what to look for."""

from collections import Counter
from typing import NamedTuple

from worksheet.lab.evolution import Evolution
from worksheet.lab.trace import Trace
from worksheet.mazes.moves import CARVE
from worksheet.settings.parsing import Values


class Method(NamedTuple):
    title: str
    rule: str


METHODS = {
    "backtracker": Method("Backtracker", "Goes on while it can, and backs up when it cannot."),
    "prim": Method("Prim", "Joins a random square on its frontier to the maze."),
    "kruskal": Method("Kruskal", "Tries walls at random, and opens those between two sets."),
    "wilson": Method("Wilson", "Wanders until it meets the maze, erasing its own loops."),
    "aldous-broder": Method("Aldous-Broder", "Wanders, and carves on first entering a square."),
    "eller": Method("Eller", "Joins sets along one row, then leads each set down."),
    "binary-tree": Method("Binary tree", "Opens every square either north or east."),
    "sidewinder": Method("Sidewinder", "Carves a run eastwards, then one way north out of it."),
    "division": Method("Division", "Cuts a region in two, and leaves one gap in the cut."),
    "hunt-and-kill": Method("Hunt-and-kill", "Walks until stuck, then hunts for a fresh square."),
    "growing-tree": Method("Growing tree", "Grows from its newest active square, or a random one."),
}


class Preset(NamedTuple):
    left: str
    right: str
    notice: str
    unit: str = "passages"


PRESETS = (
    Preset(
        "backtracker",
        "prim",
        "The backtracker digs one long tunnel, while Prim spreads like a stain. "
        "At the end, compare their dead ends and the lengths of their answers.",
    ),
    Preset(
        "kruskal",
        "wilson",
        "Kruskal grows many small mazes that merge, while Wilson adds whole walks to one. "
        "The results look alike, but only Wilson makes every possible maze equally likely.",
    ),
    Preset(
        "aldous-broder",
        "wilson",
        "Both make every possible maze equally likely, and both waste many steps. "
        "Aldous-Broder starts fast and struggles to finish, while Wilson does the opposite.",
        unit="moves",
    ),
    Preset(
        "binary-tree",
        "sidewinder",
        "Both work along the rows, and leave one unbroken corridor across the top of a rectangle. "
        "The binary tree leaves a second down the right side, so its answer is easy to guess.",
    ),
    Preset(
        "eller",
        "kruskal",
        "Both keep track of sets, and never open a wall between two squares of the same set. "
        "Eller needs to remember only one row, while Kruskal remembers the whole board.",
    ),
    Preset(
        "prim",
        "kruskal",
        "Prim grows one tree outwards, while Kruskal grows a forest that joins up. "
        "Both leave many short dead ends, and Prim usually leaves more.",
    ),
    Preset(
        "backtracker",
        "aldous-broder",
        "Both walk at random, but only the backtracker remembers the way it came. "
        "It is done in two moves a square, while Aldous-Broder wanders on to find the last few.",
        unit="moves",
    ),
)

EXPERIMENTS = {
    "The usual run": {},
    "A winding maze": {"algorithm": "backtracker", "grid": "18"},
    "A tiny population": {"population": "20"},
    "No mutation": {"mutation_rate": "0", "population": "100"},
    "Afraid of walls": {"bump_penalty": "20"},
    "A fish": {"picture": "fish", "grid": "15"},
}


def experiment_for(values: Values) -> str | None:
    changes = {name: value for name, value in values.items() if name != "seed"}
    return next((label for label, each in EXPERIMENTS.items() if each == changes), None)


def preset_for(left: str, right: str) -> Preset | None:
    return next((each for each in PRESETS if {each.left, each.right} == {left, right}), None)


def figures(trace: Trace) -> dict[str, str]:
    """The statistics of a finished maze, and of the effort that carved nothing."""
    stats, algorithm = trace.maze.stats, trace.maze.settings["algorithm"]
    kinds = Counter(move.kind for move in trace.moves)
    found = {
        "Dead ends": stats.dead_ends,
        "Junctions": stats.junctions,
        "Mean corridor": stats.corridor_mean,
        "Longest corridor": stats.corridor_longest,
        "Squares in the answer": stats.solution_cells,
        "Moves": stats.moves,
    }
    if kinds["refuse"]:
        found["Walls kept"] = kinds["refuse"]
    if algorithm == "aldous-broder":
        found["Steps wasted"] = kinds["wander"]
    if algorithm == "wilson":
        found["Steps wasted"] = kinds["walk"] + kinds["erase"] - kinds[CARVE]
        found["Loops erased"] = kinds["erase"]
    return {label: f"{number:,}" for label, number in found.items()}


def verdict(run: Evolution) -> str:
    """How a run ended, and what breadth-first search says about it."""
    last, count = run.generations[-1], len(run.generations)
    shortest = run.maze.stats.solution_cells - 1
    if run.solved:
        steps = len(last.walk) - 1 - last.best.count(".", 0, len(last.walk) - 1) - last.bumps
        return (
            f"Solved in generation {count}. The best walk reaches E in {_some(steps, 'step')}, "
            f"with {_some(last.bumps, 'bump')}. The shortest route takes {shortest}."
        )
    opening = f"Out of generations at generation {count}, and"
    reason = "More generations may get there."
    if run.outcome == "stuck":
        opening = f"Stuck at generation {count}, and"
        reason = (
            f"It has come no nearer for {_some(int(run.breeding['patience']), 'generation')}. "
            "The score rewards only being near E, so it gives no credit for a way round."
        )
    if len(last.best) < shortest:
        reason = f"A genome of {len(last.best)} letters is too short ever to get there."
    return (
        f"{opening} still {_some(last.distance, 'square')} from E. {reason} "
        f"Breadth-first search can see the walls, and finds a route of {_some(shortest, 'step')}."
    )


def _some(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
