"""Lists the cells, doors and walls that were cut in the form that every board has."""

from itertools import pairwise

import numpy as np

from worksheet.engine.board.board import Door, Graph, Opening, Pair
from worksheet.engine.geometry import Line, Ornament
from worksheet.engine.maze.search import link
from worksheet.engine.polygons import rounded
from worksheet.kinds.contour.build.board import ACROSS, ALONG, OVER_BORDER, ContourBoard
from worksheet.kinds.contour.build.cells import BORDER, LANE, OUTLINE, RUNG, VOID, Cells
from worksheet.kinds.contour.build.gaps import Gap
from worksheet.kinds.contour.build.openings import find_openings
from worksheet.kinds.contour.build.picture import FlatPicture
from worksheet.kinds.contour.build.plane import Groups, Plane
from worksheet.kinds.contour.build.regions import Regions
from worksheet.kinds.contour.build.sizes import Fit
from worksheet.kinds.contour.build.standing import standing_sides
from worksheet.kinds.contour.build.vectors import Array, as_points, rows

COSTS = {RUNG: ALONG, LANE: ACROSS, BORDER: OVER_BORDER}


class Assembly:
    """Numbers the cells that were kept, and lists their walls as a board does."""

    def __init__(self, cells: Cells, kept: list[int], gaps: list[Gap]) -> None:
        self.cells, self.kept, self.gaps = cells, kept, gaps
        numbers = np.full(cells.count + 1, VOID)
        numbers[kept] = np.arange(len(kept))
        self.pairs: list[Pair] = [(a, b) for a, b in np.sort(numbers[cells.pairs]).tolist()]
        self.facing = numbers[cells.pairs].tolist()
        plane = cells.plane
        ends = cells.starts + cells.counts
        in_order = np.insert(cells.flat, ends, cells.flat[ends - 1] ^ 1)
        points = rounded(rows(plane.tails, in_order))
        self.lines = [points[a:b] for a, b in pairwise([0, *(cells.counts + 1).cumsum().tolist()])]
        """The points of each side."""

    def board(
        self, picture: FlatPicture, regions: Regions, fit: Fit, share: float
    ) -> ContourBoard | None:
        sides, standing = self.cells.sides, standing_sides(self.cells)
        if standing is None:
            return None
        doors, costs, bends, borders = {}, {}, {}, set()
        fixed: list[tuple[Pair, Line]] = []
        best = self._best_gaps()
        for side in standing:
            pair, kind, line = self.pairs[side], sides[side].kind, self.lines[side]
            rest = [line]
            if (door := best.get(pair)) and door.side == side:
                doors[pair] = Door(line[door.first : door.last + 1], door.middle)
                costs[pair] = COSTS[kind]
                for cell, bend in zip(self.facing[side], door.bends, strict=True):
                    if bend:
                        bends[cell, sum(pair) - cell] = bend
                rest = [line[: door.first + 1], line[door.last :]]
            for part in rest:
                if len(part) > 1:
                    if kind == BORDER:
                        borders.add(len(fixed))
                    fixed.append((pair, part))
        outside = [*regions.bare_lines, *(trace.points for trace in picture.decoration)]
        outline, rim = self._outline(outside, fit)
        regions.plane.shrink()
        regions.mosaic.shrink()
        return ContourBoard(
            graph=Graph(tuple(map(tuple, link(len(self.kept), sorted(doors))))),
            anchors=as_points(self.cells.anchors[self.kept]),
            doors=doors,
            fixed_walls=tuple(fixed),
            outline=outline,
            rim=rim,
            size=fit.size,
            letter_height=fit.letter_height,
            decoration=tuple(Ornament(rounded(line)) for line in outside),
            kept=share,
            costs=costs,
            bends=bends,
            fixed_borders=frozenset(borders),
            regions=self._joined([pair for pair in costs if costs[pair] < OVER_BORDER]),
            lanes=self._joined([pair for pair in costs if costs[pair] == ALONG]),
            bold=fit.bold,
            picture=picture,
            layout=regions,
        )

    def _best_gaps(self) -> dict[Pair, Gap]:
        """Returns each pair's door: of the cheapest kind, and with straight ways if it can be."""
        sides = self.cells.sides
        best: dict[Pair, Gap] = {}
        for gap in sorted(self.gaps, key=lambda gap: (sides[gap.side].kind, any(gap.bends))):
            if sides[gap.side].kind != OUTLINE:
                best.setdefault(self.pairs[gap.side], gap)
        return best

    def _joined(self, pairs: list[Pair]) -> tuple[int, ...]:
        groups = Groups(len(self.kept))
        for pair in pairs:
            groups.join(*pair)
        return tuple(np.unique(groups.leaders(), return_inverse=True)[1].tolist())

    def _outline(
        self, outside: list[Array], fit: Fit
    ) -> tuple[tuple[Line, ...], dict[int, Opening]]:
        sides = self.cells.sides
        # The outline's segments come first, in chains, with the floor on their forward side.
        numbers = sorted(edge >> 1 for side in sides if side.kind == OUTLINE for edge in side.edges)
        floor_edges = Plane(self.cells.plane.segments[numbers])
        cycles = np.unique(floor_edges.cycles[::2]).tolist()
        cycles.sort(key=lambda cycle: -floor_edges.cycle_areas[cycle])
        outer, *holes = map(floor_edges.ring, cycles)
        place = {numbers[edge >> 1]: at for at, edge in enumerate(outer)}
        stretches = []
        for side, first, last, middle, _ in self.gaps:
            edges = sides[side].edges
            ends = place.get(edges[first] >> 1), place.get(edges[last - 1] >> 1)
            if ends[0] is not None and ends[1] is not None:
                low, high = sorted((ends[0], ends[1]))
                if high - low == last - 1 - first and low > 0 and high + 1 < len(outer):
                    stretches.append((self.pairs[side][1], low, high + 1, middle))
        rim = find_openings(floor_edges.points(outer), stretches, outside, fit)
        rings = tuple(rounded(floor_edges.points(ring)) for ring in (outer, *holes))
        return rings, dict(sorted(rim.items()))
