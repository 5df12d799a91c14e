"""A code of format 3 names its kind, is short, and never gives another maze."""

import pickle
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worksheet
from tests.support import images, logos, sweeps
from tests.support.seeds import OWN_SEED
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.layout.wording import Site
from worksheet.documents.single_sheet import SingleSheet
from worksheet.documents.worksheet import Worksheet
from worksheet.engine.spec import Spec, Topic
from worksheet.formats import codes
from worksheet.formats.code_layouts import KIND_BITS, kind_key
from worksheet.formats.codes import ALPHABET, decode, encode
from worksheet.formats.registry import FORMATS, builder_for
from worksheet.settings.look import Look
from worksheet.settings.topic_text import OWN_WORDS

FORMAT = FORMATS[3]
EXAMPLES = {
    ("picture", "cells"): {"picture": "heart", "grid": 9, "lattice": "hexagon", "loops": 20},
    ("picture", "winding"): {"picture": "heart", "level": 1},
    ("picture", "hidden"): {"picture": "heart", "style": "hidden", "grid": 24},
    ("picture", "contour"): {"picture": "heart", "level": 3},
    ("picture", "bridges"): {"picture": "heart", "grid": 14, "bridges": True},
    ("picture", "stones"): {"picture": "heart", "topic": "letter", "age": 4},
    ("picture", "boxes"): {"picture": "heart", "topic": "sums", "age": 7},
    ("picture", "roads"): {"topic": "lines", "age": 4},
    ("image", "bridges"): {"image": "logo", "grid": 20, "bridges": True},
    ("word", "cells"): {"word": "Al", "lattice": "square"},
    ("word", "winding"): {"word": "L", "level": 1},
    ("word", "hidden"): {"word": "L", "style": "hidden"},
    ("image", "cells"): {"image": "logo", "grid": 14},
    ("image", "contour"): {"image": "logo", "level": 3},
    ("image", "winding"): {"image": "logo", "level": 1},
    ("image", "hidden"): {"image": "logo", "style": "hidden", "grid": 30},
    ("image", "tone"): {"image": "face", "style": "tone", "grid": 12},
    ("image", "stones"): {"image": "logo", "topic": "letter", "age": 4},
}
"""A new kind needs a line here."""
IMAGES = {"logo": images.logo, "face": lambda: images.as_file(logos.face().resize((48, 36)))}


@cache
def example(kind):
    asked = EXAMPLES[kind]
    image = IMAGES[asked["image"]]() if "image" in asked else None
    return worksheet.make(seed=OWN_SEED, **asked | {"image": image}).puzzle


def body_of(code):
    return "".join(code.split("-")[1:])


def refusal(**values):
    with pytest.raises(worksheet.MazeError) as refused:
        worksheet.make(**values)
    return refused.value.message


@pytest.mark.parametrize("kind", FORMAT.builders, ids="-".join)
def test_every_kind_comes_back_from_its_short_code(kind):
    puzzle = example(kind)
    assert (puzzle.spec.format, kind_key(puzzle.spec)) == (3, kind)
    assert len(body_of(puzzle.code)) <= 20
    assert decode(puzzle.code) == decode(puzzle.code.lower().replace("-", " ")) == puzzle.spec
    again = worksheet.make(recipe=puzzle.recipe).puzzle.maze
    assert (again.passages, again.solution) == (puzzle.maze.passages, puzzle.maze.solution)


def specs_of(fields):
    """Any values that a kind's code has room for."""
    held = {name: st.sampled_from(values) for name, _, values in fields}
    for name in ("kind", "spare", "revision"):
        held.pop(name, None)
    if any(name == "source" and "picture" in values for name, _, values in fields):
        held |= {"picture": st.sampled_from(["heart", "ice-cream"]), "fingerprint": st.just(0)}
    if "topic_name" in held:
        names, ages, sizes, languages = (
            held.pop(f"topic_{name}") for name in ("name", "age", "enlarged", "language")
        )
        del held["topic_number"]
        held["topic"] = st.builds(Topic, names, st.just(""), ages, languages, sizes)
        return st.builds(Spec, **held | {"format": st.just(3)}).map(with_usual_text)
    return st.builds(Spec, **held | {"format": st.just(3)})


def with_usual_text(spec):
    """A topic whose text depends on words gives way to another of its kind."""
    builder, topic = builder_for(spec), spec.topic
    if topic.name in OWN_WORDS or topic.name == "initial":
        topic = topic._replace(name="lines" if spec.style == "roads" else builder.topics[0])
    return replace(spec, topic=topic._replace(text=builder.tidy(topic)))


@pytest.mark.parametrize("fields", FORMAT.code.every(), ids=map("-".join, FORMAT.builders))
@settings(max_examples=sweeps.size(10, 20))
@given(data=st.data())
def test_a_code_holds_any_spec_of_its_kind(fields, data):
    spec = data.draw(specs_of(fields))
    assert decode(encode(spec)) == spec
    assert codes.looks_like_code(encode(spec))


def test_any_one_wrong_character_is_refused():
    code = example(("picture", "cells")).code
    for place in (at for at in range(len("heart-"), len(code)) if code[at] != "-"):
        for wrong in set(ALPHABET) - {code[place]}:
            with pytest.raises(worksheet.MazeError, match="Check"):
                decode(code[:place] + wrong + code[place + 1 :])


def test_a_later_kind_asks_for_an_upgrade_unless_it_is_mistyped():
    body = body_of(example(("picture", "cells")).code)
    last_kind = codes._spell((1 << KIND_BITS) - 1 << 10 - KIND_BITS, 2)
    later = body[0] + last_kind + body[3:-2]
    assert "newer Picture Maze" in refusal(code=f"heart-{later}{codes._check('heart', later)}")
    assert "is wrong" in refusal(code=f"heart-{later}{body[-2:]}")


@pytest.mark.parametrize("kind", FORMAT.builders, ids="-".join)
def test_a_maze_that_comes_out_differently_is_refused(kind, monkeypatch):
    puzzle = example(kind)
    builder = type(builder_for(puzzle.spec))
    carve = builder.carve
    monkeypatch.setattr(
        builder, "carve", lambda self, spec, board: carve(self, replace(spec, carve=1), board)
    )
    assert "would not be the maze that was printed" in refusal(recipe=puzzle.recipe)


def test_a_spec_that_its_code_cannot_hold_gets_no_code():
    with pytest.raises(AssertionError, match="would not give this spec back"):
        encode(replace(example(("picture", "winding")).spec, loops=10))


@pytest.mark.parametrize("kind", FORMAT.builders, ids="-".join)
def test_every_kind_is_drawn_alike_after_a_journey_to_another_process(kind):
    def drawn(puzzle):
        return Worksheet(SingleSheet([Sheet(puzzle)]), Look(solution="true"), Site()).svg()

    assert drawn(pickle.loads(pickle.dumps(example(kind).packed())).opened()) == drawn(
        example(kind)
    )
