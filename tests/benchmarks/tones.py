"""How like its photograph a tone maze prints: python -m tests.benchmarks.tones photo.jpg ..."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

import worksheet
from tests import ink


def likeness(sheet, source):
    """Correlates print and source, both shrunk to the blocks and blurred by half a block."""
    walls = ink.render(sheet.pdf(), scale=4, tag="Walls")
    printed = Image.fromarray(walls).crop(Image.fromarray(walls < 128).getbbox())
    on_white = Image.alpha_composite(
        Image.new("RGBA", source.size, "white"), source.convert("RGBA")
    )
    blocks = sheet.puzzle.subject.image.size
    one, other = (
        ndimage.gaussian_filter(np.array(image.resize(blocks, Image.Resampling.BOX), float), 0.5)
        for image in (printed, on_white.convert("L"))
    )
    return np.corrcoef(one.ravel(), other.ravel())[0, 1]


if __name__ == "__main__":
    for file in map(Path, sys.argv[1:]):
        sheet = worksheet.make(image=file.read_bytes(), style="tone", seed=1)
        path_mm = sheet.printout.figures[0].path_mm
        print(f"{file.name}: {likeness(sheet, Image.open(file)):.3f}, paths {path_mm:.2f} mm")
