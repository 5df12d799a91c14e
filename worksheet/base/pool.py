"""Runs the steps of one long job in a pool of processes.

The pool lasts for that job alone. So abandoning the job can simply end its processes, and neither
their memory nor the pupils' names outlast it.
"""

import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from worksheet.base.errors import BusyError, MazeError
from worksheet.base.gc_pause import uncollected
from worksheet.base.i18n import Phrase
from worksheet.base.work import Item, Result, Work

MOST_WORKERS, MOST_RESTARTS = 4, 2
PLANNED_A_WORKER, STARTED_A_WORKER = 6, 2
"""How many items are looked ahead, so that one slow step idles nobody; and how many are queued."""
CHECK_SECONDS, GRACE_SECONDS = 0.1, 0.5
STALLED_SECONDS = 180
"""A worker that is killed halfway through its answer leaves the pool waiting, and not broken."""
NICENESS = 5
KEEPS_FAILING = Phrase("The server could not finish this. Try again in a minute.")


class WorkerError(Exception):
    """A fault in a worker: its kind and its place, but not its message, which may quote a name."""


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(MOST_WORKERS, cores or 1)


class _Outcome(NamedTuple):
    result: Any
    seconds: float


@dataclass(eq=False)
class _Task:
    item: Any
    future: "Future[_Outcome | None] | None" = None


class PooledWork(Work):
    def __init__(self, workers: int, fewest_sheets: int, start_method: str = "spawn") -> None:
        """A job with fewer sheets, or with no workers, is done in the calling thread."""
        self._workers, self._fewest_sheets = workers, fewest_sheets
        self._start_method = start_method
        self._pool: _Pool | None = None
        self._restarts, self._workers_seconds = 0, 0.0
        self.done = 0.0
        """The share of the job that is done."""

    def take_on(self, sheets: int) -> None:
        # A page may try a small document first, or make one again with other settings.
        self.done = 0
        # A form may make its document again on a roomier page.
        self.done = 0.0
        if self._workers and sheets >= self._fewest_sheets and not self._pool:
            self._pool = _Pool(self._workers, self._start_method)

    def advance(self, share: float) -> None:
        self.done = min(1, self.done + share)

    def processor_time(self) -> float:
        return super().processor_time() + self._workers_seconds

    def run(
        self, step: Callable[[Item], Result], upcoming: Callable[[], Iterable[Item]]
    ) -> Iterator[Result]:
        if not self._pool:
            yield from super().run(step, upcoming)
            return
        pickled = pickle.dumps(step)
        tasks: list[_Task] = []
        while items := list(islice(upcoming(), PLANNED_A_WORKER * self._workers)):
            tasks = [next((t for t in tasks if t.item == item), _Task(item)) for item in items]
            outcome = self._first_outcome(pickled, tasks)
            self._workers_seconds += outcome.seconds
            del tasks[0]
            yield outcome.result

    def close(self) -> None:
        self._close_pool()

    def _close_pool(self) -> None:
        if self._pool:
            self._pool.close()
            self._pool = None

    def _first_outcome(self, step: bytes, tasks: list[_Task]) -> _Outcome:
        """Return the first task's outcome, starting the pool again if a worker dies."""
        while True:
            try:
                return self._wait_for_first(step, tasks)
            except BrokenExecutor:
                self._close_pool()
                if self._restarts == MOST_RESTARTS:
                    raise BusyError("count", KEEPS_FAILING) from None
                self._restarts += 1
                self._pool = _Pool(self._workers, self._start_method)
                for task in tasks:
                    task.future = None

    def _wait_for_first(self, step: bytes, tasks: list[_Task]) -> _Outcome:
        assert self._pool
        stalled = time.monotonic() + STALLED_SECONDS
        while time.monotonic() < stalled:
            self.check()
            for task in tasks:
                if not task.future and (task is tasks[0] or self._pool.has_room):
                    task.future = self._pool.start(step, task.item)
            if (first := tasks[0].future) and first.done() and (outcome := first.result()):
                return outcome
            self._pool.wait()
        raise BrokenExecutor


class _Pool:
    """An executor whose workers end when it is closed, or when the program that made it dies."""

    def __init__(self, workers: int, start_method: str) -> None:
        context = multiprocessing.get_context(start_method)
        self._their_end, self._our_end = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(workers, context, _start_worker, (self._their_end,))
        self._most_started = STARTED_A_WORKER * workers
        self._unfinished: set[Future[_Outcome | None]] = set()

    @property
    def has_room(self) -> bool:
        self._unfinished = {each for each in self._unfinished if not each.done()}
        return len(self._unfinished) < self._most_started

    def start(self, step: bytes, item: object) -> "Future[_Outcome | None]":
        try:
            future = self._executor.submit(_take_step, step, item)
        except (OSError, EOFError) as error:
            # The process died as it started, or the system would not give us one.
            raise BrokenExecutor from error
        self._unfinished.add(future)
        return future

    def wait(self) -> None:
        """Return when a step is finished, or after a moment."""
        _, self._unfinished = wait(self._unfinished, CHECK_SECONDS, FIRST_COMPLETED)

    def close(self) -> None:
        self._our_end.close()
        self._their_end.close()
        self._executor.shutdown(wait=False)


# The rest runs in the workers.

_is_closed = threading.Event()


def _start_worker(lifeline: Connection) -> None:
    # Ctrl-C reaches every process of a terminal, and the parent answers for all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # A pupil's page goes before a booklet.
        os.nice(NICENESS)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    _is_closed.set()
    # An answer that is on its way must arrive whole, or the executor would wait for the rest.
    time.sleep(GRACE_SECONDS)
    os._exit(0)


@uncollected()
def _take_step(step: bytes, item: object) -> _Outcome | None:
    if _is_closed.is_set():
        return None
    began = time.process_time()
    try:
        result = _unpickled(step)(item)
    except MazeError:
        raise
    except Exception as error:
        places = "".join(traceback.format_tb(error.__traceback__))
        raise WorkerError(f"{type(error).__name__}\n{places}") from None
    return None if _is_closed.is_set() else _Outcome(result, time.process_time() - began)


@lru_cache(maxsize=1)
def _unpickled(step: bytes) -> Any:
    """The same object serves every item, so the boards of an upload are cut once in each worker."""
    return pickle.loads(step)
