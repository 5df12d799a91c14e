"""Between the forms' three choices and the `topic`, `topic_text` and `age` that they stand for.

A form has `want`, and a radio group and boxes for each choice, so nothing is lost while she tries
another. A link has none of these, and gives the settings themselves.
"""

import json
from contextlib import suppress
from typing import Any

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.spec import Topic
from worksheet.engine.topic_builder import OLDEST
from worksheet.formats.topics import AGE_AT_LEVEL
from worksheet.settings.maze import NOT_FOR_TOPICS, MazeSettings
from worksheet.settings.parsing import Values, is_blank, parse
from worksheet.settings.quiz.exact import exact_text
from worksheet.settings.topic_text import OWN_WORDS
from worksheet.web.teacher.quiz_table import quiz_text
from worksheet.web.teacher.topic_list import WRITING

FIRST_CHOICES = {"practice": "sums", "writing": "handwriting"}
OWN_PICTURE = "own"


def topic_of(values: Values) -> str:
    """Return the topic that she has chosen, or "" for a maze with walls."""
    if "want" not in values:
        return str(values.get("topic") or "").strip().lower()
    group = {"practice": "practice", "letters": "writing"}.get(str(values["want"]))
    chosen = str(values.get(group) or FIRST_CHOICES[group]) if group else ""
    return "" if chosen == "word" else chosen


def topic_source(values: Values) -> str:
    """Return whether a topic fills one of our pictures or her own image."""
    if "want" in values:
        return "image" if values.get("topic_picture") == OWN_PICTURE else "picture"
    is_own = values.get("picture") == OWN_PICTURE or values.get("image") or values.get("traced")
    return "image" if is_own else "picture"


def with_topic(settings: dict[str, Any], values: Values) -> dict[str, Any]:
    """Return a form's settings with its topic, and without those that only other mazes take."""
    topic = topic_of(values)
    if "want" in values:
        settings = settings | _stood_for(values) | {"topic_text": _text_of(values)}
    if topic == "quiz" and is_blank(settings.get("topic_text")):
        raise MazeError("topic_text", Phrase("Type or paste your questions."))
    unused = {"trail", "trail_text", *NOT_FOR_TOPICS} - ({"path_mm"} if topic == "lines" else set())
    return {name: each for name, each in settings.items() if not (name in unused or is_blank(each))}


def public_topic(values: Values) -> dict[str, Any]:
    """Return what an address may say of the topic. Her own words are never in it."""
    if not (topic := topic_of(values)):
        return {"topic": None, "topic_text": None}
    text = None if topic in OWN_WORDS else _text_of(values)
    return (_stood_for(values) if "want" in values else {}) | {"topic_text": text}


def has_own_words(values: Values) -> bool:
    """Return whether any box holds words of hers, even that of a topic which she has left."""
    given = values.get("topic_text") if topic_of(values) in OWN_WORDS else None
    return not all(map(is_blank, (given, *(values.get(f"text_{each}") for each in OWN_WORDS))))


def topic_controls(values: Values, source: str) -> dict[str, str]:
    """Return the controls, filled in from a link's settings."""
    if "want" in values:
        return {}
    if not (topic := topic_of(values)):
        return {"want": "letters", "writing": "word"} if source == "word" else {"want": "maze"}
    want, group = ("letters", "writing") if topic in WRITING else ("practice", "practice")
    box = "practise_pasted" if topic == "quiz" else f"text_{topic}"
    return {
        "want": want,
        group: topic,
        box: str(values.get("topic_text") or ""),
        "topic_picture": OWN_PICTURE if source == "image" else str(values.get("picture") or ""),
        "topic_age": _age_in(values),
    }


def as_question_boxes(values: Values) -> dict[str, str]:
    """Return the changes that move a trail's quiz into question boxes. Both use the same table."""
    return {"want": "practice", "practice": "quiz", "trail": "", "topic_age": _age_in(values)}


def as_typed(topic: Topic) -> dict[str, str]:
    """Return the settings that ask for a sheet's topic again."""
    text = topic.text
    if topic.name == "quiz":
        text = exact_text([question, right, *wrong] for question, right, wrong in json.loads(text))
    return {"topic_text": text, "age": str(topic.age)}


def _stood_for(values: Values) -> dict[str, Any]:
    return {
        "topic": topic_of(values),
        "picture": values.get("topic_picture"),
        "age": values.get("topic_age"),
        "level": None,
    }


def _text_of(values: Values) -> str:
    if "want" not in values:
        return str(values.get("topic_text") or "")
    topic = topic_of(values)
    return quiz_text(values) if topic == "quiz" else str(values.get(f"text_{topic}") or "")


def _age_in(values: Values) -> str:
    with suppress(MazeError):
        asked = parse(MazeSettings, {name: values.get(name) for name in ("age", "level")})
        if asked.age:
            return str(min(asked.age, OLDEST))
        if asked.level is not None:
            return str(AGE_AT_LEVEL[asked.level])
    return ""
