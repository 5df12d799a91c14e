"""What a browser's Accept-Language says about its language and its paper (RFC 9110, 12.5.4)."""

import re

from flask import request

from worksheet.base.i18n import LANGUAGES, language_of

LETTER_REGIONS = set("bz ca cl co cr gt mx ni pa ph pr sv us ve".split())  # noqa: SIM905
"""The regions that use Letter paper, as Unicode's locale data lists them."""
COUNTRY = re.compile(r"[a-z]{2,3}(?:-[a-z]{3,4})*-([a-z]{2})\b")
"""Finds a tag's country, as in zh-hant-us, but not an extension's letters, as in en-u-ca-roc."""


def browser_language() -> str:
    """Return the language of ours that the browser likes best, or English if it takes none."""
    weights = _weights()
    for tag in _acceptable(weights):
        if tag == "*":
            # This stands only for the languages that are not named.
            named = set(map(language_of, _acceptable(weights))) | weights.keys()
            language = next((each for each in LANGUAGES if each not in named), None)
        else:
            language = language_of(tag)
        if language:
            return language
    return "en"


def local_paper() -> str:
    """Return the paper of the first country that is given for the browser's first language.

    Other languages do not count, since many browsers list en-US last wherever they are.
    """
    tags = [tag for tag in _acceptable(_weights()) if tag != "*"]
    for tag in tags:
        if tag.partition("-")[0] == tags[0].partition("-")[0] and (found := COUNTRY.match(tag)):
            return "letter" if found[1] in LETTER_REGIONS else "a4"
    return "a4"


def _weights() -> dict[str, float]:
    weights: dict[str, float] = {}
    for tag, weight in request.accept_languages:
        weights.setdefault(tag.lower().replace("_", "-"), weight)
    return weights


def _acceptable(weights: dict[str, float]) -> list[str]:
    """Return the tags, the best first. A weight of 0 means that one is not acceptable."""
    return sorted(filter(weights.get, weights), key=weights.__getitem__, reverse=True)
