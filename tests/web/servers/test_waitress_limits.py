"""What is too large for the server behind `picture-maze serve`."""

import json
import sys
from http.client import HTTPConnection

import pytest

from tests.web.servers.processes import free_port, running
from worksheet.web.http.request import LARGEST_UPLOAD_BODY
from worksheet.web.waitress_limits import _DiscardingBuffer

SERVE = """
import sys
from worksheet.web.server import create_server
from worksheet.web.waitress_limits import refuse_in_our_words
server = create_server("127.0.0.1", int(sys.argv[1]))
refuse_in_our_words(server)
server.run()
"""
MEGABYTE = bytes(1024**2)
UPLOAD = {"Content-Type": "multipart/form-data; boundary=x"}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    """Like a browser, this client reads the answer only after it has sent everything."""
    port, log = free_port(), tmp_path_factory.mktemp("waitress") / "log"

    def ask(path, body, headers):
        connection = HTTPConnection("127.0.0.1", port, timeout=120)
        connection.request("POST", path, body, headers)
        with connection.getresponse() as answer:
            status, detail = answer.status, json.load(answer).get("detail")
        connection.close()
        return status, detail

    with running([sys.executable, "-c", SERVE, port], port, log):
        yield ask


@pytest.mark.parametrize(
    ("megabytes", "length"),
    [(120, {"Content-Length": 120 * 1024**2}), (27, {}), (0, {"Content-Length": 2**31})],
    ids=["a video", "in chunks", "too large to wait for"],
)
def test_an_oversize_upload_gets_our_413(ask, megabytes, length):
    status, detail = ask("/sheet.pdf", iter([MEGABYTE] * megabytes), UPLOAD | length)
    assert (status, "25 MB" in detail) == (413, True)


def test_a_body_in_chunks_is_read(ask):
    headers = {"Content-Type": "application/json"}
    status, detail = ask("/sheet.pdf", iter([b'{"grid"', b": 1}"]), headers)
    assert (status, "from 6 to 120" in detail) == (422, True)


def test_an_overlong_address_gets_our_431(ask):
    status, detail = ask(f"/sheet.pdf?title={'x' * 256 * 1024}", None, {})
    assert (status, "body of a POST" in detail) == (431, True)


def test_what_is_past_the_limit_is_not_stored():
    buffer = _DiscardingBuffer(len(MEGABYTE))
    for _ in range(40):
        buffer.append(MEGABYTE)
    assert len(buffer) == LARGEST_UPLOAD_BODY + len(MEGABYTE)
    buffer.close()
