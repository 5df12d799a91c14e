"""Which fields a code holds. Formats 1 and 2 tell by its prefix, and format 3 by its kind."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from worksheet.engine.dice import digest
from worksheet.engine.maze.carve import Draft
from worksheet.engine.polygons import table_of
from worksheet.engine.spec import Spec
from worksheet.formats.bits import BitField, Fields

UNNAMED_PREFIXES = ("word", "image", "hidden")
FORMAT_BITS, KIND_BITS, MAZE_CHECK_BITS, TYPING_CHECK_BITS = 5, 6, 10, 10
GROUP_BITS = 20
"""A code is printed in groups of four characters."""

KindKey = tuple[str, str]
"""What a maze is of (picture, word or image), and how it is made."""


def kind_key(spec: Spec) -> KindKey:
    if spec.bridges:
        return spec.source, "bridges"
    if spec.style != "silhouette":
        return spec.source, spec.style
    return spec.source, spec.lattice if spec.lattice in ("winding", "contour") else "cells"


class ByPrefix(NamedTuple):
    named: Fields
    """The fields that follow a picture's name."""
    unnamed: Fields
    """The fields that follow `word`, `image` or `hidden`."""

    def every(self) -> list[Fields]:
        return [self.named, self.unnamed]

    def for_spec(self, spec: Spec, prefix: str) -> Fields:
        return self.unnamed if prefix in UNNAMED_PREFIXES else self.named

    def for_code(self, prefix: str, kind: int) -> Fields | None:
        return self.unnamed if prefix in UNNAMED_PREFIXES else self.named

    def held(self, spec: Spec) -> Spec:
        return spec

    def maze_check(self, tree: Draft) -> int:
        return 0


class ByKind:
    """A code is its format, its kind's number, that kind's own fields, and two checks."""

    def __init__(self, kinds: Mapping[KindKey, Fields]) -> None:
        """A kind's number is its place in `kinds`, so a new kind goes last."""
        self._fields: dict[KindKey, Fields] = {}
        for kind, (key, own) in enumerate(kinds.items()):
            known = (
                BitField("format", FORMAT_BITS, range(32)),
                BitField("kind", KIND_BITS, (*[None] * kind, key)),
                BitField("source", 0, key[:1]),
                *own,
                BitField("maze_check", MAZE_CHECK_BITS, range(1 << MAZE_CHECK_BITS)),
            )
            spare = -(sum(each.bits for each in known) + TYPING_CHECK_BITS) % GROUP_BITS
            self._fields[key] = (*known, BitField("spare", spare, (0,)))

    def every(self) -> list[Fields]:
        return list(self._fields.values())

    def for_spec(self, spec: Spec, prefix: str) -> Fields:
        return self._fields[kind_key(spec)]

    def for_code(self, prefix: str, kind: int) -> Fields | None:
        """Return None for a kind that only a later release has."""
        return self.every()[kind] if kind < len(self._fields) else None

    def held(self, spec: Spec) -> Spec:
        """Return the spec without what its code does not hold, so that this cannot affect it."""
        held = {"picture", "topic", *(each.name for each in self._fields[kind_key(spec)])}
        return Spec(**{name: value for name, value in vars(spec).items() if name in held})

    def maze_check(self, tree: Draft) -> int:
        """Return a digest that changes with any cell's place, any passage or either end."""
        ends = [(tree.route[0], tree.route[-1])]
        tables = [tree.board.anchor_table, table_of([*tree.passages, *ends])]
        numbers = np.concatenate(tables, dtype="<i4")
        return digest(numbers.tobytes(), MAZE_CHECK_BITS)
