"""Pictures of known shapes, of the kinds that teachers upload."""

import io
from itertools import pairwise

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from shapely import LineString, Point, Polygon, affinity, box
from shapely.ops import substring

SIZE = (800, 600)
DARK_INKS = ["black", "navy", "darkred", "darkgreen", "purple", "#444444"]
BRIGHT_INKS = ["white", "gold", "orange", "skyblue", "hotpink"]


def ellipse(x, y, width, height):
    return affinity.scale(Point(x, y).buffer(1), width, height)


def star(points, inner):
    angles = np.arange(2 * points) * np.pi / points
    radii = np.tile([1, inner], points)
    return Polygon(np.column_stack([radii * np.sin(angles), -radii * np.cos(angles)]))


SHAPES = {
    "star": star(5, 0.5),
    "sun": star(12, 0.7),
    "fish": ellipse(0, 0, 5, 3) | Polygon([(3, 0), (8, -3), (8, 3)]),
    "house": box(0, 0, 8, 6) | Polygon([(-1, 0), (4, -4), (9, 0)]) | box(6, -4, 7.2, 0),
    "rabbit": ellipse(0, 0, 4, 3.5) | ellipse(-2, -5, 1, 3.5) | ellipse(2, -5, 1, 3.5),
    "dog": box(0, 0, 9, 4) | box(0, 0, 1.6, 8) | box(7.4, 0, 9, 8) | ellipse(10, -1, 2.6, 2),
    "moon": ellipse(0, 0, 5, 5) - ellipse(3.5, 0, 4, 4),
    "tree": ellipse(0, 0, 5, 4) | box(-1, 0, 1, 9),
}
RING = ellipse(0, 0, 5, 5) - ellipse(0, 0, 2.5, 2.5)


def fitted(shape, side=1000):
    left, top, right, bottom = shape.bounds
    scale = side / max(right - left, bottom - top)
    return shapely.transform(shape, lambda points: (points - (left, top)) * scale)


def placed(shape, side=420, centre=(400, 300)):
    shape = fitted(shape, side)
    return affinity.translate(
        shape, centre[0] - shape.bounds[2] / 2, centre[1] - shape.bounds[3] / 2
    )


def overlap(outline, truth):
    """Intersection over union, once the truth is fitted to its bounds as an outline is."""
    if outline is None:
        return 0
    truth = fitted(truth)
    return (outline & truth).area / (outline | truth).area


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def painted(shape, ink="black", background="white", mode="RGB"):
    picture = Image.new(mode, SIZE, background)
    pen = ImageDraw.Draw(picture)
    for part in shapely.get_parts(shape):
        pen.polygon(part.exterior.coords, fill=ink)
        for hole in part.interiors:
            pen.polygon(hole.coords, fill=background)
    return picture


def sketched(shape, random, ink="black", paper=None):
    """The shape's edge in pen, with up to four gaps, and an eye inside it."""
    picture = paper or Image.new("RGB", SIZE, "white")
    pen, width = ImageDraw.Draw(picture), int(random.integers(2, 6))
    edge = LineString(shape.exterior.coords)
    stops = [0, *np.sort(random.uniform(0, edge.length, 3)), edge.length]
    for start, end in pairwise(stops):
        stroke = substring(edge, start, max(start + 1, end - random.uniform(4, 16)))
        pen.line(stroke.coords, fill=ink, width=width, joint="curve")
    pen.circle(shape.representative_point().coords[0], 12, outline=ink, width=width)
    return picture


def unevenly_lit(picture, random):
    """Light that falls off from one spot, and the soft shadow of the phone."""
    y, x = np.mgrid[: picture.height, : picture.width] / picture.width
    spot_x, spot_y, shadow_x = random.uniform(0, 1, 3)
    light = 1 - random.uniform(0.2, 0.4) * np.hypot(x - spot_x, y - spot_y)
    light *= 1 - random.uniform(0, 0.12) * (1 + np.tanh((x + y / 3 - shadow_x) * 25))
    return Image.fromarray((np.asarray(picture) * light[..., None]).astype(np.uint8))


def photographed(picture, random):
    """A soft, yellowish, grainy JPEG, stored on its side as phones do."""
    soft = unevenly_lit(picture, random).filter(ImageFilter.GaussianBlur(0.8))
    grain = random.normal(0, random.uniform(2, 7), (picture.height, picture.width, 3))
    pixels = np.clip(np.asarray(soft) * (0.96, 0.92, 0.82) + grain, 0, 255).astype(np.uint8)
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(Image.fromarray(pixels).rotate(90, expand=True), "JPEG", quality=80, exif=exif)


def clouds(random, size=SIZE, cells=(12, 9)):
    """Patches of every colour, like a photograph that has no one subject."""
    pixels = random.integers(0, 256, (cells[1], cells[0], 3), np.uint8)
    return Image.fromarray(pixels).resize(size, Image.Resampling.BICUBIC)


def on_transparency(shape, random):
    return saved(painted(shape, random.choice(DARK_INKS + BRIGHT_INKS), (0, 0, 0, 0), "RGBA"))


def on_white(shape, random):
    ink = random.choice(DARK_INKS + BRIGHT_INKS[1:])
    return saved(painted(shape, ink), "JPEG", quality=int(random.integers(40, 95)))


def on_dark(shape, random):
    return saved(painted(shape, random.choice(BRIGHT_INKS), random.choice(DARK_INKS)), "JPEG")


def in_uneven_light(shape, random):
    return saved(unevenly_lit(painted(shape, random.choice(DARK_INKS)), random), "JPEG")


def line_art(shape, random):
    return saved(sketched(shape, random))


def framed_line_art(shape, random):
    picture = sketched(shape, random)
    ImageDraw.Draw(picture).rectangle((15, 15, 785, 585), outline="black", width=4)
    return saved(picture)


def phone_photo(shape, random):
    return photographed(sketched(shape, random, random.choice([*DARK_INKS, "#909090"])), random)


def on_ruled_paper(shape, random):
    paper = Image.new("RGB", SIZE, "white")
    for y in range(10, SIZE[1], 28):
        ImageDraw.Draw(paper).line((0, y, SIZE[0], y), fill="#b8d0ee")
    return photographed(sketched(shape, random, random.choice(DARK_INKS), paper), random)


def on_a_table(shape, random):
    grain = clouds(random, cells=(6, 150)).convert("L")
    table = ImageOps.colorize(grain, "#40260f", random.choice(["#503018", "#b08050"]))
    corners = np.array([(50, 25), (750, 25), (750, 575), (50, 575)])
    sheet = Polygon(corners + random.uniform(-35, 35, (4, 2)))
    ImageDraw.Draw(table).polygon(sheet.exterior.coords, fill="white")
    return photographed(sketched(shape, random, random.choice(DARK_INKS), table), random)


SOLID_KINDS = [on_transparency, on_white, on_dark, in_uneven_light]
DRAWN_KINDS = [line_art, framed_line_art, phone_photo, on_ruled_paper, on_a_table]
