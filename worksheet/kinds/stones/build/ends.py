"""Finds the stones that can be the start and the end, and how large each choice would print."""

from itertools import combinations
from math import isqrt
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.engine.a4 import FIGURE_PAD, character_radius, character_spot, letter_height_for
from worksheet.engine.board.board import Opening
from worksheet.engine.geometry import UNIT, Point
from worksheet.engine.polygons import polygon_from, squared
from worksheet.engine.topic_builder import PLANNED_PAGE
from worksheet.kinds.stones.build.paving import ROUND, Paving
from worksheet.kinds.stones.build.sites import edge_points

PAGE_WIDTH, PAGE_HEIGHT = PLANNED_PAGE
CHARACTER_MM = 12
"""The radius that a character keeps, however small the picture is."""
AT_THE_EDGE = 66 * UNIT // 100
NEARLY_AS_LARGE, FAR_APART = 110, 60
"""Per cent of the best that any two stones give."""

Bounds = tuple[int, int, int, int]
"""Left, top, right, bottom."""


class Ends(NamedTuple):
    start: int
    end: int
    openings: tuple[Opening, Opening]
    bounds: Bounds
    """Round the picture and its two characters."""
    per_metre: int
    """Board units, on the smallest page."""


def units_per_metre(width: int, height: int, kept_mm: int) -> int:
    """Return the scale at which a drawing fills the page, less a band of this height."""
    pad = round(2 * FIGURE_PAD)
    return max(1000 * (width + pad) // PAGE_WIDTH, 1000 * (height + pad) // (PAGE_HEIGHT - kept_mm))


def find_ends(paving: Paving, joined: int, kept_mm: int, most_per_metre: int) -> list[Ends]:
    """Return pairs of the `joined` stones that are far apart and let the picture print large."""
    drawn = edge_points([paving.outline[0], *(each.line for each in paving.decoration)])
    picture: Bounds = (*drawn.min(axis=0).tolist(), *drawn.max(axis=0).tolist())
    alone = units_per_metre(picture[2] - picture[0], picture[3] - picture[1], kept_mm)
    radius = max(round(character_radius(paving.size)), CHARACTER_MM * alone * 11 // 10_000)
    body = polygon_from(paving.outline[:1])
    openings = {
        stone: opening
        for stone, opening in _openings(paving).items()
        if joined >> stone & 1 and _is_clear(opening, radius, drawn, body)
    }
    spots = {stone: character_spot(opening, radius) for stone, opening in openings.items()}
    apart = {
        (a, b): min(_apart(paving.anchors[a], paving.anchors[b]), _apart(spots[a], spots[b]))
        for a, b in combinations(openings, 2)
    }
    least = max(3 * radius, max(apart.values(), default=0) * FAR_APART // 100)
    found = []
    for pair in (pair for pair in apart if apart[pair] >= least):
        # The start is the one nearer the top left, where a reader looks first.
        a, b = sorted(pair, key=lambda stone: sum(paving.anchors[stone]))
        (ax, ay), (bx, by) = spots[a], spots[b]
        left, right = min(picture[0], min(ax, bx) - radius), max(picture[2], max(ax, bx) + radius)
        top, bottom = min(picture[1], min(ay, by) - radius), max(picture[3], max(ay, by) + radius)
        per_metre = units_per_metre(right - left, bottom - top, kept_mm)
        found.append(Ends(a, b, (openings[a], openings[b]), (left, top, right, bottom), per_metre))
    best = min((each.per_metre for each in found), default=0)
    most = min(most_per_metre, best * NEARLY_AS_LARGE // 100)
    return [each for each in found if each.per_metre <= most]


def _apart(a: Point, b: Point) -> int:
    return isqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)


def _openings(paving: Paving) -> dict[int, Opening]:
    """Return an arrow for each stone at the edge, where it could point at no other stone."""
    edge = edge_points(paving.outline[:1])
    offsets = edge[None] - np.array(paving.anchors)[:, None]
    offsets[..., 0] = offsets[..., 0] * ROUND // paving.stretch
    squares = squared(offsets)
    letter = letter_height_for(paving.size)
    openings = {}
    for stone, nearest in enumerate(squares.argmin(axis=1).tolist()):
        own = squares[stone, nearest]
        if own > AT_THE_EDGE**2 or (np.delete(squares[:, nearest], stone) < 2 * own).any():
            continue
        (x, y), (across, down) = edge[nearest].tolist(), offsets[stone, nearest].tolist()
        across = across * ROUND // paving.stretch
        length = _apart((0, 0), (across, down))
        near, far, marker = (
            (
                x + across * letter * tenths // (10 * length),
                y + down * letter * tenths // (10 * length),
            )
            for tenths in (2, 12, 21)
        )
        openings[stone] = Opening((0, 0), (x, y), near, far, marker)
    return openings


def _is_clear(opening: Opening, radius: int, drawn: np.ndarray, body: shapely.Polygon) -> bool:
    """Return whether the arrow and its character would keep off all that is drawn."""
    shaft = _apart(opening.near, opening.far)
    needs = ((opening.far, 7 * shaft // 10), (character_spot(opening, radius), 11 * radius // 10))
    return all(
        squared(drawn - spot).min() > room**2 and not shapely.contains_xy(body, *spot)
        for spot, room in needs
    )
