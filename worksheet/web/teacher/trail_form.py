"""Between the forms' plain controls for a trail and the `trail_text` that they stand for."""

from contextlib import suppress

import regex

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.trails.count import first_two
from worksheet.engine.trails.language_tags import untagged
from worksheet.engine.trails.sums import read_sums
from worksheet.settings.parsing import Values, is_blank
from worksheet.web.teacher.quiz_table import quiz_text


def trail_text_from(values: Values) -> str:
    """A link has no controls, and gives the text itself."""

    def typed(name: str) -> str:
        return str(values.get(f"practise_{name}") or "").strip()

    if "practise_word" not in values:
        return str(values.get("trail_text") or "")
    match values.get("trail"):
        case "spell":
            return typed("word")
        case "alphabet" if typed("first") or typed("last"):
            return f"{typed('first')}-{typed('last')}"
        case "count":
            step, backwards = typed("step") or "1", typed("way") == "back"
            start = typed("start") or (_start_to_count_back(step, values) if backwards else "1")
            return _count_text(start, step, backwards)
        case "sums" if typed("sign") in ("x", "/"):
            if not (tables := [str(n) for n in range(1, 21) if typed(f"table_{n}")]):
                raise MazeError("trail_text", Phrase("Tick at least one table."))
            return typed("sign") + ",".join(tables)
        case "sums":
            return (typed("sign") or "+") + (typed("largest") or "10")
        case "quiz":
            return quiz_text(values)
    return ""


def _start_to_count_back(step: str, values: Values) -> str:
    """Return a start that leaves a number for every fork, of which the young have fewer."""
    steps = 20 if str(values.get("level")) in ("0", "1", "2", "3") else 50
    return str(min(steps * int(step), 9999)) if regex.fullmatch(r"\d{1,4}", step) else "1"


def _count_text(start: str, step: str, backwards: bool) -> str:
    if not all(regex.fullmatch(r"\d{1,4}", each) for each in (start, step)) or not int(step):
        raise MazeError(
            "trail_text", Phrase("Type whole numbers, such as start at 5 in steps of 5.")
        )
    if backwards and int(step) > int(start):
        raise MazeError(
            "trail_text", Phrase("To count back, start at a higher number, such as 20.")
        )
    return f"{int(start)}, {int(start) + int(step) * (-1 if backwards else 1)}"


def controls_for(values: Values) -> dict[str, str]:
    """The controls, filled in from a link's text."""
    if "practise_word" in values or is_blank(text := values.get("trail_text")):
        return {}
    with suppress(MazeError):
        return {
            f"practise_{name}": str(each)
            for name, each in _controls(values.get("trail"), str(text)).items()
        }
    return {}


def _controls(trail: object, text: str) -> dict[str, object]:
    text = text if trail == "quiz" else untagged(text)[0].strip()
    if trail == "alphabet":
        return {"first": text[:1].strip("-"), "last": text[-1:].strip("-")}
    if trail == "count":
        first, second = first_two(text.strip())
        return {
            "start": first,
            "step": abs(second - first),
            "way": "back" if second < first else "on",
        }
    if trail == "sums":
        sign, numbers = read_sums(text.strip())
        chosen = (
            {f"table_{n}": "true" for n in numbers} if sign in "x/" else {"largest": numbers[0]}
        )
        return {"sign": sign, **chosen}
    return {"pasted" if trail == "quiz" else "word": text}
