"""The booklet's page: choose, see the cover and a spread, download."""

from typing import Any

from flask import Blueprint, Response, make_response, render_template, request

from worksheet.api.booklets import OLDEST_BOOKLET_FORMAT, make_booklet
from worksheet.base.errors import MazeError
from worksheet.base.work import current_work
from worksheet.documents.worksheet import Worksheet
from worksheet.settings.booklet import USUAL_LEVEL, BookletSettings
from worksheet.settings.maze import NOT_FOR_STYLE
from worksheet.settings.parsing import Values, is_blank, parse
from worksheet.web.http.request import only, page_values, site
from worksheet.web.http.response import HOMEWORK_BUTTONS, first_page, send
from worksheet.web.http.statuses import status_of
from worksheet.web.teacher.form_values import messages
from worksheet.web.teacher.giving_way import made_to_fit
from worksheet.web.teacher.seed_format import CHOICES, formats_on_offer, settle_format
from worksheet.web.teacher.shared_form import (
    address_with_ticks,
    arrive,
    chosen_settings,
    drop_last_seed,
    fill_in_seed,
    page_context,
)
from worksheet.web.teacher.url_state import Address, move_to
from worksheet.web.teacher.warned import holds_back

routes = Blueprint("booklet_page", __name__)

FILES = {"download": "pdf"} | HOMEWORK_BUTTONS


@routes.route("/booklet", methods=["GET", "POST"])
def page() -> Response:
    values = page_values()
    action = values.get("action")
    drop_last_seed(values)
    is_in_address = request.method == "GET" and not is_blank(values.get("seed"))
    try:
        if action not in ("check", "resume", *FILES, *CHOICES):
            arrive(values)
            values.setdefault("cover", "true")
            if all(is_blank(values.get(name)) for name in ("level", "age", "topic")):
                values["level"] = USUAL_LEVEL
        settle_format(values, str(action), OLDEST_BOOKLET_FORMAT)
        fill_in_seed(values)
        if action in FILES:
            book = _booklet(values)
            if holds_back(values, book.warnings):
                return make_response(_render(values, _booklet(values, is_preview=True), book))
            return send(book, FILES[action], download=True)
        if not is_in_address and (moved := move_to(_address(values))):
            return moved
        return make_response(_render(values, _booklet(values, is_preview=True)))
    except MazeError as error:
        return make_response(refused(values, error), status_of(error))


def refused(values: Values, error: MazeError) -> str:
    return _render(values, error=error)


def _address(values: Values) -> Address:
    return address_with_ticks("booklet_page.page", values, "cover")


def _booklet(values: dict[str, Any], is_preview: bool = False) -> Worksheet:
    settings, upload = chosen_settings(values)
    # A box that is not ticked sends nothing.
    settings = {"cover": False, "solution": False} | settings | only(values, BookletSettings)
    if "level" in NOT_FOR_STYLE.get(str(settings.get("style")), ()):
        settings.pop("last_level", None)

    def start(asked: Values) -> Worksheet:
        return make_booklet({**asked, "solution": False}, site(), upload, first=2)

    if is_preview:
        return made_to_fit(settings, start)
    # The trial is part of the job, and waits its turn with the rest.
    current_work().take_on(parse(BookletSettings, settings).count)
    return made_to_fit(settings, lambda asked: make_booklet(asked, site(), upload), trial=start)


def _render(
    values: Values,
    start: Worksheet | None = None,
    whole: Worksheet | None = None,
    error: MazeError | None = None,
) -> str:
    """Return the page with a preview of the `start`, and the warnings of the `whole` if made."""
    checked = whole or start
    previews = []
    if start:
        document = start.printout.document
        pages = [page for page in document.pages if page.layers]
        previews = [
            first_page(document._replace(pages=[page]), f"p{n}") for n, page in enumerate(pages)
        ]
    return render_template(
        "booklet.html",
        **page_context(values),
        errors=messages(error),
        warnings=checked.warnings if checked else [],
        previews=previews,
        start=start,
        formats=formats_on_offer(values, OLDEST_BOOKLET_FORMAT),
        address=_address(values),
    )
