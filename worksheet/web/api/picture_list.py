"""The pictures, as the API and the form list them."""

import threading
from typing import NamedTuple

import cachetools
from pydantic import BaseModel, Field

from worksheet.base.i18n import Phrase
from worksheet.engine.shapes.catalogue import CataloguePicture, catalogue, newest
from worksheet.formats.choose.request import Request
from worksheet.formats.registry import FORMATS, NEWEST
from worksheet.settings.maze import MazeSettings
from worksheet.web.http.request import site

PICTURE_QUERY = ("grid", "detail", "theme", "level", "format", "lang")
"""The settings that the list takes."""


class PictureEntry(BaseModel):
    name: str
    title: str
    theme: str
    words: str = Field(description="What else people may search for it by.")
    thumbnail: str
    min_grid: int = Field(description="At the detail given.")
    available: bool = Field(description="At the grid, detail and level given.")
    first_level: int = Field(description="The lowest at which it has winding paths; 3 if none.")


class PictureList(BaseModel):
    pictures: list[PictureEntry]


class _Offer(NamedTuple):
    picture: CataloguePicture
    min_grid: int
    available: bool


def list_pictures(settings: MazeSettings, language: str = "en") -> PictureList:
    root = site().url
    entries = [
        PictureEntry(
            name=picture.name,
            title=Phrase(picture.title).said_in(language),
            theme=picture.theme,
            words=Phrase(picture.words).said_in(language),
            thumbnail=f"{root}pictures/{picture.name}.svg",
            min_grid=min_grid,
            available=available,
            first_level=newest(picture.name).first_level,
        )
        for picture, min_grid, available in _offers(settings)
    ]
    return PictureList(pictures=entries)


# Every preview asks again, and the answer would be a fifth of its work.
@cachetools.cached(
    cachetools.LRUCache(32),
    key=lambda settings: settings.model_dump_json(exclude_unset=True),
    lock=threading.Lock(),
)
def _offers(settings: MazeSettings) -> list[_Offer]:
    """A level raises its own grid where it must, but winding paths do not fit every picture."""
    rules = FORMATS[settings.format] if settings.format else NEWEST
    request = Request(settings, NEWEST if rules.lacks(settings) else rules, seed="")
    offers = []
    for subject in map(request.drawn, request.pool() if settings.theme else catalogue()):
        needs = request.smallest_grid(subject)
        min_grid = needs or subject.picture.min_grid[request.spec(subject).detail]
        available = (settings.grid or needs) >= needs and request.offers(subject)
        offers.append(_Offer(subject.picture, min_grid, available))
    return offers
