"""Format 3: a code names its kind and checks its maze, and no pupil's maze depends on another's."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from worksheet.engine.builder import Builder
from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import Draft
from worksheet.engine.maze.difficulty import Challenge, shortfall
from worksheet.engine.maze.stats import count_wrong_turns
from worksheet.engine.spec import Level
from worksheet.engine.topic_builder import TopicBuilder
from worksheet.engine.trails.quiz import in_turn
from worksheet.formats import checked_seeds, v2
from worksheet.formats.bits import BitField, Fields
from worksheet.formats.code_layouts import ByKind, KindKey
from worksheet.formats.format import Carver, Recipient
from worksheet.formats.topics import topic_fields
from worksheet.formats.v3_pools import surprises_of, themes_after
from worksheet.kinds.artwork.build.centre import CentreArtworkBuilder
from worksheet.kinds.artwork.build.contours import ArtworkContourBuilder
from worksheet.kinds.artwork.build.emblem import EmblemHiddenBuilder
from worksheet.kinds.artwork.build.stones import ArtworkStonesBuilder
from worksheet.kinds.artwork.build.tuned import TemptingArtworkPathsBuilder
from worksheet.kinds.boxes.build.builder import BoxesBuilder
from worksheet.kinds.bridges.build.builder import ArtworkBridgesBuilder, BridgesBuilder
from worksheet.kinds.contour.build.builder import ContourBuilder
from worksheet.kinds.handwriting.build.builder import RoadsBuilder
from worksheet.kinds.hidden.build.builder import HiddenBuilder
from worksheet.kinds.lattice.build.centre import CentreLatticeBuilder
from worksheet.kinds.photo.build.pencil import PencilBuilder
from worksheet.kinds.stones.build.builder import StonesBuilder
from worksheet.kinds.winding.build.check import is_sound
from worksheet.kinds.winding.build.tempting import TemptingWindingBuilder
from worksheet.kinds.word.build.name_paths import NamePathsBuilder
from worksheet.kinds.word.build.name_squares import NameSquaresBuilder
from worksheet.settings.class_set import Pupil

CARVE_BITS = 18
LAST_LEVEL_WITH_A_STORY = 4
MOST_WALKED, MOST_CELLS_WALKED = 140, 12_000
"""The carves that are compared by their lures, and their cells in all. Tuning is slow."""
_CHALLENGES = {
    3: Challenge(2, 4, wasted_percent=15, route_percent=45, cells_needed=80, fewest_turns=6),
    4: Challenge(5, 8, wasted_percent=40, route_percent=36, cells_needed=150, fewest_turns=9),
    5: Challenge(9, 13, wasted_percent=70, route_percent=30, cells_needed=330, fewest_turns=14),
    6: Challenge(14, None, wasted_percent=90, route_percent=27, cells_needed=560, fewest_turns=20),
}
LEVELS = {
    number: level._replace(
        challenge=_CHALLENGES.get(number),
        lattice="contour" if number in _CHALLENGES else level.lattice,
        has_story=number <= LAST_LEVEL_WITH_A_STORY,
    )
    for number, level in v2.FORMAT.levels.items()
}

_THEMES = themes_after(v2.FORMAT.themes)

# A field of no bits has one value, which the kind implies.
_EVERY = (BitField("grid", 7, range(128)), BitField("carve", CARVE_BITS, range(1 << CARVE_BITS)))
_LEVEL = BitField("level", 3, (None, *LEVELS.values()))
_ALGORITHM = BitField("algorithm", 4, v2.ALGORITHMS.split())
_FINGERPRINT = BitField("fingerprint", 24, range(1 << 24))
_PANEL = BitField("variation", 1, range(2))
_LAYOUT = BitField("variation", 2, range(4))
_DRAWING = (
    BitField("detail", 2, ("medium", "plain", "fine")),
    BitField("variation", 2, range(4)),
    BitField("revision", 3, range(1, 9)),
)
_ENDS = BitField("ends", 2, ("farthest", "corners", "centre"))
_RECTANGLE = (BitField("rows", 7, range(128)), _ENDS)
_CELLS = (
    *_EVERY,
    _LEVEL,
    _ALGORITHM,
    BitField("style", 0, ("silhouette",)),
    BitField("lattice", 2, ("square", "hexagon", "triangle", "ring")),
    BitField("outline", 1, ("smooth", "stepped")),
    BitField("loops", 7, range(128)),
)
_CONTOURS = (
    *_EVERY,
    _LEVEL,
    _ALGORITHM,
    BitField("lattice", 0, ("contour",)),
    BitField("loops", 7, range(128)),
    BitField("variation", 1, range(2)),
    BitField("revision", 3, range(1, 9)),
    BitField("ends", 1, ("farthest", "centre")),
)
_BRIDGES = (
    *_EVERY,
    _LEVEL,
    BitField("bridges", 0, (True,)),
    BitField("outline", 1, ("smooth", "stepped")),
    BitField("loops", 7, range(128)),
)
_WINDING = (*_EVERY, _LEVEL, BitField("lattice", 0, ("winding",)))
_HIDDEN = (*_EVERY, _ALGORITHM, _FINGERPRINT, BitField("style", 0, ("hidden",)))
_TONE = (*_EVERY, _ALGORITHM, _FINGERPRINT, BitField("style", 0, ("tone",)))


_MIRRORED_DRAWING = (BitField("variation", 1, range(2)), BitField("revision", 3, range(1, 9)))


def _practice(
    style: str, builder: TopicBuilder[Any], subject: Fields = _MIRRORED_DRAWING
) -> tuple[Builder[Any], Fields]:
    # Stones are never so small as to need the grid's highest bit, and the code has none to spare.
    coarse = BitField("grid", 6, range(64))
    return builder, (
        *(coarse if each.name == "grid" and builder.enlarges else each for each in _EVERY),
        BitField("style", 0, (style,)),
        *subject,
        *topic_fields(builder),
    )


_KINDS: dict[KindKey, tuple[Builder[Any], Fields]] = {
    ("picture", "cells"): (CentreLatticeBuilder(), (*_CELLS, *_DRAWING, *_RECTANGLE)),
    ("picture", "winding"): (TemptingWindingBuilder(), (*_WINDING, *_DRAWING, *_RECTANGLE)),
    ("picture", "hidden"): (HiddenBuilder(), (*_HIDDEN, *_DRAWING)),
    ("word", "cells"): (NameSquaresBuilder(), (*_CELLS, _FINGERPRINT, _LAYOUT)),
    ("word", "winding"): (NamePathsBuilder(), (*_WINDING, _FINGERPRINT, _LAYOUT)),
    ("word", "hidden"): (HiddenBuilder(), _HIDDEN),
    ("image", "cells"): (CentreArtworkBuilder(), (*_CELLS, _FINGERPRINT, _PANEL, _ENDS)),
    ("image", "winding"): (TemptingArtworkPathsBuilder(), (*_WINDING, _FINGERPRINT, _PANEL)),
    ("image", "hidden"): (EmblemHiddenBuilder(), _HIDDEN),
    ("image", "tone"): (PencilBuilder(), _TONE),
    ("picture", "contour"): (ContourBuilder(), _CONTOURS),
    ("picture", "bridges"): (BridgesBuilder(), (*_BRIDGES, *_DRAWING, *_RECTANGLE)),
    ("image", "bridges"): (ArtworkBridgesBuilder(), (*_BRIDGES, _FINGERPRINT, _PANEL, _ENDS)),
    ("picture", "stones"): _practice("stones", StonesBuilder()),
    ("picture", "boxes"): _practice("boxes", BoxesBuilder()),
    ("picture", "roads"): _practice("roads", RoadsBuilder()),
    ("image", "contour"): (ArtworkContourBuilder(), (*_CONTOURS[:6], _FINGERPRINT, _ENDS)),
    # There is no room for the image's fingerprint. Another file fails the maze check instead.
    ("image", "stones"): _practice("stones", ArtworkStonesBuilder(), subject=()),
}
"""A kind's number in a code is its place here, so a new kind goes last. There is room for 64."""


def _choose(carve: Carver, dice: Dice, level: Level | None, cells: int) -> Draft:
    """Return the first carve that suits the level and has S and E far apart; else the nearest."""
    best: tuple[tuple[bool, bool, int, float], Draft] | None = None
    walked = 0
    for _ in range(min(v2.MOST_CARVES, 4 + v2.MOST_CELLS_CARVED // cells)):
        tree = carve(dice.below(1 << CARVE_BITS))
        is_close = tree.apart < v2.FAR_APART or tree.is_unfit
        miss = _miss(tree, level) if level else 0
        if not is_close and miss <= (v2.TUNED_SLACK if tree.is_tuned else 0):
            return tree
        fault = (tree.is_unfit, is_close, miss, -tree.apart)
        if best is None or fault < best[0]:
            best = (fault, tree)
        if level and level.challenge and not (is_close or tree.is_tuned):
            walked += 1
            if walked == MOST_WALKED or walked * cells > MOST_CELLS_WALKED:
                break
    assert best
    return best[1]


def _miss(tree: Draft, level: Level) -> int:
    """Return how far a tree is from its level, or 0 if it suits it.

    Words and winding paths come tuned to their wrong turns, and have no room for false routes.
    """
    if level.challenge and not tree.is_tuned:
        return shortfall(tree.links, tree.route, tree.board.anchors, level.challenge)
    turns = count_wrong_turns(tree.links, tree.route)
    return max(level.fewest - turns, turns - level.most, 0)


def _recipients(pupils: Sequence[Pupil]) -> list[Recipient]:
    """Return each pupil's place, labelled by nothing but what is known of that pupil.

    Only pupils who are alike in every respect are numbered, and those cannot be told apart.
    Sheets without a name are numbered too, and share out the pictures and words between them.
    """
    alike: Counter[str] = Counter()
    recipients = []
    for row, pupil in enumerate(pupils):
        who = json.dumps(_known_of(pupil))
        alike[who] += 1
        recipients.append(
            Recipient(row, f"{who} {alike[who]}", is_alone=bool(pupil.id or pupil.name))
        )
    return recipients


def _known_of(pupil: Pupil) -> list[object]:
    if pupil.id:
        return ["id", pupil.id]
    return [pupil.identity.casefold(), pupil.level, pupil.word, pupil.lang, pupil.large_print]


FORMAT = replace(
    v2.FORMAT,
    number=3,
    code=ByKind({key: fields for key, (_, fields) in _KINDS.items()}),
    builders={key: builder for key, (builder, _) in _KINDS.items()},
    other_settings=(*v2.FORMAT.other_settings, "topic", "crop"),
    levels=LEVELS,
    themes=_THEMES,
    surprises=surprises_of(_THEMES),
    new_seed=checked_seeds.new_seed,
    own_seed=checked_seeds.own_seed,
    choose=_choose,
    is_sound=is_sound,
    recipients=_recipients,
    word_of=lambda pupil: pupil.word or v2.shortened(pupil.own_name),
    order_cards=in_turn,
    fits_the_page=True,
)
