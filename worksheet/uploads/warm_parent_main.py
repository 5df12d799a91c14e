"""The other side of warm_parent.py, run as a script: `warm_parent_main.py DECODER`.

It loads its decoder, and then forks for each connection that is handed over on stdin. It never
reads from a connection, so no file, and no damage that one does, can reach a later child.
"""

import contextlib
import importlib
import os
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from functools import partial

from worksheet.uploads import sandbox_main

ORDER_BYTES = 64
"""An order is the child's seconds of processor time, its bytes and its seconds by the clock."""


def serve(decoder: str) -> None:
    # If it cannot be loaded, each child fails again, and says why.
    with contextlib.suppress(Exception):
        importlib.import_module(decoder)
    signal.signal(signal.SIGCHLD, lambda *_: _reap(os.WNOHANG))
    orders = socket.socket(fileno=sys.stdin.fileno())
    while True:
        order, connections, _, _ = socket.recv_fds(orders, ORDER_BYTES, 1)
        if not order:
            return _reap(0)
        for connection in connections:
            _fork(partial(_watch, connection, decoder, *order.decode().split()))
            os.close(connection)


def _reap(options: int) -> None:
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-1, options)[0]:
            pass


def _fork(job: Callable[[], None]) -> int:
    """Return the number of a new process that does the job and then ends."""
    if process := os.fork():
        return process
    status = 1
    try:
        job()
        status = 0
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(status)


def _watch(connection: int, decoder: str, seconds: str, memory: str, patience: str) -> None:
    """Run the child on the connection, end it if it is late, and add its status as a last byte."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    # This also closes stdin's socket, so that a child cannot take another's connection.
    for stream in range(3):
        os.dup2(connection, stream)
    child = _fork(partial(sandbox_main.main, decoder, seconds, memory))
    signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
    signal.alarm(int(patience))
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    signal.alarm(0)
    with contextlib.suppress(ConnectionError):
        os.write(connection, max(-128, min(status, 127)).to_bytes(signed=True))


if __name__ == "__main__":
    serve(*sys.argv[1:])
