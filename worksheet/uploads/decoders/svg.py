"""Draws an SVG, after taking out whatever would make the renderer open a file."""

import re
from importlib.resources import files
from xml.etree.ElementTree import Element, ParseError, tostring

import resvg_py
from defusedxml.ElementTree import fromstring

from worksheet.errors import TooLargeError, UnreadableError
from worksheet.language import Phrase
from worksheet.uploads.decoders.raster import NOT_A_PICTURE

MAX_DEPTH = 100  # The renderer overflows its stack at about 250.
FONT = "Noto Sans"
ADVICE = "Save it as a PNG and choose that instead."

# The renderer tries as a file name any href that it cannot otherwise use, so these are strict.
# It never follows url() or @import out of the document.
OWN_ELEMENT = re.compile(r"#[^/\\]+")
EMBEDDED_PIXELS = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,[A-Za-z0-9+/=\s]+")


def draw_svg(data: bytes, side: int) -> tuple[bytes, list[Phrase]]:
    """A PNG that fits a square of `side` pixels, and any warnings."""
    root = _parse(data)
    _check_depth(root)
    warnings = []
    if _drop_outside_references(root) & {"image", "feImage", "use"}:
        warnings.append(Phrase("This SVG links to another picture, which was left out."))
    try:
        return _render(root, side), warnings
    except ValueError:
        raise UnreadableError("image", f"That SVG could not be drawn. {ADVICE}") from None


def _parse(data: bytes) -> Element:
    try:
        # Illustrator's files define entities. Only those that name another file are a danger.
        root = fromstring(data.lstrip(), forbid_entities=False, forbid_external=True)
    except (ParseError, ValueError, LookupError):
        raise UnreadableError("image", f"That file is not a readable SVG. {ADVICE}") from None
    if _local(root.tag) != "svg":
        raise UnreadableError("image", NOT_A_PICTURE)
    if root.tag == "svg":  # Markup copied out of a web page has no namespace.
        root.set("xmlns", "http://www.w3.org/2000/svg")
    return root


def _check_depth(root: Element) -> None:
    level = [root]
    for _ in range(MAX_DEPTH):
        level = [child for element in level for child in element]
    if level:
        raise TooLargeError("image", f"That SVG has too many groups inside groups. {ADVICE}")


def _drop_outside_references(root: Element) -> set[str]:
    """Returns the tags of the elements that lost one."""
    tags = set()
    for element in root.iter():
        tag = _local(element.tag)
        for name, value in list(element.items()):
            if _local(name) == "href" and not _stays_inside(tag, value):
                del element.attrib[name]
                tags.add(tag)
    return tags


def _stays_inside(tag: str, href: str) -> bool:
    return bool(EMBEDDED_PIXELS.fullmatch(href) or (tag != "image" and OWN_ELEMENT.fullmatch(href)))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _render(root: Element, side: int) -> bytes:
    # Our own fonts in a fixed order, so that text looks the same on every machine.
    fonts = sorted(str(file) for file in files("manimgx_fonts").iterdir() if ".ttf" in file.name)
    return resvg_py.svg_to_bytes(
        svg_string=tostring(root, encoding="unicode"),
        width=side,
        height=side,
        dpi=96,
        skip_system_fonts=True,
        font_files=fonts,
        font_family=FONT,
        serif_family=FONT,
        sans_serif_family=FONT,
        cursive_family=FONT,
        fantasy_family=FONT,
        monospace_family=FONT,
    )
