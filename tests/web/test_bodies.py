"""A body is read whole or refused, whatever the server does with it."""

from io import BytesIO

import pytest

from worksheet.web.http.request import LARGEST_TEXT_BODY

FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data; boundary=x"
IN_CHUNKS = {"HTTP_TRANSFER_ENCODING": "chunked", "CONTENT_LENGTH": ""}
AS_GUNICORN = {"wsgi.input_terminated": True}


def part(name, text):
    return f'--x\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n{text}\r\n'.encode()


def post(client, data, kind, environ, path="/api/v1/maze"):
    """Return the answer, and how much of the body was left unread."""
    stream = BytesIO(data)
    answer = client.post(path, input_stream=stream, content_type=kind, environ_overrides=environ)
    return answer, len(data) - stream.tell()


@pytest.mark.parametrize("framing", [{}, IN_CHUNKS], ids=["with a length", "in chunks"])
@pytest.mark.parametrize(("over", "status"), [(0, 200), (1, 413), (900_000, 413)])
@pytest.mark.parametrize(
    ("kind", "start", "filling"),
    [(FORM, b"grid=10&picture=fish&title=", b"+"), ("application/json", b'{"grid": 10}', b" ")],
    ids=["form", "json"],
)
def test_text_is_taken_up_to_the_limit(client, framing, over, status, kind, start, filling):
    data = start.ljust(LARGEST_TEXT_BODY + over, filling)
    answer, unread = post(client, data, kind, AS_GUNICORN | framing)
    assert (answer.status_code, unread) == (status, 0)


@pytest.mark.parametrize(
    ("data", "kind", "environ", "advice"),
    [
        (b"picture=cat", FORM, AS_GUNICORN | {"CONTENT_LENGTH": "30"}, "Only part"),
        (b"picture=cat", FORM, {"CONTENT_LENGTH": "30"}, "Only part"),
        (b"picture=cat", FORM, IN_CHUNKS, "Content-Length"),
        (b"picture=cat", "text/plain", AS_GUNICORN | IN_CHUNKS, "Content-Type"),
        (part("picture", "cat") + part("level", 2), MULTIPART, {}, "as a form"),
    ],
)
def test_what_cannot_be_read_whole_is_refused(client, data, kind, environ, advice):
    answer, _ = post(client, data, kind, environ)
    assert (answer.status_code, advice in answer.json["detail"]) == (400, True)


def test_chunks_that_break_off_are_refused(client):
    class BreakingOff(BytesIO):
        def read(self, size):
            if self.tell():
                raise ConnectionResetError
            return super().read(size)

    environ = AS_GUNICORN | IN_CHUNKS | {"wsgi.input": BreakingOff(b"picture=cat")}
    answer, _ = post(client, b"", FORM, environ)
    assert (answer.status_code, "Only part" in answer.json["detail"]) == (400, True)


def test_a_page_never_shows_the_end_of_a_refused_form_as_the_whole(client):
    data = part("names", "x" * 5_000_000) + part("title", "Quixolotl") + b"--x--\r\n"
    answer, unread = post(client, data, MULTIPART, AS_GUNICORN, "/class")
    assert (answer.status_code, unread) == (413, 0)
    assert "data-unread" in answer.text
    assert "Quixolotl" not in answer.text


@pytest.mark.parametrize(("path", "status"), [("/nothing", 404), ("/healthz", 405)])
def test_a_body_that_no_view_wants_is_still_read(client, path, status):
    answer, unread = post(client, bytes(200_000), FORM, AS_GUNICORN, path)
    assert (answer.status_code, unread) == (status, 0)


@pytest.mark.parametrize(("content", "status"), [("", 200), ("not a picture", 400)])
def test_a_file_with_an_empty_name_counts_unless_it_is_empty_too(client, content, status):
    data = part("level", 1) + part('image"; filename="', content) + b"--x--\r\n"
    assert post(client, data, MULTIPART, {})[0].status_code == status
