import os
import shutil
import threading
from functools import cache

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from worksheet.web.server import create_server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"]
WITHOUT_IMAGES = (
    "--blink-settings=loadsImagesAutomatically=false,"
    # This takes the place of Playwright's own flag, which says that there is a mouse.
    "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"
)
"""The form's 200 thumbnails are half of a test's time. Without them its layout is the same."""
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def base_url():
    server = create_server("127.0.0.1", 0)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}"


@pytest.fixture(scope="session")
def launch():
    """Starts Chromium, once for each choice of flags."""
    # The shell draws no window round each page, so it needs much less processor time.
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield cache(
            lambda *flags: playwright.chromium.launch(
                executable_path=program, args=[*QUIET, *NO_GPU, *flags]
            )
        )


@pytest.fixture(scope="session")
def browser(launch):
    return launch(WITHOUT_IMAGES)


@pytest.fixture
def open_page(launch, base_url):
    """Opens pages that fail the test on a script error, a blocked resource or another host."""
    faults, contexts = [], []

    def note_console(message):
        # A refused setting is a 4xx by design, and the browser logs each of those.
        if message.type == "error" and "status of 4" not in message.text:
            faults.append(message.text)

    def note_request(request):
        if request.url.startswith("http") and not request.url.startswith(base_url):
            faults.append(request.url)

    def open_page(images=False, **options):
        browser = launch() if images else launch(WITHOUT_IMAGES)
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        page = context.new_page()
        page.on("console", note_console)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", note_request)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()


SERIOUS_FAULTS = """async () => {
  const lesser = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html.slice(0, 120))]);
}"""


@pytest.fixture(scope="session")
def check_accessibility():
    """Fails on a serious or critical fault. The rules for lesser faults are not run."""
    script = Axe().axe_script

    def check(page):
        page.evaluate(script)
        assert page.evaluate(SERIOUS_FAULTS) == []

    return check
