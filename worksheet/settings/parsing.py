"""Turns raw values into settings, or into sentences that say what to change."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

from pydantic import ValidationError

from worksheet.errors import MazeError, Problem, TooLargeError
from worksheet.settings.fields import Settings

S = TypeVar("S", bound=Settings)
T = TypeVar("T", bound=Settings)
Values = Mapping[str, Any]


def parse(model: type[S], values: Values) -> S:
    """Takes the values that belong to this model. A blank value means the default."""
    chosen = {name: values[name] for name in model.model_fields if not is_blank(values.get(name))}
    try:
        return model.model_validate(chosen)
    except ValidationError as invalid:
        errors = invalid.errors()
        fields = dict.fromkeys(str(error["loc"][0]) for error in errors)
        first, *others = (Problem(name, _advice(model, name)) for name in fields)
        kind = (
            TooLargeError if errors[0]["type"] == "too_long" and first[0] == "pupils" else MazeError
        )
        raise kind(*first, *others) from None


def parse_both(first: type[S], second: type[T], values: Values) -> tuple[S, T]:
    """Reports the faults of both at once, so that a form can mark them all."""
    try:
        one = parse(first, values)
    except MazeError as error:
        try:
            parse(second, values)
        except MazeError as more:
            raise MazeError(*error.problems[0], *error.problems[1:], *more.problems) from None
        raise
    return one, parse(second, values)


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def refuse_unknown(values: Values, *models: type[Settings]) -> None:
    refuse_other_than(values, [name for model in models for name in model.model_fields])


def refuse_other_than(values: Values, known: Sequence[str]) -> None:
    for name in values:
        if name not in known:
            shown = quoted(name)
            raise MazeError(
                shown.strip('"'), f"There is no setting {shown}.{did_you_mean(name[:40], known)}"
            )


def did_you_mean(wrong: str, known: Iterable[str]) -> str:
    wrong, known = wrong.lower(), list(known)
    # difflib takes swapped letters hard: it would answer "dgo" with "dragon".
    jumbled = [each for each in known if sorted(each) == sorted(wrong)]
    nearest = get_close_matches(wrong, jumbled or known, n=1, cutoff=0.5)
    return f" Did you mean {nearest[0]}?" if nearest else ""


def quoted(text: str) -> str:
    """Short and printable, whatever was sent."""
    return '"' + "".join(letter if letter.isprintable() else "?" for letter in text[:40]) + '"'


@cache
def schema_of(model: type[Settings]) -> dict[str, Any]:
    """Each field's JSON schema, with "or null" dropped: absent, blank and null all mean default."""
    fields = {}
    for name, schema in model.model_json_schema()["properties"].items():
        kinds = [kind for kind in schema.pop("anyOf", []) if kind != {"type": "null"}]
        if schema.get("default", "") is None:
            del schema["default"]
        fields[name] = schema | (kinds[0] if len(kinds) == 1 else {"anyOf": kinds} if kinds else {})
    return fields


def _advice(model: type[Settings], name: str) -> str:
    schema = schema_of(model)[name]
    title, kind = schema["title"], schema.get("type")
    if "enum" in schema:
        return f"{title} must be one of: {', '.join(map(str, schema['enum']))}."
    if kind == "integer":
        low, high = schema["minimum"], schema["maximum"]
        return f"{title} must be " + (
            f"a whole number from {low} to {high}." if low < high else f"{low}."
        )
    if kind == "boolean":
        return f"{title} must be true or false."
    if schema.get("format") == "binary":
        return f"{title} must be a file, sent as multipart/form-data."
    if kind == "string":
        return f"{title} must be text of at most {schema['maxLength']:,} characters."
    most = f" At most {schema['maxItems']} can be printed at once." if name == "pupils" else ""
    return f"{title} must be {schema['description'][0].lower()}{schema['description'][1:]}{most}"
