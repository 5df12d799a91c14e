"""A shape with holes and decoration, whatever it came from."""

from dataclasses import dataclass

import numpy as np
import shapely

from worksheet.engine.geometry import Ornament, Point, circle
from worksheet.engine.polygons import areas_of, rounded, table_of

VARIATIONS = ((1, 1), (-1, 1), (1.06, 1), (-1.06, 1))
"""How a drawing is scaled in x and y: as drawn, mirrored, stretched, and both."""


@dataclass(frozen=True)
class Silhouette:
    shape: shapely.MultiPolygon
    decoration: tuple[Ornament, ...] = ()
    features: tuple[shapely.Polygon, ...] = ()
    """Parts of the body, such as a smile, that winding paths go round."""

    @property
    def size(self) -> tuple[float, float]:
        left, top, right, bottom = self.shape.bounds
        return right - left, bottom - top

    def scaled(self, x_scale: float, y_scale: float, shift: Point = (0, 0)) -> "Silhouette":
        """Return a copy in integers, scaled from its top left corner and moved to `shift`."""
        corner = self.shape.bounds[:2]

        def move(points: np.ndarray) -> np.ndarray:
            return np.asarray((points - corner) * (x_scale, y_scale) + shift)

        shape = areas_of(shapely.set_precision(shapely.transform(self.shape, move), 1))
        decoration = tuple(
            Ornament(rounded(move(table_of(line))), filled) for line, filled in self.decoration
        )
        features = (shapely.transform(each, lambda xy: np.rint(move(xy))) for each in self.features)
        return Silhouette(shape, decoration, tuple(features))

    def varied(self, variation: int) -> "Silhouette":
        return self.scaled(*VARIATIONS[variation])


def rectangle(columns: int, rows: int) -> Silhouette:
    return Silhouette(areas_of(shapely.box(0, 0, columns, rows)))


def disc() -> Silhouette:
    return Silhouette(areas_of(shapely.Polygon(circle((0, 0), 100_000, 256))))
