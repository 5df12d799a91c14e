"""The child's side of isolation.py, run as a script: `child.py DECODER SECONDS BYTES`.

It reads a file from stdin. It writes one line, empty unless the file was refused, and then what
was decoded. Every other failure shows as an exit status.
"""

import contextlib
import importlib
import json
import sys
from pathlib import Path
from types import ModuleType


def limit_resources(seconds: int, memory: int) -> None:
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_AS: memory,
            resource.RLIMIT_CPU: seconds + 1,  # Ends a child whose parent has been killed.
            resource.RLIMIT_CORE: 0,  # A core dump would put the upload on disk.
        }
        for kind, limit in limits.items():
            # macOS refuses a memory limit, and any host refuses to raise a stricter one.
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))


def skip_package_start_up() -> None:
    """Makes `worksheet.*` importable without the `__init__` that loads the whole product."""
    package = ModuleType("worksheet")
    package.__path__ = [str(Path(__file__).parent.parent)]
    sys.modules["worksheet"] = package


def reply(decoder: str, data: bytes) -> bytes:
    from worksheet.errors import MazeError
    from worksheet.language import as_data

    try:
        decoded: bytes = importlib.import_module(decoder).decode(data)
    except MazeError as refusal:
        return json.dumps([type(refusal).__name__, as_data(refusal.message)]).encode() + b"\n"
    return b"\n" + decoded


def main(decoder: str, seconds: str, memory: str) -> None:
    limit_resources(int(seconds), int(memory))
    skip_package_start_up()
    pipe = sys.stdout.buffer
    with contextlib.redirect_stdout(sys.stderr):  # A library's chatter must not join the reply.
        pipe.write(reply(decoder, sys.stdin.buffer.read()))


if __name__ == "__main__":
    main(*sys.argv[1:])
