"""The server behind `picture-maze serve`."""

import ctypes
import logging
import multiprocessing
import platform
import sys

from waitress import server

from worksheet.base.pool import usable_cores
from worksheet.web import create_app
from worksheet.web.jobs import Jobs
from worksheet.web.network import in_link, network_hosts
from worksheet.web.waitress_limits import refuse_in_our_words

OWN_ADDRESSES = {"0.0.0.0": "127.0.0.1", "[::]": "[::1]"}
THREADS = 48
"""Most only wait for their turn, and must leave one free for a pupil's page."""
CONNECTIONS = 400
"""Six for each browser in a staff meeting."""
FILES_A_CONNECTION, OTHER_FILES = 3, 150
"""A connection may have its socket and two temporary files. Workers and uploads need pipes."""
M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
"""The numbers of two options in glibc's malloc.h."""


def where_it_is(host: str, port: int) -> str:
    """Return what `serve` prints: an address that opens, which 0.0.0.0 does not."""
    best, *others = (f"http://{each}:{port}/" for each in network_hosts(host) or [_own(host)])
    lines = [f"Picture Maze is at {best}"]
    if others:
        lines.append(f"If a tablet cannot open that, open Picture Maze at {' or '.join(others)}")
    if in_link(host) in OWN_ADDRESSES and not network_hosts(host):
        lines.append("This computer is on no network, so other devices cannot open it yet.")
    return "\n".join(lines)


def _own(host: str) -> str:
    return OWN_ADDRESSES.get(in_link(host), in_link(host))


def create_server(host: str, port: int) -> server.BaseWSGIServer | server.MultiSocketServer:
    app = create_app()
    app.config["LISTENING_ON"] = host
    _limit_malloc()
    _give_workers(app.extensions["jobs"])
    # A class pressing Print together is a queue, not a fault.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    created = server.create_server(
        app,
        host=host,
        port=port,
        threads=THREADS,
        connection_limit=_connections_allowed(),
        # With this, waitress goes on reading a connection, and so sees its client leave.
        channel_request_lookahead=1,
        # select() fails on a file number over 1023.
        asyncore_use_poll=True,
        clear_untrusted_proxy_headers=not app.config["PICTURE_MAZE"].proxies,
    )
    refuse_in_our_words(created)
    return created


def _give_workers(jobs: Jobs) -> None:
    jobs.workers = usable_cores()
    if sys.platform == "linux":
        # A worker forked from a process that has loaded the product saves a second of every job.
        jobs.start_method = "forkserver"
        multiprocessing.set_forkserver_preload(["worksheet.api"])


def _limit_malloc() -> None:
    """Have glibc give memory back. Left alone, it keeps each thread's largest need for ever."""
    if platform.libc_ver()[0] == "glibc":
        set_option = ctypes.CDLL(None).mallopt
        set_option(M_ARENA_MAX, 1)
        set_option(M_MMAP_THRESHOLD, 512 * 1024)


def _connections_allowed() -> int:
    """Raise the limit on open files as far as is needed and allowed, and stay under it."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    wanted = CONNECTIONS * FILES_A_CONNECTION + OTHER_FILES
    soft, hard = (
        wanted if limit == resource.RLIM_INFINITY else limit
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    if soft < min(wanted, hard):
        soft = min(wanted, hard)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (soft, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
        )
    return max(10, min(CONNECTIONS, (soft - OTHER_FILES) // FILES_A_CONNECTION))
