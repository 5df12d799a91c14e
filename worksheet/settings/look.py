"""The settings that decide only how a maze looks on paper."""

from typing import Annotated, Literal

from pydantic import Field

from worksheet.settings.fields import CHOICE, NUMBER, ONE_LINE, Settings, Switch

Name = Annotated[str, Field(max_length=80), ONE_LINE]
Label = Annotated[str, Field(max_length=30), ONE_LINE]


class Look(Settings):
    paper: Annotated[Literal["a4", "letter", "a3", "a5", "legal"], CHOICE] = Field(
        "a4", title="The paper", description="The paper size."
    )
    orientation: Annotated[Literal["auto", "portrait", "landscape"], CHOICE] = Field(
        "auto", title="The orientation", description="auto is whichever prints the maze larger."
    )
    solution: Annotated[Literal["false", "true", "only"], CHOICE] = Field(
        "false", title="Solution", description="true adds the answer; only gives it alone."
    )
    title: Annotated[str, Field(max_length=80), ONE_LINE] | None = Field(
        None, title="The title", description="The heading of the sheet."
    )
    instruction: Annotated[str, Field(max_length=200), ONE_LINE] | None = Field(
        None, title="The instruction", description="The line under the title."
    )
    name_label: Label = Field("Name", title="The name label", description="The word for Name.")
    date_label: Label = Field("Date", title="The date label", description="The word for Date.")
    name: Name | None = Field(None, title="The name", description="The pupil's name.")
    page: Switch = Field(True, title="Page", description="false gives the maze alone, for slides.")
    width: Annotated[int, Field(ge=16, le=5000), NUMBER] | None = Field(
        None, title="The width", description="Of a PNG, in pixels; 150 dpi if absent."
    )
    walls: Annotated[Literal["normal", "bold"], CHOICE] = Field(
        "normal", title="Walls", description="The weight of the walls."
    )
    markers: Annotated[Literal["letters", "symbols"], CHOICE] = Field(
        "letters", title="Markers", description="S and E, or a dot and a star."
    )
    large_print: Switch = Field(False, title="Large print", description="All text 18 pt or more.")
    qr: Switch = Field(False, title="QR", description="Adds a QR code that leads to the puzzle.")

    def shareable(self) -> dict[str, str]:
        """What a link or a PDF may repeat: the choices made, but never the name or the answer."""
        chosen = self.model_dump(exclude_defaults=True, exclude={"name", "solution"})
        return {name: as_text(value) for name, value in chosen.items()}


def as_text(value: object) -> str:
    """A value as a query or a form would carry it."""
    return str(value).lower() if isinstance(value, bool) else str(value)
