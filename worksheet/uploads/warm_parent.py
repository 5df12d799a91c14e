"""A process that has loaded a decoder, and forks a child for each file, to save loading it again.

The server cannot fork children itself, since it has threads, and holds other people's requests.
"""

import contextlib
import socket
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from worksheet.uploads.warm_parent_main import ORDER_BYTES

SCRIPT = Path(__file__).with_name("warm_parent_main.py")


class WarmParent:
    """Its process starts when it is first needed, and ends with the server."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def run(
        self,
        command: Sequence[str],
        environment: Mapping[str, str],
        limits: Sequence[str],
        data: bytes,
        timeout: int,
    ) -> subprocess.CompletedProcess[bytes]:
        """Return what `subprocess.run` would of a fresh child. `command` starts the parent."""
        order = " ".join([*limits, str(timeout + 1)]).encode().ljust(ORDER_BYTES)
        ours, theirs = socket.socketpair()
        with ours:
            with theirs, self._lock:
                if not self._has_taken(order, theirs):
                    self._start(command, environment)
                    self._has_taken(order, theirs)
            try:
                output = _exchange(ours, data, time.monotonic() + timeout)
            except TimeoutError:
                raise subprocess.TimeoutExpired(command, timeout) from None
        status = int.from_bytes(output[-1:], signed=True) if output else 1
        return subprocess.CompletedProcess(command, status, output[:-1])

    def stop(self) -> None:
        if self._running:
            (process, orders), self._running = self._running, None
            orders.close()
            # A server that has forked since may still hold it open.
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(timeout=1)

    def _has_taken(self, order: bytes, connection: socket.socket) -> bool:
        """Hand the connection over. Return False if no parent is there to take it."""
        with contextlib.suppress(ConnectionError):
            if self._running:
                return bool(socket.send_fds(self._running[1], [order], [connection.fileno()]))
        return False

    def _start(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self.stop()
        ours, theirs = socket.socketpair()
        with theirs, contextlib.ExitStack() as on_failure:
            on_failure.enter_context(ours)
            nowhere = subprocess.DEVNULL
            process = subprocess.Popen(
                command, stdin=theirs.fileno(), stdout=nowhere, stderr=nowhere, env=environment
            )
            on_failure.pop_all()
        self._running = process, ours


def _exchange(connection: socket.socket, data: bytes, deadline: float) -> bytes:
    """Send the data, and return all that comes back. A child that fails may not read it all."""

    def in_time() -> socket.socket:
        connection.settimeout(max(0.001, deadline - time.monotonic()))
        return connection

    with contextlib.suppress(ConnectionError):
        in_time().sendall(data)
        connection.shutdown(socket.SHUT_WR)
    parts = []
    with contextlib.suppress(ConnectionError):
        while part := in_time().recv(1 << 20):
            parts.append(part)
    return b"".join(parts)
