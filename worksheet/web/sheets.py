"""Sheets and class sets as files."""

from flask import Blueprint, Response
from pydantic import Field

from worksheet.service import make_set, make_sheet
from worksheet.settings.fields import Settings, Switch
from worksheet.settings.parsing import parse
from worksheet.web.incoming import request_values, site
from worksheet.web.outgoing import send

routes = Blueprint("sheets", __name__)


class Delivery(Settings):
    download: Switch = Field(
        False, title="Download", description="Asks a browser to save the file, not to show it."
    )


@routes.route("/sheet.<any(pdf, svg, png):ending>", methods=["GET", "POST"])
def sheet(ending: str) -> Response:
    values = request_values()
    delivery = parse(Delivery, {"download": values.pop("download", None)})
    return send(make_sheet(values, site()), ending, delivery.download)


@routes.post("/class-set.pdf")
def class_set() -> Response:
    values = request_values()
    delivery = parse(Delivery, {"download": values.pop("download", None)})
    return send(make_set(values, site()), "pdf", delivery.download)
