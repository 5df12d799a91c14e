"""A long job shows how far it is."""

from playwright.sync_api import expect

from tests.web.browser.steps import press


def expect_share(page, share):
    expect(page.locator("#working")).to_contain_text("Making the mazes")
    page.wait_for_function(
        f"() => Math.abs(document.querySelector('progress').value - {share}) < 0.01"
    )


def test_a_booklet(page, base_url, gate, check_accessibility):
    page.goto(base_url + "/booklet?picture=rectangle&grid=8&count=7&seed=1")
    expect(page.locator("#working")).to_be_hidden()
    with page.expect_download():
        press(page, "Download the booklet")
        # Two mazes are tried before the booklet is begun.
        gate.release(2)
        for share in (0.1, 0.2):
            gate.release()
            expect_share(page, share)
        check_accessibility(page)
        gate.release(100)
    expect(page.locator("#working")).to_be_hidden()
    expect(page.locator("#ready")).to_be_visible()


def test_a_class_set_that_opens_in_another_tab(page, base_url, gate):
    # One sheet is tried before each set.
    gate.release(6)
    page.goto(base_url + "/class?picture=rectangle&grid=8")
    page.locator("#names").fill("Al\nBo\nCy\nDi\nEd")
    page.locator("#read").click()
    expect(page.locator("[value=print]")).to_be_visible()
    assert page.locator("[name=job]").count() == 0
    with page.expect_download():
        press(page, "Print")
        gate.release(2)
        expect_share(page, 0.14)
        gate.release(100)
    expect(page.locator("#working")).to_be_hidden()
