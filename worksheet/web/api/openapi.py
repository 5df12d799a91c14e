"""The OpenAPI 3.1 file, made from the models that validate and answer."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import version

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from worksheet.documents.worksheet import MEDIA_TYPES
from worksheet.settings.class_set import Pupil
from worksheet.settings.look import as_text
from worksheet.web.api import operations
from worksheet.web.api.operations import Route, Schema
from worksheet.web.errors import ProblemDetails
from worksheet.web.http.request import POST_ONLY

COMPONENTS = "#/components/schemas/"
REFUSALS = {
    "400": "The body or a file cannot be read.",
    "413": "Past a stated limit.",
    "422": "These settings are not possible.",
    "500": "The server is at fault, as when it cannot start the process that reads files.",
    "503": "Too many files are being read. Try again.",
}
ALSO_ACCEPTED = {"seed": "integer", "word": "integer", "solution": "boolean"}
"""In JSON, besides text."""
ABOUT = (
    "Send only the settings that you choose. A default can depend on the other settings, as the "
    "lattice does on the age, so defaults are described here and not declared."
)


@cache
def openapi_file() -> Schema:
    routes = operations.routes()
    models: list[type[BaseModel]] = [ProblemDetails, Pupil]
    models += [route.answer for route in routes if not isinstance(route.answer, str)]
    _, definitions = models_json_schema(
        [(model, "validation") for model in models], ref_template=COMPONENTS + "{model}"
    )
    pupil = definitions["$defs"][Pupil.__name__]
    pupil["properties"] = {
        name: _without_default(schema) for name, schema in pupil["properties"].items()
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Picture Maze", "version": version("picture-maze"), "description": ABOUT},
        "paths": {
            route.path: {method: _operation(route, method) for method in route.methods.split()}
            for route in routes
        },
        "components": {"schemas": definitions["$defs"]},
    }


def _operation(route: Route, method: str) -> Schema:
    problem = {"application/problem+json": {"schema": _reference(ProblemDetails)}}
    responses = {
        status: {"description": text, "content": problem} for status, text in REFUSALS.items()
    }
    operation: Schema = {
        "operationId": method + route.name,
        "summary": route.summary,
        "responses": {"200": _success(route)} | responses,
    }
    fields = {name: _with_default_in_words(schema) for name, schema in route.fields.items()}
    if method == "get":
        operation["responses"]["304"] = {"description": "Where an ETag was given, it still holds."}
        operation["parameters"] = [
            {"name": name, "in": "query", "description": schema["description"], "schema": schema}
            | ({"example": route.example[name]} if name in route.example else {})
            for name, schema in fields.items()
            if name not in POST_ONLY
        ]
    else:
        operation["requestBody"] = {"content": _bodies(fields, route.example)}
    return operation


def _without_default(schema: Schema) -> Schema:
    """Return the schema with no default, which a generated client would send as if chosen."""
    return {key: value for key, value in schema.items() if key != "default"}


def _with_default_in_words(schema: Schema) -> Schema:
    default, description = schema.get("default"), schema["description"]
    if default not in (None, {}) and "If absent" not in description:
        description += f" Default: {as_text(default)}."
    return _without_default(schema) | {"description": description}


def _bodies(fields: Mapping[str, Schema], example: Mapping[str, object]) -> Schema:
    as_json = {name: _in_json(name, s) for name, s in fields.items() if s.get("format") != "binary"}
    # A form carries a list or a mapping as text.
    plain = ("string", "integer", "number", "boolean")
    as_form = {
        name: schema if schema.get("type") in plain else _as_text(schema)
        for name, schema in fields.items()
    }
    return {
        media: {
            "schema": {"type": "object", "properties": properties, "additionalProperties": False},
            "example": example,
        }
        for media, properties in (("application/json", as_json), ("multipart/form-data", as_form))
    }


def _in_json(name: str, schema: Schema) -> Schema:
    if name == "pupils":
        return schema | {"items": _reference(Pupil)}
    if name in ALSO_ACCEPTED:
        return {
            "description": schema["description"],
            "anyOf": [schema, {"type": ALSO_ACCEPTED[name]}],
        }
    return schema


def _as_text(schema: Schema) -> Schema:
    return {"type": "string", "description": schema["description"]}


def _success(route: Route) -> Schema:
    if not isinstance(route.answer, str):
        content = {"application/json": {"schema": _reference(route.answer)}}
        return {"description": route.summary, "content": content}
    headers = {
        name: {"description": text, "schema": {"type": "string"}}
        for name, text in (
            ("X-Maze-Code", "The code, where there is one maze."),
            ("X-Maze-Warnings", "Sentences for a person, if there are any."),
        )
    }
    return {
        "description": route.summary,
        "headers": headers,
        "content": _file(MEDIA_TYPES[route.answer]),
    }


def _file(media_type: str) -> Schema:
    """Return a file's content. The answer always has the first type.

    openapi-python-client returns bytes only if the general type is listed too.
    """
    if media_type.startswith("text/"):
        return {media_type: {"schema": {"type": "string"}}}
    as_bytes = {"schema": {"type": "string", "format": "binary"}}
    return {media_type: as_bytes, "application/octet-stream": as_bytes}


def _reference(model: type[BaseModel]) -> Schema:
    return {"$ref": COMPONENTS + model.__name__}
