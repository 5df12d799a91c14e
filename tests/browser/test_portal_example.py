"""The example in docs/api.md, from another origin."""

import re
import threading
from pathlib import Path

import waitress
from playwright.sync_api import expect

from worksheet.config import Config
from worksheet.web import create_app

MANUAL = (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8")
INKED = """() => maze.getContext("2d").getImageData(0, 0, 760, 760).data.filter(Boolean).length"""


def serve(app):
    server = waitress.create_server(app, host="127.0.0.1", port=0)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}"


def test_a_portal_draws_the_json_and_frames_the_form(browser):
    def portal_app(environ, start_response):
        start_response("200 OK", [("Content-Type", "text/html")])
        example = re.search(r"```html\n(.*?)```", MANUAL, re.DOTALL)[1]
        return [example.replace("http://127.0.0.1:8000", service).encode()]

    portal = serve(portal_app)
    service = serve(create_app(Config(cors_origins=portal, frame_ancestors=portal)))
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(portal)
        page.wait_for_function(f"({INKED})() > 10000")
        expect(page.frame_locator("iframe").locator("#shown-code")).to_contain_text("rocket-")
