"""The language of a page, which need not be that of the sheet on it."""

from typing import Any

from flask import Flask, Response, g, has_request_context, request
from markupsafe import Markup, escape

from worksheet.base.i18n import (
    Phrase,
    counted,
    language_names,
    language_of,
    runs_right_to_left,
    spoken,
)
from worksheet.base.i18n import said as said_in
from worksheet.web.http.accept_language import browser_language


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        _=_translate,
        counted=_translate_counted,
        languages=language_names,
        page_language=page_language,
        runs_right_to_left=runs_right_to_left,
    )
    app.jinja_env.filters["said"] = said
    app.jinja_env.filters["spoken"] = lambda value: spoken(value, page_language())
    app.jinja_env.filters["from_catalogue"] = lambda english: said(Phrase(english))

    @app.url_defaults
    def keep_the_switch(endpoint: str, values: dict[str, Any]) -> None:
        """Add the chosen language to each link to a teacher's page, as there are no cookies."""
        is_page = endpoint.partition(".")[0].endswith("_page") or endpoint == "assets.api_viewer"
        is_teachers = is_page and has_request_context() and request.blueprint != "play_page"
        if is_teachers and page_language() != (values.get("lang") or browser_language()):
            values.setdefault("page_lang", page_language())

    @app.after_request
    def keep_languages_apart(response: Response) -> Response:
        if response.mimetype == "text/html":
            response.vary.add("Accept-Language")
        return response


def page_language() -> str:
    """Return the language of the switch (`page_lang`), else of `lang`, else of the browser."""
    if "page_language" not in g:
        g.page_language = (
            asked_language("page_lang") or asked_language("lang") or browser_language()
        )
    return str(g.page_language)


def said(text: str) -> str:
    return said_in(text, page_language())


def asked_language(name: str) -> str | None:
    return language_of(request.form.get(name) or request.args.get(name))


def _translate(english: str, **values: object) -> Markup:
    return _as_markup(Phrase(english), values)


def _translate_counted(one: str, many: str, **values: object) -> Markup:
    return _as_markup(counted(one, many), values)


def _as_markup(phrase: Phrase, values: dict[str, object]) -> Markup:
    """Return the phrase translated and escaped. Values that are markup, such as links, are kept."""
    lang = page_language()
    pattern = phrase.given(**values).pattern_in(lang)
    return escape(pattern).format(**{name: spoken(each, lang) for name, each in values.items()})
