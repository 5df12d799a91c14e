"""What holds for every request: size limits, proxies, CORS and security headers."""

from flask import Flask, Response, request
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from worksheet.base.origins import pattern_for
from worksheet.config import Config
from worksheet.web.http import bodies
from worksheet.web.http.request import LARGEST_TEXT_BODY
from worksheet.web.teacher.quiz_table import MOST_FIELDS as QUIZ_FIELDS

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
)
VIEWER_POLICY = POLICY.replace("data:;", "data: blob:;") + "frame-src blob:; object-src blob:; "
"""The API viewer shows the files that it has fetched."""
EXPOSED = ["X-Maze-Code", "X-Maze-Warnings", "Content-Disposition", "ETag", "Retry-After"]


def install(app: Flask) -> None:
    config: Config = app.config["PICTURE_MAZE"]
    app.config.update(
        MAX_FORM_MEMORY_SIZE=LARGEST_TEXT_BODY,
        # The class table has up to twelve fields a pupil, and shares its form with a quiz.
        MAX_FORM_PARTS=3900 + QUIZ_FIELDS,
    )
    bodies.install(app)
    if hops := config.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, 0, x_proto=hops, x_host=hops, x_prefix=hops)  # type: ignore[method-assign]
    if config.cors_origins:
        # Given text, flask-cors would guess which entries are regular expressions.
        origins = list(map(pattern_for, config.cors_origins))
        CORS(app, origins=origins, expose_headers=EXPOSED, always_send=False)

    @app.after_request
    def add_headers(response: Response) -> Response:
        policy = VIEWER_POLICY if request.endpoint == "assets.api_viewer" else POLICY
        if response.mimetype == "application/pdf":
            # Browsers show a PDF through a page of their own, which the full policy can block.
            policy = ""
        elif response.mimetype == "text/html" and "Content-Disposition" in response.headers:
            # A homework file has a stricter policy inside it, which allows its one inline script.
            policy = ""
        ancestors = " ".join(config.frame_ancestors)
        response.headers["Content-Security-Policy"] = f"{policy}frame-ancestors {ancestors}"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers.setdefault("Cache-Control", "no-store")
        if config.cors_origins:
            # Else a cache could hand a portal the copy that was fetched without an Origin.
            response.vary.add("Origin")
        return response
