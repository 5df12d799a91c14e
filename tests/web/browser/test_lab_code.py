"""A printed sheet's code, typed on the race page."""

from playwright.sync_api import expect

SHEET = "/api/v1/maze?picture=fish&level=3&lattice=square&seed=5&format=3"


def test_the_race_ends_with_the_printed_passages(page, base_url):
    printed = page.request.get(base_url + SHEET).json()
    page.goto(f"{base_url}/lab/race?grid=6&rows=6")
    page.get_by_label("The code at its foot").fill(printed["code"].upper())
    page.get_by_role("button", name="Use this sheet").click()
    page.wait_for_url("**/race?code=*")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#left-side")).to_contain_text("Walls moved")
    count = len(printed["passages"])
    expect(page.locator("#left-side .counters")).to_contain_text(f"{count} of {count}")
