"""Runs a decoder in a child process, so that a bad file can only hang or crash the child."""

import json
import logging
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from worksheet.base.errors import BusyError, MazeError, TooLargeError, UnreadableError
from worksheet.base.i18n import Phrase, from_data, sentences
from worksheet.base.resources import PACKAGE
from worksheet.uploads.sandbox_main import OUT_OF_TIME, READY
from worksheet.uploads.warm_parent import SCRIPT, WarmParent

MAX_UPLOAD_BYTES = 25 * 1024 * 1024
MAX_SECONDS = 6  # Of processor time, which other work on the machine does not use up.
MAX_MEMORY_BYTES = 1536 * 1024 * 1024  # A WebP of 64 megapixels needs over 1 GB.
MAX_CHILDREN = 4
MAX_WAIT_SECONDS = 30  # By the clock: once for a turn, and once more for the child to finish.

CHILD = Path(__file__).with_name("sandbox_main.py")
REFUSALS = {error.__name__: error for error in (MazeError, TooLargeError, UnreadableError)}

TOO_LARGE = Phrase("That file is over {megabytes} MB. Choose a smaller one.")
TOO_SLOW = Phrase("That file took too long to read.")
DAMAGED = Phrase("That file is damaged or too complex to read.")
BUSY = Phrase("Too many files are being read just now. Try again in a minute.")
CANNOT_START = Phrase(
    "The fault is not in your file: this server cannot read any. Tell whoever looks after it."
)

_turns = threading.BoundedSemaphore(MAX_CHILDREN)


class CannotStartError(MazeError):
    """The child failed before it looked at the file, so the fault is the server's."""


def decode_in_child(
    decoder: str,
    data: bytes,
    *,
    field: str,
    advice: Phrase,
    seconds: int | None = None,
    parent: WarmParent | None = None,
) -> bytes:
    """What `decode(data)` in the module named `decoder` returns.

    A MazeError that it raises is raised here. Any other failure is an error that ends in `advice`.
    A decoder that is slow to load may have a `parent` of its own, which is used on Linux.
    """
    if not data:
        raise UnreadableError(field, sentences(Phrase("That file is empty."), advice))
    if len(data) > MAX_UPLOAD_BYTES:
        raise TooLargeError(field, TOO_LARGE.given(megabytes=MAX_UPLOAD_BYTES // 1024**2))

    if not _turns.acquire(timeout=MAX_WAIT_SECONDS):
        raise BusyError(field, BUSY)
    try:
        child = _run_child(decoder, data, seconds or MAX_SECONDS, parent)
    except subprocess.TimeoutExpired:
        raise BusyError(field, BUSY) from None
    except OSError as error:
        raise _cannot_start(field, str(error)) from None
    finally:
        _turns.release()

    complaints, ready, reply = child.stdout.partition(READY)
    if not ready:
        reason = complaints[-2000:].decode(errors="replace")
        raise _cannot_start(field, f"exit status {child.returncode}\n{reason}")
    if child.returncode == OUT_OF_TIME:
        raise TooLargeError(field, sentences(TOO_SLOW, advice))
    if child.returncode != 0:
        raise UnreadableError(field, sentences(DAMAGED, advice))
    refusal, _, decoded = reply.partition(b"\n")
    if refusal:
        kind, message = json.loads(refusal)
        raise REFUSALS[kind](field, from_data(message) if isinstance(message, dict) else message)
    return decoded


def _cannot_start(field: str, reason: str) -> CannotStartError:
    """The reason can be logged, since the child had read nothing yet."""
    logging.getLogger(__name__).error("Cannot start %s to read a file: %s", _python(), reason)
    return CannotStartError(field, CANNOT_START)


def _python() -> str:
    """A server that embeds Python, as uWSGI does, names its own program in `sys.executable`."""
    if Path(sys.executable or "").name.lower().startswith("python"):
        return sys.executable
    name = "python" if sys.platform == "win32" else "python{}.{}".format(*sys.version_info)
    homes = (sys.exec_prefix, sys.base_exec_prefix)
    folders = [str(Path(home, folder)) for home in homes for folder in ("bin", "Scripts", "")]
    return shutil.which(name, path=os.pathsep.join(folders)) or str(Path(folders[0], name))


def _run_child(
    decoder: str, data: bytes, seconds: int, parent: WarmParent | None
) -> subprocess.CompletedProcess[bytes]:
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, [*sys.path, PACKAGE.parent])),
        "MALLOC_ARENA_MAX": "1",  # Else each decoding thread reserves 64 MB of the memory limit.
        "OPENBLAS_NUM_THREADS": "1",  # NumPy and SciPy would each reserve more for every core.
        # Else each large array is fetched from the system anew, page by page.
        "MALLOC_MMAP_THRESHOLD_": str(16 * 1024**2),
        "MALLOC_TRIM_THRESHOLD_": str(64 * 1024**2),
    }
    # A fresh interpreter: forking is unsafe among threads, and multiprocessing reruns __main__.
    # -P keeps the files beside the script from hiding libraries of the same name.
    limits = [str(seconds), str(MAX_MEMORY_BYTES)]
    # Windows cannot fork, and macOS's own libraries do not survive it.
    if parent and sys.platform == "linux":
        command = [_python(), "-P", str(SCRIPT), decoder]
        return parent.run(command, environment, limits, data, MAX_WAIT_SECONDS)
    return subprocess.run(
        [_python(), "-P", str(CHILD), decoder, *limits],
        input=data,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
        timeout=MAX_WAIT_SECONDS,
        check=False,
    )
