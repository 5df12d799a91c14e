"""What a teacher does on the pages."""

import re

import pytest
from playwright.sync_api import expect

with_and_without_script = pytest.mark.parametrize(
    "script", [True, False], ids=["with script", "without script"]
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def unfold(page, heading="For maze enthusiasts"):
    """Opens the closed part of the form that has this heading, and returns the page."""
    summary = page.locator("details:not([open]) > summary", has_text=heading)
    if summary.count():
        summary.click()
    return page


def choose_name_maze(page):
    page.get_by_role("radio", name="Letters and names").check()
    page.get_by_role("radio", name="Name maze").check()


def update(page, script):
    if not script:
        press(page, "Update the preview")


def download(page, button="Download PDF"):
    with page.expect_download() as started:
        press(page, button)
    return started.value.path().read_bytes()


def shown(page, prefix):
    """The previewed maze's code, once it starts with this prefix."""
    expect(page.locator("#shown-code")).to_have_text(re.compile(f"^{prefix}-"))
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    return page.locator("#shown-code").inner_text()


def upload(page, field, data):
    # A file that is chosen before the script has loaded waits for the button.
    page.wait_for_load_state()
    page.set_input_files(field, {"name": "file", "mimeType": "image/png", "buffer": data})
