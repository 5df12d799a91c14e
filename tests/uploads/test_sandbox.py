import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import images
from tests.web.helpers import file_field, value_of
from worksheet.base.errors import BusyError, TooLargeError, UnreadableError
from worksheet.base.i18n import Phrase
from worksheet.uploads import sandbox
from worksheet.uploads.sandbox import MAX_UPLOAD_BYTES, CannotStartError, decode_in_child

ADVICE = Phrase("Try another.")


@pytest.fixture
def decoder(tmp_path, monkeypatch):
    """Turns a function body into a decoder that is run in the child."""
    monkeypatch.syspath_prepend(tmp_path)

    def make(body, at_import=""):
        source = f"import os, sys, time\n{at_import}\ndef decode(data):\n"
        source += textwrap.indent(body, "    ")
        (tmp_path / "trial.py").write_text(source)
        return lambda data=b"x": decode_in_child("trial", data, field="file", advice=ADVICE)

    return make


def test_every_byte_survives_both_pipes(decoder):
    data = bytes(range(256)) * 4096
    assert decoder("return data[::-1]")(data) == data[::-1]


def test_a_refusal_keeps_its_kind_and_message(decoder):
    refuse = decoder(
        "from worksheet.base.errors import TooLargeError as E\nraise E('', 'Too big.')"
    )
    with pytest.raises(TooLargeError) as refusal:
        refuse()
    assert refusal.value.problems == (("file", "Too big."),)


@pytest.mark.parametrize("body", ["os.abort()", "raise KeyError(data)"])
def test_a_crash_is_an_error_with_advice(decoder, body):
    with pytest.raises(UnreadableError, match="Try another"):
        decoder(body)()


def test_endless_work_is_ended_and_gives_its_turn_back(decoder, monkeypatch):
    monkeypatch.setattr(sandbox, "_turns", threading.BoundedSemaphore(1))
    with monkeypatch.context() as impatient:
        impatient.setattr(sandbox, "MAX_SECONDS", 1)
        with pytest.raises(TooLargeError, match="too long"):
            decoder("while True: pass")()
    assert decoder("return data")(b"next") == b"next"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the memory limit.")
def test_memory_is_limited(decoder):
    reserve = decoder("bytes(int(data))\nreturn b'fits'")
    assert reserve(b"%d" % (sandbox.MAX_MEMORY_BYTES // 2)) == b"fits"
    with pytest.raises(UnreadableError):
        reserve(b"%d" % sandbox.MAX_MEMORY_BYTES)


def test_what_the_child_prints_goes_nowhere(decoder, capfd):
    body = "print(data, flush=True)\nos.write(1, data)\nprint(data, file=sys.stderr)\nreturn data"
    chatty = decoder(body, at_import="print('loading')")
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
    assert max(crowds) <= sandbox.MAX_CHILDREN


def test_the_wait_for_a_turn_ends(decoder, monkeypatch):
    monkeypatch.setattr(sandbox, "_turns", threading.Semaphore(0))
    monkeypatch.setattr(sandbox, "MAX_WAIT_SECONDS", 0)
    with pytest.raises(BusyError, match="Try again"):
        decoder("return data")()


def test_the_child_does_not_load_the_whole_product(decoder):
    loaded = decoder("return ' '.join(sys.modules).encode()")().split()
    assert b"worksheet.base.errors" in loaded
    assert not {b"pydantic", b"numpy"} & set(loaded)


def test_a_decoder_that_cannot_load_is_the_servers_fault_and_is_logged(decoder, caplog):
    with pytest.raises(CannotStartError, match="not in your file"):
        decoder("return data", at_import="import a_missing_library")(b"Ada")
    assert "a_missing_library" in caplog.text
    assert "Ada" not in caplog.text


def test_time_spent_waiting_is_not_counted_against_the_file(decoder, monkeypatch):
    monkeypatch.setattr(sandbox, "MAX_SECONDS", 1)
    assert decoder("time.sleep(1.2)\nreturn data")(b"read") == b"read"


def test_a_child_that_is_kept_waiting_is_no_fault_of_the_file(decoder, monkeypatch):
    monkeypatch.setattr(sandbox, "MAX_WAIT_SECONDS", 1)
    with pytest.raises(BusyError):
        decoder("time.sleep(60)")()


@pytest.mark.parametrize("address", ["/", "/api/v1/maze"])
def test_a_busy_machine_says_when_to_try_again(client, monkeypatch, address):
    monkeypatch.setattr(sandbox, "MAX_WAIT_SECONDS", 0)
    response = client.post(address, data={"image": file_field(images.logo())})
    assert (response.status_code, response.headers["Retry-After"]) == (503, "60")
    assert "Try again in a minute" in response.text


@pytest.mark.parametrize("executable", ["uwsgi", "", None])
def test_python_is_found_where_a_server_embeds_it(decoder, monkeypatch, executable):
    monkeypatch.setattr(sys, "executable", executable)
    assert decoder("return data")(b"read") == b"read"


def test_without_a_python_an_upload_is_a_500_that_keeps_the_form(client, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    page = client.post("/", data={"image": file_field(images.logo()), "title": "Our logo"})
    assert page.status_code == 500
    assert "not in your file" in page.text
    assert value_of(page.text, "title") == "Our logo"
