"""The pictures, as the API and the form list them."""

from pydantic import BaseModel, Field

from worksheet.choosing.request import Request
from worksheet.formats.registry import NEWEST
from worksheet.pictures.catalogue import catalogue
from worksheet.settings.maze import MazeSettings
from worksheet.subjects.drawn import Drawn
from worksheet.web.incoming import site

PICTURE_QUERY = ("grid", "detail")
"""The settings that the list takes."""


class PictureEntry(BaseModel):
    name: str
    title: str
    theme: str
    words: str = Field(description="What else people may search for it by.")
    thumbnail: str
    min_grid: int = Field(description="At the detail given.")
    available: bool = Field(description="At the grid and detail given.")


class PictureList(BaseModel):
    pictures: list[PictureEntry]


def list_pictures(settings: MazeSettings) -> PictureList:
    """Without a grid all are available: a level raises its own grid where it must."""
    entries, root = [], site().url
    request = Request(settings, NEWEST, seed="")
    for picture in catalogue().values():
        needs = request.smallest_grid(Drawn(picture))
        entries.append(
            PictureEntry(
                name=picture.name,
                title=picture.title,
                theme=picture.theme,
                words=picture.words,
                thumbnail=f"{root}pictures/{picture.name}.svg",
                min_grid=needs,
                available=(settings.grid or needs) >= needs,
            )
        )
    return PictureList(pictures=entries)
