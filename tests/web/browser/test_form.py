import io
import re

from PIL import Image
from playwright.sync_api import expect

import worksheet
from tests.support import images, sweeps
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
    page.get_by_label("Add the answer page").uncheck()
    press(page, "Show the answer")
    expect(page.get_by_text("its page will be printed too")).to_be_in_viewport()
    expect(page.locator("#sheet .route")).to_have_count(1)
    assert shown(page, "rocket") == code
    assert ["Answer" in text for text in texts(download(page))] == [False, True]
    if not script:
        assert Image.open(io.BytesIO(download(page, "Save picture"))).format == "PNG"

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


def test_a_mistake_is_marked_and_then_cleared(open_page, base_url, check_accessibility):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(base_url + EASY)
    page.get_by_label("Search the pictures").press("Enter")
    expect(page.get_by_role("radio", name="Heart")).to_be_checked()

    unfold(page).get_by_label("Squares across").fill("500")
    press(page, "Copy picture")
    expect(page.locator("#message")).to_contain_text("Put right what is marked")
    expect(page.locator("#copy")).to_have_text("Copy picture")
    expect(page.locator("#grid-error")).to_contain_text("from 6 to 120")
    check_accessibility(page)

    page.get_by_label("Squares across").fill("15")
    shown(page, "heart")
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)
    press(page, "Copy picture")
    expect(page.locator("#message")).to_contain_text("Copied")
    assert page.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]

    # A download straight after a change gives the new maze.
    page.get_by_label("Squares across").fill("16")
    pdf = download(page)
    assert shown(page, "heart") in texts(pdf)[0]
    assert worksheet.make(pdf=pdf).puzzle.spec.grid == 16


@with_and_without_script
def test_uploads_as_outline_and_hidden_picture(open_page, base_url, script):
    page = open_page(java_script_enabled=script)
    page.goto(base_url + EASY)
    page.get_by_role("radio", name="My own", exact=True).check()
    upload(page, "#image", images.logo())
    update(page, script)
    code, pdf = shown(page, "image"), download(page)
    assert code in texts(pdf)[0]
    page.get_by_role("radio", name="Hidden until solved").check()
    update(page, script)
    assert shown(page, "hidden") in texts(download(page))[0]

    page.get_by_role("link", name="Reprint").click()
    upload(page, "#pdf", pdf)
    if not script:
        press(page, "Open the PDF")
    assert shown(page, "image") == code
    assert code in texts(download(page))[0]


def test_a_whole_class(page, base_url, check_accessibility):
    page.goto(base_url + EASY)
    press(page, "Use for a whole class")
    page.get_by_label("Paste the names").fill("Name,Group\nMia,Foxes\nOmar,Owls\nZoe,Foxes\nBen,3")
    press(page, "Read the list")
    press(page, "Print")
    expect(page.get_by_label("Foxes", exact=True)).to_be_focused()
    assert len(page.context.pages) == 1
    press(page, "Update the preview")
    expect(page.locator("#groups-error")).to_have_text("Choose a level for each group.")
    page.get_by_label("Foxes", exact=True).select_option("1")
    page.get_by_label("Owls", exact=True).select_option("2")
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
    assert [spec.level.number for spec in specs] == [1, 2, 1, 2]
    assert "Answer key" in key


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


def test_the_seed_box_takes_an_old_seed_of_either_version_or_a_code(page, base_url):
    page.goto(base_url + "/?picture=cat")
    unfold(page).get_by_label("Seed").fill("autumn")
    old, later = (worksheet.make(picture="cat", level=3, seed="autumn", format=n) for n in (1, 2))
    expect(page.locator("#shown-code")).to_have_text(old.code)
    press(page, "Version 2")
    expect(page.locator("#shown-code")).to_have_text(later.code)
    assert later.code in texts(download(page))[0]

    code = worksheet.make(picture="owl", level=1).code
    unfold(page).get_by_label("Seed", exact=True).fill(code)
    assert shown(page, "owl") == code


def test_pages_are_accessible_and_fit(page, base_url, check_accessibility):
    """Other tests run axe on the wide form, the class page and the quiz table."""
    code = worksheet.make(picture="cat", level=1, seed=1).code
    for path, axe_widths in {
        "/?seed=1&grid=9&detail=plain": [360],
        "/?topic=quiz&page_lang=ar": [360],
        "/class": [360],
        "/booklet?trail=quiz&count=2": [1920],
        "/reprint": [360, 1920],
        f"/m/{code}": [360, 1920],
        f"/play/{code}": [360, 1920],
    }.items():
        page.goto(base_url + path)
        for width in (360, 1920):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path
            if sweeps.UP_TO or width in axe_widths:
                check_accessibility(page)


def test_the_tiles_show_and_three_presses_give_a_sheet_for_a_four_year_old(open_page, base_url):
    """Other tests of the form fetch no images."""
    page = open_page(images=True)
    page.goto(base_url)
    page.get_by_role("radio", name="Sheep", exact=True).check()
    for image in (".brand img", ".wants img", ".gallery .tile:has(:checked) img"):
        page.locator(image).first.evaluate("image => image.decode()")
    page.get_by_role("radio", name="Age 3–4").check()
    maze = worksheet.make(pdf=download(page)).describe()
    assert (maze.settings["lattice"], maze.stats.wrong_turns) == ("winding", 2)
    assert maze.story.start == "sheep"
