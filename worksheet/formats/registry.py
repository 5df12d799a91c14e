"""Every format. Only this module imports them."""

import copyreg
from typing import Any

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.builder import Builder
from worksheet.engine.spec import Spec
from worksheet.engine.topic_builder import TopicBuilder
from worksheet.formats import v1, v2, v3
from worksheet.formats.code_layouts import kind_key
from worksheet.formats.format import Format
from worksheet.formats.topics import has_own_words
from worksheet.settings.maze import MazeSettings

FORMATS = {each.number: each for each in (v1.FORMAT, v2.FORMAT, v3.FORMAT)}
FIRST, NEWEST = FORMATS[min(FORMATS)], FORMATS[max(FORMATS)]


def builder_for(spec: Spec) -> Builder[Any]:
    return FORMATS[spec.format].builders[kind_key(spec)]


def topic_builder_for(spec: Spec) -> TopicBuilder[Any]:
    builder = builder_for(spec)
    assert isinstance(builder, TopicBuilder)
    return builder


def own_words(spec: Spec) -> str | None:
    """Return the text of a spec's topic if its code does not hold it; else None."""
    is_own = spec.topic and has_own_words(topic_builder_for(spec), spec.topic)
    return spec.topic.text if spec.topic and is_own else None


def format_for(*requests: MazeSettings, oldest: int = FIRST.number) -> Format:
    """Return the format that was named; else the newest, unless the seed may be an old one.

    Such a seed gets the lowest format that has all that is asked, so it keeps its maze.
    """
    named, seed = requests[0].format, requests[0].seed
    if named:
        candidates = [FORMATS[named]]
    elif not seed or NEWEST.own_seed(seed):
        candidates = [NEWEST]
    else:
        candidates = [each for each in FORMATS.values() if each.number >= oldest]
    for candidate in candidates:
        if not (lacking := [name for each in requests for name in candidate.lacks(each)]):
            return candidate
    raise MazeError(
        lacking[0],
        Phrase("Format {number} does not have this {name}. Leave out one or the other.").given(
            number=candidate.number, name=lacking[0]
        ),
    )


def seed_for(settings: MazeSettings, rules: Format) -> str:
    """Return the seed that was given, tidied, or else a new one."""
    seed = settings.seed or rules.new_seed()
    return rules.own_seed(seed) or seed.strip()


def _numbered(number: int) -> Format:
    return FORMATS[number]


# A format holds functions that cannot be pickled, so it goes to another process as its number.
copyreg.pickle(Format, lambda rules: (_numbered, (rules.number,)))
