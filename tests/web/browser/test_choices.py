"""The three choices, and topics, as a teacher uses them."""

from playwright.sync_api import expect

import worksheet
from tests.support.printed import texts
from tests.web.browser.steps import download, press, shown
from worksheet.web.teacher.topic_list import PRACTICE


def test_a_topic_is_found_printed_and_taken_to_a_booklet(open_page, base_url, check_accessibility):
    page = open_page(viewport={"width": 360, "height": 640})
    page.goto(base_url + "/?picture=heart&level=0")
    page.get_by_role("radio", name="Something to practise").check()
    page.get_by_label("Search the topics").fill("fractions")
    expect(page.locator("#topics .tile:visible")).to_have_count(4)
    page.locator("#topic-suits").select_option("6")
    expect(page.locator("#topics .tile:visible")).to_contain_text(["Fractions", "Equal fractions"])
    page.get_by_role("radio", name="Equal fractions").check()
    page.get_by_label("Which fraction?").fill("half a cake")
    expect(page.locator(".actions .problem")).to_be_in_viewport()
    page.get_by_label("Which fraction?").fill("1/3")
    topic = worksheet.make(pdf=download(page)).puzzle.spec.topic
    assert topic[:4] == ("equivalent", "1/3", 6, "en")
    check_accessibility(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_role("link", name="Booklet").click()
    expect(page.locator(".leaves svg").last).to_contain_text("Equal fractions")
    expect(page.get_by_label("Which fraction?")).to_have_value("1/3")


def test_each_topic_shows_its_own_field_alone(open_page, base_url):
    page = open_page(java_script_enabled=False)
    page.goto(base_url + "/class?topic=sums")
    fields = page.evaluate(
        """() => [...document.querySelectorAll("[name=practice]")].map((radio) => {
          radio.checked = true;
          const all = [...document.querySelectorAll("[name^=text_]")];
          return all.filter((each) => each.checkVisibility()).map((each) => each.name);
        })"""
    )
    assert fields == [[f"text_{name}"] if each.label else [] for name, each in PRACTICE.items()]


def test_a_quiz_moves_into_question_boxes(open_page, base_url):
    page = open_page(viewport={"width": 360, "height": 640})
    page.goto(base_url + "/?picture=heart&level=3&trail=quiz")
    quiz = "\n".join(f"Twice {n}? | {2 * n} | {2 * n + 1}" for n in range(2, 20))
    page.get_by_label("Paste a quiz").fill(quiz)
    assert page.get_by_label("Right answer 18", exact=True).bounding_box()["width"] > 120
    page.locator("#sheet").get_by_role("button", name="Use question boxes").click()
    expect(page.locator("#sheet svg")).to_be_visible()
    code = shown(page, r"[a-z-]+")
    (printed,) = texts(download(page))
    assert code in printed
    assert [n for n in range(2, 20) if f"Twice {n}?" not in printed] == []
    assert "Twice" not in page.url
    press(page, "Use for a whole class")
    expect(page.get_by_label("Question 18", exact=True)).to_have_value("Twice 19?")
