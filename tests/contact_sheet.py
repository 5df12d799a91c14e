"""Shows drawings as untitled mazes, and finds their smallest grids.

python -m tests.contact_sheet sheet.png shapes/fish.svg shapes/cat.svg
python -m tests.contact_sheet --smallest shapes/fish.svg
"""

import sys
from pathlib import Path

from PIL import Image

from worksheet.boards.cutting import cut
from worksheet.drawing.figure import Figure, Pen
from worksheet.drawing.marks import Box
from worksheet.mazes.carving import draft, finish, separation
from worksheet.pages.page import Page
from worksheet.pictures.catalogue import DETAILS
from worksheet.pictures.drawings import read_drawing
from worksheet.pictures.silhouette import VARIATIONS
from worksheet.writers.png import render

VIEWS = (("plain", 7), ("plain", 10), ("medium", 15), ("fine", 15), ("fine", 25))
TILE = 340
MOST_LEFT_OUT = 0.002
FEWEST_ON_RIM = 4


def is_sound(board):
    """More than can be made: all in one piece, with a choice of places for S and E."""
    return bool(board) and board.left_out <= MOST_LEFT_OUT and len(board.rim) >= FEWEST_ON_RIM


def smallest_grid(file, detail):
    """Not the first size that works: every size from here up to 26 does, in every variation."""
    drawings = [read_drawing(file, detail).varied(number) for number in range(len(VARIATIONS))]
    for grid in range(26, 5, -1):
        if not all(is_sound(cut(drawing, grid, "square", "smooth")) for drawing in drawings):
            return grid + 1
    return 6


def tile(file, detail, grid):
    board = cut(read_drawing(file, detail), grid, "square", "smooth")
    if not board:
        return Image.new("L", (TILE, TILE), 230)
    drafts = (draft(board, "backtracker", number) for number in range(4))
    maze = finish(max(drafts, key=lambda tree: separation(board, tree.route)))
    figure = Figure(maze, Box(3, 3, 147, 147), Pen())
    return render(Page(150, 150, figure.layers(answer=False)), TILE / 150)


def main(target, *files):
    if target == "--smallest":
        for file in map(Path, files):
            print(file.stem, *(smallest_grid(file, detail) for detail in DETAILS))
        return
    sheet = Image.new("L", (TILE * len(VIEWS), TILE * len(files)))
    for row, file in enumerate(files):
        for column, view in enumerate(VIEWS):
            sheet.paste(tile(Path(file), *view), (column * TILE, row * TILE))
    sheet.save(target)


if __name__ == "__main__":
    main(*sys.argv[1:])
