"""`picture-maze serve` under a school's load, on Linux: python -m tests.benchmarks.load [NAME…]

The names are `cores`, `abandoned`, `live` and `memory`. Nothing else should be running.
"""

import os
import random
import resource
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from urllib.parse import urlencode

import requests

import worksheet
from tests.benchmarks.uploads import phone_photo
from tests.support import images, logos
from tests.support.names import NAMES
from tests.web.servers.processes import all_at_once, free_port, running

COMMAND = [sys.executable, "-c", "from worksheet.cli import main; main()"]
BOOKLET = {"count": 100, "level": 1, "last_level": 5}
CLASS = {"names": "\n".join(NAMES[:30]), "level": 4, "solution": "true"}
SEED = {"seed": "kfm-4827", "format": 3}


class Server:
    def __init__(self, pid, port):
        self.pid, self.port, self.root = pid, port, f"http://127.0.0.1:{port}/"
        # The server has not seen these, so each page must cut its board.
        pictures = worksheet.picture_names()[::20]
        self.codes = [worksheet.make(picture=each, level=4).code for each in pictures]

    def processes(self):
        """Yield the fields of /proc/PID/stat that follow the name, for all of its session."""
        for path in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                fields = path.read_text().rpartition(")")[2].split()
                if int(fields[3]) == self.pid:
                    yield int(path.parent.name), fields

    def seconds(self):
        """Return the processor time of its processes, with that of their ended children."""
        ticks = sum(int(each) for _, fields in self.processes() for each in fields[11:15])
        return ticks / os.sysconf("SC_CLK_TCK")

    def megabytes(self):
        """Return what the server holds, and the most that any other of its processes does."""
        page = os.sysconf("SC_PAGE_SIZE") / 2**20
        sizes = {pid: int(fields[21]) * page for pid, fields in self.processes()}
        return sizes.pop(self.pid), max(sizes.values(), default=0)

    def post(self, path, **form):
        files = {name: form.pop(name) for name in ("image", "pdf") if name in form}
        return requests.post(self.root + path, data=form, files=files or None)

    def slowest_answers(self, is_over):
        """Return the longest waits for /healthz and for a pupil's page, until the load is over."""
        waits = {"healthz": 0, "play": 0}
        codes = cycle(self.codes)
        while not is_over():
            for name, path in (("healthz", "healthz"), ("play", f"play/{next(codes)}")):
                start = time.perf_counter()
                requests.get(self.root + path).raise_for_status()
                waits[name] = max(waits[name], time.perf_counter() - start)
            time.sleep(0.5)
        return ", ".join(f"{name} {wait:.2f} s" for name, wait in waits.items())


@contextmanager
def serving():
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        with running([*COMMAND, "serve", "--port", port, "--no-browser"], port, log) as process:
            server = Server(process.pid, port)
            server.post("class-set.pdf", count=4, grid=8, picture="rectangle").raise_for_status()
            yield server
            print(log.read_text().partition("\n")[2], end="")


def cores():
    """The clock's time over the processor time, and whether one process gives the same bytes."""
    old = {"seed": "7"}
    with serving() as server:
        for name, path, form in (
            ("booklet of 100", "booklet.pdf", BOOKLET | SEED),
            ("booklet of 100 in format 2", "booklet.pdf", BOOKLET | old),
            ("30 pupils at level 4", "class-set.pdf", CLASS | SEED),
            ("30 pupils at level 1", "class-set.pdf", CLASS | SEED | {"level": 1}),
            ("30 sheets of sums", "class-set.pdf", {"count": 30, "topic": "sums", **SEED}),
        ):
            spent, start = server.seconds(), time.perf_counter()
            served = server.post(path, **form).content
            clock = time.perf_counter() - start
            time.sleep(1)
            spent = server.seconds() - spent
            make = worksheet.booklet if "booklet" in path else worksheet.class_set
            same = "the same" if make(**form).pdf() == served else "OTHER"
            print(f"{name}: {clock:.1f} s of {spent:.1f} s, {clock / spent:.2f}; {same} bytes")
    for name, form in (("booklet", BOOKLET), ("class-set", CLASS)):
        flags = [f"--{name}={value}" for name, value in (form | SEED).items()]
        spent, start = _children_seconds(), time.perf_counter()
        with tempfile.TemporaryDirectory() as folder:
            command = [*COMMAND, name, *flags, "-o", f"{folder}/set.pdf"]
            subprocess.run(command, check=True, capture_output=True)
        clock, spent = time.perf_counter() - start, _children_seconds() - spent
        print(f"picture-maze {name}, spawned: {clock:.1f} s of {spent:.1f} s, {clock / spent:.2f}")


def _children_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def abandoned():
    with serving() as server:
        line = f"GET /booklet.pdf?{urlencode(BOOKLET)} HTTP/1.1\r\nHost: localhost\r\n\r\n"
        clients = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(8)]
        for client in clients:
            client.sendall(line.encode())
        end = time.monotonic() + 8
        print("8 booklets, slowest:", server.slowest_answers(lambda: time.monotonic() > end))
        for client in clients:
            client.close()
        left = last_busy = time.monotonic()
        spent = server.seconds()
        while time.monotonic() < last_busy + 3:
            time.sleep(0.1)
            if (now := server.seconds()) > spent + 0.015:
                last_busy = time.monotonic()
            spent = now
        print(f"Work stopped {last_busy - left:.1f} s after their clients left")


def live():
    with serving() as server, ThreadPoolExecutor(8) as threads:
        start = time.perf_counter()
        sets = [threads.submit(server.post, "class-set.pdf", **CLASS) for _ in range(8)]
        waits = server.slowest_answers(lambda: all(each.done() for each in sets))
        statuses = Counter(each.result().status_code for each in sets)
        print(f"8 class sets: {dict(statuses)} in {time.perf_counter() - start:.0f} s; {waits}")


def memory(rounds=4):
    """Each round has eight long jobs at once, beside uploads and single sheets."""
    dice, pictures = random.Random(1), worksheet.picture_names()
    files = [phone_photo(), images.logo(), logos.badge()]

    def long_job(number):
        if number == 0:
            return server.post("booklet.pdf", **BOOKLET)
        return server.post(
            "class-set.pdf", **CLASS | {"level": number % 7, "name_mazes": number == 7}
        )

    def short_job(number):
        if number % 4 == 0:
            return server.post("", image=files[number % 3], source="image", level=4, action="check")
        return server.post("sheet.pdf", picture=dice.choice(pictures), level=number % 7)

    with serving() as server, ThreadPoolExecutor(8) as threads:
        peaks, is_over = [0, 0], threading.Event()

        def watch():
            while not is_over.wait(0.1):
                peaks[:] = map(max, peaks, server.megabytes())

        threading.Thread(target=watch).start()
        try:
            for _ in range(rounds):
                short = threads.map(short_job, range(56))
                answers = [*all_at_once(long_job, range(8)), *short]
                print(
                    f"{dict(Counter(each.status_code for each in answers))}: "
                    f"the server holds {server.megabytes()[0]:.0f} MB and peaked at "
                    f"{peaks[0]:.0f}; its others at {peaks[1]:.0f}",
                    flush=True,
                )
        finally:
            is_over.set()


if __name__ == "__main__":
    for each in (cores, abandoned, live, memory):
        if each.__name__ in sys.argv[1:] or not sys.argv[1:]:
            each()
