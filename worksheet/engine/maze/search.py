"""Breadth-first search through the passages."""

from collections.abc import Collection, Iterable, Sequence

Links = Sequence[Sequence[int]]
"""For each cell, the cells that a passage leads to."""


def link(count: int, passages: Iterable[Sequence[int]]) -> list[list[int]]:
    links: list[list[int]] = [[] for _ in range(count)]
    for a, b in passages:
        links[a].append(b)
        links[b].append(a)
    return links


def explore(links: Links, source: int) -> tuple[list[int], list[int]]:
    """Return the cells from nearest to farthest, and for each the cell that it was reached from."""
    came_from = [-1] * len(links)
    came_from[source] = source
    order = [source]
    for cell in order:
        for other in links[cell]:
            if came_from[other] < 0:
                came_from[other] = cell
                order.append(other)
    return order, came_from


def way_back(came_from: list[int], cell: int) -> list[int]:
    way = [cell]
    while came_from[cell] != cell:
        cell = came_from[cell]
        way.append(cell)
    return way


def shortest_route(links: Links, start: int, end: int) -> list[int]:
    return way_back(explore(links, end)[1], start)


def longest_rim_route(links: Links, rim: Collection[int]) -> list[int]:
    """Return the route between the two rim cells that are farthest apart.

    In a tree, the rim cell farthest from any cell is one of those two.
    """
    order, _ = explore(links, 0)
    one_end = next(cell for cell in reversed(order) if cell in rim)
    order, came_from = explore(links, one_end)
    return way_back(came_from, next(cell for cell in reversed(order) if cell in rim))
