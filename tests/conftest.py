import gc
import os
import random
import sys
import threading
from collections import defaultdict
from functools import cache, lru_cache

import pytest
from hypothesis import HealthCheck, settings

from worksheet.base.work import current_work
from worksheet.config import PREFIX, Config
from worksheet.engine.shapes import svg_drawing
from worksheet.formats.choose import sharing
from worksheet.uploads import sandbox
from worksheet.uploads.warm_parent import WarmParent
from worksheet.web import create_app

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith(PREFIX)]:
    del os.environ[name]
os.environ["PICTURE_MAZE_NO_BROWSER"] = "true"

# A busy test machine must not refuse a file. Tests of the wait set their own.
sandbox.MAX_WAIT_SECONDS = 120

# Without bytecode, each program that a test starts would compile the whole product again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# At its usual pace the collector takes a tenth of the run, searching boards that hold no cycles.
gc.set_threshold(100_000, 20, 100)
# Several tests go through every drawing at every detail, which is more than a server keeps.
svg_drawing.elements = cache(svg_drawing.elements.__wrapped__)
_run_child, _parents = sandbox._run_child, defaultdict(WarmParent)


@lru_cache(maxsize=40)
def _run_child_once(decoder, data, seconds, parent):
    return _run_child(decoder, data, seconds, parent or _parents[decoder])


# A little of every package, with the released PDFs standing in for the slow goldens.
QUICK = tuple(
    f"tests/{start}"
    for start in """
    base/test_gc_pause settings engine/maze engine/text engine/trails/test_sums
    rosters/test_roster.py
    formats/test_released_pdfs formats/test_format_3_codes formats/test_which_format
    kinds/handwriting/test_letter_strokes kinds/stones/test_topic_text
    render/test_answers render/test_printed_marks render/test_label_marks uploads/test_edges
    documents/test_paper_words documents/test_topics
    web/test_bodies web/test_homework
    """.split()  # noqa: SIM905
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(QUICK):
            item.add_marker(pytest.mark.quick)


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    for parent in _parents.values():
        parent.stop()


@pytest.fixture(autouse=True)
def each_file_read_once(monkeypatch):
    """Many tests send the same logo, and get what the child made of it the first time.

    Its decoder is loaded only once too. tests/uploads and the real servers do without both.
    """
    monkeypatch.setattr(sandbox, "_run_child", _run_child_once)


@pytest.fixture(autouse=True)
def repeatable_seeds(request, monkeypatch):
    """A test that gives no seed gets the same mazes in every run."""
    dice = random.Random(request.node.nodeid)
    monkeypatch.setattr("secrets.randbelow", dice.randrange)
    monkeypatch.setattr("secrets.choice", dice.choice)


@pytest.fixture(scope="session")
def app():
    return create_app(Config())


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def gate(monkeypatch):
    """Holds each sheet of a long job until it is released. The job stays in this process."""
    turns, make_for = threading.Semaphore(0), sharing.make_for

    def held(pools, order):
        assert not current_work()._is_long or turns.acquire(timeout=60)
        return make_for(pools, order)

    monkeypatch.setattr("worksheet.base.pool._Pool", lambda *_: None)
    monkeypatch.setattr(sharing, "make_for", held)
    yield turns
    turns.release(1000)
