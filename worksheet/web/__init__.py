"""The web service. Its views only parse, call and answer."""

from flask import Flask

from worksheet.base.resources import folder
from worksheet.config import Config
from worksheet.engine.shapes.catalogue import SEASONAL_THEMES
from worksheet.web import assets, errors, jobs
from worksheet.web.api import files, mazes
from worksheet.web.http import language, security
from worksheet.web.lab import api as lab_api
from worksheet.web.lab import pages as lab_page
from worksheet.web.pupil import play_page
from worksheet.web.teacher import (
    booklet_page,
    class_page,
    quiz_table,
    reprint_page,
    samples,
    sheet_page,
    url_state,
    warned,
)


def create_app(config: Config | None = None) -> Flask:
    """The configuration comes from the environment unless it is given."""
    templates = folder("templates")
    app = Flask(__name__, template_folder=templates, static_folder=templates / "static")
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(seasonal_themes=SEASONAL_THEMES)
    app.config["PICTURE_MAZE"] = config or Config.from_environment()
    for module in (
        sheet_page,
        class_page,
        booklet_page,
        quiz_table,
        reprint_page,
        lab_page,
        files,
        mazes,
        lab_api,
        assets,
        samples,
    ):
        app.register_blueprint(module.routes)
    app.register_blueprint(play_page.routes)
    errors.install(app)
    security.install(app)
    jobs.install(app)
    url_state.install(app)
    language.install(app)
    warned.install(app)
    return app
