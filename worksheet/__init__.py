"""Printable picture mazes.

import worksheet
sheet = worksheet.make(picture="fish", seed=7, solution=True)
sheet.save("fish.pdf")
"""

from worksheet.config import Config as _Config
from worksheet.errors import MazeError
from worksheet.pictures.catalogue import catalogue as _catalogue
from worksheet.service import make_booklet as _make_booklet
from worksheet.service import make_set as _make_set
from worksheet.service import make_sheet as _make_sheet
from worksheet.worksheets import Worksheet

__all__ = ["MazeError", "Worksheet", "booklet", "class_set", "make", "picture_names"]


def make(**settings: object) -> Worksheet:
    """One sheet. The settings are those of docs/api.md; `image` and `pdf` take bytes."""
    return _make_sheet(settings, _Config.from_environment().site())


def class_set(**settings: object) -> Worksheet:
    """A sheet for each pupil in `names`, `roster` or `pupils`, or `count` sheets."""
    return _make_set(settings, _Config.from_environment().site())


def booklet(**settings: object) -> Worksheet:
    """`count` mazes from `level` to `last_level`, with a cover and the answers."""
    return _make_booklet(settings, _Config.from_environment().site())


def picture_names() -> list[str]:
    return list(_catalogue())
