"""What a request says, whether as a query, a form or JSON."""

from typing import Any
from urllib.parse import urlsplit

from flask import current_app, g, request
from pydantic_core import from_json
from werkzeug.datastructures import MultiDict

from worksheet.base.errors import MazeError, UnreadableError
from worksheet.base.i18n import Phrase, language_of
from worksheet.config import Config
from worksheet.documents.layout.wording import Site
from worksheet.settings.fields import Settings
from worksheet.settings.parsing import Values, is_blank
from worksheet.uploads.sandbox import MAX_UPLOAD_BYTES
from worksheet.web.http.accept_language import local_paper
from worksheet.web.http.language import page_language
from worksheet.web.network import is_local, network_hosts

LARGEST_TEXT_BODY = 4 * 1024 * 1024
LARGEST_UPLOAD_BODY = MAX_UPLOAD_BYTES + 1024 * 1024
POST_ONLY = ("name", "names", "pupils", "roster", "recipe", "image", "pdf")
OF_OUR_FORMS = ("page_lang", "scripted", "found", "warned", "job")


def request_values() -> dict[str, Any]:
    """Return the request's values.

    Of repeated names the last counts, so a button overrides a field.
    """
    values = _flat(request.args) | _body()
    for name in OF_OUR_FORMS:
        values.pop(name, None)
    g.asked_language = language_of(values.get("lang"))
    for name in POST_ONLY:
        if not is_blank(request.args.get(name)):
            raise MazeError(
                name,
                Phrase("Send {name} in the body of a POST: addresses get logged.").given(name=name),
            )
    return values


def page_values() -> dict[str, Any]:
    """Return the values for an HTML page.

    Unknown names are no error, since portals add their own.
    """
    query = {name: value for name, value in _flat(request.args).items() if name not in POST_ONLY}
    values = {"paper": local_paper()} | query | _body()
    if language_of(values.get("lang")) == page_language():
        # Dropping it lets the sheet's language go on following the page's.
        del values["lang"]
    return values


def only(values: Values, *models: type[Settings]) -> dict[str, Any]:
    """Return the values that these models know and that are not blank."""
    names = [name for model in models for name in model.model_fields]
    return {name: values[name] for name in names if not is_blank(values.get(name))}


def site() -> Site:
    config: Config = current_app.config["PICTURE_MAZE"]
    return config.site(request.url_root if config.proxies else _root_for_other_devices())


def _root_for_other_devices() -> str:
    """Return the address asked for, with the network's name for this computer if it has one.

    It is looked up each time, since a laptop goes from home to school with the server running.
    """
    root = urlsplit(request.url_root)
    listening_on = current_app.config.get("LISTENING_ON", "")
    if listening_on and is_local(root.hostname or "") and (hosts := network_hosts(listening_on)):
        return root._replace(netloc=f"{hosts[0]}:{request.environ['SERVER_PORT']}").geturl()
    return request.url_root


def _flat(fields: MultiDict[str, str]) -> dict[str, Any]:
    """Return the fields as a dict.

    Ticked pictures arrive one by one, and are joined with commas.
    """
    values = dict(fields.items(multi=True))
    return (
        values | {"pictures": ",".join(fields.getlist("pictures"))}
        if "pictures" in values
        else values
    )


def _body() -> dict[str, Any]:
    if request.method != "POST":
        return {}
    if request.is_json:
        try:
            body = from_json(request.get_data() or b"{}", allow_inf_nan=False, cache_strings=False)
        except ValueError:
            body = None
        if not isinstance(body, dict):
            raise UnreadableError(
                "body",
                Phrase("Send one JSON object, such as {example}.").given(
                    example='{"picture": "fish"}'
                ),
            )
        return body
    values: dict[str, Any] = _flat(request.form)
    for name, file in request.files.items():
        file.seek(0)
        # A browser sends an empty field with no name when no file was chosen.
        if (data := file.read()) or file.filename:
            values[name] = data
    if request.content_length and not values and not request.files:
        raise UnreadableError(
            "body", Phrase("Send the settings as JSON or as a form, with its Content-Type.")
        )
    return values
