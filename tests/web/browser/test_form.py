import io
import re

import pytest
from PIL import Image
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
    upload,
    with_and_without_script,
)

EASY = "/?picture=heart&level=1"
"""A quick maze, for tests that are not about the surprise that the bare form shows."""


@with_and_without_script
def test_choose_preview_download_and_reprint(open_page, base_url, script):
    page = open_page(java_script_enabled=script)
    page.goto(base_url + EASY)
    page.get_by_role("radio", name="Rocket").check()
    page.get_by_role("radio", name="Level 2").check()
    page.get_by_label("Add the answer page").check()
    update(page, script)
    code = shown(page, "rocket")
    assert [code in text for text in texts(download(page))] == [True, True]
    assert worksheet.make(code=code).puzzle.level == 2

    expect(page.locator("#sheet .route")).to_have_count(0)
    press(page, "Show the answer")
    expect(page.locator("#sheet .route")).to_have_count(1)
    assert shown(page, "rocket") == code

    page.get_by_label("Have a code?").fill(code.upper().replace("-", " "))
    press(page, "Find it")
    expect(page.get_by_role("heading", name="Here is your maze")).to_be_visible()
    assert code in texts(download(page))[0]
    press(page, "Another maze like it")
    expect(page.locator("#maker")).to_be_visible()
    another = shown(page, "rocket")
    assert another != code
    press(page, "Another maze")
    expect(page.locator("#shown-code")).not_to_have_text(another)


def test_downloading_straight_after_a_change_gives_the_new_maze(page, base_url):
    page.goto(base_url + "/?picture=cat")
    unfold(page).get_by_label("Squares across").fill("33")
    pdf = download(page)
    assert shown(page, "cat") in texts(pdf)[0]
    assert worksheet.make(pdf=pdf).puzzle.spec.grid == 33


def test_search_and_pictures_that_need_more_squares(page, base_url):
    page.goto(base_url + "/?picture=fish&detail=plain")
    unfold(page).get_by_label("Squares across").fill("7")
    expect(page.get_by_role("radio", name=re.compile("Crab.*Needs"))).to_be_disabled()
    page.get_by_role("radio", name="Level 3").check()
    expect(page.get_by_role("radio", name="Crab")).to_be_enabled()
    page.get_by_label("Search the pictures").fill("halloween")
    spooky = ("Spider", "Bat", "Cauldron", "Ghost", "Monster", "Pumpkin", "Skull", "Witch")
    expect(page.locator(".gallery .tile:visible")).to_have_text(list(map(re.compile, spooky)))
    page.keyboard.press("Enter")
    shown(page, "spider")
    for typed, found in (("bus", "Bus"), ("foxes", "Fox"), ("fire eng", "Fire engine")):
        page.get_by_label("Search the pictures").fill(typed)
        expect(page.locator(".gallery .tile:visible")).to_have_text([found])


def test_by_keyboard_alone(page, base_url):
    page.goto(base_url + "/?picture=cat&level=1")
    page.get_by_label("Search the pictures").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    first = shown(page, "cow")
    page.get_by_role("button", name="Another maze").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#shown-code")).not_to_have_text(first)
    expect(page.get_by_role("button", name="Another maze")).to_be_focused()


def test_a_mistake_is_marked_and_then_cleared(page, base_url, check_accessibility):
    page.goto(base_url + "/?picture=cat")
    unfold(page).get_by_label("Squares across").fill("500")
    expect(page.locator("#grid-error")).to_contain_text("from 6 to 120")
    check_accessibility(page)
    unfold(page).get_by_label("Squares across").fill("15")
    shown(page, "cat")
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)


def test_a_code_in_the_seed_box_leads_to_its_maze(page, base_url):
    code = worksheet.make(picture="owl", level=1).code
    page.goto(base_url + EASY)
    unfold(page).get_by_label("Seed").fill(code)
    assert shown(page, "owl") == code


def test_copy_picture(open_page, base_url):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(base_url + EASY)
    press(page, "Copy picture")
    expect(page.locator("#message")).to_contain_text("Copied")
    assert page.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]


def test_without_script_the_picture_is_saved(open_page, base_url):
    page = open_page(java_script_enabled=False)
    page.goto(base_url + EASY)
    assert Image.open(io.BytesIO(download(page, "Save picture"))).format == "PNG"


def test_a_word(page, base_url):
    page.goto(base_url + "/?picture=heart")
    choose_name_maze(page)
    page.get_by_label("A name, a word or a number").fill("Mia")
    expect(page.locator("#word-error")).to_be_empty()
    code = shown(page, "word")
    assert worksheet.make(pdf=download(page)).code == code


@with_and_without_script
def test_uploads_as_outline_hidden_picture_and_tone_maze(open_page, base_url, script):
    page = open_page(java_script_enabled=script)
    page.goto(base_url + "/?picture=heart")
    page.get_by_role("radio", name="My own", exact=True).check()
    upload(page, "#image", images.logo())
    update(page, script)
    assert shown(page, "image") in texts(download(page))[0]
    page.get_by_role("radio", name="Hidden until solved").check()
    update(page, script)
    assert shown(page, "hidden") in texts(download(page))[0]

    upload(page, "#image", images.as_file(images.scene()))
    update(page, script)
    press(page, "Make a tone maze")
    code = shown(page, "image")
    pdf = download(page)
    assert worksheet.make(pdf=pdf).puzzle.spec.style == "tone"

    page.get_by_role("link", name="Reprint").click()
    upload(page, "#pdf", pdf)
    if not script:
        press(page, "Open the PDF")
    assert shown(page, "image") == code
    assert code in texts(download(page))[0]


def test_a_whole_class(page, base_url, check_accessibility):
    page.goto(base_url + "/?picture=heart")
    press(page, "Use for a whole class")
    page.get_by_label("Paste the names").fill("Name,Group\nMia,Foxes\nOmar,Owls\nZoe,Foxes\nBen,3")
    press(page, "Read the list")
    press(page, "Print")
    expect(page.get_by_label("Foxes", exact=True)).to_be_focused()
    assert len(page.context.pages) == 1
    press(page, "Update the preview")
    expect(page.locator("#groups-error")).to_have_text("Choose a level for each group.")
    page.get_by_label("Foxes", exact=True).select_option("1")
    page.get_by_label("Owls", exact=True).select_option("4")
    page.get_by_label("Name in row 3").fill("Zoë")
    page.get_by_label("Print row 4").uncheck()
    press(page, "Add a pupil")
    expect(page.get_by_label("Name in row 5")).to_be_focused()
    page.get_by_label("Name in row 5").fill("Łucja")
    page.get_by_label("Group in row 5").select_option("Owls")
    check_accessibility(page)
    *sheets, key = texts(download(page))
    assert all(
        name in text for name, text in zip(["Mia", "Omar", "Zoë", "Łucja"], sheets, strict=True)
    )
    specs = [worksheet.make(code=re.search(r"heart-\S+", text)[0]).puzzle.spec for text in sheets]
    assert [spec.level.number for spec in specs] == [1, 4, 1, 4]
    assert "Answer key" in key


def test_three_presses_give_a_sheet_for_a_four_year_old(page, base_url):
    page.goto(base_url)
    page.get_by_role("radio", name="Sheep", exact=True).check()
    page.get_by_role("radio", name="Age 3–4").check()
    maze = worksheet.make(pdf=download(page)).describe()
    assert (maze.settings["lattice"], maze.stats.wrong_turns, maze.story.start) == (
        "winding",
        2,
        "sheep",
    )


@with_and_without_script
def test_practising_needs_no_syntax(open_page, base_url, script):
    page = open_page(java_script_enabled=script)
    page.goto(base_url + "/?picture=heart&trail=count&trail_text=20,18")
    assert "Count back from 20 in steps of 2" in texts(download(page))[0]
    page.get_by_role("radio", name="Sums").check()
    page.get_by_label("Kind of sum").select_option("Times tables")
    page.get_by_label("7×", exact=True).check()
    assert "× 7 =" in texts(download(page))[0]
    unfold(page, "along the way").get_by_role("radio", name="Quiz").check()
    for label, text in (
        ("Question 1", "Sky | sea?"),
        ("Right answer 1", "blue"),
        ("Wrong answer 1", "red"),
    ):
        page.get_by_label(label, exact=True).fill(text)
    assert "1) Sky | sea?" in texts(download(page))[0]


def test_a_typed_seed_gives_its_old_maze_and_is_one_press_from_a_later_one(page, base_url):
    page.goto(base_url + "/?picture=cat")
    unfold(page).get_by_label("Seed").fill("autumn")
    old, later = (worksheet.make(picture="cat", level=3, seed="autumn", format=n) for n in (1, 2))
    expect(page.locator("#shown-code")).to_have_text(old.code)
    press(page, "Version 2")
    expect(page.locator("#shown-code")).to_have_text(later.code)
    assert later.code in texts(download(page))[0]


@with_and_without_script
def test_a_booklet(open_page, base_url, script):
    page = open_page(java_script_enabled=script)
    page.goto(base_url + "/booklet")
    page.get_by_label("Number of mazes").fill("3")
    page.get_by_label("A mix from").select_option("Food")
    page.get_by_label("Title").fill("Lunch")
    update(page, script)
    expect(page.locator(".leaves svg")).to_have_count(3)
    expect(page.locator(".leaves svg").first).to_contain_text("Lunch")
    previewed = page.locator(".leaves .footer desc").first.text_content()
    cover, first, *rest = texts(download(page, "Download the booklet"))
    assert ("Lunch" in cover, previewed in first, len(rest)) == (True, True, 4)


@pytest.mark.parametrize("width", [360, 1920])
def test_pages_are_accessible_and_fit(open_page, base_url, check_accessibility, width):
    page = open_page(viewport={"width": width, "height": 800})
    code = worksheet.make(picture="cat", seed=1).code
    for path in (
        "/?seed=1&grid=9&detail=plain",
        "/?topic=quiz&page_lang=ar",
        "/class",
        "/booklet?trail=quiz",
        "/reprint",
        f"/m/{code}",
        f"/play/{code}",
    ):
        page.goto(base_url + path)
        check_accessibility(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path


def test_the_tiles_show_their_pictures(open_page, base_url):
    """Other tests of the form fetch no images."""
    page = open_page(images=True)
    page.goto(base_url + EASY)
    for image in (".brand img", ".wants img", ".gallery .tile:has(:checked) img"):
        page.locator(image).first.evaluate("image => image.decode()")
