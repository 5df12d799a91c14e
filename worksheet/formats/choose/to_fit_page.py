"""From format 3: finds a maze whose paths are as wide as was asked, and that holds its trail.

It judges by `engine/paper`, so no change to the real page can change what a seed gives.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from worksheet.base.errors import MazeError, TooLargeError
from worksheet.engine.geometry import UNIT
from worksheet.engine.paper.estimate import Estimate
from worksheet.engine.spec import CONTOUR_GRIDS, LARGEST_GRID, LARGEST_WINDING_GRID, SMALLEST_GRID
from worksheet.engine.subjects.subject import Subject
from worksheet.engine.subjects.word import Word
from worksheet.engine.topic_builder import share_of_page
from worksheet.engine.trails.quiz import quiz_too_long
from worksheet.engine.trails.trail import NoRoomError
from worksheet.formats.choose.destination import Destination, Maker
from worksheet.formats.choose.path_width_refusal import PathWidthError
from worksheet.formats.choose.request import Request
from worksheet.formats.choose.topic_size import enlarged_for
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.registry import topic_builder_for

MOST_PICTURES, MOST_CARVES, CARVES_AT_EACH_SIZE, MOST_FAILED_GRIDS = 8, 8, 2, 4
MOST_WITHOUT_ROOM, MOST_CELLS_WITHOUT_ROOM = 2 * MOST_CARVES, 1500
"""The search ends after so many mazes, or cells in all, that were too short for the trail."""
LUCKIEST_WIDTH = 1.6
"""About how much wider one carve's paths can be than another's on the same board."""
LONGEST_STRIDE = 0.8
"""The least share of one grid that the next may be, where questions lie under the maze."""
WIDEST_TO_WIND = {3: 7, 4: 0, 5: 0, 6: 0}
"""By level, in millimetres. Wider winding paths have no room for its wrong turns."""
WIDEST_PATH, WINDING_PATH = 0.9, 0.635
"""The most of a cell that a route's narrowest white can be, between walls and on winding paths."""
FINEST_GRIDS = {"winding": LARGEST_WINDING_GRID, "contour": CONTOUR_GRIDS[-1]}
ROOMY_WINDING_GRID = 22
LEAST_CHARACTER_MM = 15.2
"""The smallest size of a character on a whole page. It shrinks with a practice sheet's room."""


def fit_to_page(
    request: Request, subjects: Sequence[Subject], make: Maker, to: Destination
) -> Puzzle:
    """Return the first maze that suits, of the first subject that has one.

    If none holds the trail, the nearest is returned, and the real page accepts or refuses it.
    """
    spec = request.spec(subjects[0])
    if spec.topic and (path_mm := request.settings.path_mm):
        room = max(to.page().rooms(), key=lambda room: room[1])
        character_mm = LEAST_CHARACTER_MM * share_of_page(*room)
        grid = topic_builder_for(spec).grid_for(spec.topic, path_mm, room, character_mm)
        return replace(make(request.at_grid(grid), subjects, 0), least_path_mm=path_mm)
    if spec.topic and topic_builder_for(spec).enlarges:
        return enlarged_for(to.page(), request, subjects, make)
    if not (request.settings.path_mm or to.look.trail):
        return make(request, subjects, 0)
    search = _Search(request, make, to)
    offered = list(filter(request.offers, subjects)) or subjects
    # Where only a few can have such wide paths, they are the ones that need the fewest squares.
    plumpest = sorted(offered[MOST_PICTURES // 2 :], key=request.smallest_grid)
    for subject in [*offered[: MOST_PICTURES // 2], *plumpest[: MOST_PICTURES // 2]]:
        if puzzle := search.among_mazes_of(subject):
            return puzzle
        if search.is_out_of_room:
            break
    return search.nearest(subjects)


class _Search:
    """Tries mazes one by one, and remembers how near each came."""

    def __init__(self, request: Request, make: Maker, to: Destination) -> None:
        self._request, self._make, self._to = request, make, to
        self._least_mm = request.settings.path_mm or 0
        self._widest_mm = 0.0
        self._finest_grid = LARGEST_GRID
        """The finest grid that could suit, going by the last maze that was tried."""
        self._near_misses: list[tuple[tuple[bool, float], Puzzle]] = []
        self._refusals: list[MazeError] = []
        self._cells_without_room: list[int] = []
        self.is_out_of_room = False
        """Whether the mazes so far were so short for the trail that more would be too."""

    def among_mazes_of(self, subject: Subject) -> Puzzle | None:
        for request in self._lattices():
            if puzzle := self._finest(request, subject):
                return puzzle
        return None

    def nearest(self, subjects: Sequence[Subject]) -> Puzzle:
        """Return the maze that came nearest to holding the trail. Refuse if none was wide."""
        if self._near_misses:
            return max(self._near_misses, key=lambda each: each[0])[1]
        if not self._widest_mm:
            raise self._refusals[0]
        raise PathWidthError(subjects, self._least_mm, self._widest_mm)

    def _lattices(self) -> Iterator[Request]:
        """Yield the request, and then the other sort of path if the user left that open."""
        request = self._request
        yield request
        widest_mm = WIDEST_TO_WIND.get(request.level.number if request.level else 0, math.inf)
        if 0 < self._least_mm < widest_mm and not request.settings.given("lattice"):
            other = request.on_lattice("square" if request.lattice == "winding" else "winding")
            with suppress(MazeError):
                other.check()
                yield other

    def _finest(self, request: Request, subject: Subject) -> Puzzle | None:
        failed, self._finest_grid = 0, LARGEST_GRID
        for sized in self._sizes(request, subject):
            for carve in range(MOST_CARVES):
                if not (puzzle := self._made(sized, subject, carve)):
                    failed += 1
                    break
                try:
                    if self._suits(puzzle):
                        return puzzle
                except NoRoomError as error:
                    self._note_lack_of_room(puzzle, error)
                    if self.is_out_of_room:
                        return None
                    continue
                if carve + 1 >= CARVES_AT_EACH_SIZE or puzzle.spec.grid > self._finest_grid:
                    break
            else:
                # No carve had forks enough, and a coarser maze would have fewer still.
                return None
            if failed == MOST_FAILED_GRIDS:
                break
        return None

    def _note_lack_of_room(self, puzzle: Puzzle, error: NoRoomError) -> None:
        self._near_misses.append(((False, error.room), puzzle))
        cells = self._cells_without_room
        cells.append(len(puzzle.maze.board))
        never_forks = puzzle.level == 0 and not error.room
        if never_forks or len(cells) >= MOST_WITHOUT_ROOM or sum(cells) >= MOST_CELLS_WITHOUT_ROOM:
            self.is_out_of_room = True

    def _sizes(self, request: Request, subject: Subject) -> Iterator[Request]:
        """Yield the request at each size that may suit, from the finest down."""
        is_winding = request.lattice == "winding"
        if not self._least_mm:
            yield request
            if request.settings.grid or is_winding:
                return
        # Its level's own size may not be offered, though narrower paths would fit.
        is_roomy = is_winding and not isinstance(subject, Word)
        usual = self._made(request.at_grid(ROOMY_WINDING_GRID) if is_roomy else request, subject, 0)
        if not usual:
            return
        smallest = max(SMALLEST_GRID, request.smallest_grid(subject))
        grid = min(usual.spec.grid - 1, max(smallest, self._finest_grid))
        if self._least_mm:
            across_mm = self._to.estimate(usual).scale * UNIT * usual.spec.grid
            grid = math.ceil(
                across_mm * (WINDING_PATH if is_winding else WIDEST_PATH) / self._least_mm
            )
            # The coarsest sizes are tried even if they cannot suit, to learn what width would.
            grid = min(
                max(grid, smallest + MOST_FAILED_GRIDS - 1),
                FINEST_GRIDS.get(request.lattice, LARGEST_GRID),
            )
        while grid >= smallest:
            yield request.at_grid(grid)
            grid = min(grid - 1 - grid // 25, max(smallest, self._finest_grid))

    def _made(self, request: Request, subject: Subject, carve: int) -> Puzzle | None:
        try:
            return replace(self._make(request, [subject], carve), least_path_mm=self._least_mm)
        except TooLargeError:
            raise
        except MazeError as error:
            self._refusals.append(error)
            return None

    def _suits(self, puzzle: Puzzle) -> bool:
        """Return whether the puzzle's paths are wide enough, and its trail fits.

        Raise NoRoomError if the paths are wide enough, but the trail needs more of them.
        """
        if self._least_mm and not self._is_wide(puzzle, self._to.estimate(puzzle)):
            return False
        if not (trail := self._to.trail_for(puzzle)):
            return True
        estimate = self._to.estimate(puzzle, trail)
        if self._least_mm and not self._is_wide(puzzle, estimate):
            return False
        if trail.left_over and self._to.turn is None:
            self.is_out_of_room = trail.left_over > len(trail.cards) / 2
            raise quiz_too_long(trail)
        self._near_misses.append(((True, estimate.scale), puzzle))
        share = 1 / estimate.widest_label_share
        if trail.questions:
            # A coarser maze has fewer questions under it, and so more of the page.
            share = max(share, LONGEST_STRIDE)
        self._finest_grid = math.floor(puzzle.spec.grid * share)
        return estimate.holds_trail

    def _is_wide(self, puzzle: Puzzle, estimate: Estimate) -> bool:
        width = estimate.path_mm
        if width < self._least_mm:
            self._widest_mm = max(self._widest_mm, width)
            share = LUCKIEST_WIDTH * width / self._least_mm
            self._finest_grid = math.floor(puzzle.spec.grid * share)
        return width >= self._least_mm
