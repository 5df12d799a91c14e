"""Opens the teacher's browser, if this computer has one."""

import os
import subprocess
import sys
import threading
from contextlib import suppress


def open_in_browser(url: str) -> None:
    """Start opening the address, and return at once."""
    threading.Thread(target=_open, args=[url], daemon=True).start()


def _open(url: str) -> None:
    """Run the standard library's launcher in a process that has no terminal.

    With TERM set, it would fall back on a text browser. With no terminal, a browser cannot write
    over the server's messages, and Ctrl+C stops only the server.
    """
    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-I", "-m", "webbrowser", "-t", url],
            env={name: value for name, value in os.environ.items() if name != "TERM"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
