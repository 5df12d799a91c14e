"""Rewrites the styles that a browser shows and the renderer does not.

Those are functions such as `var()` and `light-dark()`, and strokes too fine to leave a mark.
"""

import math
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from worksheet.uploads.decoders import css
from worksheet.uploads.decoders.css import FUNCTION, MATTERS, Lineage, Styles, StyleSheet

FINEST_STROKE, THICKENED_STROKE = 0.5, 1.5  # Pixels.
UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
INHERITED = ("--", "stroke")
PAINTS = ("fill", "stroke", "color", "stop-color")


class Context(NamedTuple):
    """What an element gets from those around it."""

    styles: Styles
    lineage: Lineage
    scale: float
    """Pixels for each of its units."""
    room: float
    """The length of 100%."""


def mend_styles(root: Element, side: float) -> bool:
    """Adds to the elements' styles, for a picture `side` pixels long. True if colours change."""
    sheets = [element for element in root.iter() if local(element.tag) == "style"]
    rules = StyleSheet("\n".join(sheet.text or "" for sheet in sheets))
    for sheet in sheets:
        sheet.text = sheet.text and css.readable(sheet.text)

    by_id = {element.get("id"): element for element in root.iter()}
    size = _side(root, side) or side
    waiting, seen, recoloured = [(root, Context({}, (), side / size, size))], set(), False
    while waiting:
        element, around = waiting.pop()
        if element in seen:
            continue
        seen.add(element)
        within, mended = _mend(element, around, rules)
        recoloured |= bool(mended.keys() - {"stroke-width"})
        # What is only defined comes last, so that it takes its styles from where it is used.
        for child in sorted(element, key=lambda child: local(child.tag) not in ("defs", "symbol")):
            waiting.append((child, within))
        for name, href in element.items():
            if local(name) == "href" and (used := by_id.get(href[1:])) is not None:
                waiting.append((used, within))
    return recoloured


def local(name: str) -> str:
    """Without its namespace."""
    return name.rpartition("}")[2]


def _mend(element: Element, around: Context, rules: StyleSheet) -> tuple[Context, Styles]:
    lineage = (_names(element) | (set() if around.lineage else {":root"}), *around.lineage)
    style = element.get("style", "")
    own = {local(n): value for n, value in element.items() if MATTERS.search(f"{n}:{value[:99]}")}
    own |= rules.styles_of(lineage) | css.declared(style)

    styles = {n: value for n, value in around.styles.items() if n.startswith(INHERITED)} | own
    mended = {
        name: css.resolved(value, styles) or ("currentColor" if name in PAINTS else "inherit")
        for name, value in own.items()
        if FUNCTION.search(value) and not name.startswith("--")
    }
    styles |= {n: around.styles.get(n, "1") if v == "inherit" else v for n, v in mended.items()}
    within = Context(styles, lineage, *_space(element, around))
    if width := _visible_width(within):
        is_group = local(element.tag) in ("svg", "g", "symbol", "use")
        mended |= {} if is_group else {"stroke-width": f"{width:f}"}
    if mended or "--" in style:
        added = (f"{name}:{value}" for name, value in mended.items())
        kept = css.readable(style).strip("; \t\n")
        element.set("style", ";".join(filter(None, [kept, *added])))
    return within, mended


def _names(element: Element) -> set[str]:
    classes = (f".{name}" for name in element.get("class", "").split())
    attributes = (f"[{name}" for name in element.attrib)
    return {"*", local(element.tag), f"#{element.get('id')}", *classes, *attributes}


def _visible_width(context: Context) -> float | None:
    """None if the stroke will do as it is."""
    styles, _, scale, room = context
    width = _length(styles.get("stroke-width", "1"), room)
    if not width or not scale or styles.get("stroke", "none") == "none":
        return None
    if styles.get("vector-effect") == "non-scaling-stroke":  # The renderer scales it regardless.
        return max(THICKENED_STROKE, width) / scale
    return THICKENED_STROKE / scale if width * scale < FINEST_STROKE else None


def _space(element: Element, around: Context) -> tuple[float, float]:
    """The scale and the room inside it."""
    scale, room = around.scale, around.room
    for kind, inside in re.findall(r"(matrix|scale)\s*\(([^)]*)", element.get("transform", "")):
        numbers = [float(number) for number in re.findall(NUMBER, inside)]
        if kind == "matrix" and len(numbers) == 6:
            scale *= math.sqrt(abs(numbers[0] * numbers[3] - numbers[1] * numbers[2]))
        elif numbers:
            scale *= math.sqrt(abs(numbers[0] * numbers[-1]))
    if local(element.tag) in ("svg", "symbol", "use"):
        room = _side(element, room) or room
        view = max(map(float, re.findall(NUMBER, element.get("viewBox", ""))[2:]), default=0)
        if view > 0:
            return scale * room / view, view
    return scale, room


def _side(element: Element, room: float) -> float:
    return max(_length(element.get(name, ""), room) for name in ("width", "height"))


def _length(text: str, room: float) -> float:
    """In the drawing's own units, or 0 if it depends on something else."""
    found = re.fullmatch(rf"\s*({NUMBER})([a-z%]*)\s*", text)
    return float(found[1]) * (UNITS | {"%": room / 100}).get(found[2], 0) if found else 0
