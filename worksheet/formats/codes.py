"""A spec as a short code to print, and back. Its first character is its format."""

import dataclasses
from dataclasses import replace
from functools import cache

import regex

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.shapes.catalogue import catalogue, revisions
from worksheet.engine.spec import Spec, fingerprint
from worksheet.formats.bits import Fields, pack_bits, unpack_bits
from worksheet.formats.code_layouts import KIND_BITS, UNNAMED_PREFIXES, kind_key
from worksheet.formats.registry import FORMATS, topic_builder_for
from worksheet.formats.topics import code_values, with_topic

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CHECK_PRIME = 1021
SHORTEST_BODY = 10
"""What follows a picture's name is not taken for a code of another format if it is shorter."""
WRONG_LENGTH = Phrase(
    "After {start}, a code has {length} letters and digits. Check it against the foot of the sheet."
)
NEWER_KIND = Phrase("This kind of maze is from a newer Picture Maze. Ask for an upgrade.")
_SPEC_FIELDS = {each.name for each in dataclasses.fields(Spec)}
_SEPARATOR = regex.compile(r"[\s\p{Pd}\p{Cf}_]")
_LOOK_ALIKES = str.maketrans("OIL", "011")


def encode(spec: Spec) -> str:
    prefix, layout = _prefix_of(spec), FORMATS[spec.format].code
    assert layout.held(spec) == spec, "the code would not give this spec back"
    fields = layout.for_spec(spec, prefix)
    values = vars(spec) | {"spare": 0, "kind": kind_key(spec)}
    if spec.picture and prefix in UNNAMED_PREFIXES:
        values["fingerprint"] = fingerprint(spec.picture.encode())
    if spec.topic:
        values |= code_values(topic_builder_for(spec), spec.topic)
    body = _spell(pack_bits(fields, values), _length(fields) - 2)
    body += _check(prefix, body)
    return "-".join([prefix, *(body[at : at + 4] for at in range(0, len(body), 4))])


def decode(code: str) -> Spec:
    prefix, body, fields = _split(code)
    if not _is_typed_rightly(prefix, body):
        raise _mistyped()
    try:
        values = unpack_bits(fields, _number(body[:-2]))
    except IndexError:
        raise _mistyped() from None
    spec = Spec(**{name: value for name, value in values.items() if name in _SPEC_FIELDS})
    if spec.source == "picture":
        name = _concealed_picture(spec) if prefix in UNNAMED_PREFIXES else prefix
        spec = replace(spec, picture=name, fingerprint=0)
        if (name, spec.revision) not in revisions():
            raise MazeError(
                "code", Phrase("This code is for a drawing that this service does not have.")
            )
    if _prefix_of(spec) != prefix or kind_key(spec) not in FORMATS[spec.format].builders:
        raise _mistyped()
    try:
        return with_topic(topic_builder_for(spec), spec, values) if "topic_name" in values else spec
    except ValueError:
        raise _mistyped() from None


def looks_like_code(text: str) -> bool:
    """Return whether the text is a known prefix and about a code's length, or has four groups."""
    if not _fold(text).isascii() or len(regex.findall(r"\d", text)) < 3:
        return False
    return bool(regex.fullmatch(r"\s*[\w-]+([- ]\w{4}){4,5}\s*", text)) or any(
        abs(len(body) - _length(fields)) <= 2
        for prefix, body in _readings(text)
        for each in FORMATS.values()
        if (fields := each.code.for_code(prefix, _kind_number(body)))
    )


def _prefix_of(spec: Spec) -> str:
    return "hidden" if spec.style == "hidden" else spec.picture or spec.source


def _number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number << 5 | max(0, ALPHABET.find(letter))
    return number


def _kind_number(body: str) -> int:
    """Return the bits after the format, which name the kind from format 3 on."""
    return _number(body[1:3]) >> 10 - KIND_BITS


def _is_typed_rightly(prefix: str, body: str) -> bool:
    return set(body) <= set(ALPHABET) and _check(prefix, body[:-2]) == body[-2:]


def _length(fields: Fields) -> int:
    """Return the number of characters that these fields take, with the two of the check."""
    return sum(field.bits for field in fields) // 5 + 2


def _fold(text: str) -> str:
    return _SEPARATOR.sub("", text).upper().translate(_LOOK_ALIKES)


def _readings(code: str) -> list[tuple[str, str]]:
    """Return each prefix that the code starts with, the longest first, and what follows it."""
    folded = _fold(code)
    return [(each, folded[len(start) :]) for each, start in _prefixes() if folded.startswith(start)]


@cache
def _prefixes() -> list[tuple[str, str]]:
    """Return each prefix with its folded form, the longest first."""
    prefixes = sorted((*catalogue(), *UNNAMED_PREFIXES), key=len, reverse=True)
    return [(prefix, _fold(prefix)) for prefix in prefixes]


def _split(code: str) -> tuple[str, str, Fields]:
    """Return a code's prefix, body and fields.

    The format is read first, since it gives the length.
    """
    readings = [(prefix, body) for prefix, body in _readings(code) if body]
    known = [
        (prefix, body, rules.code.for_code(prefix, _kind_number(body)))
        for prefix, body in readings
        if (rules := FORMATS.get(ALPHABET.find(body[0])))
    ]
    for prefix, body, fields in known:
        if fields and len(body) == _length(fields):
            return prefix, body, fields
    if known:
        prefix, body, fields = known[0]
        if not fields:
            raise MazeError("code", NEWER_KIND) if _is_typed_rightly(prefix, body) else _mistyped()
        raise MazeError("code", WRONG_LENGTH.given(start=prefix, length=_length(fields)))
    if readings and len(readings[0][1]) >= SHORTEST_BODY:
        raise MazeError(
            "code",
            Phrase(
                "This code is of a format that this service does not know. Check the first "
                "character after {start}. If it is right, the code is from a newer Picture Maze: "
                "ask for an upgrade."
            ).given(start=readings[0][0]),
        )
    raise MazeError(
        "code",
        Phrase(
            "A code starts with the picture's name, such as fish. Type all of it, "
            "as it stands at the foot of the sheet."
        ),
    )


def _check(prefix: str, body: str) -> str:
    """Return the code's two check characters.

    They are a polynomial modulo a prime, so one wrong letter, or two swapped, always changes them.
    """
    total = 0
    for letter in _fold(prefix) + body:
        total = (total + ord(letter)) * 37 % CHECK_PRIME
    return _spell(total, 2)


def _spell(number: int, letters: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(letters)))


def _concealed_picture(spec: Spec) -> str:
    for name in catalogue():
        if fingerprint(name.encode()) == spec.fingerprint:
            return name
    raise MazeError("code", Phrase("This code is for a picture that this service does not have."))


def _mistyped() -> MazeError:
    return MazeError(
        "code",
        Phrase("A letter or digit of this code is wrong. Check it against the foot of the sheet."),
    )
