"""Sheets and class sets as files."""

from collections.abc import Callable

from flask import Blueprint, Response
from pydantic import Field

from worksheet.collector import uncollected
from worksheet.pages.wording import Site
from worksheet.service import make_booklet, make_set, make_sheet
from worksheet.settings.fields import Settings, Switch
from worksheet.settings.parsing import Values, parse
from worksheet.web.incoming import request_values, site
from worksheet.web.outgoing import send
from worksheet.worksheets import Worksheet

routes = Blueprint("sheets", __name__)


class Delivery(Settings):
    download: Switch = Field(
        False, title="Download", description="Asks a browser to save the file, not to show it."
    )


@routes.route("/sheet.<any(pdf, svg, png):ending>", methods=["GET", "POST"])
@uncollected()
def sheet(ending: str) -> Response:
    return _deliver(make_sheet, ending)


@routes.post("/class-set.pdf")
def class_set() -> Response:
    return _deliver(make_set, "pdf")


@routes.route("/booklet.pdf", methods=["GET", "POST"])
def booklet() -> Response:
    return _deliver(make_booklet, "pdf")


def _deliver(make: Callable[[Values, Site], Worksheet], ending: str) -> Response:
    values = request_values()
    delivery = parse(Delivery, {"download": values.pop("download", None)})
    return send(make(values, site()), ending, delivery.download)
