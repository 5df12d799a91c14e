"""Growth, memory and the heaviest requests: python -m tests.benchmarks.scale NAME"""

import io
import random
import resource
import sys
import time
import tracemalloc
from collections import Counter
from itertools import cycle

import worksheet
from tests.benchmarks.timing import fetch, forget, medians
from tests.support import images
from tests.support.names import NAMES
from worksheet.base.i18n import LANGUAGES
from worksheet.engine import deadline
from worksheet.engine.maze.generators import GENERATORS
from worksheet.formats.registry import NEWEST
from worksheet.web import create_app

client = create_app().test_client()
PHOTO = images.as_file(images.scene().resize((300, 300)))


def post(path, **form):
    files = {name: (io.BytesIO(data), name) for name, data in form.items() if type(data) is bytes}
    return client.post(path, data=form | files)


def growth(*chosen):
    """Each with ten times the work. Only rows that hold one of the chosen words are run."""
    # Tracing memory is several times slower than any real server.
    deadline.BASE_SECONDS = deadline.MOST_SECONDS = 600

    def job(path, cached=True, **settings):
        def run(seed):
            if not cached:
                forget()
            fetch(client, path, **settings, format=NEWEST.number, seed=seed)

        return run

    def sheets(**settings):
        return [job("/class-set.pdf", picture="heart", count=n, **settings) for n in (12, 120)]

    def cells(sizes, cached, **settings):
        box = {"picture": "rectangle", "ends": "corners", **settings}
        return [job("/sheet.pdf", cached, grid=grid, rows=rows, **box) for grid, rows in sizes]

    def contours(cached):
        """Their grids run only from 20 to 60, which is nine times the area."""
        circle = {"picture": "circle", "lattice": "contour"}
        return [job("/sheet.pdf", cached, grid=grid, **circle) for grid in (20, 60)]

    squares, winding = ((38, 38), (120, 120)), ((10, 9), (30, 30))
    books = [job("/booklet.pdf", False, count=n, level=1, last_level=5) for n in (10, 100)]
    for name, rounds, (small, large) in (
        ("12 to 120 sheets of squares", 3, sheets(level=3, lattice="square")),
        ("12 to 120 contour sheets", 3, sheets(level=3)),
        ("12 to 120 winding sheets", 3, sheets(level=2)),
        ("booklet of 10 to 100, not cached", 3, books),
        ("38 to 120 squares across, cached", 9, cells(squares, True)),
        ("38 to 120 squares across, not cached", 9, cells(squares, False)),
        ("20 to 60 contours across, cached", 9, contours(True)),
        ("20 to 60 contours across, not cached", 9, contours(False)),
        ("winding, 10 x 9 to 30 x 30, cached", 9, cells(winding, True, lattice="winding")),
        ("winding, 10 x 9 to 30 x 30, not cached", 9, cells(winding, False, lattice="winding")),
    ):
        if chosen and not any(word in name for word in chosen):
            continue
        times, peaks = medians(rounds, small=small, large=large), []
        for each in (small, large):
            tracemalloc.start()
            each(1)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
        slower, larger = times["large"] / times["small"], peaks[1] / peaks[0]
        print(
            f"{name}: time x {slower:.1f} to {times['large']:.0f} ms, "
            f"memory x {larger:.1f} to {peaks[1] / 1e6:.0f} MB",
            flush=True,
        )


def memory(requests=5000):
    dice, names = random.Random(1), worksheet.picture_names()

    def sheet():
        algorithm = {"algorithm": dice.choice(list(GENERATORS))}
        size = dice.choice(
            [
                {"level": dice.randint(1, 6), **algorithm},
                {"grid": dice.randint(15, 45), **algorithm},
                {"age": dice.randint(2, 14), "colour": dice.choice(["full", "grey", "none"])},
            ]
        )
        return size | {"picture": dice.choice(names), "lang": dice.choice(LANGUAGES)}

    def pupils():
        return {"names": "\n".join(dice.sample(NAMES, 28)), "age": dice.randint(3, 10)}

    def han():
        return "".join(chr(dice.randrange(0x4E00, 0x9000)) for _ in range(3))

    kinds = {
        lambda: post("/sheet.pdf", **sheet(), name=han(), solution="true"): 30,
        lambda: post("/", **sheet()): 20,
        lambda: post("/api/v1/maze", **sheet()): 15,
        lambda: client.get(f"/pictures/{dice.choice(names)}.svg"): 15,
        lambda: post("/sheet.svg", picture="fish", grid=1): 8,
        lambda: post("/sheet.png", **sheet()): 4,
        lambda: post("/sheet.pdf", word=dice.choice(["Mia", "Omar", "Łucja", "王小明"])): 3,
        lambda: post("/sheet.pdf", picture=dice.choice(names[:9]), style="hidden"): 1,
        lambda: post("/class-set.pdf", count=28, level=3, solution="true"): 1,
        lambda: post("/class-set.pdf", **pupils(), solution="true"): 0.2,
        lambda: post("/class-set.pdf", **pupils(), name_mazes="true"): 0.2,
        lambda: post("/booklet.pdf", count=dice.choice([12, 100]), level=1, last_level=5): 0.2,
        lambda: post("/sheet.pdf", image=images.logo()): 1,
        lambda: post("/sheet.pdf", image=PHOTO, style="tone"): 0.5,
        lambda: post("/sheet.pdf", picture=dice.choice(names), grid=120): 0.5,
        lambda: client.get("/api/v1/trace"): 1,
    }
    jobs = dice.choices(list(kinds), list(kinds.values()), k=int(requests))
    statuses = Counter(job().status_code for job in jobs)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{requests} mixed requests, by status {dict(statuses)}: peaked at {peak:.0f} MB")


def classes():
    """Ordinary classes of 40 with their key, and the largest booklet, with nothing cached."""
    surnames = cycle(("Richardson", "Li", "Okafor", "Müller-Lüdenscheidt", "Khan"))
    names = "\n".join(f"{name} {next(surnames)}" for name in NAMES[:40])
    asked = [
        *({"names": names, "age": age} for age in (4, 14)),
        *({"names": names, "age": age, "name_mazes": "true"} for age in (4, 7, 14)),
        {"names": names, "style": "hidden"},
    ]
    for path, kind in [
        *(("/class-set.pdf", each) for each in asked),
        ("/booklet.pdf", {"count": 120, "level": 0, "last_level": 6}),
    ]:
        forget()
        start = time.process_time()
        response = post(path, solution="true", **kind)
        shown = {name: value for name, value in kind.items() if name != "names"}
        print(f"{path} {shown}: status {response.status_code}, {time.process_time() - start:.1f} s")


def worst():
    """For each kind, the largest set that is not refused."""
    long_names = [f"{chr(0x4E00 + row) * 80}" for row in range(300)]
    endings = ("melia", "na", "ristopher")
    names = [a + b + ending for a in "ABCDEFGHIJKLMNOPQRST" for b in "aeiou" for ending in endings]
    for kind in (
        {"level": 1},
        {"level": 4},
        {"level": 6},
        {"level": 6, "picture": "rectangle"},
        {"level": 6, "algorithm": "aldous-broder", "picture": "snail"},
        {"grid": 120, "lattice": "ring"},
        {"grid": 120, "picture": "rectangle", "algorithm": "aldous-broder"},
        {"grid": 120, "picture": "rectangle", "algorithm": "division", "loops": 100},
        {"grid": 120, "style": "hidden", "picture": "cat"},
        {"grid": 60, "style": "tone", "image": PHOTO},
        {"grid": 120, "style": "tone", "image": PHOTO, "algorithm": "wilson"},
        {"name_mazes": "true", "level": 3},
        {
            "level": 1,
            "large_print": "true",
            "qr": "true",
            "instruction": "迷" * 200,
            "title": "路" * 80,
        },
    ):
        for count in (300, 200, 140, 100, 70, 50, 35, 25, 18, 12, 8, 5, 3, 2, 1):
            forget()
            start = time.perf_counter()
            response = post(
                "/class-set.pdf",
                names="\n".join((long_names if "qr" in kind else names)[:count]),
                solution="true",
                **kind,
            )
            seconds = time.perf_counter() - start
            if response.status_code != 413 or seconds > 2:
                shown = {name: value for name, value in kind.items() if len(str(value)) < 20}
                print(f"{shown}: {count} sheets, status {response.status_code}, {seconds:.1f} s")
                break


if __name__ == "__main__":
    {"growth": growth, "memory": memory, "classes": classes, "worst": worst}[sys.argv[1]](
        *sys.argv[2:]
    )
