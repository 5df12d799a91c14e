"""Judges a maze by its printed ink alone."""

import ctypes

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
import shapely
from scipy import ndimage, spatial

from worksheet.geometry import UNIT

TOUCHING = np.ones((3, 3))
NARROWEST_ROUTE = 0.35
PIXELS_PER_CELL = 40
LONGEST_SIDE = 2600


def tag_of(item):
    """The item's outermost marked-content tag."""
    buffer, size = (pdfium.FPDF_WCHAR * 32)(), ctypes.c_ulong()
    mark = pdfium.FPDFPageObj_GetMark(item.raw, 0)
    pdfium.FPDFPageObjMark_GetName(mark, buffer, ctypes.sizeof(buffer), ctypes.byref(size))
    return bytes(buffer)[: size.value].decode("utf-16-le").rstrip("\0")


def tags(pdf, page_number):
    return {tag_of(item) for item in pypdfium2.PdfDocument(pdf)[page_number].get_objects()}


def render(pdf, page_number=0, scale=2, tag=None):
    """The page in grey levels; given a tag, that marked content alone."""
    page = pypdfium2.PdfDocument(pdf)[page_number]
    for item in page.get_objects():
        pdfium.FPDFPageObj_SetIsActive(item.raw, tag in (None, tag_of(item)))
    return np.array(page.render(scale=scale, grayscale=True).to_pil())


def faults(pdf, board, loops=0):
    """What is wrong with the answer on the last page. The board only says where the holes are."""
    document = pypdfium2.PdfDocument(pdf)
    last = len(document) - 1
    page = document[last]
    matrix = next(item for item in page.get_objects() if tag_of(item) == "Walls").get_matrix()
    scale = min(PIXELS_PER_CELL / (matrix.a * UNIT), LONGEST_SIDE / max(page.get_size()))
    cell = matrix.a * UNIT * scale
    walls = render(pdf, last, scale, "Walls") < 128
    found = []

    pieces, count = ndimage.label(walls, TOUCHING)
    least = 2 + _free_holes(board)
    if not least <= count <= least + loops:
        found.append(f"{count} pieces of wall, not {least}")
    if count >= 2:
        sizes = np.bincount(pieces.ravel())[1:]
        one, other = (pieces == piece + 1 for piece in np.argsort(sizes)[-2:])
        gap = _gap(one, other) / cell
        if gap < NARROWEST_ROUTE:
            found.append(f"the route narrows to {gap:.2f}")

    holes = shapely.MultiPolygon([shapely.Polygon(ring) for ring in board.outline[1:]])
    whites, _ = ndimage.label(~walls, TOUCHING)
    for label, (rows, columns) in list(enumerate(ndimage.find_objects(whites), 1))[1:]:
        y, x = np.argwhere(whites[rows, columns] == label).T
        if len(x) < (0.06 * cell) ** 2:
            continue  # Where two strokes meet at a sharp angle, smoothing leaves a few pale pixels.
        points = (
            (x + columns.start + 0.5) / scale,
            page.get_height() - (y + rows.start + 0.5) / scale,
        )
        x, y = (points[0] - matrix.e) / matrix.a, (points[1] - matrix.f) / matrix.d
        if not shapely.contains_xy(holes, x, y).any():
            found.append(f"a sealed region at {x[0] / UNIT:.1f}, {y[0] / UNIT:.1f}")

    for tag in ("Route", "Labels"):
        ink = render(pdf, last, scale, tag) < 220
        if not ink.any() or (ink & walls).any():
            found.append(f"{tag} is missing or touches a wall")
    return found


def _gap(one, other):
    """In pixels of white between the two."""
    edges = [np.argwhere(ink & ~ndimage.binary_erosion(ink)) for ink in (one, other)]
    return spatial.KDTree(edges[0]).query(edges[1])[0].min() - 0.5


def _free_holes(board):
    """Holes that lie within one cell, so that no wall can reach them."""
    sides = [door.line for door in board.doors.values()] + [line for _, line in board.fixed_walls]
    reached = {point for line in (*sides, board.outline[0]) for point in line}
    return sum(reached.isdisjoint(ring) for ring in board.outline[1:])
