"""Has waitress refuse what is too large in our words, and only once the sender can hear them.

Left alone, it closes the connection during the upload, and a browser shows only that it was reset.
"""

from http import HTTPStatus
from typing import Any

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, MultiSocketServer
from waitress.utilities import Error

from worksheet.web.errors import ADVICE, ProblemDetails
from worksheet.web.http.bodies import LARGEST_DISCARDED
from worksheet.web.http.request import LARGEST_UPLOAD_BODY

REFUSALS = {
    413: ADVICE[413],
    431: "That address or its headers are too long. Send long text in the body of a POST.",
}


def refuse_in_our_words(server: BaseWSGIServer | MultiSocketServer) -> None:
    """Change a server that has not yet begun to run."""
    listeners = (server.map or {}).values() if isinstance(server, MultiSocketServer) else [server]
    for listener in listeners:
        if isinstance(listener, BaseWSGIServer):
            listener.adj.max_request_body_size = LARGEST_DISCARDED
            listener.channel_class = _Channel


class _DiscardingBuffer(OverflowableBuffer):
    """Stores only enough of a body for the application to see that it is too large."""

    def append(self, data: bytes) -> None:
        if self.__len__() <= LARGEST_UPLOAD_BODY:
            super().append(data)


class _Refusal(Error):
    def __init__(self, status: int) -> None:
        self.code, self.reason = status, HTTPStatus(status).phrase

    def to_response(self, ident: str | None = None) -> tuple[str, list[tuple[str, str]], Any]:
        details = ProblemDetails(
            type="about:blank",
            title=self.reason,
            status=self.code,
            detail=REFUSALS[self.code],
            errors=[],
        )
        headers = [("Content-Type", "application/problem+json")]
        return f"{self.code} {self.reason}", headers, details.model_dump_json().encode()


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _DiscardingBuffer(self.adj.inbuf_overflow)

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        if self.error and self.error.code in REFUSALS:
            self.error = _Refusal(self.error.code)
        return consumed


class _Channel(HTTPChannel):
    parser_class = _Parser
