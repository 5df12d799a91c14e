"""The longest route of a tree that was dug depth first.

It is the very route that `longest_rim_route` finds. But the order of digging tells enough, so
the tree's links need not be made and searched.
"""

from collections.abc import Collection, Sequence

from worksheet.engine.board.board import Pair
from worksheet.engine.maze.search import way_back


def longest_dug_route(first: int, passages: Sequence[Pair], rim: Collection[int]) -> list[int]:
    """Return the route between the two rim cells that are farthest apart."""
    came_from, dug = [-1] * (len(passages) + 1), [first]
    came_from[first] = first
    for a, b in passages:
        if came_from[a] < 0:
            a, b = b, a
        came_from[b] = a
        dug.append(b)
    one_end = _from_farthest(0, rim, came_from, dug)[0]
    return _from_farthest(one_end, rim, came_from, dug)


def _from_farthest(
    source: int, rim: Collection[int], came_from: list[int], dug: list[int]
) -> list[int]:
    """Return the route from the farthest rim cell to the source."""
    back = way_back(came_from, source)
    steps = [-1] * len(dug)
    for count, cell in enumerate(back):
        steps[cell] = count
    for cell in dug:
        if steps[cell] < 0:
            steps[cell] = steps[came_from[cell]] + 1
    most, on_way_back = max(map(steps.__getitem__, rim)), set(back)
    routes = []
    for end in [cell for cell in rim if steps[cell] == most]:
        branch = [cell := end]
        while cell not in on_way_back:
            branch.append(cell := came_from[cell])
        # Of equals, a search comes last to the one that turns off first, and then was dug last.
        routes.append((-steps[cell], dug.index(end), branch + back[: steps[cell]][::-1]))
    return max(routes)[2]
