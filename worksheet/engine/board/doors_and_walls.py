"""Turns the sides between pieces into the doors and fixed walls between cells."""

from itertools import compress, pairwise

import numpy as np

from worksheet.engine.board.board import Door, Pair
from worksheet.engine.board.cells import NO_CELL
from worksheet.engine.board.shared_sides import Segment, Sides, joined_by_pair
from worksheet.engine.geometry import Line
from worksheet.engine.polygons import pair_keys, records, rounded


def doors_and_walls(
    sides: Sides, door_rows: np.ndarray, owners: np.ndarray, edge: dict[Segment, int]
) -> tuple[dict[Pair, Door], tuple[tuple[Pair, Line], ...]]:
    """Return the doors and the fixed walls.

    A door runs on along merged slivers, to leave no stub.
    """
    cells, lines = _between_cells(sides, owners)
    rows, lines, chained = joined_by_pair(cells, lines, {start for start, _ in edge})
    cells = cells[rows]
    # Each line is matched with the side that is its two cells' door, if they have one.
    door_keys, keys = pair_keys(owners[sides.pairs[door_rows]]), pair_keys(cells)
    places = np.searchsorted(door_keys, keys).clip(max=len(door_keys) - 1)
    is_door, matches = door_keys[places] == keys, door_rows[places]
    for place in chained:
        is_door[place] &= sides.lines[matches[place]][:2] in pairwise(lines[place])
    middles = rounded(sides.middles[matches[is_door]])
    doors = records(Door, compress(lines, is_door.tolist()), middles)
    walls = zip(rounded(cells[~is_door]), compress(lines, (~is_door).tolist()), strict=True)
    return dict(zip(rounded(cells[is_door]), doors, strict=True)), tuple(walls)


def _between_cells(sides: Sides, owners: np.ndarray) -> tuple[np.ndarray, list[Line]]:
    """Return the cells and lines of the sides that part two cells, the lower on their right."""
    a, b = owners[sides.pairs].T
    (rows,) = np.nonzero((a != b) & (a != NO_CELL) & (b != NO_CELL))
    a, b, lines = a[rows], b[rows], sides.lines_of(rows)
    for place in np.flatnonzero(a > b).tolist():
        lines[place] = lines[place][::-1]
    return np.stack([np.minimum(a, b), np.maximum(a, b)], axis=1), lines
