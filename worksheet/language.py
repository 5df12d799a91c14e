"""What a sheet says, in the pupil's language. The catalogues are in `locale`."""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import NamedTuple

from worksheet.resources import PACKAGE

LOCALE = PACKAGE / "locale"
LANGUAGES = ("en", *sorted(file.stem for file in LOCALE.glob("*.po")))


class Phrase(NamedTuple):
    """A whole sentence or label in English, to be put into a language once that is known."""

    english: str
    values: tuple[tuple[str, object], ...] = ()

    def given(self, **values: object) -> "Phrase":
        return self._replace(values=(*self.values, *values.items()))

    def said_in(self, language: str) -> str:
        values = {
            name: value.said_in(language) if isinstance(value, Phrase) else value
            for name, value in self.values
        }
        text = _catalogue(language).gettext(self.english)
        return text.format(**values) if values else text


@cache
def _catalogue(language: str) -> NullTranslations:
    """Compiled in memory, so that a translator's one file is all there is."""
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
    """Each with its name as its speakers write it."""
    from babel import Locale

    names = (Locale.parse(each).get_display_name() or each for each in LANGUAGES)
    return [(each, name[0].upper() + name[1:]) for each, name in zip(LANGUAGES, names, strict=True)]
