"""Rewrites the styles that a browser shows and the renderer does not.

Those are `var()`, `light-dark()`, and strokes too fine to leave a mark.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2

Styles = dict[str, str]

FINEST_STROKE, THICKENED_STROKE = 0.5, 1.5  # Pixels.
MOST_SUBSTITUTIONS = 10  # Variables may name each other in a circle.
LONGEST_VALUE = 2000
UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
FUNCTION = re.compile(r"(var|light-dark)\(", re.IGNORECASE)
# Parsing is slow, and drawing programs write out dozens of other properties on every element.
MATTERS = re.compile(r"--|var\(|light-dark\(|^\s*(fill|stroke|stroke-width|vector-effect)\s*:")
INHERITED = ("--", "stroke")


class Rule(NamedTuple):
    rank: tuple[int, ...]
    steps: list[set[str]]
    """What the element and then its ancestors must be: a tag, `.class`, `#id` or `:root`."""
    styles: Styles


class Context(NamedTuple):
    """What an element gets from those around it."""

    styles: Styles
    scale: float
    ancestors: tuple[set[str], ...]


def mend_styles(root: Element, side: float) -> bool:
    """Adds to the elements' styles, for a picture `side` pixels long. True if colours change."""
    had_function = False
    rules = _rules(root)
    by_id = {element.get("id"): element for element in root.iter()}
    size = _view_side(root) or _side(root)
    waiting, seen = [(root, Context({}, side / size if size else 1, ()))], set()
    while waiting:
        element, around = waiting.pop()
        if element in seen:
            continue
        seen.add(element)
        within, mended = _mend(element, around, rules)
        had_function |= bool(mended.keys() - {"stroke-width"})
        # What is only defined comes last, so that it takes its styles from where it is used.
        for child in sorted(element, key=lambda child: local(child.tag) not in ("defs", "symbol")):
            waiting.append((child, within))
        for name, href in element.items():
            if local(name) == "href" and (used := by_id.get(href[1:])) is not None:
                waiting.append((used, within))
    return had_function


def local(name: str) -> str:
    """Without its namespace."""
    return name.rpartition("}")[2]


def _mend(
    element: Element, around: Context, rules: dict[str, list[Rule]]
) -> tuple[Context, Styles]:
    names = {"*", local(element.tag), f"#{element.get('id')}"}
    names |= {f".{name}" for name in element.get("class", "").split()}
    lineage = (names if around.ancestors else names | {":root"}, *around.ancestors)
    own = {local(n): value for n, value in element.items() if MATTERS.search(f"{n}:{value[:99]}")}
    candidates = (rule for name in lineage[0] for rule in rules.get(name, ()))
    for rule in sorted(candidates, key=lambda rule: rule.rank):
        if _matches(rule.steps, lineage):
            own |= rule.styles
    own |= _styles(element.get("style", ""))

    styles = {n: value for n, value in around.styles.items() if n.startswith(INHERITED)} | own
    mended = {
        name: _resolved(value, styles) or ("1" if name.endswith("width") else "currentColor")
        for name, value in own.items()
        if FUNCTION.search(value) and not name.startswith("--")
    }
    styles |= mended
    scale = around.scale * _scale(element, is_root=not around.ancestors)
    width = _length(styles.get("stroke-width", "1"))
    if width and scale and styles.get("stroke", "none") != "none" and len(element) == 0:
        keeps_width = styles.get("vector-effect") == "non-scaling-stroke"
        if width * scale < FINEST_STROKE:
            mended["stroke-width"] = f"{max(THICKENED_STROKE, width * keeps_width) / scale:f}"
        elif keeps_width and scale > 4:  # The renderer would magnify it into a blot.
            mended["stroke-width"] = f"{max(THICKENED_STROKE, width) / scale:f}"
    if mended or "--" in element.get("style", ""):
        kept = _readable(element.get("style", "")).strip("; \t\n")
        added = (f"{name}:{value}" for name, value in mended.items())
        element.set("style", ";".join(filter(None, [kept, *added])))
    if local(element.tag) == "style" and element.text:
        element.text = _readable(element.text)
    return Context(styles, scale, lineage), mended


def _readable(css: str) -> str:
    """Without the declarations at which the renderer would give up on the rest of a block."""
    pieces = re.findall(r"[^;{}]+;?|.", css)
    return "".join(p for p in pieces if not (FUNCTION.search(p) or p.lstrip().startswith("--")))


def _resolved(value: str, variables: Styles) -> str:
    """As it is on a light page. Empty if it needs a variable that only its web page had."""
    for _ in range(MOST_SUBSTITUTIONS):
        if not FUNCTION.search(value) or len(value) > LONGEST_VALUE:
            break
        value = _substituted(tinycss2.parse_component_value_list(value), variables)
    return "" if FUNCTION.search(value) else value.strip()


def _substituted(tokens: list[Any], variables: Styles) -> str:
    text = ""
    for token in tokens:
        if token.type != "function":
            text += token.serialize()
        elif token.lower_name in ("var", "light-dark"):
            parts = token.arguments
            comma = next((at for at, part in enumerate(parts) if part == ","), len(parts))
            first, rest = (
                tinycss2.serialize(p).strip() for p in (parts[:comma], parts[comma + 1 :])
            )
            text += variables.get(first, rest) if token.lower_name == "var" else first
        else:
            text += f"{token.name}({_substituted(token.arguments, variables)})"
    return text


def _styles(block: str) -> Styles:
    return dict(pair for piece in block.split(";") for pair in _declared(piece))


@cache
def _declared(piece: str) -> list[tuple[str, str]]:
    parsed = tinycss2.parse_blocks_contents(piece) if MATTERS.search(piece) else []
    return [
        (each.name, tinycss2.serialize(each.value).strip())
        for each in parsed
        if each.type == "declaration"
    ]


def _rules(root: Element) -> dict[str, list[Rule]]:
    """Each is filed under one thing that its element must be."""
    rules = defaultdict(list)
    for order, (selector, styles) in enumerate(_selectors(root)):
        words = reversed(selector.replace(">", " ").replace(":host", ":root").split())
        steps = [set(re.findall(r"[.#:]?[^.#:]+", word)) for word in words]
        if steps and all(steps) and styles:
            rank = (selector.count("#"), selector.count(".") + selector.count(":"), order)
            rules[min(steps[0])].append(Rule(rank, steps, styles))
    return rules


def _selectors(root: Element) -> Iterator[tuple[str, Styles]]:
    """Rules inside @media are passed over: they are nearly always for dark mode."""
    for sheet in (element for element in root.iter() if local(element.tag) == "style"):
        for rule in tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True):
            if rule.type == "qualified-rule":
                styles = _styles(tinycss2.serialize(rule.content))
                for selector in tinycss2.serialize(rule.prelude).split(","):
                    yield selector, styles


def _matches(steps: list[set[str]], lineage: tuple[set[str], ...]) -> bool:
    ancestors = iter(lineage[1:])
    return steps[0] <= lineage[0] and all(any(s <= each for each in ancestors) for s in steps[1:])


def _scale(element: Element, *, is_root: bool) -> float:
    """How much it magnifies what is in it."""
    scale = 1.0
    for kind, inside in re.findall(r"(matrix|scale)\s*\(([^)]*)", element.get("transform", "")):
        numbers = [float(number) for number in re.findall(NUMBER, inside)]
        if kind == "matrix" and len(numbers) == 6:
            scale *= math.sqrt(abs(numbers[0] * numbers[3] - numbers[1] * numbers[2]))
        elif numbers:
            scale *= math.sqrt(abs(numbers[0] * numbers[-1]))
    if not is_root and (outer := _side(element)) and (inner := _view_side(element)):
        scale *= outer / inner
    return scale


def _side(element: Element) -> float:
    return max(_length(element.get(name, "")) for name in ("width", "height"))


def _view_side(element: Element) -> float:
    return max(map(float, re.findall(NUMBER, element.get("viewBox", ""))[2:]), default=0)


def _length(text: str) -> float:
    """In the drawing's own units, or 0 if it depends on something else."""
    found = re.fullmatch(rf"\s*({NUMBER})([a-z]*)\s*", text)
    return float(found[1]) * UNITS.get(found[2], 0) if found else 0
