"""The OpenAPI 3.1 file, made from the models that validate and answer."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.metadata import version
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from worksheet.description import ClassSetDescription, MazeDescription
from worksheet.formats.format import LATER_SETTINGS
from worksheet.lab.evolution import USUAL_ALGORITHM, Evolution
from worksheet.lab.lesson_maze import NOT_TAKEN
from worksheet.lab.settings import Breeding
from worksheet.lab.trace import Trace
from worksheet.settings.booklet import BookletSettings
from worksheet.settings.class_set import ClassSettings, Pupil
from worksheet.settings.fields import Settings
from worksheet.settings.look import Look
from worksheet.settings.maze import REPRINT_FROM, MazeSettings
from worksheet.settings.parsing import schema_of
from worksheet.web.failures import ProblemDetails
from worksheet.web.incoming import POST_ONLY
from worksheet.web.picture_list import PICTURE_QUERY, PictureList
from worksheet.web.sheets import Delivery
from worksheet.worksheets import MEDIA_TYPES

Schema = dict[str, Any]
COMPONENTS = "#/components/schemas/"
REFUSALS = {
    "400": "The body or a file cannot be read.",
    "413": "Past a stated limit.",
    "422": "These settings are not possible.",
    "503": "Too many files are being read. Try again.",
}
ALSO_ACCEPTED = {"seed": "integer", "word": "integer", "solution": "boolean"}
"""In JSON, besides text."""
USUAL_MAZE = {"picture": "rectangle", "algorithm": USUAL_ALGORITHM}
"""Where the solver's defaults differ from a sheet's."""


class Route(NamedTuple):
    path: str
    methods: str
    summary: str
    fields: Mapping[str, Schema]
    answer: type[BaseModel] | str
    """A model, or a file ending."""


def fields_of(*models: type[Settings], without: Sequence[str] = ()) -> dict[str, Schema]:
    fields = {name: schema for model in models for name, schema in schema_of(model).items()}
    return {name: schema for name, schema in fields.items() if name not in without}


def _routes() -> list[Route]:
    sheet = fields_of(MazeSettings, Look)
    class_set = fields_of(ClassSettings, MazeSettings, Look, without=("name", *REPRINT_FROM))
    booklet = fields_of(BookletSettings, MazeSettings, Look, without=REPRINT_FROM)
    booklet["solution"] = booklet["solution"] | {"default": "true"}
    pictures = {name: sheet[name] for name in PICTURE_QUERY}
    delivery = fields_of(Delivery)
    lesson = fields_of(MazeSettings, Look, without=(*NOT_TAKEN, *LATER_SETTINGS))
    lesson["solution"] = lesson["solution"] | {"default": "true"}
    evolve = fields_of(Breeding) | lesson
    evolve |= {name: evolve[name] | {"default": value} for name, value in USUAL_MAZE.items()}
    return [
        Route("/api/v1/maze", "get post", "A maze as JSON", sheet, MazeDescription),
        Route("/api/v1/pictures", "get", "The pictures", pictures, PictureList),
        Route("/api/v1/class-set", "post", "A class set as JSON", class_set, ClassSetDescription),
        Route("/api/v1/booklet", "get post", "A booklet as JSON", booklet, ClassSetDescription),
        Route("/api/v1/trace", "get", "A maze with its generator's moves", lesson, Trace),
        Route("/api/v1/evolve", "get post", "A run of the genetic solver", evolve, Evolution),
        *(
            Route(
                f"/sheet.{ending}",
                "get post",
                f"A sheet as {ending.upper()}",
                sheet | delivery,
                ending,
            )
            for ending in ("pdf", "svg", "png")
        ),
        Route("/class-set.pdf", "post", "A class set as one PDF", class_set | delivery, "pdf"),
        Route("/booklet.pdf", "get post", "A booklet as one PDF", booklet | delivery, "pdf"),
    ]


@cache
def openapi_file() -> Schema:
    routes = _routes()
    models: list[type[BaseModel]] = [ProblemDetails, Pupil]
    models += [route.answer for route in routes if not isinstance(route.answer, str)]
    _, definitions = models_json_schema(
        [(model, "validation") for model in models], ref_template=COMPONENTS + "{model}"
    )
    return {
        "openapi": "3.1.0",
        "info": {"title": "Picture Maze", "version": version("picture-maze")},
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
        "summary": route.summary,
        "responses": {"200": _success(route)} | responses,
    }
    if method == "get":
        operation["responses"]["304"] = {"description": "Where an ETag was given, it still holds."}
        operation["parameters"] = [
            {"name": name, "in": "query", "description": schema["description"], "schema": schema}
            for name, schema in route.fields.items()
            if name not in POST_ONLY
        ]
    else:
        operation["requestBody"] = {"content": _bodies(route.fields)}
    return operation


def _bodies(fields: Mapping[str, Schema]) -> Schema:
    as_json = {name: _in_json(name, s) for name, s in fields.items() if s.get("format") != "binary"}
    # A form carries a list or a mapping as text.
    plain = ("string", "integer", "number", "boolean")
    as_form = {
        name: schema if schema.get("type") in plain else _as_text(schema)
        for name, schema in fields.items()
    }
    return {
        media: {
            "schema": {"type": "object", "properties": properties, "additionalProperties": False}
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
        "content": {MEDIA_TYPES[route.answer]: {}},
    }


def _reference(model: type[BaseModel]) -> Schema:
    return {"$ref": COMPONENTS + model.__name__}
