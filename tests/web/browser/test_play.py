"""The play page, by finger, pen, mouse, keys and switches."""

import math
import random
import re
from itertools import pairwise
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import images
from tests.support.playing import Player, described, neighbours, spaced, way_through
from tests.support.portal import serve_portal

MANUAL = (Path(__file__).parents[3] / "docs/play.md").read_text("utf-8")
LATTICES = ["winding", "square", "hexagon", "triangle", "ring"]
ARROWS = {"Right": 0, "Down": 90, "Left": 180, "Up": -90}
TABLET = {"viewport": {"width": 800, "height": 600}, "has_touch": True, "reduced_motion": "reduce"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


def small(lattice="square", **more):
    return described(picture="circle", lattice=lattice, **{"grid": 6} | more)


@pytest.fixture(scope="module")
def tablet(browser):
    """One page for most tests, since opening one takes longer than a maze."""
    with browser.new_context(**TABLET) as context:
        yield Player(context.new_page())


@pytest.fixture
def play(tablet, open_page, base_url):
    faults = []

    def note(error):
        faults.append(str(error))

    def play(maze, ending="", **options):
        player = Player(open_page(**TABLET | options)) if options else tablet
        return player.open(f"{base_url}/play/{maze.code}{ending}")

    tablet.page.on("pageerror", note)
    yield play
    tablet.page.remove_listener("pageerror", note)
    assert faults == []


def trace(player, maze, cells, tool="mouse"):
    player.draw(spaced(way_through(maze, cells), 1), tool)


def first_wrong_turn(maze):
    """The fork's place on the route, and the first cell off it."""
    return next(
        (place, cell)
        for place, fork in enumerate(maze.solution[:-1])
        for cell in neighbours(maze, fork)
        if place > 1 and cell not in maze.solution
    )


def key_towards(player, maze, cell, goal):
    """Of the arrows that the page speaks of, the one that a player would try first."""
    (x, y), (to_x, to_y) = maze.cells[cell], maze.cells[goal]
    angle = math.degrees(math.atan2(to_y - y, to_x - x))
    spoken = [key for key in ARROWS if key.lower() in player.said()]
    return sorted(spoken, key=lambda key: abs((ARROWS[key] - angle + 180) % 360 - 180))


def walk_by_arrows(player, maze, cells):
    keyboard = player.page.keyboard
    for cell, goal in pairwise(cells):
        for key in key_towards(player, maze, cell, goal)[:2] * 2:
            keyboard.press(f"Arrow{key}")
            if (reached := player.cell(maze)) == goal:
                break
            assert reached in neighbours(maze, cell)
            walk_by_arrows(player, maze, [reached, cell])
        assert player.cell(maze) == goal


@pytest.mark.parametrize("lattice", LATTICES)
def test_touch_mouse_and_arrows_each_finish(play, lattice):
    maze = small(lattice)
    player = play(maze)
    # The test of a fast swipe draws with the mouse on every lattice.
    tools = ["touch", "mouse"] if lattice == "square" else ["touch"]
    for tool in tools:
        trace(player, maze, maze.solution, tool)
        expect(player.page.get_by_text("You did it!", exact=True)).to_be_visible()
        player.page.get_by_role("button", name="Start again").click()
        assert player.line() == []
    walk_by_arrows(player, maze, maze.solution)
    assert "You found the way out" in player.said()
    player.page.wait_for_function(f"() => reports.length === {len(tools) + 1}")
    assert [report["wrong_turns"] for report in player.reports()[:-1]] == [0] * len(tools)


@pytest.mark.parametrize("ends", ["farthest", "centre"])
def test_a_finger_and_arrows_each_finish_contours(play, ends):
    maze = described(picture="fish", level=2, lattice="contour", ends=ends)
    player = play(maze)
    trace(player, maze, maze.solution, "touch")
    expect(player.page.get_by_text("You did it!", exact=True)).to_be_visible()
    player.page.get_by_role("button", name="Start again").click()
    if ends == "centre":
        # The line stops just inside the clearing's door.
        door, goal = way_through(maze, maze.solution[-2:])[-2:]
        maze.cells[maze.end] = spaced([door, goal], 0.3)[1]
    walk_by_arrows(player, maze, maze.solution)
    player.page.wait_for_function("() => reports.length === 2")
    assert player.reports()[0]["wrong_turns"] == 0


@pytest.mark.parametrize("lattice", LATTICES)
def test_a_fast_swipe_crosses_no_wall(play, lattice):
    maze = small(lattice, grid=11)
    player, route = play(maze), maze.solution
    player.draw([maze.cells[maze.start], maze.cells[maze.end]], "touch")
    assert player.cell(maze) != maze.end
    # The nearest that the route comes to a much later part of itself.
    pairs = [(at, cell) for at in range(1, len(route)) for cell in route[at + 5 :]]
    at, beyond = min(pairs, key=lambda p: math.dist(maze.cells[route[p[0]]], maze.cells[p[1]]))
    player.page.click("#restart")
    trace(player, maze, route[: at + 1])
    player.draw([maze.cells[route[at]], maze.cells[beyond]], "touch")
    assert player.cell(maze) != beyond
    assert max(math.dist(a, b) for a, b in pairwise(player.line())) < 0.1


def test_arrows_reach_every_way_out_of_a_crowded_hexagon(play):
    maze = small("hexagon", algorithm="prim", grid=8, seed=2)
    hub = max(maze.solution[:-1], key=lambda cell: len(neighbours(maze, cell)))
    assert len(neighbours(maze, hub)) > 4
    player = play(maze)
    player.page.keyboard.press("Tab")
    walk_by_arrows(player, maze, maze.solution[: maze.solution.index(hub) + 1])
    for cell in set(neighbours(maze, hub)) - {maze.end}:
        walk_by_arrows(player, maze, [hub, cell, hub])


@pytest.mark.parametrize("lattice", ["winding", "square"])
def test_a_wobbly_or_fast_finger_keeps_its_line(play, lattice):
    maze, shake = small(lattice), random.Random(1).uniform
    player, way = play(maze), way_through(maze, maze.solution)
    wobbly = [(x + shake(-0.45, 0.45), y + shake(-0.45, 0.45)) for x, y in spaced(way, 0.5)]
    for points in ([*wobbly, way[-1]], spaced(way, 1.9)):
        player.draw(points, "pen")
        assert player.cell(maze) == maze.end
        player.page.click("#restart")


def test_lifting_rubbing_out_and_the_buttons_work_offline(play):
    maze = small()
    player, route, (fork, wrong) = play(maze, **PHONE), maze.solution, first_wrong_turn(maze)
    page = player.page
    page.wait_for_load_state("load")
    page.evaluate("document.fonts.ready.then(() => {})")
    page.context.set_offline(True)
    trace(player, maze, route[: fork + 1])
    trace(player, maze, [route[fork], wrong])
    assert player.cell(maze) == wrong
    drawn = player.line()

    page.mouse.click(*player.pixels([maze.cells[route[0]]])[0])
    assert player.line() == drawn, "a stray tap on the line rubs nothing out"
    page.click("#hint")
    dots = page.locator("#hints circle").evaluate_all(
        "all => all.map(dot => [dot.cx.baseVal.value, dot.cy.baseVal.value])"
    )
    assert math.dist(dots[-1], maze.cells[route[fork + 2]]) < 0.01
    page.click("#restart")
    page.click("#undo")
    assert player.line() == drawn
    page.click("#undo")
    assert player.cell(maze) == route[fork]

    trace(player, maze, [route[fork], route[fork - 1]])
    assert player.cell(maze) == route[fork - 1]
    assert all(math.dist(point, maze.cells[route[fork]]) > 0.5 for point in player.line())
    trace(player, maze, [route[fork - 1], route[fork], wrong])
    page.route("**/play/*", lambda route: route.fulfill(status=429, body=""))
    page.click("#another")
    expect(page.get_by_role("alert")).to_contain_text("This one still works")
    # From far behind the tip, along the old line and then off it.
    trace(player, maze, route)
    (report,) = player.reports()
    assert (report["code"], report["wrong_turns"]) == (maze.code, 1)


def test_two_switches_finish_and_ask_for_another(play):
    maze = described(picture="fish", age=5)
    player = play(maze)
    keyboard, route = player.page.keyboard, maze.solution
    keyboard.press("Space")
    for _ in range(4 * len(route)):
        if (cell := player.cell(maze)) == maze.end:
            break
        (x, y), (to_x, to_y) = maze.cells[cell], maze.cells[route[route.index(cell) + 1]]
        shown = re.search(r"rotate\((.*?)\)", player.page.get_attribute("#pointer", "transform"))
        is_right = abs(float(shown[1]) - math.degrees(math.atan2(to_y - y, to_x - x))) < 1
        keyboard.press("Enter" if is_right else "Space")
    assert player.reports()[0]["code"] == maze.code
    keyboard.press("Space")
    keyboard.press("Enter")
    expect(player.page.locator("#game")).to_have_class(re.compile("at-home"))


def test_the_character_travels_and_the_arrival_is_still_under_reduced_motion(play):
    maze = described(picture="fish", age=4)
    for motion in ("reduce", "no-preference"):
        player = play(maze, reduced_motion=motion)
        player.draw([maze.markers.start.letter, *way_through(maze, maze.solution[:3])])
        box = player.page.locator(".character").bounding_box()
        middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert math.dist(middle, player.pixels([maze.cells[maze.solution[2]]])[0]) < 15
        trace(player, maze, maze.solution[2:])
        expect(player.page.locator("#stars use").first).to_be_visible()
        assert bool(player.page.evaluate("document.getAnimations().length")) == (motion != "reduce")


def test_a_large_maze_zooms_but_never_under_a_drawing_hand(play):
    maze = described(picture="fish", level=6)
    player = play(maze, **PHONE)
    page, start = player.page, maze.cells[maze.start]

    def cell_size():
        return math.dist(*player.pixels([(0, 0), (1, 0)]))

    fitted = cell_size()
    player.touch("touchStart", (170, 120), (190, 120))
    player.touch("touchMove", (160, 120), (200, 120))
    player.touch("touchEnd")
    assert cell_size() == pytest.approx(2 * fitted, rel=0.02)
    page.get_by_role("button", name="Bigger").click()
    before = player.pixels([start, (0, 0)])
    first, *others = player.pixels(way_through(maze, maze.solution[:4]))
    player.touch("touchStart", first)
    for step, pixel in enumerate(others):
        player.touch("touchMove" if step else "touchStart", pixel if step else first, (300, 450))
        player.touch("touchMove", pixel, (300 - 20 * step, 400))
    assert player.pixels([start, (0, 0)]) == before
    assert page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]
    player.touch("touchEnd")
    assert player.cell(maze) == maze.solution[3]


def test_a_word_and_its_trail_arrive_by_the_fragment(open_page, base_url):
    settings = {"word": "Mia", "age": 5, "trail": "spell", "trail_text": "garden", "seed": 1}
    page, maze, addresses = open_page(), described(**settings), []
    link = page.request.post(f"{base_url}/api/v1/maze", data=settings).json()["links"]["play"]
    page.on("request", lambda request: addresses.append(request.url.partition("#")[0]))
    player = Player(page).open(link)
    trace(player, maze, maze.solution)
    assert "".join(page.locator(".box").all_text_contents()) == "garden"
    page.get_by_role("button", name="New maze").click()
    expect(page.locator(".box").first).to_be_empty()
    expect(page.get_by_role("heading")).to_have_text("Mia")
    assert not any("?" in address or "Mia" in address for address in addresses)


def test_questions_are_asked_at_their_forks(play):
    maze = described(picture="cat", age=6, trail="sums")
    player, question = play(maze, "?trail=sums"), maze.trail.questions[0]
    shown = player.page.locator(".question:visible")
    expect(shown).to_have_count(0)
    trace(player, maze, maze.solution[: maze.solution.index(question.cell) + 1])
    expect(shown).to_contain_text(question.text)
    for choice in sorted(question.choices, key=lambda each: each.cell in maze.solution):
        shown.get_by_role("button", name=choice.text, exact=True).click()
        assert player.cell(maze) == choice.cell


def test_a_hidden_picture_appears_as_it_is_painted(play):
    maze = described(picture="heart", style="hidden", grid=16)
    player, half = play(maze), len(maze.solution) // 2
    trace(player, maze, maze.solution[:half])
    painted = player.page.evaluate(
        """cells => cells.map(([x, y]) => [...document.querySelectorAll("#crayon polyline")]
             .some(piece => piece.isPointInStroke(new DOMPoint(x + 0.4, y + 0.4))))""",
        [list(cell) for cell in maze.cells],
    )
    assert {cell for cell, is_so in enumerate(painted) if is_so} == set(maze.solution[:half])


def test_a_photograph_s_maze_plays(play):
    maze = described(image=images.as_file(images.scene()), style="tone", grid=6)
    player = play(maze, f"#recipe={maze.recipe}")
    trace(player, maze, maze.solution)
    assert player.cell(maze) == maze.end


@pytest.mark.parametrize(("size", "trail"), [((360, 640), "sums"), ((640, 360), "count")])
def test_axe_finds_nothing_and_everything_fits(play, size, trail):
    maze, (width, height) = described(picture="cat", age=6), size
    viewport = {"width": width, "height": height}
    player = play(maze, f"?trail={trail}", viewport=viewport, reduced_motion="reduce")
    for cells in (maze.solution[:8], maze.solution[7:]):
        trace(player, maze, cells)
        assert Axe().run(player.page).response["violations"] == []
    for part in player.page.locator("#maze, .tool").all():
        box = part.bounding_box()
        assert 44 <= box["width"] <= width - box["x"]
        assert 44 <= box["height"] <= height - box["y"]


def test_without_javascript_the_maze_is_shown(open_page, base_url):
    page = open_page(java_script_enabled=False, **PHONE)
    page.goto(f"{base_url}/play/{small().code}")
    assert page.locator("#maze .walls").bounding_box()["width"] > 250
    expect(page.get_by_role("button")).to_have_count(0)


def test_the_teacher_s_buttons_follow_the_preview(open_page, base_url):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{base_url}/?picture=cat&age=4&seed=1&walls=bold")
    before = page.locator("#shown-code").text_content()
    page.get_by_role("button", name="Another maze").click()
    expect(page.locator("#shown-code")).not_to_have_text(before)
    expect(page.locator("#message")).to_be_empty()
    link = f"{base_url}/play/{page.locator('#shown-code').text_content()}"
    page.get_by_role("button", name="Copy a link for pupils").click()
    expect(page.locator("#link-status")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(rf"{link}\?.*walls=bold.*", copied)
    expect(page.get_by_role("link", name="Play on a screen")).to_have_attribute("href", copied)


def test_the_manual_s_portal_hears_of_the_finish_from_another_origin(browser):
    portal, _ = serve_portal(MANUAL)
    maze = described(picture="fish", age=4)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(portal)
        page.frame_locator("iframe").locator(".playing").wait_for()
        trace(Player(page, page.frames[1]), maze, maze.solution)
        result = re.compile(rf"{maze.code}: [\d.]+ s, 0 wrong turns")
        expect(page.locator("#result")).to_have_text(result)
