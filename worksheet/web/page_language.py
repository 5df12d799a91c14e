"""The language of a page, which need not be that of the sheet on it."""

from contextlib import suppress

from flask import Flask, request
from markupsafe import Markup, escape
from werkzeug.exceptions import HTTPException

from worksheet.language import (
    LANGUAGES,
    Phrase,
    counted,
    language_names,
    runs_right_to_left,
    spoken,
)


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        _=_translate,
        counted=_translate_counted,
        languages=language_names,
        page_language=page_language,
        runs_right_to_left=runs_right_to_left,
    )
    app.jinja_env.filters["said"] = said


def page_language() -> str:
    """`page_lang` is the switch. A link with `lang` alone puts everything into that language."""
    return asked_language("page_lang") or asked_language("lang") or browser_language()


def asked_language(name: str) -> str | None:
    asked = request.args.get(name)
    # A body that is too large is refused elsewhere, and that refusal needs a language too.
    with suppress(HTTPException):
        asked = request.form.get(name) or asked
    return _ours(asked or "")


def browser_language() -> str:
    return next(filter(None, map(_ours, request.accept_languages.values())), "en")


def said(text: str) -> str:
    """A phrase in the page's language. Other text is the user's own."""
    return text.said_in(page_language()) if isinstance(text, Phrase) else text


def _ours(tag: str) -> str | None:
    language = tag.strip().lower().replace("_", "-").partition("-")[0]
    return language if language in LANGUAGES else None


def _translate(english: str, **values: object) -> Markup:
    return _as_markup(Phrase(english), values)


def _translate_counted(one: str, many: str, **values: object) -> Markup:
    return _as_markup(counted(one, many), values)


def _as_markup(phrase: Phrase, values: dict[str, object]) -> Markup:
    """All is escaped, but for values that are markup already, such as a link."""
    language = page_language()
    pattern = phrase.given(**values).pattern_in(language)
    return escape(pattern).format(**{name: spoken(each, language) for name, each in values.items()})
