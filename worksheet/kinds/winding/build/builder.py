"""Wide, curved paths through a solid picture, for the youngest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

import shapely

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, sentences
from worksheet.engine.a4 import a4_scale
from worksheet.engine.builder import Builder
from worksheet.engine.dice import Dice
from worksheet.engine.geometry import UNIT
from worksheet.engine.maze.carve import Draft, finish
from worksheet.engine.maze.maze import Maze
from worksheet.engine.polygons import polygon_from, rings_of, thick_line
from worksheet.engine.spec import LARGEST_WINDING_GRID, Spec
from worksheet.engine.subjects.builtin_picture import Drawn
from worksheet.engine.subjects.subject import Shaped, Subject
from worksheet.kinds.winding.build.carve import Plan, Wander, wander
from worksheet.kinds.winding.build.from_silhouette import site_graphs
from worksheet.kinds.winding.build.maze import WindingBoard, draft_of, eased
from worksheet.kinds.winding.build.site_graph import MARGIN, PATH_WIDTH, EndSite, SiteGraph

USUAL_GRID = 15
ATTEMPTS, FAILURES_IN_A_ROW = 120, 25
COMPARED = 10
"""A carve keeps the fullest of so many attempts that meet the plan."""
AGES_OF_LEVELS = ("2–3", "3–4", "5–6", "7–8")


class WindingBuilder(Builder[SiteGraph]):
    folder = "winding"
    counts_squares = False
    successes_needed = 8
    """A site graph is used only if so many attempts succeed on it, which also ensures variety."""

    def usual_grid(self, spec: Spec, subject: Subject) -> int:
        return _measured_grid(spec, subject) or (
            spec.level.winding_grid if spec.level else USUAL_GRID
        )

    def smallest_grid(self, spec: Spec, subject: Subject) -> int:
        return 0

    def offers(self, spec: Spec, subject: Subject) -> bool:
        return _measured_grid(spec, subject) != 0

    def grids_from(self, spec: Spec, subject: Subject) -> Iterator[int]:
        grid = spec.grid
        while grid < LARGEST_WINDING_GRID:
            yield grid
            grid += 1 + grid // 16 * 2
        yield LARGEST_WINDING_GRID

    def misses_level(self, spec: Spec, subject: Subject, board: SiteGraph | None) -> bool:
        assert isinstance(subject, Shaped)
        width, height = subject.silhouette(spec).size
        at_best = PATH_WIDTH * a4_scale(width, height) * max(width, height) / (spec.grid * UNIT)
        return (board.path_mm if board else at_best) < self.least_mm(spec)

    def too_thin(self, spec: Spec, subject: Subject) -> MazeError:
        # Translators: {subject} is "This word", "This picture" or "The {picture}".
        no_room = Phrase("{subject} has no room for winding paths.")
        advice = Phrase("Choose squares.")
        if spec.level:
            # Translators: {subject} is "This word", "This picture" or "The {picture}".
            no_room = Phrase("{subject} has no room for winding paths at age {ages}.")
        if spec.level and spec.level.path_mm:
            advice = Phrase("Choose an older age, or squares.")
        if isinstance(subject, Drawn) and not self.offers(spec, subject):
            first = AGES_OF_LEVELS[subject.picture.first_level]
            advice = Phrase("It starts from age {ages}.").given(ages=first)
        no_room = no_room.given(subject=subject.called, ages=spec.level.ages if spec.level else "")
        return MazeError(subject.source, sentences(no_room, advice))

    def cells(self, spec: Spec, subject: Subject) -> float:
        return 0.3 * spec.grid * (spec.rows or spec.grid)

    def board(self, spec: Spec, subject: Subject) -> SiteGraph | None:
        return subject.remembered(
            replace(spec, carve=0), lambda: self.first_workable(spec, self.graphs(spec, subject))
        )

    def first_workable(self, spec: Spec, graphs: Iterable[SiteGraph]) -> SiteGraph | None:
        for graph in graphs:
            if (
                len(list(islice(_attempts(graph, self.plan(spec), 0), self.successes_needed)))
                == self.successes_needed
            ):
                return graph
        return None

    def graphs(self, spec: Spec, subject: Subject) -> Iterator[SiteGraph]:
        """Return the site graphs to try, the best first."""
        assert isinstance(subject, Shaped)
        graphs = site_graphs(
            subject.silhouette(spec), max(spec.grid, spec.rows), self.least_mm(spec)
        )
        return map(_corner_to_corner, graphs) if spec.ends == "corners" else graphs

    def least_mm(self, spec: Spec) -> float:
        return spec.level.path_mm if spec.level else 0

    def plan(self, spec: Spec) -> Plan:
        level = spec.level
        return Plan(level.fewest, level.most, level.dead_ends) if level else Plan(1, None, None)

    def carve(self, spec: Spec, board: SiteGraph) -> Draft:
        """Return the fullest of the attempts that succeed with this carve number.

        If none does, the first maze of carve number 0 is used. `board` has already checked that
        this one exists, so carving never fails.
        """
        plan = self.plan(spec)
        found = list(islice(_attempts(board, plan, spec.carve), COMPARED))
        fullest = max(found or [next(_attempts(board, plan, 0))], key=Wander.merit)
        return draft_of(board, fullest, spec.carve)

    def finish(self, spec: Spec, tree: Draft) -> Maze:
        board = tree.board
        assert isinstance(board, WindingBoard)
        if board.ribbons:
            solids = list(map(polygon_from, board.parts))
            strips = [thick_line(ribbon, 2.1 * MARGIN) for ribbon in board.ribbons]
            (outline,) = rings_of([shapely.union_all([*solids, *strips], grid_size=1)])
            board = replace(board, outline=outline)
        return eased(finish(replace(tree, board=board)))


def _corner_to_corner(graph: SiteGraph) -> SiteGraph:
    def diagonal(ends: tuple[EndSite, EndSite]) -> int:
        return sum(graph.sites[ends[1].site]) - sum(graph.sites[ends[0].site])

    return replace(graph, ends=tuple(sorted(graph.ends, key=diagonal)[-3:]))


def _attempts(graph: SiteGraph, plan: Plan, number: int) -> Iterator[Wander]:
    dice, failures = Dice(number), 0
    plan = plan._replace(fewest=min(plan.fewest, graph.room_for))
    for _ in range(ATTEMPTS):
        if paths := wander(graph, plan, dice):
            failures = 0
            yield paths
        elif (failures := failures + 1) == FAILURES_IN_A_ROW:
            return


def _measured_grid(spec: Spec, subject: Subject) -> int | None:
    """Return a drawing's own grid for this level: 0 if not offered, None if it gives none."""
    if not (isinstance(subject, Drawn) and spec.level and spec.detail == spec.level.detail):
        return None
    grids = subject.picture.winding_grids
    return grids[spec.level.number] if spec.level.number < len(grids) else None
