"""A word in squares, from format 2: tall letters that stand apart, joined by ribbons."""

import math
from dataclasses import replace

from worksheet.boards.board import Board
from worksheet.boards.cutting import place
from worksheet.boards.lettering import cut_word
from worksheet.dice import Dice
from worksheet.kinds.silhouette import USUAL_GRID, SilhouetteKind
from worksheet.mazes.carving import Draft, draft
from worksheet.mazes.maze import Maze
from worksheet.mazes.stats import count_wrong_turns
from worksheet.mazes.tuning import tuned
from worksheet.pictures.painting import Painting, Patch
from worksheet.pictures.silhouette import Silhouette
from worksheet.pictures.spelling import Speller, Spelling
from worksheet.pictures.tall_letters import PEN
from worksheet.settings.maze import LARGEST_GRID, SMALLEST_GRID
from worksheet.spec import Spec
from worksheet.subjects.subject import Subject
from worksheet.subjects.word import Word

THINNEST_STROKE, USUAL_STROKE = 1.5, 2.2
"""In cells."""
FILLED = 0.7
"""A short word is given as many cells as this share of its level's square."""
LONG_WORD = 25
"""Squares more than the level has."""
END_SHARE = 0.12
LETTER_COLOURS = ("#f28b82", "#fbc55e", "#8fd18a", "#7fbfef", "#c5a3ec")


class SpeltKind(SilhouetteKind):
    counts_squares = False

    def makes(self, spec: Spec) -> bool:
        return is_spelt(spec)

    def usual_grid(self, spec: Spec, subject: Subject) -> int:
        spelling = speller_of(subject).on_lines
        across = spec.level.grid if spec.level else USUAL_GRID
        filling = PEN * math.sqrt(FILLED * across**2 / round(spelling.silhouette.shape.area))
        # A long word gives up width of stroke to keep its paths wide enough for a pencil.
        usual = min(spelling.grid_for(USUAL_STROKE), LONG_WORD + across)
        grid = max(SMALLEST_GRID, spelling.grid_for(max(filling, THINNEST_STROKE)), usual)
        return min(LARGEST_GRID, grid)

    def smallest_grid(self, spec: Spec, subject: Subject) -> int:
        return speller_of(subject).on_lines.grid_for(THINNEST_STROKE)

    def board(self, spec: Spec, subject: Subject) -> Board | None:
        def cut() -> Board | None:
            speller = speller_of(subject)
            board = cut_word(speller.on_lines, spec.grid, spec.lattice, spec.outline)
            return board and replace(
                _open_at_its_ends(board), reads_leftwards=speller.right_to_left
            )

        return subject.remembered((SpeltKind, spec.grid, spec.lattice, spec.outline), cut)

    def carve(self, spec: Spec, board: Board) -> Draft:
        tree = draft(board, spec.algorithm, spec.carve)
        if board.reads_leftwards:
            tree.route.reverse()
        if not spec.level:
            return tree
        dice = Dice.from_seed(str(spec.carve), "tuning")
        return tuned(tree, spec.level.fewest, spec.level.most, dice)

    def misses_level(self, spec: Spec, subject: Subject, board: Board | None) -> bool:
        """Strokes that are one square wide leave the route no way round their wrong turns."""
        if not (board and spec.level and spec.level.path_mm == 0 and spec.grid < LARGEST_GRID):
            return False
        tree = self.carve(spec, board)
        return count_wrong_turns(tree.links, tree.route) > spec.level.most + 1

    def heading(self, subject: Subject) -> str:
        return speller_of(subject).word

    def painting(self, spec: Spec, subject: Subject, maze: Maze, coloured: bool) -> Painting:
        """Even in black lines, it tells the letters from the ribbons."""
        return letter_painting(speller_of(subject).on_lines, spec.grid)


def is_spelt(spec: Spec) -> bool:
    return spec.source == "word" and spec.style == "silhouette" and spec.format > 1


def speller_of(subject: Subject) -> Speller:
    assert isinstance(subject, Word)
    return subject.speller


def letter_painting(spelling: Spelling, grid: int) -> Painting:
    shape = spelling.silhouette.shape
    patches = [
        Patch(area, LETTER_COLOURS[number % len(LETTER_COLOURS)], role)
        for number, letter in enumerate(spelling.letters)
        for area, role in ((letter.strokes, "body"), (letter.marks, "loose"))
    ]
    patches.sort(key=lambda patch: patch.area.is_empty or patch.role == "loose")
    painting = Painting(shape, tuple(patches), is_lettering=True)
    return painting.fitted(place(Silhouette(shape), grid)[0].shape.bounds)


def _open_at_its_ends(board: Board) -> Board:
    """So that the route goes through every letter."""
    if board.size[0] < 1.3 * board.size[1]:
        return board
    width = board.size[0]
    ends = [
        {
            cell: way
            for cell, way in board.rim.items()
            if abs(board.anchors[cell][0] - edge) < END_SHARE * width
        }
        for edge in (0, width)
    ]
    return replace(board, rim=dict(sorted((ends[0] | ends[1]).items()))) if all(ends) else board
