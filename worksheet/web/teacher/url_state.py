"""What makes reload and Back work: settings go in the address, and what is private never does."""

from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import quote

from flask import Flask, Response, make_response, redirect, request, url_for

from worksheet.base.errors import MazeError
from worksheet.settings.booklet import BookletSettings
from worksheet.settings.class_set import PageSharing
from worksheet.settings.look import TYPED_AGAIN, Look
from worksheet.settings.maze import REPRINT_FROM, MazeSettings
from worksheet.settings.parsing import Values, is_blank
from worksheet.web.http.accept_language import local_paper
from worksheet.web.http.request import only
from worksheet.web.teacher.form_values import source_of
from worksheet.web.teacher.topic_form import has_own_words, public_topic
from worksheet.web.teacher.trail_form import trail_text_from

PRIVATE = ("name", "word", "image", "traced", "tones", *REPRINT_FROM)
OF_THE_PAGES = ("last_seed", "view", "same_maze")
USUAL = {
    "picture": "random",
    "style": "silhouette",
    "outline": "smooth",
    "algorithm": "backtracker",
    "ends": "farthest",
    "orientation": "auto",
    "per_page": "1",
    "view": "puzzle",
}
"""Left out to keep an address short. Each means the same whether it is given or not."""
LONGEST_ADDRESS = 3000
"""Proxies allow 4 kB for all the headers of a redirect, and gunicorn as much for a request line."""


class Address(NamedTuple):
    url: str
    is_whole: bool
    """Whether it alone brings the page back."""


def address_of(endpoint: str, values: Values) -> Address:
    public = only(values, MazeSettings, Look, PageSharing, BookletSettings)
    public |= {name: values[name] for name in OF_THE_PAGES if values.get(name)}
    public |= public_topic(values)
    if "seed" in public:
        public.pop("last_seed", None)
    # The browser may remember another paper than its locale's, unless the maze depends on it.
    usual = USUAL | ({} if "path_mm" in public else {"paper": local_paper()})
    trail_text = _public_trail_text(values)
    query: dict[str, Any] = {
        name: value
        for name, value in (public | {"trail_text": trail_text}).items()
        if not is_blank(value) and name not in PRIVATE and value != usual.get(name)
    }
    is_whole = (
        trail_text is not None
        and not has_own_words(values)
        and all(is_blank(values.get(name)) for name in PRIVATE)
    )
    return _address_that_fits(endpoint, {"source": source_of(values)} | query, is_whole)


def _address_that_fits(endpoint: str, query: dict[str, Any], is_whole: bool) -> Address:
    """Return the address, without its longest values if a proxy could refuse it with them."""
    url = url_for(endpoint, **query)
    if len(url) <= LONGEST_ADDRESS or not query:
        return Address(url, is_whole)
    longest = max(query, key=lambda name: len(quote(str(query[name]))))
    shorter = {name: value for name, value in query.items() if name != longest}
    return _address_that_fits(endpoint, shorter, is_whole=False)


def _public_trail_text(values: Values) -> str | None:
    """None where she typed something that the address cannot carry."""
    is_private = values.get("trail") in TYPED_AGAIN
    with suppress(MazeError):
        # Words stay in their boxes while she tries another kind of trail.
        if not any(trail_text_from({**values, "trail": each}) for each in _kinds_typed(values)):
            return "" if is_private else trail_text_from(values)
    return None


def _kinds_typed(values: Values) -> tuple[str, ...]:
    """A link has no boxes, and its text is of the one kind that it names."""
    has_boxes = "practise_word" in values
    return TYPED_AGAIN if has_boxes or values.get("trail") in TYPED_AGAIN else ()


def move_to(address: Address, says_changed: bool = False) -> Response | None:
    """Sends a browser on to the page's own address, where no script will put it there."""
    if not (address.is_whole and _is_without_script()):
        return None
    return make_response(redirect(f"{address.url}&changed=1" if says_changed else address.url, 303))


def install(app: Flask) -> None:
    @app.after_request
    def let_back_work(response: Response) -> Response:
        # Without a script, only the browser's own copy can bring back a page that holds names.
        if response.mimetype == "text/html" and _is_without_script():
            response.headers["Cache-Control"] = "private, no-cache"
        return response


def _is_without_script() -> bool:
    """Whether a browser is opening this as a page, and has not said that our script runs."""
    headers = request.headers
    if headers.get("Sec-Fetch-Mode") != "navigate" and "Upgrade-Insecure-Requests" not in headers:
        return False
    return "scripted" not in request.form
