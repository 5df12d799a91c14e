"""Finds the printed lines of ruled and squared paper.

They are told from pen strokes by crossing the whole sheet, not by their colour or their weight.
"""

import itertools

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from worksheet.uploads.trace import masks
from worksheet.uploads.trace.extremes import greatest_channel, greatest_near
from worksheet.uploads.trace.masks import Mask

Levels = NDArray[np.float32]
Points = NDArray[np.float32]
Bend = NDArray[np.float64]
"""How a set of lines tilts, fans out in perspective, and bows in three ways as the page curls."""

FAINTEST_LINE = 0.03  # The share of the light that it takes.
LEAST_LINES = 6
MOST_GAPS = 0.25  # Of a line's length. Even the roof of a bus leaves more of its row bare.
SHORTEST_LINE = 60  # Pixels.
SAMPLES = 5000
UNIT = 320  # Pixels, so that each number of a bend moves a line's end about as far.


def ruling_of(darkness: Levels, bare: Mask) -> Levels | None:
    """How dark the printed lines make each pixel, in each colour. None on plain paper."""
    grey = greatest_channel(darkness)
    rows, columns = np.nonzero(bare)
    places = (np.stack([columns - columns.mean(), rows - rows.mean()]) / UNIT).astype(np.float32)
    # The middles of thin marks, so that a bold drawing counts for no more than a faint line.
    ridges = (grey - ndimage.uniform_filter(grey, 5) > FAINTEST_LINE / 2)[bare]
    if ridges.sum() < LEAST_LINES * SHORTEST_LINE:
        return None
    marks = places[:, np.random.default_rng(0).permutation(np.flatnonzero(ridges))[:SAMPLES]]

    # In the middle, a child's hatching may be more regular than the paper.
    outer = marks[:, np.hypot(*marks) > np.median(np.hypot(*places))]
    if outer.shape[1] < SHORTEST_LINE:
        return None
    angles = np.radians(np.arange(0, 180, 0.5))
    first = max(angles, key=lambda angle: _crispness(_turned(outer, angle)[1]))
    # No real page is quite as flat as the bend says, so a line may be a pixel out.
    widened = masks.picked(greatest_near(darkness, 3), bare)
    profiles, most_lines = [], 0
    for angle in (first, first + np.pi / 2):
        bend = _best_bend(_turned(marks, angle))
        line = (_straightened(_turned(places, angle), bend) * UNIT).round().astype(int)
        line -= line.min()
        profile = _profile(widened, line)
        strongest = profile.max(axis=1)
        peaks = strongest - ndimage.grey_opening(strongest, 9) > FAINTEST_LINE
        most_lines = max(most_lines, ndimage.label(peaks)[1])
        profiles.append((ndimage.maximum_filter1d(profile, 3, axis=0), line))
    if most_lines < LEAST_LINES:
        return None
    ruling = np.zeros_like(darkness)
    ruling[bare] = np.maximum(*(profile[line] for profile, line in profiles))
    return ruling


def _turned(points: Points, angle: float) -> Points:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, sin], [-sin, cos]], np.float32) @ points


def _straightened(points: Points, bend: Bend) -> Points:
    """Which line each point is on, as the place where that line crosses the sheet's middle."""
    x, y = points
    tilt, fan, bow, barrel, wave = bend.tolist()
    lines: Points = (y + x * (tilt + x * (bow + barrel * y + wave * x))) / (1 + fan * x)
    return lines


def _crispness(lines: Points) -> float:
    """Greatest when the points crowd onto a few lines."""
    counts = np.bincount(((lines - lines.min()) * UNIT).astype(int), minlength=8)
    pairs = counts[1:] + counts[:-1]
    steps = pairs[3:] - pairs[:-3]
    return float(steps @ steps)


def _best_bend(marks: Points) -> Bend:
    def crispness(bend: Bend) -> float:
        return _crispness(_straightened(marks, bend))

    x, y = marks
    tilted = {tilt: y + x * tilt for tilt in np.linspace(-0.15, 0.15, 37).tolist()}
    fanned = {fan: 1 + fan * x for fan in np.linspace(-0.2, 0.2, 25).tolist()}
    tries = itertools.product(tilted, fanned)
    tilt, fan = max(tries, key=lambda pair: _crispness(tilted[pair[0]] / fanned[pair[1]]))
    bend = np.array([tilt, fan, 0, 0, 0])
    # A bowed line first lines up along one half, so tilt and bow must be able to move together.
    ways = [*np.eye(5), *np.array([[1, 0, 1, 0, 0], [1, 0, -1, 0, 0], [1, 0, 0, 0, -1.5]])]
    for step in (0.008, 0.004, 0.002, 0.001):
        for way in ways:
            bend = max((bend + way * step * n for n in (0, 1, -1, 2, -2, 3, -3)), key=crispness)
    return bend


def _profile(darkness: Levels, line: NDArray[np.intp]) -> Levels:
    """For each line, how dark it usually is, unless too much of it is far lighter than that."""
    # NumPy sorts the smallest type of number in one pass.
    order = np.argsort(line.astype(np.min_scalar_type(line.max())), kind="stable")
    profile = np.zeros((line.max() + 1, 3), np.float32)
    for number, along in enumerate(
        np.split(darkness.take(order, 0), np.bincount(line).cumsum()[:-1])
    ):
        if len(along) >= SHORTEST_LINE:
            ranked = np.sort(along, axis=0)
            profile[number] = np.minimum(
                ranked[len(along) // 2], 2 * ranked[int(MOST_GAPS * len(along))]
            )
    return profile.clip(0, None)
