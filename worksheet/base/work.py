"""How the steps of a request are run: where, for how long, and who is told of the progress.

By default they run one after another in the calling thread. The server and the command line put a
subclass of `Work` in its place, so the code that makes mazes knows nothing of processes or clients.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from worksheet.base.gc_pause import uncollected

Item = TypeVar("Item")
Result = TypeVar("Result")

CHOOSING, DRAWING, ANSWERING = 0.7, 0.2, 0.1
"""About how much of a set's time goes to its mazes, its pages and its key."""


class AbandonedError(Exception):
    """Nobody is waiting for the result any more."""


class Work:
    def take_on(self, sheets: int) -> None:
        """Get ready to make so many sheets."""

    def check(self) -> None:
        """Raise AbandonedError if the work should stop."""

    def advance(self, share: float) -> None:
        """Note that this much more of the whole is done."""

    def processor_time(self) -> float:
        """Return a count of seconds that rises only while this work is being done."""
        return time.thread_time()

    def run(
        self, step: Callable[[Item], Result], upcoming: Callable[[], Iterable[Item]]
    ) -> Iterator[Result]:
        """Yield the step's result for the first upcoming item, again and again until there is none.

        `upcoming` is asked anew after each result. Its later items are guesses, which may be
        started early. So a step must depend on nothing but its item, and both must be picklable.
        """
        while True:
            self.check()
            try:
                item = next(iter(upcoming()))
            except StopIteration:
                return
            with uncollected():
                result = step(item)
            yield result

    def close(self) -> None:
        """Stop whatever is still running."""


_IN_THIS_THREAD = Work()
_current = ContextVar("work", default=_IN_THIS_THREAD)


def current_work() -> Work:
    return _current.get()


@contextmanager
def doing(work: Work) -> Iterator[None]:
    token = _current.set(work)
    try:
        yield
    finally:
        _current.reset(token)
        work.close()


def each_of(
    step: Callable[[Item], Result], items: Sequence[Item], share: float = 0
) -> list[Result]:
    """Return the step's result for each item. Together they are this share of the whole."""
    if len(items) == 1:
        return [step(items[0])]
    work = current_work()
    results: list[Result] = []
    for result in work.run(step, lambda: items[len(results) :]):
        results.append(result)
        work.advance(share / len(items))
    return results
