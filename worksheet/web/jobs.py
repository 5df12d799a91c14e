"""Makes requests take turns, tells a long job's progress, and stops work whose client has left."""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from flask import Blueprint, Flask, Response, current_app, g, jsonify, request

from worksheet.base.errors import BusyError
from worksheet.base.i18n import Phrase
from worksheet.base.pool import CHECK_SECONDS, PooledWork
from worksheet.base.work import AbandonedError, doing

routes = Blueprint("jobs", __name__)

FEWEST_SHEETS = 4
"""A request for so many sheets is a long job."""
MOST_RUNNING, MOST_JOBS = 2, 12
MOST_SHORT = 5
"""Other requests at work at once. Threads share one core, so more would only take more memory."""
NEVER_WAITING = (None, "assets", "jobs", "play_page")
"""The blueprints of static files, /healthz, progress and pupils' pages."""
TOO_MANY = Phrase("Many class sets and booklets are being made just now. Try again in a minute.")
LOOK_UP_SECONDS = 5
"""A waiting request loses its place in the line when it looks for its client, so that is seldom."""
CLIENT_CLOSED_REQUEST = 499


class Jobs:
    """A process's long jobs, oldest first. The first few run, and the others wait."""

    def __init__(self) -> None:
        self.workers, self.start_method = 0, "spawn"
        """By default a job stays in its own thread, since not every server can start processes."""
        self.short_turns = threading.Semaphore(MOST_SHORT)
        self._line: list[Job] = []
        self._lock = threading.Lock()

    def join(self, job: "Job") -> None:
        with self._lock:
            if len(self._line) >= MOST_JOBS:
                raise BusyError("count", TOO_MANY)
            self._line.append(job)

    def leave(self, job: "Job") -> None:
        with self._lock, suppress(ValueError):
            self._line.remove(job)

    def is_waiting(self, job: "Job") -> bool:
        return job in self._line[MOST_RUNNING:]

    def named(self, name: str) -> "Job | None":
        return next((job for job in self._line[:] if job.name == name), None)


class Job(PooledWork):
    """The work of one request."""

    def __init__(self, jobs: Jobs, has_left: Callable[[], bool]) -> None:
        super().__init__(jobs.workers, FEWEST_SHEETS, jobs.start_method)
        self._jobs, self._has_left, self._is_long = jobs, has_left, False
        self._short_turn = ExitStack()
        self.name = ""
        """What our page calls it when it asks for its progress."""

    def wait_for_short_turn(self) -> None:
        while not self._jobs.short_turns.acquire(timeout=LOOK_UP_SECONDS):
            self.check()
        self._short_turn.callback(self._jobs.short_turns.release)

    def take_on(self, sheets: int) -> None:
        if sheets >= FEWEST_SHEETS and not self._is_long:
            self._short_turn.close()
            self.name = request.form.get("job", "")
            self._jobs.join(self)
            self._is_long = True
            while self._jobs.is_waiting(self):
                self.check()
                time.sleep(CHECK_SECONDS)
        super().take_on(sheets)

    def check(self) -> None:
        if self._has_left():
            raise AbandonedError

    def close(self) -> None:
        super().close()
        self._short_turn.close()
        self._jobs.leave(self)


def install(app: Flask) -> None:
    jobs = app.extensions["jobs"] = Jobs()
    app.register_blueprint(routes)
    app.register_error_handler(AbandonedError, lambda _: ("", CLIENT_CLOSED_REQUEST))

    @app.before_request
    def begin() -> None:
        g.work = ExitStack()
        g.work.enter_context(doing(job := Job(jobs, _test_for_leaving(request.environ))))
        if request.blueprint not in NEVER_WAITING:
            job.wait_for_short_turn()
        job.check()

    @app.teardown_request
    def end(_: BaseException | None) -> None:
        if "work" in g:
            g.pop("work").close()


@routes.get("/progress/<name>")
def progress(name: str) -> Response:
    """Tell how far a job is. Another copy of the service may have it, so none is no error."""
    jobs: Jobs = current_app.extensions["jobs"]
    job = jobs.named(name)
    return jsonify({"done": job.done, "waiting": jobs.is_waiting(job)} if job else {})


def _test_for_leaving(environ: dict[str, Any]) -> Callable[[], bool]:
    if connection := environ.get("gunicorn.socket"):
        return partial(_is_closed, connection)
    has_left: Callable[[], bool] = environ.get("waitress.client_disconnected", lambda: False)
    return has_left


def _is_closed(connection: socket.socket) -> bool:
    try:
        return connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT) == b""
    except (BlockingIOError, ValueError):
        # It is open but silent, or it is a TLS socket, which cannot peek.
        return False
    except OSError:
        return True
