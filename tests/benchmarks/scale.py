"""Growth, memory and the heaviest requests: python -m tests.benchmarks.scale NAME"""

import io
import random
import resource
import sys
import time
import tracemalloc
from itertools import cycle

import worksheet
from tests import images
from tests.benchmarks.timing import fetch, medians
from tests.names import NAMES
from worksheet.mazes.generators import GENERATORS
from worksheet.puzzles import deadline
from worksheet.subjects.drawn import shared_board
from worksheet.web import create_app

client = create_app().test_client()
PHOTO = images.as_file(images.scene().resize((300, 300)))


def post(path, **form):
    files = {name: (io.BytesIO(data), name) for name, data in form.items() if type(data) is bytes}
    return client.post(path, data=form | files)


def growth():
    # Tracing memory is several times slower than any real server.
    deadline.BACKSTOP_SECONDS = 600

    def sheets(count):
        return lambda n: fetch(
            client, "/class-set.pdf", picture="heart", level=3, count=count, seed=n
        )

    def cells(grid, cached):
        def job(seed):
            if not cached:
                shared_board.cache_clear()
            fetch(client, f"/sheet.pdf?picture=rectangle&grid={grid}&ends=corners&seed={seed}")

        return job

    for name, small, large in (
        ("30 to 300 sheets", sheets(30), sheets(300)),
        ("38 to 120 across, cached", cells(38, True), cells(120, True)),
        ("38 to 120 across, not cached", cells(38, False), cells(120, False)),
    ):
        times, peaks = medians(9, small=small, large=large), []
        for job in (small, large):
            tracemalloc.start()
            job(1)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
        slower, larger = times["large"] / times["small"], peaks[1] / peaks[0]
        print(f"{name}: time x {slower:.1f}, memory x {larger:.1f}")


def memory(requests=5000):
    dice, names = random.Random(1), worksheet.picture_names()

    def sheet():
        size = dice.choice([{"level": dice.randint(1, 6)}, {"grid": dice.randint(15, 45)}])
        return size | {"picture": dice.choice(names), "algorithm": dice.choice(list(GENERATORS))}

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
        lambda: post("/sheet.pdf", image=images.logo()): 1,
        lambda: post("/sheet.pdf", image=PHOTO, style="tone"): 0.5,
        lambda: post("/sheet.pdf", picture=dice.choice(names), grid=120): 0.5,
        lambda: client.get("/api/v1/trace"): 1,
    }
    for job in dice.choices(list(kinds), list(kinds.values()), k=int(requests)):
        assert job().status_code in (200, 422)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{requests} mixed requests: the process peaked at {peak:.0f} MB")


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
        shared_board.cache_clear()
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
            shared_board.cache_clear()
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
