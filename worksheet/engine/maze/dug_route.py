"""The longest route of a tree that was dug depth first.

It is the very route that `longest_rim_route` finds. But the order of digging tells enough, so
the tree's links need not be made and searched.
"""

from collections.abc import Collection

from worksheet.engine.maze.generators.backtracker import Dug
from worksheet.engine.maze.search import way_back


def longest_dug_route(tree: Dug, rim: Collection[int]) -> list[int]:
    """Return the route between the two rim cells that are farthest apart."""
    one_end = _from_farthest(tree, rim, 0)[0]
    return _from_farthest(tree, rim, one_end)


def _from_farthest(tree: Dug, rim: Collection[int], source: int) -> list[int]:
    """Return the route from the farthest rim cell to the source."""
    came_from, back = tree.came_from, way_back(tree.came_from, source)
    steps = [-1] * len(came_from)
    for count, cell in enumerate(back):
        steps[cell] = count
    for cell in tree.cells:
        if steps[cell] < 0:
            steps[cell] = steps[came_from[cell]] + 1
    most = max(map(steps.__getitem__, rim))
    routes = []
    for end in [cell for cell in rim if steps[cell] == most]:
        branch = [cell := end]
        # Steps fall towards the first cell only until the source's own way back is met.
        while steps[came_from[cell]] < steps[cell]:
            branch.append(cell := came_from[cell])
        # Of equals, a search comes last to the one that turns off first, and then was dug last.
        routes.append((-steps[cell], tree.cells.index(end), branch + back[: steps[cell]][::-1]))
    return max(routes)[2]
