"""The fonts for an SVG's text. A letter that none of them has would be drawn as a box."""

import unicodedata
from importlib.resources import files
from xml.etree.ElementTree import Element

from worksheet.uploads.decoders.svg_styles import local


def font_files(*, with_cjk: bool) -> list[str]:
    """Our own, in a fixed order, so that text looks the same on every machine."""
    packages = ["manimgx_fonts", "manimgx_fonts_cjk"] if with_cjk else ["manimgx_fonts"]
    return [
        file
        for package in packages
        for file in sorted(map(str, files(package).iterdir()))
        if file.endswith((".ttf", ".ttc"))
    ]


def mend_text(root: Element) -> tuple[bool, bool]:
    """Takes out letters that have no font. Says if the CJK font is needed, and if text is lost."""
    texts = [element for element in root.iter() if local(element.tag) == "text"]
    letters = {letter for text in texts for letter in "".join(text.itertext())}
    unusual = _lacking(letters, with_cjk=False)
    lost = _lacking(unusual, with_cjk=True)
    without = dict.fromkeys(map(ord, lost))
    for element in (part for text in texts for part in text.iter()):
        element.text = element.text and element.text.translate(without)
        element.tail = element.tail and element.tail.translate(without)
    return unusual != lost, bool(lost) or _has_flowed_text(root)


def _lacking(letters: set[str], *, with_cjk: bool) -> set[str]:
    lacking = {each for each in letters if not each.isascii() and _is_visible(each)}
    if lacking:
        import uharfbuzz  # Here, so that a file without such letters does not wait for it.

        for file in font_files(with_cjk=with_cjk):
            font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(file)))
            lacking = {each for each in lacking if not font.get_nominal_glyph(ord(each))}
    return lacking


def _is_visible(letter: str) -> bool:
    is_variation = "VARIATION SELECTOR" in unicodedata.name(letter, "")
    return not (letter.isspace() or is_variation or unicodedata.category(letter) == "Cf")


def _has_flowed_text(root: Element) -> bool:
    """HTML and Inkscape's text boxes are never drawn, but a <switch> has something instead."""
    return any(
        local(child.tag) in ("foreignObject", "flowRoot") and "".join(child.itertext()).strip()
        for element in root.iter()
        if local(element.tag) != "switch"
        for child in element
    )
