import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.web.browser.steps import press
from worksheet.engine.maze.generators import GENERATORS
from worksheet.web.lab.lessons import usual_run

PHONE = {"width": 360, "height": 740}
STUCK = "/lab/evolve?seed=1&algorithm=backtracker&grid=14&population=50&patience=20"
KEPT_IN_HAND = {
    "backtracker": ["trail", "head"],
    "prim": ["waiting"],
    "kruskal": ["crosses"],
    "wilson": ["trail", "head"],
    "aldous-broder": ["head"],
    "eller": ["letter >> nth=2"],
    "binary-tree": ["head"],
    "sidewinder": ["trail"],
    "division": ["undecided"],
    "hunt-and-kill": ["head"],
    "growing-tree": ["waiting"],
}
NAMES = list(GENERATORS)
PAIRS = list(zip(NAMES[::2], [*NAMES[1::2], NAMES[0]], strict=True))


def query_of(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def on_show(page):
    """Every choice in the form, and the mazes that Print would give."""
    return page.evaluate(
        """() => [
            Object.fromEntries(new FormData(document.getElementById("settings"))),
            [...document.querySelectorAll("a.print")].map((link) => link.href),
        ]"""
    )


def counter(root, label):
    return root.locator(f".counters dt:text-is('{label}') + dd")


def lines_drawn(root, selector):
    data = root.locator(selector).evaluate_all("all => all.map(p => p.getAttribute('d')).join('')")
    return sorted(
        [[float(number) for number in point.split(",")] for point in line.split("L")]
        for line in data.split("M")[1:]
    )


def play_to_the_printed_mazes(page, client, algorithms):
    press(page, "Play")
    expect(page.locator("#play")).to_have_text("Replay")
    for side, algorithm in zip(page.locator(".side").all(), algorithms, strict=True):
        link = side.locator("a.print").get_attribute("href")
        printed = client.get(f"/api/v1/maze?solution=true&{urlsplit(link).query}").json
        assert printed["settings"]["algorithm"] == algorithm
        assert lines_drawn(side, ".maze .walls:not(.arrow)") == sorted(printed["walls"])
        assert lines_drawn(side, ".maze .route") == [printed["route"]]
        dead_ends = side.locator("dt:text-is('Dead ends') + dd")
        expect(dead_ends).to_be_visible()
        expect(dead_ends).to_have_text(str(printed["stats"]["dead_ends"]))


def test_every_generator_marks_what_it_keeps_and_plays_to_the_printed_maze(page, base_url, client):
    for left, right in PAIRS:
        page.goto(f"{base_url}/lab/race?seed=7&grid=10&stride=65&speed=8&{left=!s}&{right=!s}")
        press(page, "Step")
        for side, algorithm in zip(page.locator(".side").all(), (left, right), strict=True):
            for mark in KEPT_IN_HAND[algorithm]:
                drawn = side.locator(f".maze .{mark}")
                assert drawn.get_attribute("d") or drawn.text_content(), (algorithm, mark)
        assert "undefined" not in page.locator("main").inner_text()
        play_to_the_printed_mazes(page, client, (left, right))

    page.goto(f"{base_url}/lab/race?picture=fish&grid=15&seed=4&speed=8&left=eller&right=division")
    play_to_the_printed_mazes(page, client, ("eller", "division"))


def test_a_cut_crosses_the_board_and_an_erased_loop_is_closed(page, base_url, client):
    query = "picture=rectangle&grid=20&rows=12&ends=corners&seed=7&algorithm=wilson"
    kinds = [move["kind"] for move in client.get(f"/api/v1/trace?{query}").json["moves"]]
    at = f"left_at=2&right_at={kinds.index('erase') + 1}"
    page.goto(f"{base_url}/lab/race?seed=7&left=division&right=wilson&{at}")
    assert len(lines_drawn(page, "#left-side .maze .cut")) == 11
    (loop,) = lines_drawn(page, "#right-side .maze .loop")
    assert len(loop) > 2
    assert loop[0] == loop[-1]


def test_steps_by_keyboard_count_passages_or_moves_and_the_address_keeps_them(page, base_url):
    page.goto(f"{base_url}/lab/race?left=wilson")
    left, right = page.locator(".side").all()
    assert query_of(page)["seed"] == page.get_by_label("Seed").input_value() != ""
    assert len(lines_drawn(left, ".shut")) == 448
    expect(left.get_by_text("Dead ends")).to_be_hidden()
    page.get_by_role("button", name="Step").press("Enter")
    for side in (left, right):
        assert len(lines_drawn(side, ".shut")) == 445
    expect(page.get_by_role("status")).to_contain_text("Prim: Passages 3 of 239")

    press(page, "Restart")
    page.get_by_label("What a step counts").select_option("moves")
    page.get_by_label("One step is").fill("20")
    press(page, "Step")
    drawing = left.locator(".maze").inner_html()
    page.reload()
    assert left.locator(".maze").inner_html() == drawing
    press(page, "Step")
    for side in (left, right):
        expect(counter(side, "Moves")).to_have_text("40")


def test_pause_holds_the_race_and_new_maze_keeps_the_settings(page, base_url):
    page.clock.install()
    page.goto(f"{base_url}/lab/race?seed=1&left=aldous-broder&unit=moves&stride=1")
    moves = counter(page.locator("#left-side"), "Moves")
    press(page, "Play")
    expect(moves).not_to_have_text("0")
    press(page, "Pause")
    page.clock.run_for(2000)
    expect(moves).to_have_text(query_of(page)["left_at"])
    press(page, "New maze")
    expect(page).to_have_url(re.compile(r"seed=\d{8}"))
    assert query_of(page).items() >= {"left": "aldous-broder", "unit": "moves"}.items()
    expect(moves).to_have_text("0")


@pytest.mark.parametrize(("motion", "is_calm"), [("reduce", True), ("no-preference", False)])
def test_reduced_motion_shows_one_picture_a_second(open_page, base_url, motion, is_calm):
    page = open_page(reduced_motion=motion)
    page.clock.install(time=0)
    page.goto(f"{base_url}/lab/race?seed=1&grid=8")
    page.clock.pause_at(3600)
    page.get_by_role("button", name="Play").dispatch_event("click")
    seen = set()
    for _ in range(10):
        page.clock.run_for(250)
        seen.add(counter(page.locator("#left-side"), "Passages").text_content())
    assert len(seen) == (3 if is_calm else 10)


def test_evolution_steps_and_then_plays_to_e(page, base_url, client):
    run = client.post("/api/v1/evolve", json=usual_run({"seed": 2})).json
    page.goto(f"{base_url}/lab/evolve?seed=2&speed=7")
    press(page, "Step")
    page.reload()
    expect(counter(page, "Generation")).to_have_text("2")
    expect(page.locator("#genome")).to_have_text(run["generations"][1]["best"])
    expect(page.locator("#genome s")).to_have_count(run["generations"][1]["bumps"])
    expect(page.locator("#verdict")).to_be_hidden()
    press(page, "Play")
    expect(page.get_by_role("status")).to_contain_text("Solved in generation")
    expect(page.locator("#verdict")).to_be_visible()
    assert lines_drawn(page, "#walk .trail")[0][-1] == run["maze"]["cells"][run["maze"]["end"]]
    assert len(lines_drawn(page, "#chart .best")[0]) == len(run["generations"])


def test_a_stuck_run_says_so_and_shows_the_breadth_first_route(page, base_url, client):
    page.goto(f"{base_url}{STUCK}&speed=7")
    expect(page.locator("#search")).to_be_hidden()
    press(page, "Play")
    expect(page.locator("#search")).to_be_visible()
    expect(page.locator("#verdict")).to_contain_text("Stuck at generation")
    route = client.get(STUCK.replace("/lab", "/api/v1")).json["maze"]["route"]
    assert lines_drawn(page, "#search .maze .route") == [route]


@pytest.mark.parametrize("address", ["/lab/race?seed=1&left_at=90&right_at=999", f"{STUCK}&at=999"])
def test_the_pages_are_accessible_and_fit_a_phone(
    open_page, base_url, check_accessibility, address
):
    page = open_page(viewport=PHONE)
    page.goto(base_url + address)
    expect(page.get_by_role("button", name="Step")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    check_accessibility(page)


@pytest.mark.parametrize(("route", "words"), [("race", "Dead ends"), ("evolve", "Solved in")])
def test_without_javascript_the_pages_show_the_ending(open_page, base_url, route, words):
    page = open_page(images=True, java_script_enabled=False)
    page.goto(f"{base_url}/lab/{route}?seed=1")
    expect(page.get_by_text(words).first).to_be_visible()
    assert page.get_by_alt_text("The finished maze").first.evaluate("image => image.naturalWidth")
    expect(page.get_by_role("button", name="Play")).to_be_hidden()


@pytest.mark.parametrize(
    ("route", "field", "script"), [("race", "left", False), ("evolve", "algorithm", True)]
)
def test_reload_and_back_bring_back_the_choices_and_the_maze(
    open_page, base_url, script, route, field
):
    page = open_page(java_script_enabled=script)

    def arrive(earlier=None):
        expect(page).to_have_url(re.compile(rf"seed=(?!{earlier})\d{{8}}"))
        page.wait_for_load_state()
        return on_show(page)

    page.goto(f"{base_url}/lab/{route}?grid=6", wait_until="commit")
    first = arrive()
    page.reload()
    assert on_show(page) == first

    page.select_option(f"#{field}", "wilson")
    press(page, "New maze")
    second = arrive(first[0]["seed"])
    assert query_of(page)[field] == second[0][field] == "wilson"
    assert second[1] != first[1]
    page.get_by_role("link", name="Reprint").click()
    page.wait_for_url(re.compile("reprint"))
    for shown in (second, first):
        page.go_back()
        # The page being left may rewrite its own address, which `go_back` takes for the arrival.
        page.wait_for_url(re.compile(f"seed={shown[0]['seed']}"))
        assert on_show(page) == shown


@pytest.mark.parametrize(("route", "field"), [("race", "left"), ("evolve", "algorithm")])
def test_changed_settings_are_announced_kept_and_then_played(page, base_url, client, route, field):
    page.goto(f"{base_url}/lab/{route}?seed=1&grid=6&speed=8")
    note = page.get_by_text("You have changed the settings")
    expect(note).to_be_hidden()
    # The race is started with Play, and evolution with Replay.
    press(page, "Finish" if route == "evolve" else "Step")
    page.select_option(f"#{field}", "wilson")
    expect(note).to_be_visible()
    changed = on_show(page)
    page.reload()
    expect(note).to_be_visible()
    assert on_show(page) == changed

    page.locator("#play").click()
    expect(page).to_have_url(re.compile(f"{field}=wilson"))
    expect(page.locator("#play")).to_have_text("Replay")
    expect(note).to_be_hidden()
    assert "play" not in query_of(page)
    printed = client.get(f"/api/v1/maze?{urlsplit(on_show(page)[1][0]).query}").json
    assert printed["settings"]["algorithm"] == "wilson"


def test_in_arabic_the_page_turns_round_but_maze_chart_and_genome_do_not(open_page, base_url):
    page = open_page(viewport=PHONE, locale="ar")
    page.goto(f"{base_url}{STUCK}&at=5")
    for part, direction in {
        "main": "rtl",
        "#walk": "ltr",
        "#chart": "ltr",
        "#genome": "ltr",
    }.items():
        expect(page.locator(part)).to_have_css("direction", direction)
    start, end = (each.bounding_box()["x"] for each in page.locator("#walk > .letter").all())
    assert start < end
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
