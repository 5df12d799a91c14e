import os

import pytest
from hypothesis import HealthCheck, settings

from worksheet.config import PREFIX, Config
from worksheet.uploads import sandbox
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


# A little of every package, with the released PDFs standing in for the slow goldens.
QUICK = tuple(
    f"tests/{start}"
    for start in """
    base settings engine/maze engine/text engine/trails/test_sums rosters/test_roster.py
    formats/test_released_pdfs formats/test_format_3_codes formats/test_which_format
    kinds/handwriting kinds/stones/test_topic_text
    render/test_answers render/test_printed_marks render/test_label_marks uploads/test_edges
    documents/test_paper_words documents/test_topics
    web/test_topic_pages web/test_homework
    """.split()  # noqa: SIM905
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(QUICK):
            item.add_marker(pytest.mark.quick)


@pytest.fixture(scope="session")
def app():
    return create_app(Config())


@pytest.fixture
def client(app):
    return app.test_client()
