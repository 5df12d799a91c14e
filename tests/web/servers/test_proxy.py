"""Two gunicorn replicas behind nginx, from the configuration in the docs."""

import os
import re
import signal
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import ExitStack
from html import unescape
from itertools import count
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
import requests
import zxingcpp

from tests.support import ink
from tests.web.servers.processes import (
    ROOT,
    all_at_once,
    free_port,
    kill,
    program,
    running,
    teacher,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="gunicorn needs Unix")
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def nginx_configuration(folder, port, replicas):
    """The documented file, with its addresses and paths moved to this test's own."""
    text = (ROOT / "docs/nginx.conf").read_text()
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8001 ": f":{replicas[0]} ",
        ":8002 ": f":{replicas[1]} ",
        "/etc/ssl/": f"{folder}/",
        "/var/log/nginx/": f"{folder}/",
    }.items():
        assert old in text
        text = text.replace(old, new)
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    file = folder / "nginx.conf"
    file.write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {paths}\n{text} }}"
    )
    return file


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    nginx, folder = program("nginx"), tmp_path_factory.mktemp("school")
    certificate = folder / "school.example.crt"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", folder / "school.example.key", "-out", certificate]
    subprocess.run([program("openssl"), *request.split(), *files], check=True, capture_output=True)
    port, ports, log = free_port(), (free_port(), free_port()), folder / "servers.log"
    options = ["--limit-request-line", "8190", "--no-control-socket", "--bind"]
    gunicorn = [sys.executable, "-m", "gunicorn", "wsgi:app", *options]
    with ExitStack() as stack:
        replicas = [
            stack.enter_context(
                running([*gunicorn, f"127.0.0.1:{each}"], each, log, PICTURE_MAZE_PROXIES="1")
            )
            for each in ports
        ]
        command = [nginx, "-e", "stderr", "-c", nginx_configuration(folder, port, ports)]
        stack.enter_context(running(command, port, log))

        visitors = defaultdict(lambda: stack.enter_context(requests.Session()))

        def send(method):
            """Each thread keeps its connection, as a browser does."""
            return lambda url, **more: visitors[threading.current_thread()].request(
                method, url, verify=str(certificate), **more
            )

        yield SimpleNamespace(
            root=f"https://127.0.0.1:{port}/mazes/",
            get=send("GET"),
            post=send("POST"),
            ports=ports,
            replicas=replicas,
            folder=folder,
        )


def test_forms_links_and_assets_keep_the_prefix(school):
    one_of_each = {}
    for path in ("", "class", "booklet", "reprint", "api/docs", "lab/race", "lab/evolve"):
        page = school.get(school.root + path)
        addresses = re.findall(r'(?:href|src|action|data-url)="([^"#]+)"', page.text)
        assert len(addresses) > 3
        for address in (urljoin(page.url, unescape(each)) for each in addresses):
            assert address.startswith(school.root)
            one_of_each[re.sub(r"(\?|/pictures/|/samples/).*", r"\1", address)] = address
    for address in one_of_each.values():
        assert school.get(address).status_code == 200, address


def test_json_links_qr_codes_and_redirects_keep_prefix_and_scheme(school):
    maze = school.get(f"{school.root}api/v1/maze?picture=cat&qr=true").json()
    assert all(link.startswith(school.root) for link in maze["links"].values())
    (qr,) = zxingcpp.read_barcodes(ink.render(school.get(maze["links"]["pdf"]).content, scale=4))
    assert qr.text == f"{school.root}play/{maze['code']}"
    assert school.get(f"{school.root}api/v1/openapi.json").json()["servers"] == [{"url": "/mazes"}]
    assert school.get(school.root.rstrip("/")).url == school.root


def test_both_replicas_give_the_same_bytes(school):
    for ending in ("pdf", "svg", "png"):
        path = f"sheet.{ending}?level=3&seed=same&solution=true"
        one, other = (requests.get(f"http://127.0.0.1:{port}/{path}") for port in school.ports)
        assert (one.status_code, one.content) == (200, other.content)


def test_30_teachers_at_once_all_succeed(school):
    assert all_at_once(lambda n: teacher(school, school.root, n), range(30)) == [[200] * 3] * 30


def test_every_oversize_upload_gets_our_413_and_both_replicas_go_on(school):
    for megabytes in (27, 27, 27, 27, 40, 101):
        body = bytes(megabytes * 1024**2)
        headers = {"Content-Type": "multipart/form-data; boundary=x"}
        for data in (body, iter([body])):
            answer = school.post(f"{school.root}sheet.pdf", data=data, headers=headers)
            assert answer.status_code == 413
            assert "25 MB" in answer.json()["detail"]
    page = school.post(f"{school.root}?lang=de", data=body, headers=headers)
    assert (page.status_code, 'action="/mazes/' in page.text) == (413, True)
    assert '<html lang="de"' in page.text
    assert school.post(f"{school.root}nothing", data=bytes(3_000_000)).status_code == 404
    assert [school.get(f"{school.root}healthz").status_code for _ in school.ports] == [200, 200]


def test_gunicorn_refuses_a_form_in_chunks_that_is_too_large(school):
    address = f"http://127.0.0.1:{school.ports[0]}/api/v1/maze"
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    small, large = (
        requests.post(
            address, data=iter([b"grid=10&title=", gap, b"&picture=fish"]), headers=headers
        )
        for gap in (b"+", b"+" * 5_000_000)
    )
    assert small.json()["settings"]["picture"] == "fish"
    assert large.status_code == 413


def test_long_addresses_get_an_answer_of_ours(school):
    form = {"picture": "cat", "level": 1, "title": "𠮷" * 80, "instruction": "𠮷" * 200}
    without_script = {"Sec-Fetch-Mode": "navigate"}
    assert school.post(school.root, data=form, headers=without_script).status_code == 200
    longest, too_long = (
        school.get(f"{school.root}api/v1/maze?title={'x' * length}") for length in (8100, 8200)
    )
    assert "80 characters" in longest.json()["detail"]
    assert (too_long.status_code, too_long.json()["status"]) == (414, 414)


def test_stopping_a_replica_under_load_loses_no_get_and_logs_no_query(school):
    # No proxy can repeat an answer that it has begun to pass on. So the replica is frozen while it
    # is idle, and is killed with every second request waiting on it and none half answered.
    os.killpg(school.replicas[0].pid, signal.SIGSTOP)
    under_way = threading.Barrier(4, action=lambda: kill(school.replicas[0]))
    answered = count()

    def browse(visitor):
        statuses = []
        for turn in range(3):
            path = f"sheet.pdf?picture=cat&seed={turn}&title=Quixolotl"
            statuses.append(school.get(school.root + path).status_code)
            if next(answered) < under_way.parties:
                under_way.wait(60)
        return statuses

    assert all_at_once(browse, range(16)) == [[200] * 3] * 16
    assert school.replicas[0].poll() is not None
    logs = "".join(log.read_text() for log in school.folder.glob("*.log"))
    assert "/mazes/sheet.pdf 200" in logs
    assert "Quixolotl" not in logs
