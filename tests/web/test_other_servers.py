"""What differs from one school's server to the next."""

import mimetypes

import pytest
from click.testing import CliRunner

from worksheet.cli import main
from worksheet.config import Config
from worksheet.web import create_app


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/static/lab/race.js", "text/javascript"),
        ("/static/base.css", "text/css"),
        ("/api/docs/swagger-ui-bundle.js", "text/javascript"),
        ("/api/docs/swagger-ui.css", "text/css"),
        ("/static/missing.js", "application/problem+json"),
    ],
)
def test_scripts_and_styles_keep_their_type_whatever_windows_says(
    client, monkeypatch, path, media_type
):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    assert client.get(path).mimetype == media_type


@pytest.mark.parametrize(
    ("entry", "allowed", "refused"),
    [
        (
            "https://portal.school.example",
            "https://portal.school.example",
            "https://portal-school.example http://portal.school.example "
            "https://portal.school.example:8443 https://portal.school.example.other.example",
        ),
        (
            "https://*.school.example",
            "https://portal.school.example https://a.b.school.example",
            "https://school.example https://myschool.example https://.school.example "
            "https://a.school.example.other.example https://a.school.example:8443",
        ),
        ("https://Portal.example:443/", "https://portal.example", "https://portal.example:4430"),
        ("http://[0::1]:8080", "http://[::1]:8080", "http://1:8080 http://[::1]:80801"),
        ("null, app://localhost", "null app://localhost", "https://null.example"),
        ("*", "https://any.example http://[::1]", ""),
    ],
)
def test_an_origin_means_what_it_says(entry, allowed, refused):
    client = create_app(Config(cors_origins=entry)).test_client()
    for origin in f"{allowed} {refused}".split():
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        for answer in (
            client.get("/healthz", headers=headers),
            client.options("/api/v1/maze", headers=headers),
        ):
            expected = origin if origin in allowed.split() else None
            assert answer.headers.get("Access-Control-Allow-Origin") == expected


@pytest.mark.parametrize(
    "entry",
    [
        "portal.example",
        "*.school.example",
        "https://portal.example/mazes",
        "https://.*.school.example",
        "https://portal*.example",
        "https://a.*.example",
        "https://*",
        "http://localhost:*",
        "http://[1:2]",
    ],
)
def test_any_other_entry_stops_the_server_from_starting(entry, monkeypatch):
    monkeypatch.setattr("waitress.server.create_server", None)
    result = CliRunner(env={"PICTURE_MAZE_CORS_ORIGINS": entry}).invoke(main, "serve")
    assert result.exit_code == 1
    assert "cors_origins" in result.stderr
