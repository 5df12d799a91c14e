"""Reload and Back bring back the same choices and the same maze."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

import worksheet
from tests.support import images
from tests.support.printed import texts
from tests.web.browser.steps import (
    choose_name_maze,
    download,
    press,
    shown,
    unfold,
    update,
    with_and_without_script,
)


def after_reload_and_after_back(page):
    page.reload()
    yield
    # Any other page would do, and this is the lightest.
    page.goto(urljoin(page.url, "/play/"))
    page.go_back()
    yield


def test_the_settings_are_in_the_address(page, base_url, client):
    page.goto(base_url + "/?picture=heart&level=1")
    first = shown(page, "heart")
    page.reload()
    assert shown(page, "heart") == first
    page.get_by_role("radio", name="Cat", exact=True).check()
    page.get_by_role("radio", name="Age 5–6").check()
    page.get_by_label("Title").fill("Pets")
    unfold(page, "along the way").get_by_role("radio", name="Counting").check()
    page.get_by_label("In steps of").fill("2")
    press(page, "Another maze")
    code = shown(page, "cat")
    for _ in after_reload_and_after_back(page):
        assert shown(page, "cat") == code
        expect(page.get_by_role("radio", name="Cat", exact=True)).to_be_checked()
        expect(page.get_by_role("radio", name="Age 5–6")).to_be_checked()
        expect(page.get_by_label("Title")).to_have_value("Pets")
        expect(page.get_by_label("In steps of")).to_have_value("2")
    assert code in client.get(page.url).text


@with_and_without_script
def test_a_word_a_name_and_an_upload_stay_in_the_tab(open_page, base_url, script, tmp_path):
    page = open_page(java_script_enabled=script)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(base_url + "/?picture=heart&level=1")
    choose_name_maze(page)
    page.get_by_label("A name, a word or a number").fill("Ivy")
    page.get_by_label("Pupil’s name").fill("Quentin")
    press(page, "Another maze")
    code = shown(page, "word")
    expect(page.locator("#word-error")).to_be_empty()
    assert worksheet.make(pdf=download(page)).code == code
    for _ in after_reload_and_after_back(page):
        assert shown(page, "word") == code
        expect(page.get_by_label("Pupil’s name")).to_have_value("Quentin")

    page.get_by_role("radio", name="A picture maze").check()
    page.get_by_role("radio", name="My own", exact=True).check()
    # A browser sends a file again from its disk.
    (tmp_path / "logo.png").write_bytes(images.logo())
    page.set_input_files("#image", tmp_path / "logo.png")
    update(page, script)
    code = shown(page, "image")
    for _ in after_reload_and_after_back(page):
        assert shown(page, "image") == code
        expect(page.locator("#held svg")).to_be_visible()
    assert not re.search("Ivy|Quentin|traced", " ".join([*asked, page.url]))
    if script:
        assert page.evaluate("localStorage.length") == 0


@with_and_without_script
def test_a_corrected_class_table(open_page, base_url, script):
    page = open_page(java_script_enabled=script)
    page.goto(base_url + "/class?picture=heart&level=1")
    page.get_by_label("Paste the names").fill("Mia\nZoe")
    press(page, "Read the list")
    page.get_by_label("Name in row 2").fill("Zoë")
    page.get_by_label("Add the answer key").uncheck()
    update(page, script)
    seed = page.locator("#shown-seed").inner_text()
    for _ in after_reload_and_after_back(page):
        expect(page.get_by_label("Name in row 2")).to_have_value("Zoë")
        expect(page.get_by_label("Add the answer key")).not_to_be_checked()
        expect(page.locator("#shown-seed")).to_have_text(seed)
    assert "Mia" not in page.url

    page.get_by_label("Name in row 1").fill("Mía")
    page.get_by_role("link", name="Reprint").click()
    expect(page.get_by_role("heading", name="Print a sheet again")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Name in row 1")).to_have_value("Mía")


@with_and_without_script
def test_a_booklet_is_printed_as_previewed_and_comes_back(open_page, base_url, script):
    page = open_page(java_script_enabled=script)
    page.goto(base_url + "/booklet?count=2&level=1&last_level=1")
    page.get_by_label("Number of mazes").fill("3")
    page.get_by_label("A mix from").select_option("Food")
    page.get_by_label("Title").fill("Lunch")
    update(page, script)
    expect(page.locator(".leaves svg").first).to_contain_text("Lunch")
    expect(page.locator(".leaves svg")).to_have_count(3)
    previewed = page.locator(".leaves .footer desc").first.text_content()
    cover, first, *rest = texts(download(page, "Download the booklet"))
    assert ("Lunch" in cover, previewed in first, len(rest)) == (True, True, 4)

    page.get_by_label("A cover").uncheck()
    page.get_by_label("Answers at the back").uncheck()
    update(page, script)
    expect(page).to_have_url(re.compile("solution=false"))
    code = page.locator(".leaves .footer desc").first.text_content()
    for _ in after_reload_and_after_back(page):
        expect(page.locator(".leaves .footer desc").first).to_have_text(code)
        expect(page.get_by_label("A cover")).not_to_be_checked()
        expect(page.get_by_label("Answers at the back")).not_to_be_checked()


@with_and_without_script
def test_a_reprinted_word(open_page, base_url, script):
    code = worksheet.make(word="Al", level=3).code
    page = open_page(java_script_enabled=script)
    page.goto(base_url + "/reprint")
    page.get_by_text("It is a maze of a word").click()
    page.get_by_label("The word", exact=True).fill("Al")
    page.get_by_label("The code at the foot").fill(code)
    page.keyboard.press("Enter")
    for _ in [shown(page, "word"), *after_reload_and_after_back(page)]:
        assert shown(page, "word") == code
    page.go_back()
    expect(page.get_by_label("The code at the foot")).to_have_value(code)


@with_and_without_script
def test_changing_the_language_keeps_her_work(open_page, base_url, script):
    page = open_page(java_script_enabled=script)
    page.goto(base_url + "/?word=Al&level=1")
    code = shown(page, "word")
    page.get_by_label("Language of this page").select_option("Deutsch")
    if not script:
        press(page, "Go")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert shown(page, "word") == code
    expect(page.locator("#sheet")).to_contain_text("Datum")
    page.locator("#lang").select_option("pl")
    if not script:
        page.locator(".actions [value=check]").click()
    expect(page.locator("#sheet")).to_contain_text("Imię")
    page.locator("nav a").nth(3).click()
    expect(page).to_have_url(re.compile("/reprint"))
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_paper_and_language_are_remembered_for_next_time(open_page, base_url):
    page = open_page(locale="es-MX")
    page.goto(base_url + "/?picture=heart&level=1")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("#paper")).to_have_value("letter")
    page.locator("#paper").select_option("a3")
    page.locator("#page_lang").select_option("en")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    next_time = page.context.new_page()
    next_time.goto(base_url + "/?picture=heart&level=1")
    expect(next_time.get_by_label("Paper")).to_have_value("a3")
    assert "Heart maze" in texts(download(next_time))[0]
    next_time.goto(base_url + "/?picture=heart&level=1&paper=a5")
    expect(next_time.get_by_label("Paper")).to_have_value("a5")


def test_the_sheets_language_does_not_become_the_sites(page, base_url):
    page.goto(base_url + "/?picture=heart&level=1")
    page.get_by_label("Language of the sheet").select_option("de")
    next_time = page.context.new_page()
    next_time.goto(base_url + "/?picture=heart&level=1")
    expect(next_time.locator("#sheet")).to_contain_text("Datum")
    expect(next_time.locator("html")).to_have_attribute("lang", "en")


def test_forgetting_reaches_every_page_of_the_tab(page, base_url):
    def held():
        page.wait_for_load_state("networkidle")
        return page.content() + page.evaluate(
            """JSON.stringify([history.state, {...sessionStorage}, {...localStorage},
                [...document.querySelectorAll("input, textarea")].map((each) => each.value)])"""
        )

    page.goto(base_url + "/class?picture=heart&level=1")
    page.get_by_label("Paste the names").fill("Quentin")
    press(page, "Read the list")
    page.get_by_label("Paper").select_option("a3")
    page.get_by_role("link", name="Reprint").click()
    page.get_by_label("The code at the foot").fill("Quentin")
    page.evaluate("localStorage.setItem('portal', 'not ours')")
    page.go_back()
    expect(page.get_by_label("Name in row 1")).to_have_value("Quentin")
    press(page, "Forget what I typed")
    expect(page.get_by_text("This tab has forgotten")).to_be_in_viewport()
    assert page.evaluate("Object.keys(localStorage)") == ["portal"]
    assert "Quentin" not in held()
    for step in (page.go_back, page.go_forward, page.go_forward):
        step()
        assert "Quentin" not in held()
    expect(page).to_have_url(re.compile("/reprint"))
