"""Processor time beside ctrlgrid: python -m tests.benchmarks.speed [ROW…]

A unit is ctrlgrid's 41 by 41 sheet with its solution. Ours have their answers too, and
are in the format that a request without a seed gets.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from ctrlgrid.loader import load
from ctrlgrid.pages import build
from ctrlgrid.writers.pdf import PdfWriter

from tests.benchmarks.timing import fetch, forget
from tests.support.names import NAMES
from worksheet.formats.registry import NEWEST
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
PICTURES = NEWEST.surprises[::4]
"""Every fourth picture, so of every theme."""


class Row(NamedTuple):
    target: float
    """In units."""
    path: str
    requests: list[dict]
    cached: bool = False


def _pictures(**settings):
    return [{"picture": name, **settings} for name in PICTURES]


def _topic(name, age, text=None):
    """Each seed draws another picture."""
    return Row(1, "/sheet.pdf", [{"topic": name, "age": age, "topic_text": text}] * 9)


WEEKS_WORDS = "because, friend, people, school, enough, thought, island, answer, believe, caught"
ROWS = {
    "rectangle": Row(1 / 18, "/sheet.pdf", [{"picture": "rectangle", "grid": 41}] * 30, True),
    "picture": Row(1 / 3.5, "/sheet.pdf", _pictures(grid=41)),
    "winding": Row(1, "/sheet.pdf", _pictures(level=2)),
    "contour-4": Row(2, "/sheet.pdf", _pictures(level=4)),
    "contour-6": Row(3, "/sheet.pdf", _pictures(level=6)),
    "pupils": Row(30, "/class-set.pdf", [{"names": "\n".join(NAMES[:30]), "level": 4}] * 3),
    "booklet": Row(90, "/booklet.pdf", [{"count": 100, "level": 1, "last_level": 5}] * 3),
    "letter": _topic("letter", 4),
    "initial": _topic("initial", 5),
    "multiples": _topic("multiples", 9),
    "spell": _topic("spell", 9, WEEKS_WORDS),
    "equations": _topic("equations", 12),
    "time": _topic("time", 9),
    "handwriting": _topic("handwriting", 4, "b"),
}


def timed(job, *arguments, **keywords):
    start = time.process_time()
    result = job(*arguments, **keywords)
    return time.process_time() - start, result


def measure(row, client, theirs):
    """Our seconds, ctrlgrid's just before and after, and our bytes, for each request."""

    def ours(seed, path, request):
        return fetch(client, path, **request, solution=True, format=NEWEST.number, seed=seed)

    turns = 1 if row.target <= 3 else 5
    ours("warm-up", row.path, row.requests[0])
    for seed, request in enumerate(row.requests):
        forget()
        if row.cached:
            # An uncached picture comes between caching the board and using it, as on a server.
            ours(f"earlier {seed}", row.path, request)
            ours(seed, "/sheet.pdf", ROWS["picture"].requests[seed])
        before = [timed(theirs, seed + turn)[0] for turn in range(turns)]
        seconds, pdf = timed(ours, seed, row.path, request)
        after = [timed(theirs, seed + turn)[0] for turn in range(turns - 1)]
        yield seconds, statistics.median(before + after), len(pdf)


def main(folder, names):
    client, definition = create_app().test_client(), folder / "maze.yaml"
    definition.write_text(DEFINITION)

    def theirs(seed):
        build(load(definition, {"seed": seed}), PdfWriter(folder / "maze.pdf"))

    theirs(0)
    for name in names:
        ours, unit, sizes = zip(*measure(ROWS[name], client, theirs), strict=True)
        units = [seconds / beside for seconds, beside in zip(ours, unit, strict=True)]
        usual = statistics.median(units)
        print(
            f"{name}: {usual:.3g} units ({min(units):.3g} to {max(units):.3g}), "
            f"target {ROWS[name].target:.3g}; {1 / usual:.3g} times as fast; "
            f"ours {1000 * statistics.median(ours):.1f} ms, "
            f"a unit {1000 * statistics.median(unit):.0f} ms; at most {max(sizes)} bytes",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:] or ROWS)
