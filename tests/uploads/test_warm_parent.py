"""A child that is forked from a warm parent has the limits and the privacy of a fresh one."""

import os
import signal
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

from worksheet.base.errors import TooLargeError, UnreadableError
from worksheet.base.i18n import Phrase
from worksheet.uploads import sandbox
from worksheet.uploads.sandbox import BusyError, CannotStartError, decode_in_child
from worksheet.uploads.warm_parent import WarmParent

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere every child is fresh.")


@pytest.fixture
def decoder(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    parent = WarmParent()

    def make(body, at_import=""):
        source = f"import os, time\n{at_import}\ndef decode(data):\n"
        (tmp_path / "trial.py").write_text(source + textwrap.indent(body, "    "))
        return lambda data=b"x": decode_in_child(
            "trial", data, field="file", advice=Phrase("Try another."), parent=parent
        )

    yield make
    parent.stop()


def test_the_decoder_loads_once_and_no_child_sees_an_earlier_file(decoder):
    decode = decoder(
        "seen.append(data)\nreturn b'%d ' % loader + b''.join(seen)",
        at_import="seen, loader = [], os.getpid()",
    )
    (loader, first), (again, second) = decode(b"Ada").split(), decode(b"Bo").split()
    assert (first, second, again) == (b"Ada", b"Bo", loader)


def test_many_large_files_at_once_each_get_their_own_reply(decoder):
    files = [bytes([number, 0, 255]) * 300_000 for number in range(12)]
    with ThreadPoolExecutor(12) as teachers:
        replies = list(teachers.map(decoder("print('noise')\nreturn data[::-1]"), files))
    assert replies == [each[::-1] for each in files]


def test_a_crash_too_much_memory_or_endless_work_ends_only_that_child(decoder, monkeypatch):
    monkeypatch.setattr(sandbox, "MAX_SECONDS", 0.2)
    decode = decoder("exec(data)\nreturn b'read'")
    for work, error in (
        (b"os.abort()", UnreadableError),
        (b"bytes(%d)" % sandbox.MAX_MEMORY_BYTES, UnreadableError),
        (b"while True: pass", TooLargeError),
    ):
        with pytest.raises(error):
            decode(work)
    assert decode(b"pass") == b"read"


def test_a_child_that_is_kept_waiting_is_no_fault_of_the_file(decoder, monkeypatch):
    monkeypatch.setattr(sandbox, "MAX_WAIT_SECONDS", 1)
    with pytest.raises(BusyError):
        decoder("time.sleep(60)")()


def test_a_parent_that_has_died_is_started_again(decoder):
    decode = decoder("return b'%d' % loader", at_import="loader = os.getpid()")
    first = int(decode())
    os.kill(first, signal.SIGKILL)
    os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
    assert int(decode()) != first


def test_a_decoder_that_cannot_load_is_the_servers_fault(decoder, caplog):
    with pytest.raises(CannotStartError):
        decoder("return data", at_import="import a_missing_library")(bytes(2_000_000))
    assert "a_missing_library" in caplog.text


def test_python_is_found_where_a_server_embeds_it(decoder, monkeypatch):
    monkeypatch.setattr(sys, "executable", "uwsgi")
    assert decoder("return data")(b"read") == b"read"
