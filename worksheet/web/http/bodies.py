"""Reads each request's whole body before any view runs, or refuses it.

A view then never sees part of a form. And no answer leaves a body unread, for gunicorn would
reset the connection, and nginx would take that for a dead server.
"""

from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Flask, request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from worksheet.base.errors import UnreadableError
from worksheet.base.i18n import Phrase
from worksheet.web.http.request import LARGEST_TEXT_BODY, LARGEST_UPLOAD_BODY

LARGEST_DISCARDED = 1024**3
"""A refused body is read and thrown away up to this size, so that its sender hears why."""
DROPPED_BY_PROXY = "X-Body-Too-Large"
"""docs/nginx.conf sends this header in place of a body that is past nginx's own limit."""
PART = 256 * 1024
CUT_SHORT = Phrase("Only part of the request arrived. Please send it again.")
NEEDS_LENGTH = Phrase("This server cannot read a body in chunks. Send it with a Content-Length.")


def install(app: Flask) -> None:
    app.before_request(_receive)


def _receive() -> None:
    if not (request.content_length or _is_chunked() or DROPPED_BY_PROXY in request.headers):
        return
    try:
        with SpooledTemporaryFile(PART) as body:
            request.content_length = _copy_to(body)
            body.seek(0)
            request.stream = body
            request.get_data(parse_form_data=True)
    except Exception:
        # The page that refuses the body must not parse what is left of it.
        request.form, request.files = ImmutableMultiDict(), ImmutableMultiDict()
        raise


def _is_chunked() -> bool:
    return request.content_length is None and "Transfer-Encoding" in request.headers


def _copy_to(copy: IO[bytes]) -> int:
    """Return the body's length, once all of it is in the copy."""
    stated = request.content_length or 0
    if stated > LARGEST_DISCARDED or DROPPED_BY_PROXY in request.headers:
        raise RequestEntityTooLarge
    if _is_chunked() and not request.environ.get("wsgi.input_terminated"):
        raise UnreadableError("body", NEEDS_LENGTH)
    has_file = request.mimetype == "multipart/form-data"
    largest = LARGEST_UPLOAD_BODY if has_file else LARGEST_TEXT_BODY
    most, received = stated or LARGEST_DISCARDED, 0
    while received < most and (part := _read(min(PART, most - received))):
        received += len(part)
        if max(stated, received) <= largest:
            copy.write(part)
    if max(stated, received) > largest:
        raise RequestEntityTooLarge
    if received < stated:
        raise UnreadableError("body", CUT_SHORT)
    return received


def _read(size: int) -> bytes:
    with suppress(OSError):
        return request.input_stream.read(size)
    raise UnreadableError("body", CUT_SHORT)
