"""A spec as a short code to print, and back. docs/architecture.md gives the layout."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

import regex

from worksheet.dice import digest
from worksheet.errors import MazeError
from worksheet.pictures.catalogue import catalogue
from worksheet.puzzles.spec import CARVE_BITS, FINGERPRINT_BITS, Source, Spec
from worksheet.settings import maze as choices

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONG_PREFIXES = ("word", "image", "hidden")
CHECK_PRIME = 1021
_LOOK_ALIKES = str.maketrans("OIL", "011")

Layout = Sequence[tuple[str, int, Sequence[Any]]]
"""Each field's name, its bits, and the values that it counts through."""

_COMMON: Layout = (
    ("format", 5, range(32)),
    ("grid", 7, range(128)),
    ("detail", 2, get_args(choices.Detail)),
    ("outline", 1, get_args(choices.Outline)),
    ("lattice", 2, get_args(choices.Lattice)),
    ("algorithm", 4, get_args(choices.Algorithm)),
    ("variation", 2, range(4)),
    ("loops", 7, range(128)),
    ("carve", CARVE_BITS, range(1 << CARVE_BITS)),
)
_SHORT: Layout = (*_COMMON, ("rows", 8, range(128)), ("ends", 2, get_args(choices.Ends)))
_LONG: Layout = (
    *_COMMON,
    ("source", 3, get_args(Source)),
    ("style", 3, get_args(choices.Style)),
    ("fingerprint", FINGERPRINT_BITS, range(1 << FINGERPRINT_BITS)),
)


def fingerprint(data: bytes) -> int:
    return digest(data, FINGERPRINT_BITS)


def encode(spec: Spec) -> str:
    number = 0
    for name, bits, values in _layout(spec.prefix):
        number = number << bits | values.index(getattr(spec, name))
    body = _spell(number, _body_length(spec.prefix) - 2)
    body += _check(spec.prefix, body)
    return "-".join([spec.prefix, *(body[at : at + 4] for at in range(0, len(body), 4))])


def decode(code: str) -> Spec:
    prefix, body = _split(code)
    if any(letter not in ALPHABET for letter in body) or _check(prefix, body[:-2]) != body[-2:]:
        raise _mistyped()
    if ALPHABET.index(body[0]) > choices.NEWEST_FORMAT:
        raise MazeError("code", "This code is from a newer Picture Maze. Ask for an upgrade.")
    number = 0
    for letter in body[:-2]:
        number = number << 5 | ALPHABET.index(letter)
    fields = {}
    for name, bits, values in reversed(_layout(prefix)):
        number, index = divmod(number, 1 << bits)
        if index >= len(values):
            raise _mistyped()
        fields[name] = values[index]
    spec = Spec(**fields)
    if spec.source == "picture":
        spec = replace(spec, picture=_hidden_picture(spec) if prefix in LONG_PREFIXES else prefix)
    if spec.prefix != prefix:
        raise _mistyped()
    return spec


def looks_like_code(text: str) -> bool:
    """A known prefix and then about a code's worth of letters and digits, or four groups."""
    folded = _fold(text)
    if not folded.isascii() or len(regex.findall(r"\d", text)) < 3:
        return False
    return bool(regex.fullmatch(r"\s*[\w-]+([- ]\w{4}){4,5}\s*", text)) or any(
        folded.startswith(_fold(prefix))
        and abs(len(folded) - len(_fold(prefix)) - _body_length(prefix)) <= 2
        for prefix in _prefixes()
    )


def _prefixes() -> list[str]:
    return [*catalogue(), *LONG_PREFIXES]


def _layout(prefix: str) -> Layout:
    return _LONG if prefix in LONG_PREFIXES else _SHORT


def _body_length(prefix: str) -> int:
    return 20 if prefix in LONG_PREFIXES else 16


def _fold(text: str) -> str:
    return regex.sub(r"[\s\p{Pd}\p{Cf}_]", "", text).upper().translate(_LOOK_ALIKES)


def _split(code: str) -> tuple[str, str]:
    folded = _fold(code)
    starts = [prefix for prefix in _prefixes() if folded.startswith(_fold(prefix))]
    for prefix in starts:
        if len(body := folded[len(_fold(prefix)) :]) == _body_length(prefix):
            return prefix, body
    if starts:
        prefix = max(starts, key=len)
        raise MazeError(
            "code",
            f"After {prefix}, a code has {_body_length(prefix)} letters and digits. "
            "Check it against the foot of the sheet.",
        )
    raise MazeError(
        "code",
        "A code starts with the picture's name, such as fish. Type all of it, "
        "as it stands at the foot of the sheet.",
    )


def _check(prefix: str, body: str) -> str:
    """A polynomial modulo a prime: any one wrong letter, or two swapped, always changes it."""
    total = 0
    for letter in _fold(prefix) + body:
        total = (total + ord(letter)) * 37 % CHECK_PRIME
    return _spell(total, 2)


def _spell(number: int, letters: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(letters)))


def _hidden_picture(spec: Spec) -> str:
    for name in catalogue():
        if fingerprint(name.encode()) == spec.fingerprint:
            return name
    raise MazeError("code", "This code is for a picture that this service does not have.")


def _mistyped() -> MazeError:
    return MazeError(
        "code", "A letter or digit of this code is wrong. Check it against the foot of the sheet."
    )
