"""A recipe is a code together with its word or traced image: `code~payload`.

A topic's own words are a payload too, and stones in an image may have both: `code~image~words`.
Several are separated by spaces, and one without a payload shares the one before it.
"""

import base64
import zlib
from collections.abc import Iterable
from typing import TypeVar

from worksheet.base.errors import MazeError, TooLargeError
from worksheet.base.i18n import Phrase, counted
from worksheet.engine.spec import Spec
from worksheet.engine.subjects.builtin_picture import Drawn
from worksheet.engine.subjects.subject import Subject, UserSubject
from worksheet.engine.subjects.word import Word
from worksheet.formats.codes import decode, encode
from worksheet.formats.registry import builder_for, own_words, topic_builder_for
from worksheet.formats.topics import with_own_words
from worksheet.settings.maze import MOST_SHEETS

LARGEST_PAYLOAD = 60_000
TOO_MANY = counted(
    "A recipe can hold {count} maze at most.", "A recipe can hold {count} mazes at most."
)
S = TypeVar("S", bound=UserSubject)


def write_recipe(mazes: Iterable[tuple[Spec, Subject]]) -> str:
    parts, previous, previous_text = [], None, ""
    for spec, subject in mazes:
        payloads = []
        if isinstance(subject, UserSubject):
            payloads.append(pack(subject) if subject != previous else "")
        if (text := own_words(spec) or "") and text != previous_text:
            payloads.append(deflated(text.encode()))
        parts.append("~".join([encode(spec), *payloads]).rstrip("~"))
        previous, previous_text = subject, text
    return " ".join(parts)


def read_recipe(recipe: str) -> list[tuple[Spec, Subject]]:
    parts = recipe.split()
    if len(parts) > MOST_SHEETS:
        raise TooLargeError("recipe", TOO_MANY.given(count=MOST_SHEETS))
    mazes: list[tuple[Spec, Subject]] = []
    for code, _, packed in (part.partition("~") for part in parts):
        try:
            spec = decode(code)
        except MazeError as error:
            raise MazeError("recipe", error.message) from None
        if own_words(spec) is not None:
            packed, _, words = (packed if spec.source == "image" else f"~{packed}").partition("~")
            spec = _with_text(spec, words, own_words(mazes[-1][0]) or "" if mazes else "")
        if spec.source == "picture":
            mazes.append((spec, Drawn.named(spec.picture, spec.revision)))
            continue
        expected = Word if spec.source == "word" else builder_for(spec).uploaded
        subject = unpack(expected, packed) if packed or not mazes else mazes[-1][1]
        if not isinstance(subject, expected) or not may_be_of(spec, subject):
            raise damaged()
        mazes.append((spec, subject))
    if not mazes:
        raise damaged()
    return mazes


def may_be_of(spec: Spec, subject: UserSubject) -> bool:
    """Return whether the fingerprints agree. Stones have none, and rely on their maze check."""
    return bool(spec.topic) or subject.fingerprint == spec.fingerprint


def _with_text(spec: Spec, packed: str, previous: str) -> Spec:
    assert spec.topic
    try:
        topic = spec.topic._replace(text=inflated(packed).decode() if packed else previous)
        # A stranger may have written it, so it is checked as a teacher's text is.
        return with_own_words(spec, topic_builder_for(spec).tidy(topic))
    except ValueError:
        raise damaged() from None


def pack(subject: UserSubject) -> str:
    return deflated(subject.payload)


def unpack(subject_type: type[S], packed: str, warnings: tuple[Phrase, ...] = ()) -> S:
    try:
        subject = subject_type(inflated(packed), warnings)
        subject.validate()
    except ValueError:
        raise damaged() from None
    return subject


def deflated(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def inflated(packed: str) -> bytes:
    """Return the payload unpacked, but no more bytes than a payload may hold."""
    try:
        compressed = base64.urlsafe_b64decode(packed + "==")
        return zlib.decompressobj().decompress(compressed, LARGEST_PAYLOAD)
    except (ValueError, zlib.error):
        raise damaged() from None


def damaged() -> MazeError:
    return MazeError(
        "recipe", Phrase("This recipe is damaged or cut short. Use the PDF, or the code.")
    )
