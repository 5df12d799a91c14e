"""Errors as problem+json, or as the page that was being filled in."""

import traceback
from collections.abc import Sequence
from http import HTTPStatus

from flask import Flask, Response, current_app, g, make_response, render_template, request
from pydantic import BaseModel
from werkzeug.exceptions import HTTPException

from worksheet.base.errors import MazeError, Problem, TooLargeError
from worksheet.base.i18n import Phrase, language_of, said
from worksheet.base.pool import WorkerError
from worksheet.settings.maze import REPRINT_FROM
from worksheet.web.http.request import page_values
from worksheet.web.http.statuses import status_of
from worksheet.web.lab import pages as lab_page
from worksheet.web.pupil import play_page
from worksheet.web.teacher import booklet_page, class_page, reprint_page, sheet_page

RETRY_SECONDS = 60
ADVICE = {
    404: Phrase("There is no such page. Check the address."),
    405: Phrase("This address does not take that method."),
    413: Phrase("That is too large. A file can be 25 MB at most, and text 4 MB."),
    500: Phrase("Something went wrong on our side. Please try again."),
}


class FieldProblem(BaseModel):
    field: str
    message: str


class ProblemDetails(BaseModel):
    """RFC 9457."""

    type: str
    title: str
    status: int
    detail: str
    errors: list[FieldProblem]


def install(app: Flask) -> None:
    app.register_error_handler(MazeError, _refused)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _crashed)
    app.after_request(_say_when_to_retry)


def _say_when_to_retry(response: Response) -> Response:
    if response.status_code == HTTPStatus.SERVICE_UNAVAILABLE:
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _refused(error: MazeError) -> Response:
    status = status_of(error)
    if not _wants_html():
        error.say_in(_api_language())
        return _problem(status, str(error), error.problems)
    if play_page.is_pupils_address():
        return make_response(play_page.no_maze(), status)
    pages = {"sheets.class_set": class_page, "class_page.page": class_page}
    pages |= {"sheets.booklet": booklet_page, "booklet_page.page": booklet_page}
    try:
        values = page_values()
    except (MazeError, HTTPException):
        values = {}
    if request.blueprint == "lab_page":
        page = lab_page.refused(values, error)
    elif request.blueprint == "reprint_page" or any(map(values.get, REPRINT_FROM)):
        page = reprint_page.refused(values | (request.view_args or {}), error)
    else:
        page = pages.get(request.endpoint or "", sheet_page).refused(values, error)
    return make_response(page, status)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return _refused(TooLargeError("body", ADVICE[status]))
    response = _plain(status, ADVICE.get(status, error.description or ""))
    response.headers.update({name: value for name, value in error.get_headers() if name == "Allow"})
    return response


def _crashed(error: Exception) -> Response:
    # An exception's own message may quote a name, so only its kind and place are logged.
    places = "".join(traceback.format_tb(error.__traceback__))
    if isinstance(error, WorkerError):
        places += str(error)
    current_app.logger.error("%s in %s\n%s", type(error).__name__, request.endpoint, places)
    return _plain(500, ADVICE[500])


def _plain(status: int, advice: str) -> Response:
    if not _wants_html():
        return _problem(status, said(advice, _api_language()))
    if play_page.is_pupils_address():
        return make_response(play_page.no_maze(), status)
    return make_response(render_template("problem.html", status=status, advice=advice), status)


def _problem(status: int, detail: str, problems: Sequence[Problem] = ()) -> Response:
    details = ProblemDetails(
        type="about:blank",
        title=HTTPStatus(status).phrase,
        status=status,
        detail=detail,
        errors=[FieldProblem(field=field, message=message) for field, message in problems],
    )
    return Response(details.model_dump_json(), status, mimetype="application/problem+json")


def _wants_html() -> bool:
    if request.path.startswith("/api/"):
        return False
    is_page = (request.blueprint or "").endswith("_page")
    return is_page or "text/html" in request.headers.get("Accept", "")


def _api_language() -> str:
    """A program's Accept-Language is often its server's, so only `lang` counts."""
    return g.get("asked_language") or language_of(request.args.get("lang")) or "en"
