"""Reads one of our own SVG drawings. docs/pictures.md gives the format."""

from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import shapely

from worksheet.engine.geometry import Ornament
from worksheet.engine.polygons import areas_of
from worksheet.engine.shapes.painting import Flourish, Painting, Patch
from worksheet.engine.shapes.silhouette import Silhouette
from worksheet.engine.shapes.svg_elements import CACHED_FILES, Element, elements


@lru_cache(maxsize=CACHED_FILES)
def read_drawing(file: Path, detail: str) -> Silhouette:
    """Return the drawing's silhouette. Bodies add and holes cut in the order of the file."""
    shape = shapely.Polygon()
    decoration: list[Ornament] = []
    for element in elements(file, detail):
        if element.role == "body":
            shape = areas_of(shapely.union(shape, element.area, grid_size=1))
        elif element.role == "hole":
            shape = areas_of(shapely.difference(shape, element.area, grid_size=1))
        elif element.role == "decoration":
            decoration += [Ornament(line, element.filled) for line in element.lines]
    return Silhouette(shape, tuple(decoration))


def read_with_features(file: Path, detail: str) -> Silhouette:
    """Return the silhouette with its features, which a maze with walls has no use for."""
    areas = [areas_of(each.area) for each in elements(file, detail) if each.role == "feature"]
    features = tuple(part for area in areas for part in area.geoms)
    return replace(read_drawing(file, detail), features=features)


@lru_cache(maxsize=CACHED_FILES)
def read_painting(file: Path, detail: str) -> Painting:
    """Return the drawing's colours. They decide no maze, so they need not be exact."""
    drawn = elements(file, detail)
    inks = {each: each.ink for each in drawn if each.role != "decoration"}
    shape = _shape(inks)
    whole = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shape.geoms)))
    shapely.prepare(whole)
    # A body can reach outside the whole only where a hole has cut into the edge.
    is_bitten = not all(whole.covers(ink) for each, ink in inks.items() if each.role == "hole")
    patches = []
    for each, ink in inks.items():
        is_inside = (each.role == "body" and not is_bitten) or whole.covers(ink)
        area = ink if is_inside else ink.intersection(whole)
        role = "line" if each.role == "feature" and not each.filled else each.role
        patches.append(Patch(areas_of(area), each.colour, role))
    decoration = (each for each in drawn if each.role == "decoration")
    flourishes = (Flourish(line, e.filled, e.colour) for e in decoration for line in e.lines)
    return Painting(shape, tuple(patches), tuple(flourishes))


def _shape(inks: dict[Element, shapely.Geometry]) -> shapely.MultiPolygon:
    shape = shapely.Polygon()
    solid = (each for each in inks if each.role in ("body", "hole"))
    for role, run in groupby(solid, key=lambda each: each.role):
        areas = [inks[each] for each in run]
        if role == "body":
            shape = shapely.union_all([shape, *areas])
        else:
            shape = shape.difference(shapely.union_all(areas))
    return areas_of(shape)
