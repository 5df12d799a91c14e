"""Which pieces touch, and along what line."""

from collections.abc import Container, Sequence
from typing import NamedTuple

import numpy as np

from worksheet.engine.board.clip_tiles import Piece
from worksheet.engine.geometry import Line, Point, length, middle
from worksheet.engine.polygons import flattened, pair_keys, squared, table_of

Segment = tuple[Point, Point]


class Sides(NamedTuple):
    """A row for each unbroken line between two pieces, in the order of their pairs."""

    pairs: np.ndarray
    lines: list[Line]
    """Each runs with the first of its pair on its right."""
    lengths: np.ndarray
    middles: np.ndarray

    def lines_of(self, rows: np.ndarray) -> list[Line]:
        return list(map(self.lines.__getitem__, rows.tolist()))


def find_sides(pieces: Sequence[Piece]) -> tuple[Sides, dict[Segment, int]]:
    """Return the shared sides, and the segments that only one piece has, with that piece."""
    rings_by_piece = [piece.rings for piece in pieces]
    rings = flattened(rings_by_piece)
    points, sizes = flattened(rings), np.array(list(map(len, rings)), dtype=int)
    piece_at = np.arange(len(pieces)).repeat(list(map(len, rings_by_piece))).repeat(sizes)
    starts, table = np.delete(np.arange(len(points)), sizes.cumsum() - 1), table_of(points)

    def segments(firsts: np.ndarray) -> list[Segment]:
        return [(points[first], points[first + 1]) for first in firsts.tolist()]

    # Segments never cross, so two with the same middle are one segment, seen from each side.
    middles = pair_keys(table[starts] + table[starts + 1])
    order = middles.argsort(kind="stable")
    twins = np.flatnonzero(np.diff(middles[order]) == 0)
    earlier, later = starts[order[twins]], starts[order[twins + 1]]
    alone = starts[np.delete(order, [twins, twins + 1])]
    loose = dict(zip(segments(alone), piece_at[alone].tolist(), strict=True))
    pairs = piece_at[np.stack([earlier, later], axis=1)]
    rows, lines, chained = joined_by_pair(pairs, segments(earlier), {start for start, _ in loose})
    a, b = table[earlier[rows]], table[earlier[rows] + 1]
    sides = Sides(pairs[rows], lines, np.sqrt(squared(b - a)), (a + b) // 2)
    for row in chained:
        sides.lengths[row], sides.middles[row] = length(lines[row]), middle(lines[row])
    return sides, loose


class Joined(NamedTuple):
    rows: np.ndarray
    """For each line, a row of the table of pairs that has its pair."""
    lines: list[Line]
    chained: list[int]
    """The places of the lines whose pair had several. The rest are as they were."""


def joined_by_pair(pairs: np.ndarray, lines: Sequence[Line], stops: Container[Point]) -> Joined:
    """Return the lines in the order of their pairs, with those of each pair chained."""
    keys = pair_keys(pairs)
    order = keys.argsort()
    ordered = list(map(lines.__getitem__, order.tolist()))
    firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    counts = np.diff(firsts, append=len(order))
    found: list[Line] = []
    chained: list[int] = []
    done = 0
    for pair in np.flatnonzero(counts > 1).tolist():
        found += ordered[done : firsts[pair]]
        done = firsts[pair] + counts[pair]
        chains = _joined(ordered[firsts[pair] : done], stops)
        chained += range(len(found), len(found) + len(chains))
        found += chains
        counts[pair] = len(chains)
    return Joined(order[firsts].repeat(counts), found + ordered[done:], chained)


def _joined(lines: list[Line], stops: Container[Point]) -> list[Line]:
    """Return the lines chained end to start, but never through one of the stops."""
    starting_at = {line[0]: line for line in lines if line[0] not in stops}
    ends = {line[-1] for line in lines}
    # Lines that nothing leads into go first; whatever remains after them is a closed loop.
    waiting = dict.fromkeys(
        sorted(lines, key=lambda ln: (ln[0] in ends and ln[0] not in stops, ln))
    )
    chains = []
    while waiting:
        chain = next(iter(waiting))
        del waiting[chain]
        while (following := starting_at.get(chain[-1], ())) in waiting:
            del waiting[following]
            chain += following[1:]
        chains.append(chain)
    return chains
