"""Drawings as phones and web pages deliver them. Each kind gives a file and the shape meant."""

import numpy as np
import shapely
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from scipy import ndimage
from shapely import Point, affinity, box

from tests.uploads.drawings import (
    DARK_INKS,
    SIZE,
    clouds,
    painted,
    photographed,
    saved,
    sketched,
)

PENCIL = "#787878"
CRAYONS = ["#e04030", "#f0c020", "#40a040", "#4070d0", "#909090", "#f090b0"]


def plain_paper(random):
    return Image.new("RGB", SIZE, "white")


def ruled_paper(random, squared=False):
    paper = Image.new("RGB", (2 * SIZE[0], 2 * SIZE[1]), "white")
    pen, gap = ImageDraw.Draw(paper), int(random.integers(28, 70))
    line = {"fill": random.choice(["#7f9fd8", "#a0a0a0", "#90c0b0", "#a090d0"]), "width": 3}
    for y in range(gap // 2 if squared else 2 * gap, paper.height, gap):
        pen.line((0, y, paper.width, y), **line)
    for x in range(gap // 2, paper.width if squared else 0, gap):
        pen.line((x, 0, x, paper.height), **line)
    pen.line((220, 0, 220, paper.height), fill="#e06070", width=3)
    return paper.reduce(2)


def squared_paper(random):
    return ruled_paper(random, squared=True)


def drawn(shape, random, paper):
    """In pen or pencil, and perhaps coloured in with crayon or paint."""
    page, manner = plain_paper(random), random.choice(["line", "line", "crayon", "paint"])
    if manner != "line":
        cover = painted(shape, 255, 0, "L")
        if manner == "crayon":
            cover = ImageChops.multiply(cover, clouds(random, cells=(70, 250)).convert("L"))
        page.paste(random.choice(CRAYONS), mask=cover)
    page = sketched(shape, random, random.choice([*DARK_INKS, PENCIL, PENCIL]), page)
    return ImageChops.multiply(page, paper(random))


def table(random):
    dark, light, cells = [
        ("#40260f", "#805030", (6, 150)),
        ("#b08c60", "#e0c8a0", (6, 150)),
        ("#606060", "#909090", (200, 150)),
        ("#e0e0e0", "#e8e8e8", (6, 6)),
        ("#202838", "#283040", (6, 6)),
        ("#b02020", "#f0e0d0", (30, 22)),
    ][random.integers(6)]
    return ImageOps.colorize(clouds(random, cells=cells).convert("L"), dark, light)


def seen(page, shape, random, zoom, turn):
    """From an angle, with the page curling a little, on a table."""
    angle, (lean_x, lean_y) = np.radians(random.uniform(-turn, turn)), random.uniform(-1, 1, 2)
    curl, middle = random.uniform(-4e-5, 4e-5), np.array(SIZE) / 2

    def on_page(points):
        x, y = (points - middle).T / zoom
        x, y = x * np.cos(angle) - y * np.sin(angle), x * np.sin(angle) + y * np.cos(angle)
        depth = 1 + (lean_x * x + lean_y * y) * 2e-4
        return np.column_stack([x / depth, y / depth + curl * x * x]) + middle

    def in_photo(points):
        guess = points.copy()
        for _ in range(40):
            guess += (points - on_page(guess)) * zoom / 2
        return guess

    places = on_page(np.indices(SIZE[::-1])[::-1].reshape(2, -1).T).T[::-1]
    bands = [
        ndimage.map_coordinates(np.asarray(band), places, order=1).reshape(SIZE[::-1])
        for band in page.convert("RGBA").split()
    ]
    sheet, photo = Image.fromarray(np.dstack(bands)), table(random)
    edge = ImageChops.offset(sheet.getchannel("A"), 2, 2).filter(ImageFilter.GaussianBlur(2))
    photo.paste("black", mask=edge.point(lambda level: level // 3))
    photo.paste(sheet, mask=sheet)
    return photo, shapely.transform(shape.segmentize(10), in_photo)


def shaded(photo, random):
    """By a phone and the arm that holds it, from any side, in hard or soft light."""
    x, y = random.uniform((300, 220), (500, 380))
    phone = box(x - 70, y, x + 70, y + 240) | Point(x + 60, y + 330).buffer(170)
    cast = affinity.rotate(phone | box(x, y + 300, x + 200, 2000), random.uniform(0, 360), (x, y))
    cover = painted(cast, 255, 0, "L").filter(ImageFilter.GaussianBlur(3 ** random.uniform(0, 2.3)))
    depth = random.uniform(0.25, 0.55) * np.array([1.05, 1, 0.92])
    light = 1 - np.asarray(cover)[..., None] / 255 * depth
    return Image.fromarray((np.asarray(photo) * light).astype(np.uint8))


def photo_of(paper, *, zooms=(1.3, 1.4), turn=6, shadow=False):
    def kind(shape, random):
        zoom = random.uniform(*zooms)
        shape = affinity.scale(shape, *[min(1, 1 / zoom)] * 2, origin=(400, 300))
        photo, truth = seen(drawn(shape, random, paper), shape, random, zoom, turn)
        return photographed(shaded(photo, random) if shadow else photo, random), truth

    return kind


def chequered(shape, random):
    pairs = [(255, 204), (255, 235), (240, 170), (85, 51), (40, 25), (153, 102)]
    levels, square = np.array(pairs[random.integers(6)], np.uint8), random.uniform(5, 110)
    rows, columns = (np.indices(SIZE[::-1]) + random.uniform(0, square)) // square
    picture = Image.fromarray(levels[(rows + columns).astype(int) % 2]).convert("RGB")
    fill, pen = random.choice([*CRAYONS, "white", "black"]), ImageDraw.Draw(picture)
    edge = "navy" if fill in ("white", "#909090") else fill
    pen.polygon(shape.exterior.coords, fill=fill, outline=edge, width=4)
    return saved(picture, random.choice(["PNG", "JPEG"])), shape


FAR = {"zooms": (0.45, 0.8), "turn": 25}
SCENES = {
    "shadow": photo_of(plain_paper, shadow=True),
    "table": photo_of(plain_paper, **FAR),
    "table, shadow": photo_of(plain_paper, shadow=True, **FAR),
    "ruled": photo_of(ruled_paper),
    "squared": photo_of(squared_paper),
    "ruled, table": photo_of(ruled_paper, **FAR),
    "squared, shadow": photo_of(squared_paper, shadow=True),
    "chequered": chequered,
}
