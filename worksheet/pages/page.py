"""A page of marks, measured in millimetres from its top left corner."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheet.drawing.marks import Layer


class Page(NamedTuple):
    width: float
    height: float
    layers: Sequence[Layer] = ()


class Document(NamedTuple):
    """What a writer is given."""

    pages: Sequence[Page]
    title: str
    keywords: str = ""
    language: str = "en"
    opens_from_the_right: bool = False
    """Of two facing pages, the earlier is the right one."""
