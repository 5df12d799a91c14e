"""A warning is on the screen before the file comes."""

from playwright.sync_api import expect

from tests.support.printed import texts
from tests.web.browser.steps import download, press, shown, with_and_without_script

PHONE = {"width": 390, "height": 700}


def test_a_booklets_later_pages(open_page, base_url):
    page = open_page(viewport=PHONE)
    page.goto(base_url + "/booklet?picture=heart&count=3&level=4&last_level=6&fold=true&paper=a5")
    page.get_by_label("Answers at the back").uncheck()
    press(page, "Download the booklet")
    expect(page.locator("#held-back")).to_be_in_viewport(ratio=1)
    assert "heart-" in texts(download(page, "Download the booklet"))[0]


@with_and_without_script
def test_a_press_that_comes_before_the_preview(open_page, base_url, script):
    page = open_page(java_script_enabled=script, viewport=PHONE)
    page.goto(base_url + "/?picture=heart&grid=60&paper=a3")
    if script:
        page.evaluate("""() => {
            const { paper } = document.getElementById("maker").elements;
            paper.value = "a5";
            paper.dispatchEvent(new Event("input", { bubbles: true }));
            document.querySelector("[value=print]").click();
        }""")
    else:
        page.get_by_label("Paper").select_option("a5")
        press(page, "Download PDF")
    expect(page.locator("#held-back")).to_contain_text("hard for a pencil")
    expect(page.locator("#held-back")).to_be_in_viewport(ratio=1)
    assert "heart-" in texts(download(page))[0]


def test_the_code_under_the_preview_is_the_foot_and_leads_to_the_same_sheet(page, base_url):
    page.goto(base_url + "/?picture=heart&level=3&title=Friday&trail=sums&trail_text=x7")
    foot, pdf = shown(page, "heart"), download(page)
    assert foot.endswith(" · sums x7")
    assert foot in texts(pdf)[0]
    page.locator("#shown-code").click()
    expect(page.get_by_role("heading", name="Here is your maze")).to_be_visible()
    assert download(page) == pdf
