"""Everyday requests against their targets: python -m tests.benchmarks.budgets"""

import subprocess
import sys

from tests.benchmarks.timing import fetch, medians
from worksheet.engine.board.cut import cut
from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import run
from worksheet.engine.maze.generators import GENERATORS
from worksheet.engine.shapes.silhouette import rectangle
from worksheet.formats.registry import FORMATS
from worksheet.web import create_app

COLD_LIST = """
import time
from worksheet.web import create_app
client, start = create_app().test_client(), time.perf_counter()
assert client.get("/api/v1/pictures").status_code == 200
print(f"first picture list of a new process: {(time.perf_counter() - start) * 1000:.0f} ms")
"""


def class_set(client):
    pupils, sizes = [{"name": f"Pupil number {row}"} for row in range(30)], []
    body = {"picture": "heart", "level": 4, "solution": True, "pupils": pupils}
    times = medians(
        21, job=lambda n: sizes.append(len(fetch(client, "/class-set.pdf", **body, seed=n)))
    )
    print(f"30 hearts at level 4 with their key: {times['job']:.0f} ms, at most {max(sizes)} bytes")


def previews(client):
    for level in (1, 3, 4, 6):
        times = medians(
            20,
            new=lambda n, level=level: fetch(
                client, f"/?picture={FORMATS[1].surprises[n]}&level={level}&seed=1"
            ),
            seen=lambda n, level=level: fetch(
                client, f"/?picture={FORMATS[1].surprises[n]}&level={level}&seed=1"
            ),
        )
        print(f"preview at level {level}: {times['new']:.0f} ms, {times['seen']:.0f} ms cached")


def generators():
    small, large = (cut(rectangle(n, n), n, "square", "stepped").graph for n in (38, 120))
    for name in GENERATORS:
        times = medians(
            31,
            small=lambda n, name=name: run(small, name, Dice(n)),
            large=lambda n, name=name: run(large, name, Dice(n)),
        )
        at_38, at_120 = times["small"] / 1.444, times["large"] / 14.4
        print(f"{name}: {at_38:.1f} and {at_120:.1f} µs a cell, ratio {at_120 / at_38:.2f}")


if __name__ == "__main__":
    subprocess.run([sys.executable, "-c", COLD_LIST], check=True)
    for measure in (class_set, previews):
        measure(create_app().test_client())
    generators()
