"""The list of pictures. It reads only each file's heading, so it answers at once."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from worksheet.resources import folder

DETAILS = ("plain", "medium", "fine")
THEMES = {
    "farm": "Farm and pets",
    "wild": "Wild animals",
    "sea": "Sea",
    "insects": "Minibeasts",
    "dinosaurs": "Dinosaurs",
    "transport": "Transport",
    "space": "Space",
    "food": "Food",
    "seasons": "Seasons",
    "festivals": "Festivals",
    "classic": "Classic",
}


@dataclass(frozen=True)
class Picture:
    name: str
    title: str
    theme: str
    words: str
    min_grid: dict[str, int]
    file: Path

    @property
    def noun(self) -> str:
        """The title as it stands inside a sentence."""
        is_festival_name = self.theme == "festivals" and " " in self.title
        is_ordinary = self.title[1].islower() and not is_festival_name
        return self.title.lower() if is_ordinary else self.title


def read_heading(file: Path) -> Picture:
    root = ElementTree.parse(file).getroot()
    return Picture(
        name=file.stem,
        title=root.findtext("{*}title", ""),
        theme=root.attrib["data-theme"],
        words=root.attrib["data-words"],
        min_grid=dict(zip(DETAILS, map(int, root.attrib["data-min-grid"].split()), strict=True)),
        file=file,
    )


@cache
def catalogue() -> dict[str, Picture]:
    """Every picture by name, theme by theme."""
    pictures = [read_heading(file) for file in folder("shapes").glob("*.svg")]
    pictures.sort(key=lambda picture: (list(THEMES).index(picture.theme), picture.name))
    return {picture.name: picture for picture in pictures}
