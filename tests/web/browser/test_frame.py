"""Framing a picture and tapping its parts."""

from playwright.sync_api import expect

from tests.support.images import logo


def test_the_frame_and_the_parts_follow_mouse_and_keys(open_page, base_url, check_accessibility):
    page = open_page(images=True)

    def settled(left_out):
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        expect(page.locator(".framing .part[aria-checked=false]")).to_have_count(left_out)
        return page.locator("[name=shown]").input_value()

    page.goto(f"{base_url}/?source=image&seed=1&grid=12&format=3")
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": logo(island=True)}
    page.set_input_files("[name=image]", file)
    parts = page.locator(".framing .part")
    expect(parts).to_have_count(2)
    whole = settled(0)
    check_accessibility(page)

    parts.last.click()
    assert settled(1) != whole
    parts.last.press("Space")
    assert settled(0) == whole
    expect(parts.last).to_be_focused()

    box = page.locator(".framing image").bounding_box()
    page.mouse.move(box["x"] + 0.79 * box["width"], box["y"] + 0.97 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] - 5, box["y"] - 5, steps=2)
    page.mouse.up()
    framed = settled(0)
    expect(parts).to_have_count(1)
    page.reload()
    expect(page.locator("#crop_right")).to_have_value("79")
    assert settled(0) == framed != whole

    page.set_input_files("[name=image]", file)
    expect(page.locator("#crop_right")).to_have_value("100")
    assert settled(0) == whole
