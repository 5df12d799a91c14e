"""The settings that decide the maze."""

from bisect import bisect_left
from typing import Annotated, Literal, get_args

from pydantic import Field

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.spec import CONTOUR_GRIDS, LARGEST_GRID, LARGEST_WINDING_GRID, SMALLEST_GRID
from worksheet.engine.text.typed import MOST_CHARACTERS, check_word_length
from worksheet.settings.crop import CropText, crop_from
from worksheet.settings.early_finishers import check_bridges, check_centre, check_word
from worksheet.settings.fields import (
    CHOICE,
    NAME_LIST,
    NUMBER,
    ONE_LINE,
    File,
    PictureName,
    Settings,
    Switch,
)
from worksheet.settings.topic_text import STYLES

NEWEST_FORMAT = 3
OLDEST_AT_LEVEL = (2, 4, 6, 8, 10, 13, 99)
MOST_SHEETS = 300
REPRINT_FROM = ("code", "recipe", "pdf")
NEED_ROWS = ("eller", "binary-tree", "sidewinder", "division")
_FOR_SILHOUETTES = ("lattice", "outline", "level", "age", "loops", "bridges")
NOT_FOR_STYLE = {"silhouette": (), "tone": _FOR_SILHOUETTES, "hidden": _FOR_SILHOUETTES}
NOT_FOR_TOPICS = (
    "word", "style", "grid", "rows", "path_mm", "detail", "outline", "lattice", "algorithm",
    "loops", "ends", "bridges",
)  # fmt: skip

Style = Literal["silhouette", "tone", "hidden"]
Detail = Literal["medium", "plain", "fine"]
Outline = Literal["smooth", "stepped"]
Lattice = Literal["square", "hexagon", "triangle", "ring", "winding", "contour"]
Ends = Literal["farthest", "corners", "centre"]
Algorithm = Literal[
    "backtracker",
    "prim",
    "kruskal",
    "wilson",
    "aldous-broder",
    "eller",
    "binary-tree",
    "sidewinder",
    "division",
    "hunt-and-kill",
    "growing-tree",
]
Grid = Annotated[int, Field(ge=SMALLEST_GRID, le=LARGEST_GRID), NUMBER]
LevelNumber = Annotated[int, Field(ge=0, le=6), NUMBER]
Seed = Annotated[str, Field(max_length=200)]


class MazeSettings(Settings):
    picture: PictureName = Field(
        "random", title="The picture", description="A name from the picture list, or random."
    )
    theme: Annotated[str, Field(max_length=40), CHOICE] | None = Field(
        None,
        title="The theme",
        description="A surprise or a mix takes its pictures from this theme.",
    )
    pictures: (
        Annotated[list[PictureName], Field(min_length=1, max_length=200), NAME_LIST] | None
    ) = Field(
        None,
        title="The pictures",
        description="A list of up to 200 picture names, such as cat,dog, for a surprise or a mix.",
    )
    word: Annotated[str, Field(max_length=MOST_CHARACTERS), ONE_LINE] | None = Field(
        None, title="The word", description="1 to 16 letters, instead of a picture."
    )
    image: File | None = Field(
        None, title="The image", description="An uploaded file, instead of a picture."
    )
    crop: CropText | None = Field(
        None,
        title="The crop",
        description="left,top,right,bottom, each from 0 to 1: the part of the image to use.",
    )
    style: Annotated[Style, CHOICE] = Field(
        "silhouette",
        title="The style",
        description="tone shades a photograph with walls; hidden paints with the route.",
    )
    grid: Grid | None = Field(
        None,
        title="Squares across",
        description="Cells along the picture's longer side; 21 unless the level, word or style "
        "chooses. For tone it counts blocks.",
    )
    path_mm: Annotated[float, Field(ge=3, le=25), NUMBER] | None = Field(
        None,
        title="The path width",
        description="A number from 3 to 25: in place of grid, the finest maze whose paths are at "
        "least so many millimetres wide on the chosen paper.",
    )
    rows: Grid | None = Field(
        None,
        title="The number of rows",
        description="For the rectangle; the same as grid if absent.",
    )
    level: LevelNumber | None = Field(
        None,
        title="The level",
        description="Evens out difficulty, and sets grid and detail if absent.",
    )
    age: Annotated[int, Field(ge=2, le=99), NUMBER] | None = Field(
        None, title="The age", description="In years, in place of a level."
    )
    detail: Annotated[Detail, CHOICE] = Field(
        "medium", title="The detail", description="How much of the drawing to show."
    )
    outline: Annotated[Outline, CHOICE] = Field(
        "smooth", title="The outline", description="The drawing's own curve, or whole cells."
    )
    lattice: Annotated[Lattice, CHOICE] = Field(
        "square",
        title="The lattice",
        description="The shape of the cells, winding paths, or corridors along a drawing's "
        "contours. If absent, the level chooses.",
    )
    algorithm: Annotated[Algorithm, CHOICE] = Field(
        "backtracker", title="The algorithm", description="The generator that carves the maze."
    )
    loops: Annotated[int, Field(ge=0, le=100), NUMBER] = Field(
        0, title="Loops", description="The percentage of dead ends to open."
    )
    ends: Annotated[Ends, CHOICE] = Field(
        "farthest",
        title="Ends",
        description="Where S and E go. corners is for the rectangle; centre puts the goal in a "
        "clearing deep inside.",
    )
    bridges: Switch = Field(
        False, title="Bridges", description="On squares, paths cross over and under each other."
    )
    topic: Annotated[Literal[tuple(STYLES)], CHOICE] | None = Field(  # type: ignore[valid-type]
        None, title="The topic", description="What to practise. It decides the kind of sheet."
    )
    topic_text: Annotated[str, Field(max_length=8000)] | None = Field(
        None,
        title="The topic’s text",
        description="The topic's letter, number, words or questions. If blank, it suits the age.",
    )
    seed: Seed | None = Field(
        None,
        title="The seed",
        description="Any text. With the same settings it gives the same maze.",
    )
    format: Annotated[int, Field(ge=1, le=NEWEST_FORMAT), NUMBER] | None = Field(
        None,
        title="The format",
        description="The version of the rules that turn a seed into a maze. If absent, the newest; "
        "but with a seed of your own, the lowest that has everything asked for.",
    )
    code: Annotated[str, Field(max_length=100)] | None = Field(
        None, title="The code", description="A printed maze code, in place of the settings above."
    )
    recipe: Annotated[str, Field(max_length=200_000)] | None = Field(
        None, title="The recipe", description="A code together with its word or traced image."
    )
    pdf: File | None = Field(
        None, title="The PDF", description="An uploaded PDF of ours, in place of a code."
    )

    @property
    def is_reprint(self) -> bool:
        return any(map(self.given, REPRINT_FROM))

    @property
    def level_number(self) -> int | None:
        return self.level if self.age is None else bisect_left(OLDEST_AT_LEVEL, self.age)

    def at_level(self, level: int) -> "MazeSettings":
        """Return a copy at this level.

        An age stays marked as given, since it decides the format.
        """
        return self.model_copy(update={"level": level} | ({"age": None} if self.age else {}))

    def check(self) -> None:
        """Refuse settings that are fine one by one, but not together."""
        self.at_most_one(*REPRINT_FROM)
        self.at_most_one("word", "image")
        check_word_length(self.word or "")
        crop_from(self.crop)
        if self.crop and self.image is None:
            raise MazeError("crop", Phrase("A crop needs an uploaded picture."))
        if self.is_reprint:
            return
        picture = [] if self.picture == "random" else ["picture"]
        self.at_most_one(*picture, "word", "image", "theme", "pictures")
        self.at_most_one("grid", "path_mm")
        if self.age is not None:
            self.at_most_one("level", "age")
        for name, asked in (("rows", self.rows), ("ends", self.ends == "corners")):
            if asked and self.picture != "rectangle":
                raise MazeError(
                    name,
                    Phrase("Choose the rectangle as the picture, or leave {name} out.").given(
                        name=name
                    ),
                )
        self._check_style()
        self._check_contours()
        if self.word is not None:
            check_word(self.bridges, self.ends)
        if self.bridges:
            check_bridges(self.lattice, self.algorithm)
        if self.ends == "centre":
            check_centre(self.style, self.lattice)
        self._check_topic()
        if self.algorithm in NEED_ROWS and (self.lattice != "square" or self.style == "tone"):
            others = [name for name in get_args(Algorithm) if name not in NEED_ROWS]
            raise MazeError(
                "algorithm",
                Phrase(
                    "{algorithm} needs plain rows and columns of squares. "
                    "For this maze, choose one of: {others}."
                ).given(algorithm=self.algorithm, others=others),
            )

    def check_winding(self) -> None:
        """Refuse what winding paths cannot have.

        This is apart from `check`, since only the format knows whether a level has winding paths.
        """
        for name, asked in (("loops", self.loops), ("outline", self.outline == "stepped")):
            if asked:
                raise MazeError(
                    name,
                    Phrase(
                        "Winding paths have no choice of {name}. Leave it out, or choose squares."
                    ).given(name=name),
                )
        for name, size in (("grid", self.grid), ("rows", self.rows)):
            if (size or 0) > LARGEST_WINDING_GRID:
                raise MazeError(
                    name,
                    Phrase(
                        "Winding paths can be {most} across at most. "
                        "Ask for fewer, or choose squares."
                    ).given(most=LARGEST_WINDING_GRID),
                )

    def _check_contours(self) -> None:
        if self.lattice != "contour":
            return
        others = (
            ("outline", self.outline == "stepped"),
            ("rows", self.rows),
            ("ends", self.ends == "corners"),
        )
        for name in (name for name, asked in others if asked):
            advice = Phrase("Contours have no choice of {name}. Leave it out, or choose squares.")
            raise MazeError(name, advice.given(name=name))
        if self.grid and self.grid not in CONTOUR_GRIDS:
            advice = Phrase(
                "Contours can be {least} to {most} across. Ask for that, or choose squares."
            )
            raise MazeError("grid", advice.given(least=CONTOUR_GRIDS[0], most=CONTOUR_GRIDS[-1]))

    def _check_style(self) -> None:
        for name in NOT_FOR_STYLE[self.style]:
            if getattr(self, name) != MazeSettings.model_fields[name].default:
                raise MazeError(
                    name,
                    Phrase("This kind of maze has no choice of {name}. Leave it out.").given(
                        name=name
                    ),
                )
        if self.style == "hidden" and self.picture == "rectangle":
            raise MazeError(
                "picture", Phrase("A rectangle cannot hide in a rectangle. Choose a picture.")
            )

    def _check_topic(self) -> None:
        if self.topic_text and not self.topic:
            advice = Phrase("Choose the topic for this text: {topics}.")
            raise MazeError("topic", advice.given(topics=list(STYLES)))
        for name in NOT_FOR_TOPICS if self.topic else ():
            is_asked = getattr(self, name) != MazeSettings.model_fields[name].default
            if is_asked and (name, self.topic) != ("path_mm", "lines"):
                advice = Phrase("A sheet with a topic has no choice of {name}. Leave it out.")
                raise MazeError(name, advice.given(name=name))
