"""A word in heavy letters, joined into one silhouette by bridges."""

import math
from functools import cached_property
from itertools import pairwise

import numpy as np
import regex
import shapely
from shapely.affinity import translate

from worksheet.geometry import Line
from worksheet.pictures.silhouette import Silhouette
from worksheet.polygons import areas_of, rings_of, thick_line
from worksheet.text.direction import starts_right_to_left
from worksheet.text.fonts import EM, HEAVY
from worksheet.text.ink import FINENESS, glyph_shape
from worksheet.text.shaping import GRAPHEME, shape

BRIDGE_CELLS = 1.2
"""Wherever a grid line cuts a bridge this wide, the larger half can still hold a door."""
TRACKING = 45
"""Extra room between letters that do not join, so that each stands clear."""
SAMPLE_STEP = 20 * FINENESS
LINE_GAP = 90 * FINENESS
_JOINED_SCRIPT = regex.compile(r"[\p{Arabic}\p{Devanagari}\p{Bengali}\p{Gurmukhi}]")
_BREAKS_ANYWHERE = regex.compile(
    r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Emoji_Presentation}]"
)


class Lettering:
    """Takes as few lines as let the strokes be two cells wide on a grid of a sensible size."""

    def __init__(self, word: str) -> None:
        breaks_well = " " in word or _BREAKS_ANYWHERE.search(word)
        units = regex.findall(r"[^ ]+ *", word) if " " in word else GRAPHEME.findall(word)
        for count in range(1, min(4, len(units)) + 1):
            per_line = math.ceil(len(units) / count)
            lines = ["".join(units[at : at + per_line]) for at in range(0, len(units), per_line)]
            self._lay_out(lines, starts_right_to_left(word))
            if self.letters.is_empty or self.grid_for(2) <= (64 if breaks_well else 140):
                break

    def _lay_out(self, lines: list[str], right_to_left: bool) -> None:
        rows, bottom = [], 0
        self._baselines = []
        for line in lines:
            row = _line_shape(line.strip(), right_to_left)
            if not row.is_empty:
                left, top, right, foot = map(round, row.bounds)
                baseline = bottom + LINE_GAP - top
                rows.append(translate(row, -((left + right) // 2), baseline))
                self._baselines.append(baseline)
                bottom = baseline + foot
        self.letters = areas_of(shapely.union_all(rows, grid_size=1))

    def grid_for(self, stroke_cells: float) -> int:
        """The grid on which an average stroke is so many cells wide."""
        stroke = round(2 * self.letters.area / self.letters.length)
        return math.ceil(stroke_cells * max(Silhouette(self.letters).size) / max(1, stroke))

    def silhouette(self, grid: int) -> Silhouette:
        cell = max(Silhouette(self.letters).size) / grid
        bridges = [thick_line(span, BRIDGE_CELLS * cell) for span in self._spans]
        return Silhouette(areas_of(shapely.union_all([self.letters, *bridges], grid_size=1)))

    @cached_property
    def _spans(self) -> list[Line]:
        """The cheapest spans that join every part: short, square to the grid, near a baseline."""
        parts = [_samples(rings) for rings in sorted(rings_of(self.letters.geoms))]
        points = np.vstack(parts)
        part_of = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
        best_height = np.array(self._baselines) - EM * FINENESS // 14
        off_baseline = np.abs(points[:, 1:] - best_height).min(axis=1)
        cheapest = np.full(len(points), np.inf)
        partners = np.zeros(len(points), dtype=int)
        waiting = np.ones(len(points), dtype=bool)
        spans, newest = [], 0
        for _ in parts[1:]:
            (own,) = np.nonzero(part_of == newest)
            waiting[own] = False
            dx, dy = (np.abs(points[:, axis, None] - points[own, axis]) for axis in (0, 1))
            costs = 3 * (dx + dy + np.minimum(dx, dy)) + off_baseline[:, None] + off_baseline[own]
            better = costs.min(axis=1) < cheapest
            cheapest[better] = costs.min(axis=1)[better]
            partners[better] = own[costs.argmin(axis=1)][better]
            reached = int(np.where(waiting, cheapest, np.inf).argmin())
            spans.append(tuple(map(tuple, points[[partners[reached], reached]].tolist())))
            newest = part_of[reached]
        return spans


def _line_shape(text: str, right_to_left: bool) -> shapely.Geometry:
    tracking = 0 if _JOINED_SCRIPT.search(text) else TRACKING
    glyphs, clusters = [], 0
    for glyph in shape(text, HEAVY, right_to_left).glyphs:
        clusters += bool(glyph.text)
        x, y = (glyph.x + clusters * tracking) * FINENESS, -glyph.y * FINENESS
        glyphs.append(translate(glyph_shape(glyph.outline), x, y))
    return shapely.union_all(glyphs, grid_size=1)


def _samples(rings: tuple[Line, ...]) -> np.ndarray:
    points = []
    for ring in rings:
        for (ax, ay), (bx, by) in pairwise(ring):
            steps = 1 + max(abs(bx - ax), abs(by - ay)) // SAMPLE_STEP
            points += [
                (ax + (bx - ax) * i // steps, ay + (by - ay) * i // steps) for i in range(steps)
            ]
    # Curves have far more corners than we need: keep one point in each small square.
    thinned = {(x // SAMPLE_STEP, y // SAMPLE_STEP): (x, y) for x, y in points}
    return np.array(list(thinned.values()), dtype=np.int32)
