"""An upload as the text of a form's two hidden fields, `traced` and `tones`.

Each is packed parts with dots between: the outline, the artwork and their warnings; and the greys
and the view. A part that is not there is empty.
"""

import json
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, TypeAdapter

from worksheet.base.i18n import Phrase, as_data, from_data
from worksheet.engine.geometry import Line
from worksheet.engine.subjects.artwork import Illustrated
from worksheet.engine.subjects.outline_and_photo import Tones, Traced
from worksheet.engine.subjects.upload import Part, Upload, View
from worksheet.formats.recipes import S, damaged, deflated, inflated, pack, unpack

T = TypeVar("T")
# A placeholder is only a name: Python's own can reach attributes, and pad without limit.
_Pattern = Annotated[str, Field(max_length=400, pattern=r"^([^{}]|\{[a-z_]\w*\})*$")]


class _Warning(BaseModel):
    english: _Pattern
    plural: _Pattern
    values: dict[str, int | Annotated[str, Field(max_length=80)]]


_WARNINGS = TypeAdapter(tuple[list[_Warning], list[_Warning]])
_Side = Annotated[int, Field(ge=1, le=1000)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Frame = tuple[_Share, _Share, _Share, _Share]
_OUTLINE = TypeAdapter(tuple[tuple[_Side, _Side], list[Line]])
_PARTS = TypeAdapter(tuple[tuple[Part, ...], _Frame])


def as_fields(upload: Upload) -> dict[str, str]:
    traced, tones = [], [pack(upload.tones) if upload.tones else ""]
    if any(shaped := (upload.traced, upload.illustrated)):
        traced = [pack(each) if each else "" for each in shaped]
        traced.append(packed([as_data(each.warnings) if each else [] for each in shaped]))
    if view := upload.view:
        tones += [deflated(view.jpeg), packed(view[1:3]), packed(view[3:])]
    return {"traced": ".".join(traced), "tones": ".".join(tones)}


def from_fields(traced: str, tones: str) -> Upload:
    return _Held(traced, tones)


class _Held(Upload):
    """Each part is unpacked and checked when it is wanted, since the artwork is slow to check."""

    def __init__(self, traced: str, tones: str) -> None:
        self._outline, self._artwork, warnings, *_ = *traced.split("."), "", ""
        self._greys, jpeg, taken, parts, *_ = *tones.split("."), "", "", ""
        lists = unpacked(_WARNINGS, warnings) if warnings else ([], [])
        self._of_outline, self._of_artwork = map(_phrases, lists)
        self.view = (
            View(inflated(jpeg), *unpacked(_OUTLINE, taken), *unpacked(_PARTS, parts))
            if jpeg
            else None
        )

    @cached_property
    def traced(self) -> Traced | None:  # type: ignore[override]
        return _subject(Traced, self._outline, self._of_outline)

    @cached_property
    def tones(self) -> Tones | None:  # type: ignore[override]
        return _subject(Tones, self._greys, ())

    @cached_property
    def illustrated(self) -> Illustrated | None:  # type: ignore[override]
        return _subject(Illustrated, self._artwork, self._of_artwork)


def _subject(subject_type: type[S], text: str, warnings: tuple[Phrase, ...]) -> S | None:
    return unpack(subject_type, text, warnings) if text else None


def _phrases(warnings: list[_Warning]) -> tuple[Phrase, ...]:
    try:
        return tuple(from_data(each.model_dump()) for each in warnings)
    except (KeyError, TypeError):
        raise damaged() from None


def packed(value: Any) -> str:
    return deflated(json.dumps(value, separators=(",", ":")).encode())


def unpacked(model: TypeAdapter[T], text: str) -> T:
    try:
        return model.validate_json(inflated(text))
    except ValueError:
        raise damaged() from None
