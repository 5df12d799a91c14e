"""The form never shows one thing while meaning another."""

import re
from itertools import pairwise

from playwright.sync_api import expect

import worksheet
from tests.support import images
from tests.support.printed import texts
from tests.web.browser.steps import (
    download,
    press,
    shown,
    unfold,
    update,
    upload,
    with_and_without_script,
)

HEART = "/?picture=heart"
EASY = HEART + "&level=1"


def hold_previews(page):
    """Keeps each preview back until the function returned is called."""
    held = []
    page.route("**/", lambda route: held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(20)
        page.unroute("**/")

    return release


def test_the_size_that_she_chose_last_is_the_one_ticked(page, base_url):
    page.goto(base_url + HEART + "&level=2")
    unfold(page).get_by_label("Squares across").fill("25")
    expect(page.get_by_role("radio", name="No level")).to_be_checked()
    assert worksheet.make(code=shown(page, "heart")).puzzle.spec.grid == 25
    page.get_by_role("radio", name="Age 5–6").check()
    expect(page.get_by_label("Squares across")).to_have_value("")
    assert worksheet.make(code=shown(page, "heart")).puzzle.level == 2


def test_an_earlier_sheet_keeps_both_its_level_and_its_size(page, base_url):
    page.goto(base_url + HEART + "&level=2&seed=12345678")
    unfold(page).get_by_label("Squares across").fill("25")
    old = worksheet.make(picture="heart", level=2, grid=25, seed="12345678").code
    expect(page.locator("#shown-code")).to_have_text(old)
    expect(page.get_by_text("Squares across sets the size here")).to_be_visible()


def test_a_download_with_the_network_down_keeps_the_page(browser, base_url):
    code = worksheet.make(picture="heart", level=1).code
    with browser.new_context() as context:
        page = context.new_page()
        for path in (EASY, f"/m/{code}", "/class?picture=heart&level=1"):
            page.goto(base_url + path)
            if "class" in path:
                page.get_by_label("Paste the names").fill("Mia")
                press(page, "Read the list")
                expect(page.locator("#shown-seed")).to_be_visible()
            page.wait_for_load_state()
            context.set_offline(True)
            press(page, "Download PDF")
            expect(page.get_by_text("The service did not answer")).to_be_in_viewport()
            context.set_offline(False)
            assert "heart-" in texts(download(page))[0]
            expect(page.locator("#trouble")).to_be_hidden()


def test_print_during_a_slow_preview_opens_its_tab_at_once(page, base_url):
    page.goto(base_url + EASY)
    release = hold_previews(page)
    page.get_by_role("radio", name="Star", exact=True).check()
    with page.expect_popup():
        press(page, "Print")
    with page.context.expect_event(
        "response", lambda response: response.headers["content-type"] == "application/pdf"
    ) as printed:
        release()
    assert printed.value.headers["x-maze-code"] == shown(page, "star")


def test_another_maze_is_not_dropped_by_a_tick(page, base_url):
    page.goto(base_url + EASY)
    seed = page.locator("#shown-seed").inner_text()
    release = hold_previews(page)
    press(page, "Another maze")
    page.get_by_label("Add the answer page").check()
    release()
    assert len(texts(download(page))) == 2
    assert page.locator("#shown-seed").inner_text() != seed


def test_on_a_phone_without_script_the_notice_is_in_sight(open_page, base_url):
    page = open_page(java_script_enabled=False, viewport={"width": 360, "height": 640})
    page.goto(base_url + EASY)
    page.get_by_role("radio", name="Age 5–6").check()
    press(page, "Download PDF")
    expect(page.get_by_text("Press again to get this one")).to_be_in_viewport(ratio=1)
    expect(page.locator("#sheet")).to_be_in_viewport(ratio=0.5)
    assert shown(page, "heart") in texts(download(page))[0]


def test_on_a_phone_the_tab_order_runs_down_the_page(open_page, base_url):
    page = open_page(viewport={"width": 360, "height": 640})
    page.goto(base_url + "/?word=Al")
    page.get_by_label("A name, a word or a number").focus()
    tops = []
    while not page.evaluate("!!document.activeElement.closest('.actions')") and len(tops) < 40:
        tops.append(page.evaluate("document.activeElement.getBoundingClientRect().top + scrollY"))
        page.keyboard.press("Tab")
    assert 12 < len(tops) < 40
    assert all(later > earlier - 50 for earlier, later in pairwise(tops))


@with_and_without_script
def test_the_page_shows_which_picture_is_held(open_page, base_url, script):
    page = open_page(java_script_enabled=script)
    page.goto(base_url + "/?source=image")
    upload(page, "#image", b"not a picture")
    update(page, script)
    expect(page.locator("#image-error")).not_to_have_text(re.compile("^$|Choose a picture from"))
    expect(page.locator("#held")).to_have_text("")

    upload(page, "#image", images.as_file(images.scene()))
    update(page, script)
    expect(page.locator("#sheet")).to_contain_text("no clear subject")
    expect(page.locator("#sheet")).not_to_contain_text("style=")
    press(page, "Make a tone maze")
    code, reprinted = shown(page, "image"), worksheet.make(pdf=download(page))
    assert (reprinted.code, reprinted.puzzle.spec.style) == (code, "tone")
    upload(page, "#image", b"not a picture")
    update(page, script)
    expect(page.locator("#held")).to_contain_text("still held")
    expect(page.locator("#held svg")).to_be_visible()

    page.get_by_role("radio", name="Pictures").check()
    update(page, script)
    expect(page.get_by_role("radio", name="In its shape")).to_be_checked()
