"""From a picture's cut-out subject to artwork that is small enough for a recipe."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from worksheet.language import Phrase
from worksheet.pictures.arranging import Arrangement, Move, arrange
from worksheet.pictures.artwork import MOST_BYTES, Artwork
from worksheet.pictures.painting import Patch
from worksheet.polygons import areas_of
from worksheet.uploads.cutouts import Cutout
from worksheet.uploads.posterising import Poster, areas

FINENESS = 4
"""Whole-number coordinates to a pixel."""
SMOOTHINGS = ((0.3, 0.3), (0.5, 0.55), (0.9, 0.8), (1.5, 1.2), (2.5, 1.6), (5, 2.5))
"""Blur and tolerance, in pixels. Each is tried until the artwork fits."""
KEEPS_LETTERING = 2
"""So many of those leave small letters whole."""
MOST_FORM_BYTES = MOST_BYTES * 3 // 5
WHITE_INK = "#808080"

MOVED = Phrase(
    "The lettering or other small parts were moved under the maze, to let it fill the page."
)
TOO_FINE = Phrase("The lettering or other small parts are too fine to print, and were left out.")


class Illustration(NamedTuple):
    artwork: Artwork
    taken: shapely.MultiPolygon
    """The outline of all that it shows, in the picture's pixels."""
    warnings: tuple[Phrase, ...]


def illustrate(cutout: Cutout) -> Illustration:
    poster = Poster(cutout.cleaned, cutout.mask)
    left, top, right, bottom = cutout.box
    pixel = max(right - left, bottom - top) / max(cutout.outline.bounds)
    outline = Move(pixel, (left, top)).of(cutout.outline)
    for plan, bare in _forms(poster, outline):
        if len(bare.as_bytes()) <= MOST_FORM_BYTES and bare.is_sound():
            warnings = (MOVED,) * (plan.move != Move())
            break
    else:
        plan = arrange(outline, areas_of(None))
        plan = Arrangement(plan.parts, areas_of(None))
        bare, warnings = Artwork(_snapped(plan.parts, 0), ()), (TOO_FINE,)
    paintings = (replace(bare, patches=patches) for patches in _paints(poster, plan, bare))
    fitting = (each for each in paintings if len(each.as_bytes()) <= MOST_BYTES and each.is_sound())
    return Illustration(next(fitting, bare), areas_of(plan.parts.union(plan.loose)), warnings)


def _forms(poster: Poster, outline: shapely.MultiPolygon) -> Iterator[tuple[Arrangement, Artwork]]:
    for blur, tolerance in SMOOTHINGS[:KEEPS_LETTERING]:
        if (ink := areas(poster.ink, blur)) is not None:
            plan = arrange(outline, areas_of(ink.simplify(tolerance)))
            loose = _snapped(plan.move.of(plan.loose), 0)
            yield plan, Artwork(_snapped(plan.parts, 0), (), loose=loose)


def _paints(poster: Poster, plan: Arrangement, bare: Artwork) -> Iterator[tuple[Patch, ...]]:
    """Ever simpler."""
    on_maze = plan.parts.buffer(1, quad_segs=2)
    beside = shapely.union_all(shapely.buffer(shapely.get_parts(plan.loose), 1, quad_segs=2))
    for blur, tolerance in SMOOTHINGS:
        patches = [] if min(poster.paper) > 200 else [Patch(bare.shape, _hex(poster.paper))]
        for colour, shares in poster.layers:
            if (area := areas(shares, blur)) is None:
                break
            area = area.simplify(tolerance)
            own = area.intersection(on_maze).union(plan.move.of(area.intersection(beside)))
            patches.append(Patch(_snapped(own, 0.1), _hex(colour)))
        else:
            patches = _with_white_ink(patches, bare.loose)
            yield tuple(each for each in patches if not each.area.is_empty)


def _with_white_ink(patches: list[Patch], loose: shapely.MultiPolygon) -> list[Patch]:
    """Lettering that was meant for a dark background would not show on paper."""
    seen = [each.area for each in patches if min(bytes.fromhex(each.colour[1:])) < 225]
    marks = shapely.get_parts(loose)
    coloured = shapely.area(shapely.intersection(marks, shapely.union_all(seen)))
    white = marks[coloured < 0.2 * shapely.area(marks)]
    return [*patches, Patch(shapely.MultiPolygon(white.tolist()), WHITE_INK)]


def _snapped(shape: shapely.Geometry, tolerance: float) -> shapely.MultiPolygon:
    fine = Move(FINENESS).of(areas_of(shape).simplify(tolerance))
    return areas_of(shapely.set_precision(shapely.set_precision(shapely.make_valid(fine), 1), 0))


def _hex(colour: tuple[int, int, int]) -> str:
    return "#" + np.array(colour, np.uint8).tobytes().hex()
