"""The kinds of value that settings take."""

from typing import Annotated, Any, Literal

import regex
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, Strict

from worksheet.base.errors import MazeError
from worksheet.base.i18n import LANGUAGES, Phrase, language_of
from worksheet.engine.text.typed import one_line

_BETWEEN_WORDS = regex.compile(r"[\s_]+")
PLAIN_COMMAS = str.maketrans("，、､،；؛", ",,,,;;")
"""Turns the commas and semicolons of Chinese, Japanese and Arabic keyboards into plain ones."""


class Settings(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True
    )

    def given(self, name: str) -> bool:
        return name in self.model_fields_set

    def at_most_one(self, *names: str) -> str | None:
        """Return which of these alternatives was given, if any. Two are an error."""
        given = list(filter(self.given, names))
        if len(given) > 1:
            raise MazeError(
                given[1],
                Phrase("Give {one} or {other}, but not both.").given(one=given[0], other=given[1]),
            )
        return given[0] if given else None


def listed(text: str) -> list[str]:
    """Return the items of a typed list."""
    return [each for each in regex.split("[,;\n]", text.translate(PLAIN_COMMAS)) if each.strip()]


def _choice(value: Any) -> Any:
    return _BETWEEN_WORDS.sub("-", str(value).strip().lower())


def _number(value: Any) -> Any:
    # JSON's true would otherwise pass for 1.
    return str(value).strip() if isinstance(value, bool | str) else value


def _names(value: Any) -> Any:
    """Return the list that a form or a flag writes with commas."""
    return listed(value) if isinstance(value, str) else value


NAME_LIST = BeforeValidator(_names)
ONE_LINE = BeforeValidator(one_line)
CHOICE = BeforeValidator(_choice)
NUMBER = BeforeValidator(_number)
Switch = Annotated[bool, CHOICE]
File = Annotated[bytes, Strict()]
PictureName = Annotated[str, Field(max_length=40), CHOICE]
Language = Annotated[Literal[LANGUAGES], BeforeValidator(language_of)]  # type: ignore[valid-type]
