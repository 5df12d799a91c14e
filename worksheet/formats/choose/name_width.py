"""From format 3: finds a word's maze whose paths have its level's width on its page.

The maze gets coarser, then takes another row, then is only the first letter, and last is a panel.
It is a panel too if its letters have no room for its trail.
Like `to_fit_page`, it judges by `engine/paper` and never by the real page.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from worksheet.base.errors import MazeError, TooLargeError
from worksheet.base.i18n import Phrase
from worksheet.engine.a4 import FIGURE_PAD
from worksheet.engine.geometry import UNIT
from worksheet.engine.paper.rooms import PageSetup
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.subject import Subject
from worksheet.engine.subjects.word import Word
from worksheet.engine.text.shaping import GRAPHEME
from worksheet.formats.choose.destination import Destination, Maker
from worksheet.formats.choose.nearest_level import at_nearest_level, holds_trail, is_cramped
from worksheet.formats.choose.request import Request
from worksheet.formats.choose.to_fit_page import fit_to_page
from worksheet.formats.choose.topic_pages import as_road
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.registry import builder_for
from worksheet.kinds.word.build.name_layouts import NameLayout, laid_out
from worksheet.kinds.word.build.names import NameBuilder, least_mm_at

MOST_GRIDS, CARVES_AT_EACH_GRID = 5, 3
NEAR_MISS = 0.9
"""Another carve has other ends and other doors, which can make up this much of the width."""
LIKELY = 0.86
"""About how much of its best width a maze keeps, once it has its markers and its doors."""
WHOLE_PAGE = Phrase(
    "This maze has a whole page, because its paths would be too narrow for this age on less."
)
ROAD_INSTEAD = Phrase(
    "The word is too long for paths this wide, so the sheet has its first letter to trace."
)


class _TooNarrowError(Exception):
    """Raised if a word cannot have its width on a part of a page."""


def level_width(spec: Spec) -> float:
    """Return the millimetres that a word's route is promised, or 0 for any other maze."""
    is_name = isinstance(builder_for(spec), NameBuilder)
    return least_mm_at(spec.level) if is_name and spec.level else 0


def fit_to_level(
    request: Request, subjects: Sequence[Subject], make: Maker, to: Destination
) -> Puzzle:
    """Return a maze that suits its page, at the level that was asked or else the nearest."""
    return at_nearest_level(request, to, lambda each: _at_level(each, subjects, make, to))


def _at_level(
    request: Request, subjects: Sequence[Subject], make: Maker, to: Destination
) -> Puzzle:
    """Return what `fit_to_page` does, but give a word its level's width unless a size was asked."""
    word = subjects[0]
    if request.settings.grid or request.settings.path_mm or not level_width(request.spec(word)):
        return fit_to_page(request, subjects, make, to)
    puzzle = _wide_enough(request, subjects, make, to)
    if is_cramped(puzzle, to):
        with suppress(_TooNarrowError):
            panels = _Widener(request, word, make, to, [NameLayout.PANEL])
            if holds_trail(panel := panels.wide_only(request, subjects, 0), to):
                return panel
    if puzzle.spec.variation == NameLayout.INITIAL and not request.has_trail:
        return _initial_as_road(request, word, make, to) or puzzle
    return puzzle


def _initial_as_road(
    request: Request, word: Subject, make: Maker, to: Destination
) -> Puzzle | None:
    """Return the first letter's road, or None if that letter at this level would not be one.

    A maze with no turnings through one letter would teach the wrong movement.
    """
    assert isinstance(word, Word)
    initial = GRAPHEME.findall(word.text)[0]
    settings = as_road(request.settings.model_copy(update={"word": initial}), request.rules)
    if not settings.topic:
        return None
    road, is_shared = replace(request, settings=settings), to.arrangement in ("2", "4")
    page = to._replace(arrangement="1") if is_shared else to
    puzzle = fit_to_page(road, road.subjects(None), make, page)
    warnings = (ROAD_INSTEAD, WHOLE_PAGE) if is_shared else (ROAD_INSTEAD,)
    return replace(puzzle, needs_whole_page=is_shared, warnings=(*puzzle.warnings, *warnings))


def _wide_enough(
    request: Request, subjects: Sequence[Subject], make: Maker, to: Destination
) -> Puzzle:
    word = subjects[0]
    if to.arrangement not in ("2", "4"):
        return fit_to_page(request, subjects, _Widener(request, word, make, to).any_layout, to)
    whole = _Widener(request, word, make, to._replace(arrangement="1"))
    with suppress(_TooNarrowError):
        share = _Widener(request, word, make, _share_of(to), [whole.likely_layout()])
        return fit_to_page(request, subjects, share.wide_only, share.to)
    puzzle = fit_to_page(request, subjects, whole.any_layout, whole.to)
    return replace(puzzle, needs_whole_page=True, warnings=(*puzzle.warnings, WHOLE_PAGE))


def _share_of(to: Destination) -> Destination:
    """Return the part of a page that a word will get. Two words lie one above the other."""
    if to.arrangement == "2" and to.look.orientation == "auto":
        return to._replace(look=to.look.model_copy(update={"orientation": "portrait"}))
    return to


class _Widener:
    """`any_layout` and `wide_only` are `Maker`s, which pass on a request that has its own grid."""

    def __init__(
        self,
        request: Request,
        word: Subject,
        make: Maker,
        to: Destination,
        layouts: Sequence[NameLayout] = tuple(NameLayout),
    ) -> None:
        builder = builder_for(request.spec(word))
        assert isinstance(builder, NameBuilder)
        self._request, self._word, self._make, self.to = request, word, make, to
        self._builder, self._layouts = builder, layouts
        self._least_mm = level_width(request.spec(word))

    def likely_layout(self) -> NameLayout:
        """Return the first layout that may be wide enough, without making a maze."""
        roomy = (each for each in self._layouts if any(self._grids(laid_out(self._word, each))))
        return next(roomy, NameLayout.PANEL)

    def any_layout(self, request: Request, subjects: Sequence[Subject], carve: int) -> Puzzle:
        """Return a wide maze. On paper too small for any, return the usual one, with a warning."""
        with suppress(_TooNarrowError):
            return self.wide_only(request, subjects, carve)
        return self._make(request, subjects, carve)

    def wide_only(self, request: Request, subjects: Sequence[Subject], carve: int) -> Puzzle:
        if request.settings.grid:
            return self._make(request, subjects, carve)
        for layout in self._layouts:
            if puzzle := self._wide(laid_out(self._word, layout), carve):
                return replace(puzzle, subject=self._word)
        raise _TooNarrowError

    def _wide(self, word: Subject, carve: int) -> Puzzle | None:
        """Return a wide maze in this layout, or None if a few of its grids have none."""
        grids = self._grids(word)
        for _ in range(MOST_GRIDS):
            if not (grid := next(grids, 0)):
                break
            widest = 0.0
            for puzzle in self._mazes(word, grid, carve):
                widest = max(widest, self._width(puzzle))
                if widest >= self._least_mm:
                    return puzzle
                if widest < NEAR_MISS * self._least_mm:
                    break
            grids = iter(self._after(grid, widest, list(grids)))
        return None

    def _after(self, grid: int, widest_mm: float, grids: list[int]) -> list[int]:
        """Return the grids to try after one that was too narrow, or that had no maze at all."""
        if widest_mm:
            finest = math.ceil(grid * widest_mm / self._least_mm)
            coarser = [each for each in grids if each < grid]
            return [each for each in coarser if each <= finest] or sorted(coarser)[:1]
        # It lacked room, so the finer ones come next, in longer strides.
        finer = [each for each in grids if each > grid][::2]
        return finer + [each for each in grids if each not in finer]

    def _grids(self, word: Subject) -> Iterator[int]:
        """Yield the grids that could be wide enough, from the finest that is likely to be."""
        spec = self._request.spec(word)
        if not self._builder.has_layout(spec, word):
            return
        usual, likely_mm = self._builder.usual_grid(spec, word), self._least_mm / LIKELY
        if is_likely := self._at_best(word, usual) >= likely_mm:
            yield usual
        widths = {grid: self._at_best(word, grid) for grid in self._builder.grids(spec, word)}
        if is_likely:
            widths.pop(usual, None)
        likely = (grid for grid, width in widths.items() if grid < usual and width >= likely_mm)
        aim = usual if is_likely else max(likely, default=0)
        roomy = (grid for grid, width in widths.items() if width >= self._least_mm)
        yield from sorted(roomy, key=lambda grid: (abs(grid - aim), grid))

    def _at_best(self, word: Subject, grid: int) -> float:
        """Return the width of the paths if the letters had the page with no markers."""
        look, spec = self.to.look, self._request.spec(word, grid)
        page = PageSetup(
            look.paper, self.to.arrangement, look.orientation, look.large_print, look.qr
        )
        sides = self._builder.size_in_cells(spec, word)
        across, down = (side + 2 * FIGURE_PAD / UNIT for side in sides)
        cell_mm = max(min(width / across, height / down) for width, height in page.rooms())
        return cell_mm * self._builder.widest_path

    def _mazes(self, word: Subject, grid: int, carve: int) -> Iterator[Puzzle]:
        spec = self._request.spec(word, grid)
        board = self._builder.board(spec, word)
        if not board or self._builder.misses_level(spec, word, board):
            return
        for number in range(carve * CARVES_AT_EACH_GRID, (carve + 1) * CARVES_AT_EACH_GRID):
            try:
                yield self._make(self._request.at_grid(grid), [word], number)
            except TooLargeError:
                raise
            except MazeError:
                return

    def _width(self, puzzle: Puzzle) -> float:
        """Return the estimated width, once a trail's questions or boxes have their room.

        A panel that cannot hold the trail's lettering counts as too narrow, and so gets coarser.
        """
        trail = None
        with suppress(MazeError):
            trail = self.to.trail_for(puzzle)
        estimate = self.to.estimate(puzzle, trail)
        is_panel = puzzle.spec.variation == NameLayout.PANEL
        if not is_panel or estimate.path_mm < self._least_mm or estimate.holds_trail:
            return estimate.path_mm
        return self._least_mm * min(NEAR_MISS, 1 / estimate.widest_label_share)
