"""Long jobs take turns, tell their progress, and stop when their client leaves."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from worksheet.config import Config
from worksheet.web import create_app, jobs, server

SET = {"count": 6, "picture": "rectangle", "grid": 8}


def until(holds):
    for _ in range(3000):
        if holds():
            return
        time.sleep(0.02)
    pytest.fail("It never came about.")


def test_jobs_run_then_wait_then_are_refused_and_a_page_is_served_meanwhile(gate, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_RUNNING", 1)
    monkeypatch.setattr(jobs, "MOST_JOBS", 2)
    client = create_app(Config()).test_client

    def progress(name):
        return client().get(f"/progress/{name}").json

    with ThreadPoolExecutor(2) as threads:
        sent = []
        for name in "ab":
            sent.append(threads.submit(client().post, "/class-set.pdf", data=SET | {"job": name}))
            until(lambda name=name: progress(name))
        gate.release(3)
        until(lambda: progress("a")["done"] > 0.3)
        assert progress("a") == {"done": pytest.approx(0.35), "waiting": False}
        assert progress("b") == {"done": 0, "waiting": True}
        refused = client().post("/api/v1/class-set", json=SET)
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "60")
        page = client().post("/booklet", data={"action": "download", "title": "Owls"})
        assert page.status_code == 503
        assert 'value="Owls"' in page.text and "Try again in a minute" in page.text
        assert client().get("/sheet.pdf?picture=rectangle&grid=8").status_code == 200
        gate.release(100)
        assert [each.result().status_code for each in sent] == [200, 200]
    assert progress("a") == progress("b") == {}


def test_a_refused_job_gives_up_its_place(client):
    assert client.post("/class-set.pdf", data=SET | {"path_mm": 30, "job": "a"}).status_code == 422
    assert client.get("/progress/a").json == {}


def test_serve_stops_making_a_set_when_its_client_leaves(gate, monkeypatch):
    app = create_app(Config())
    monkeypatch.setattr(server, "create_app", lambda: app)
    serving, line = server.create_server("127.0.0.1", 0), app.extensions["jobs"]
    threading.Thread(target=serving.run, daemon=True).start()
    body = b"count=6&picture=rectangle&grid=8&job=a"
    with socket.create_connection(("127.0.0.1", int(serving.effective_port))) as client:
        client.sendall(
            b"POST /class-set.pdf HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n"
            b"Content-Type: application/x-www-form-urlencoded\r\n\r\n%b" % (len(body), body)
        )
        until(lambda: line.named("a"))
        job = line.named("a")
    until(job._has_left)
    gate.release(100)
    until(lambda: not line.named("a"))
    serving.task_dispatcher.shutdown()
    assert job.done < 0.2


def test_under_gunicorn_a_closed_connection_stops_the_work(client):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        asked = {"data": SET, "environ_overrides": {"gunicorn.socket": ours}}
        assert client.post("/class-set.pdf", **asked).status_code == 200
        theirs.close()
        assert client.post("/class-set.pdf", **asked).status_code == 499


@pytest.mark.parametrize(
    ("limits", "raised", "connections"),
    [((256, 10_240), 1350, 400), ((256, 600), 600, 150), ((4096, 4096), 4096, 400)],
)
def test_connections_stay_under_the_limit_on_open_files(limits, raised, connections, monkeypatch):
    resource, now = pytest.importorskip("resource"), [limits]
    monkeypatch.setattr(resource, "getrlimit", lambda _: now[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: now.append(new))
    assert server._connections_allowed() == connections
    assert now[-1] == (raised, limits[1])


def test_sheets_take_turns_but_a_pupil_and_a_long_job_take_none(gate, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_SHORT", 1)
    app, sheet = create_app(Config()), "/sheet.pdf?picture=rectangle&grid=8"
    turns, client = app.extensions["jobs"].short_turns, app.test_client
    with ThreadPoolExecutor(2) as threads:
        long = threads.submit(client().post, "/class-set.pdf", data=SET | {"job": "a"})
        until(lambda: client().get("/progress/a").json)
        code = client().get(sheet).headers["X-Maze-Code"]
        with turns:
            waiting = threads.submit(client().get, sheet)
            for path in (f"/play/{code}", "/healthz", "/static/base.css"):
                assert client().get(path).status_code == 200
            gate.release(100)
            assert long.result().status_code == 200
            assert not waiting.done()
        assert waiting.result().status_code == 200
