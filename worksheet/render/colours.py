"""A painting's colours as they print: in full, in grey, or not at all."""

from collections.abc import Iterable, Iterator

import shapely

from worksheet.engine.geometry import Line
from worksheet.engine.polygons import flattened, polygons_of, rings_by_area, rings_of
from worksheet.engine.shapes.painting import Flourish, Patch
from worksheet.render.marks import BLACK, WHITE, Colour, Fill, Mark, Stroke, channels

INK = 0.25
"""Anything darker is an eye or a smile, which stays dark however it is printed."""
LIGHTEST_BODY = 0.87
DARKEST_GREY, BASE_GREY, LIGHTEST_GREY = 0.6, 0.8, 0.9
TINT = 0.42


def lightness(colour: Colour) -> float:
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def _colour(levels: Iterable[float]) -> Colour:
    return "#" + bytes(map(round, levels)).hex()


def _grey(level: float) -> Colour:
    return _colour([255 * level] * 3)


def faded(colour: Colour, strength: float) -> Colour:
    """Return the colour at this strength, from white at 0 to the colour itself at 1."""
    return _colour(255 - strength * (255 - level) for level in channels(colour))


def as_drawn(colour: Colour, setting: str) -> Colour:
    light = lightness(colour)
    if setting == "full":
        return colour
    if light < INK:
        return BLACK
    return _grey(0.4 + 0.6 * light) if setting == "grey" else WHITE


def as_line(colour: Colour, setting: str) -> Colour:
    return colour if setting == "full" else BLACK


def as_body(colour: Colour, setting: str, base: Colour | None = None) -> Colour:
    """Return the colour as a solid body prints it.

    It is never so pale that it could pass for a path, nor so dark a grey that a copier blackens it.
    In grey, a picture's `base` colour is always the same, and the others stand out from it.
    """
    light = lightness(colour)
    if setting == "full":
        return _colour(
            level * LIGHTEST_BODY / max(light, LIGHTEST_BODY) for level in channels(colour)
        )
    level = BASE_GREY + 0.8 * (light - lightness(base or colour))
    return _grey(min(LIGHTEST_GREY, max(DARKEST_GREY, level))) if setting == "grey" else WHITE


def as_tint(colour: Colour, setting: str) -> Colour:
    """Return the colour made pale enough for a pencil line to show on it."""
    if setting == "full":
        return faded(as_body(colour, setting), TINT)
    return _grey(0.8 + 0.14 * lightness(colour))


def fills(area: shapely.Geometry, colour: Colour) -> list[Fill]:
    return [Fill([outer], colour, holes) for outer, *holes in rings_of(polygons_of(area))]


def edges(area: shapely.Geometry) -> list[Line]:
    return [ring for rings in rings_of(polygons_of(area)) for ring in rings]


def detail_marks(patches: Iterable[Patch], setting: str, edge: float) -> Iterator[Mark]:
    patches = list(patches)
    outlines = rings_by_area([patch.area for patch in patches])
    for (_, colour, role), polygons in zip(patches, outlines, strict=True):
        is_line = role == "line" and (setting != "grey" or lightness(colour) < 0.6)
        printed = (as_line if is_line else as_drawn)(colour, setting)
        yield from (Fill([outer], printed, holes) for outer, *holes in polygons)
        if role == "feature":
            yield Stroke(flattened(polygons), edge)


def flourish_marks(flourishes: Iterable[Flourish], setting: str, width: float) -> Iterator[Mark]:
    for line, filled, colour in flourishes:
        if filled:
            yield Fill([line], as_drawn(colour, setting))
        yield (
            Stroke([line], width / 2) if filled else Stroke([line], width, as_line(colour, setting))
        )
