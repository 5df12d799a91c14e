"""The generators, by their public names."""

from worksheet.mazes.generators.aldous_broder import aldous_broder
from worksheet.mazes.generators.backtracker import backtracker
from worksheet.mazes.generators.binary_tree import binary_tree
from worksheet.mazes.generators.division import division
from worksheet.mazes.generators.eller import eller
from worksheet.mazes.generators.growing_tree import growing_tree
from worksheet.mazes.generators.hunt_and_kill import hunt_and_kill
from worksheet.mazes.generators.kruskal import kruskal
from worksheet.mazes.generators.prim import prim
from worksheet.mazes.generators.sidewinder import sidewinder
from worksheet.mazes.generators.wilson import wilson
from worksheet.mazes.moves import Generator

GENERATORS: dict[str, Generator] = {
    "backtracker": backtracker,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
    "aldous-broder": aldous_broder,
    "eller": eller,
    "binary-tree": binary_tree,
    "sidewinder": sidewinder,
    "division": division,
    "hunt-and-kill": hunt_and_kill,
    "growing-tree": growing_tree,
}
