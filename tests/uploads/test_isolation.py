import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from worksheet.errors import TooLargeError, UnreadableError
from worksheet.uploads import isolation
from worksheet.uploads.isolation import MAX_UPLOAD_BYTES, BusyError, decode_in_child


@pytest.fixture
def decoder(tmp_path, monkeypatch):
    """Turns a function body into a decoder that is run in the child."""
    monkeypatch.syspath_prepend(tmp_path)

    def make(body):
        source = "import os, sys, time\ndef decode(data):\n" + textwrap.indent(body, "    ")
        (tmp_path / "trial.py").write_text(source)
        return lambda data=b"x": decode_in_child("trial", data, field="file", advice="Try another.")

    return make


def test_every_byte_survives_both_pipes(decoder):
    data = bytes(range(256)) * 4096
    assert decoder("return data[::-1]")(data) == data[::-1]


def test_a_refusal_keeps_its_kind_and_message(decoder):
    refuse = decoder("from worksheet.errors import TooLargeError as E\nraise E('', 'Too big.')")
    with pytest.raises(TooLargeError) as refusal:
        refuse()
    assert refusal.value.problems == (("file", "Too big."),)


@pytest.mark.parametrize("body", ["os.abort()", "raise KeyError(data)"])
def test_a_crash_is_an_error_with_advice(decoder, body):
    with pytest.raises(UnreadableError, match="Try another"):
        decoder(body)()


def test_a_hang_is_ended_and_gives_its_turn_back(decoder, monkeypatch):
    monkeypatch.setattr(isolation, "_turns", threading.BoundedSemaphore(1))
    with monkeypatch.context() as impatient:
        impatient.setattr(isolation, "MAX_SECONDS", 1)
        with pytest.raises(TooLargeError, match="too long"):
            decoder("time.sleep(60)")()
    assert decoder("return data")(b"next") == b"next"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the memory limit.")
def test_memory_is_limited(decoder):
    reserve = decoder("bytes(int(data))\nreturn b'fits'")
    assert reserve(b"%d" % (isolation.MAX_MEMORY_BYTES // 2)) == b"fits"
    with pytest.raises(UnreadableError):
        reserve(b"%d" % isolation.MAX_MEMORY_BYTES)


def test_what_the_child_prints_goes_nowhere(decoder, capfd):
    chatty = decoder("print(data, flush=True)\nprint(data, file=sys.stderr)\nreturn data")
    assert chatty(b"Ada") == b"Ada"
    assert capfd.readouterr() == ("", "")


def test_an_oversized_file_starts_no_child(decoder, monkeypatch):
    monkeypatch.delattr(subprocess, "run")
    with pytest.raises(TooLargeError, match="25 MB"):
        decoder("return data")(bytes(MAX_UPLOAD_BYTES + 1))


def test_thirty_at_once_take_turns_and_all_succeed(decoder, monkeypatch):
    run, running, crowds = subprocess.run, set(), []

    def counted_run(*arguments, **options):
        running.add(threading.get_ident())
        crowds.append(len(running))
        child = run(*arguments, **options)
        running.remove(threading.get_ident())
        return child

    monkeypatch.setattr(subprocess, "run", counted_run)
    files = [b"%d" % number for number in range(30)]
    with ThreadPoolExecutor(30) as teachers:
        assert list(teachers.map(decoder("return data"), files)) == files
    assert max(crowds) <= isolation.MAX_CHILDREN


def test_the_wait_for_a_turn_ends(decoder, monkeypatch):
    monkeypatch.setattr(isolation, "_turns", threading.Semaphore(0))
    monkeypatch.setattr(isolation, "MAX_WAIT_SECONDS", 0)
    with pytest.raises(BusyError, match="Try again"):
        decoder("return data")()


def test_the_child_does_not_load_the_whole_product(decoder):
    probe = decoder("import worksheet\nreturn getattr(worksheet, '__file__', 'skipped').encode()")
    assert probe() == b"skipped"
