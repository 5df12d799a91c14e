"""One sheet, beside ctrlgrid: uv run --group benchmarks python -m tests.benchmarks.speed"""

import statistics
import tempfile
from pathlib import Path

from ctrlgrid.loader import load
from ctrlgrid.pages import build
from ctrlgrid.writers.pdf import PdfWriter

from tests.benchmarks.timing import fetch, medians
from worksheet.pictures.drawings import read_drawing
from worksheet.subjects.drawn import shared_board
from worksheet.web import create_app

# Its own re-carving (min_path_factor) is left off, which is its fastest.
DEFINITION = """
version: 1
page: {format: a4, margin: 12mm}
generator: maze
cells: {x: 41, y: 41}
algorithm: backtracker
solution: separate_page
"""
PICTURES = ("fish", "star", "train", "cat", "heart", "rocket")


def main(folder):
    client = create_app().test_client()
    definition, sizes = folder / "maze.yaml", []
    definition.write_text(DEFINITION)

    def theirs(seed):
        build(load(definition, {"seed": seed}), PdfWriter(folder / "maze.pdf"))

    def ours(seed, picture="rectangle"):
        return fetch(client, f"/sheet.pdf?picture={picture}&grid=41&solution=true&seed={seed}")

    def uncached(picture):
        def job(seed):
            shared_board.cache_clear()
            read_drawing.cache_clear()
            ours(seed, picture)

        return job

    times = medians(100, theirs=theirs, ours=lambda seed: sizes.append(len(ours(seed))))
    print(f"ctrlgrid {times['theirs']:.1f} ms, ours {times['ours']:.1f} ms", end=", ")
    print(f"{times['theirs'] / times['ours']:.1f} times as fast; at most {max(sizes)} bytes")
    times = medians(15, theirs=theirs, **{name: uncached(name) for name in PICTURES})
    print("Board not cached:", ", ".join(f"{name} {ms:.0f} ms" for name, ms in times.items()))
    print(f"median of ours {statistics.median(times[name] for name in PICTURES):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
