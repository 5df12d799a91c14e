"""What the product says, in any of its languages. The catalogues are in `locale`."""

import io
from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import Any, TypeVar, cast

from worksheet.base.resources import PACKAGE

LOCALE = PACKAGE / "base" / "locale"
LANGUAGES = ("en", *sorted(file.stem for file in LOCALE.glob("*.po")))
Text = TypeVar("Text", bound=str)


class Phrase(str):
    """A whole sentence or label. It reads as English until `said_in` gives it a language.

    Its `values` fill its {placeholders}: text, numbers, other phrases, or lists of these. Where
    it has a `plural`, the value named `count` chooses the form.
    """

    english: str
    plural: str
    values: Mapping[str, object]

    def __new__(cls, english: str) -> "Phrase":
        return _phrase(english, english, "", {})

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (type(self), str(self)), vars(self)

    def given(self, **values: object) -> "Phrase":
        return _phrase("", self.english, self.plural, {**self.values, **values}).said_in("en")

    def said_in(self, language: str) -> "Phrase":
        """Return the phrase in this language. The result can be translated again."""
        text = self.pattern_in(language)
        if self.values:
            text = text.format_map({n: spoken(v, language) for n, v in self.values.items()})
        return _phrase(text, self.english, self.plural, self.values)

    def pattern_in(self, language: str) -> str:
        """Return the translation with its placeholders not yet filled."""
        count = self.values.get("count")
        if self.plural and isinstance(count, int):
            return _catalogue(language).ngettext(self.english, self.plural, count)
        # To gettext, the empty text means the catalogue's header.
        return self.english and _catalogue(language).gettext(self.english)


def counted(one: str, many: str) -> Phrase:
    """Return a phrase that is singular or plural according to its {count}."""
    return _phrase(many, one, many, {})


def sentences(*phrases: Phrase | None) -> Phrase:
    """Return the phrases joined into one, each translated whole. Any that is None is left out."""
    said = {f"_{place}": each for place, each in enumerate(filter(None, phrases))}
    return _phrase("", " ".join(f"{{{name}}}" for name in said), "", {}).given(**said)


def as_data(value: object) -> object:
    """Return the value as JSON data, so that a phrase can leave a child process untranslated."""
    if isinstance(value, Phrase):
        values = {name: as_data(each) for name, each in value.values.items()}
        return {"english": value.english, "plural": value.plural, "values": values}
    return list(map(as_data, value)) if isinstance(value, list | tuple) else value


def from_data(data: dict[str, Any]) -> Phrase:
    values = {name: _unpacked(each) for name, each in data["values"].items()}
    return _phrase("", data["english"], data["plural"], {}).given(**values)


def _unpacked(value: Any) -> object:
    if isinstance(value, dict):
        return from_data(value)
    return list(map(_unpacked, value)) if isinstance(value, list) else value


def _phrase(text: str, english: str, plural: str, values: Mapping[str, object]) -> Phrase:
    phrase = str.__new__(Phrase, text)
    phrase.english, phrase.plural, phrase.values = english, plural, values
    return phrase


# Translators: what stands between the items of a list.
_COMMA = Phrase(", ")


def spoken(value: object, language: str) -> str:
    """Return a placeholder's value, as the language writes it."""
    if isinstance(value, Phrase):
        return value.said_in(language)
    if isinstance(value, list | tuple):
        return _COMMA.said_in(language).join(spoken(each, language) for each in value)
    if isinstance(value, float) or (isinstance(value, int) and value >= 10_000):
        return _number(value, language)
    return value if isinstance(value, str) else str(value)


def _number(value: float, language: str) -> str:
    if language == "en":
        return f"{value:,.10g}"
    from babel.numbers import format_decimal

    return format_decimal(value, locale=language)


@cache
def runs_right_to_left(language: str) -> bool:
    if language == "en":
        return False
    from babel import Locale

    return Locale.parse(language).text_direction == "rtl"


@cache
def _catalogue(language: str) -> NullTranslations:
    """Return the language's translations.

    They are compiled in memory, so only a .po file is kept.
    """
    if language == "en":
        return NullTranslations()
    # Imported here so that an English sheet does not wait for it.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (LOCALE / f"{language}.po").open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


@cache
def language_names() -> list[tuple[str, str]]:
    """Return each language's tag, with its name as its speakers write it."""
    from babel import Locale

    names = (Locale.parse(each).get_display_name() or each for each in LANGUAGES)
    return [(each, name[0].upper() + name[1:]) for each, name in zip(LANGUAGES, names, strict=True)]


def said(text: Text, language: str) -> Text:
    """Return a phrase translated. Any other text is the user's own, and is returned as it is."""
    return cast(Text, text.said_in(language)) if isinstance(text, Phrase) else text


def language_of(tag: object) -> str | None:
    """Return our language for a tag such as pt-BR, or None if we do not have it."""
    language = str(tag).strip().lower().replace("_", "-").partition("-")[0]
    return language if language in LANGUAGES else None
