"""Redraws docs/images and prints the table of docs/generators.md: python -m tests.illustrations"""

import io
import shutil
import statistics
import threading
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import worksheet
from tests import ink
from tests.contact_sheet import side_by_side
from worksheet.mazes.generators import GENERATORS
from worksheet.pictures.catalogue import catalogue
from worksheet.web.server import create_server

FOLDER = Path(__file__).parents[1] / "docs/images"


def save(image, name, colours=16):
    image.quantize(colours).save(FOLDER / f"{name}.png", optimize=True)


def tile(side, **settings):
    png = worksheet.make(seed=1, page=False, width=3 * side, **settings).png()
    return ImageOps.pad(Image.open(io.BytesIO(png)), (side, side), color=255)


def screenshot():
    server = create_server("127.0.0.1", 0)
    threading.Thread(target=server.run, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 860}, locale="en-GB")
        address = f"http://127.0.0.1:{server.effective_port}/?picture=cat&level=3&last_seed=4"
        page.goto(address, wait_until="networkidle")
        return Image.open(io.BytesIO(page.screenshot()))


def texture(algorithm):
    classic = {"picture": "rectangle", "grid": 100, "ends": "corners", "algorithm": algorithm}
    stats = [worksheet.make(seed=seed, **classic).puzzle.maze.stats for seed in range(20)]

    def mean(name):
        return statistics.mean(getattr(each, name) for each in stats)

    return (
        f"{mean('dead_ends') / 100:.1f}% | {mean('corridor_mean'):.1f} | "
        f"{mean('solution_cells') / 100:.1f}% | {mean('decisions'):.0f} | {mean('moves') / 1e4:.1f}"
    )


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    pdf = worksheet.make(picture="t-rex", level=4, seed=2, name="Zoë", solution=True).pdf()
    pages = [ImageOps.expand(Image.fromarray(ink.render(pdf, n, 1.1)), 1, 160) for n in (0, 1)]
    save(side_by_side(pages, 2), "sheet")
    save(screenshot(), "page", 256)
    drawings = [name for name, picture in catalogue().items() if picture.theme != "classic"]
    save(side_by_side([tile(190, picture=name, grid=15) for name in drawings], 8), "pictures")
    lattices = ("square", "hexagon", "triangle", "ring")
    save(
        side_by_side([tile(280, picture="circle", grid=15, lattice=x) for x in lattices], 4),
        "lattices",
    )
    for name in GENERATORS:
        save(tile(200, picture="heart", grid=23, algorithm=name), name)
        print(f"| `{name}` | ![](images/{name}.png) | {texture(name)} |")
