"""Runs a long job on all the cores, with a bar on the terminal."""

import sys
from contextlib import ExitStack
from typing import Any

import click

from worksheet.base.pool import PooledWork, usable_cores

FEWEST_SHEETS_FOR_WORKERS = 12
"""Fewer are made in less time than the workers take to start."""
STEPS = 1000


class WorkWithBar(PooledWork):
    def __init__(self) -> None:
        cores = usable_cores()
        super().__init__(cores if cores > 1 else 0, FEWEST_SHEETS_FOR_WORKERS)
        self._on_show = ExitStack()
        self._bar: Any = None

    def take_on(self, sheets: int) -> None:
        super().take_on(sheets)
        if not self._bar and sys.stderr.isatty():
            bar = click.progressbar(length=STEPS, file=sys.stderr, show_eta=False)
            self._bar = self._on_show.enter_context(bar)

    def advance(self, share: float) -> None:
        super().advance(share)
        if self._bar:
            self._bar.update(round(self.done * STEPS) - self._bar.pos)

    def close(self) -> None:
        super().close()
        self._on_show.close()
