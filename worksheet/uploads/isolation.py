"""Runs a decoder in a child process, so that a bad file can only hang or crash the child."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

from worksheet.errors import MazeError, TooLargeError, UnreadableError
from worksheet.language import from_data

MAX_UPLOAD_BYTES = 25 * 1024 * 1024
MAX_SECONDS = 6
MAX_MEMORY_BYTES = 1536 * 1024 * 1024  # A WebP of 64 megapixels needs over 1 GB.
MAX_CHILDREN = 4
MAX_WAIT_SECONDS = 30  # The wait for a turn does not count against a file's own time.

CHILD = Path(__file__).with_name("child.py")
REFUSALS = {error.__name__: error for error in (MazeError, TooLargeError, UnreadableError)}

_turns = threading.BoundedSemaphore(MAX_CHILDREN)


class BusyError(MazeError):
    """Nothing is wrong with the file, but too many others are ahead of it."""


def decode_in_child(decoder: str, data: bytes, *, field: str, advice: str) -> bytes:
    """What `decode(data)` in the module named `decoder` returns.

    A MazeError that it raises is raised here. Any other failure is an error that ends in `advice`.
    """
    if not data:
        raise UnreadableError(field, f"That file is empty. {advice}")
    if len(data) > MAX_UPLOAD_BYTES:
        megabytes = MAX_UPLOAD_BYTES // 1024**2
        raise TooLargeError(field, f"That file is over {megabytes} MB. Choose a smaller one.")

    if not _turns.acquire(timeout=MAX_WAIT_SECONDS):
        raise BusyError(field, "Too many files are being read just now. Try again in a minute.")
    try:
        child = _run_child(decoder, data)
    except subprocess.TimeoutExpired:
        raise TooLargeError(field, f"That file took too long to read. {advice}") from None
    finally:
        _turns.release()

    if child.returncode != 0:
        raise UnreadableError(field, f"That file is damaged or too complex to read. {advice}")
    refusal, _, decoded = child.stdout.partition(b"\n")
    if refusal:
        kind, message = json.loads(refusal)
        raise REFUSALS[kind](field, from_data(message) if isinstance(message, dict) else message)
    return decoded


def _run_child(decoder: str, data: bytes) -> subprocess.CompletedProcess[bytes]:
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
        "MALLOC_ARENA_MAX": "1",  # Else each decoding thread reserves 64 MB of the memory limit.
        "OPENBLAS_NUM_THREADS": "1",  # NumPy and SciPy would each reserve more for every core.
    }
    # A fresh interpreter: forking is unsafe among threads, and multiprocessing reruns __main__.
    # -P keeps the files beside the script from hiding libraries of the same name.
    limits = [str(MAX_SECONDS), str(MAX_MEMORY_BYTES)]
    return subprocess.run(
        [sys.executable, "-P", str(CHILD), decoder, *limits],
        input=data,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # A traceback could quote pupils' names.
        env=environment,
        timeout=MAX_SECONDS,
        check=False,
    )
