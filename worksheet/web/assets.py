"""Thumbnails, the font, the API viewer and the health check."""

from functools import cache
from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, abort, render_template, send_file, send_from_directory

from worksheet.pictures.catalogue import catalogue
from worksheet.pictures.drawings import read_drawing
from worksheet.polygons import rings_of
from worksheet.text.fonts import font_path
from worksheet.web.outgoing import A_DAY, cacheable
from worksheet.writers.svg import path_data

routes = Blueprint("assets", __name__)

THEME_COLOURS = {
    "farm": "#f6c177",
    "wild": "#d9b48f",
    "sea": "#8fd0e8",
    "insects": "#f7d560",
    "dinosaurs": "#a3d48b",
    "transport": "#f59f8b",
    "space": "#bdb2f0",
    "food": "#f7b2c4",
    "seasons": "#b6e0c2",
    "festivals": "#f9a66c",
    "classic": "#d8d2c6",
}


@routes.get("/pictures/<name>.svg")
def thumbnail(name: str) -> Response:
    if name not in catalogue():
        abort(404)
    return cacheable(Response(_thumbnail(name), mimetype="image/svg+xml"))


@cache
def _thumbnail(name: str) -> str:
    picture = catalogue()[name]
    drawing = read_drawing(picture.file, "medium")
    return render_template(
        "thumbnail.svg",
        colour=THEME_COLOURS[picture.theme],
        body=path_data([ring for rings in rings_of(drawing.shape.geoms) for ring in rings]),
        patches=path_data([line for line, filled in drawing.decoration if filled]),
        lines=path_data([line for line, filled in drawing.decoration if not filled]),
    )


@routes.get("/fonts/lexend.ttf")
def font() -> Response:
    return send_file(font_path(0), "font/ttf", download_name="lexend.ttf", max_age=A_DAY)


@routes.get("/api/docs")
def api_viewer() -> str:
    """Our own page, because the package's has an inline script and knows no path prefix."""
    return render_template("api.html")


@routes.get("/api/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):file>")
def api_viewer_file(file: str) -> Response:
    return send_from_directory(Path(flask_swagger_ui.__file__).parent / "dist", file, max_age=A_DAY)


@routes.get("/healthz")
def health() -> dict[str, str]:
    return {"status": "ok"}
