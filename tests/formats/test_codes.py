import json
import string
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worksheet
from tests.support import images, sweeps
from worksheet.engine.shapes.catalogue import catalogue
from worksheet.engine.spec import Spec, fingerprint
from worksheet.engine.subjects.outline_and_photo import Tones, Traced
from worksheet.engine.subjects.word import Word
from worksheet.formats.bits import BitField, pack_bits
from worksheet.formats.codes import decode, encode, looks_like_code
from worksheet.formats.recipes import pack, read_recipe
from worksheet.formats.registry import FORMATS

CAT = Spec(15, picture="cat", carve=123_456_789, variation=1)


def specs_of(rules):
    """Any values that its code has room for."""
    fields = {name: st.sampled_from(values) for name, _, values in rules.code.named}
    for name in ("spare", "revision"):
        fields.pop(name, None)
    sizes = {
        "grid": st.integers(6, 120),
        "loops": st.integers(0, 100),
        "format": st.just(rules.number),
    }
    return st.builds(Spec, picture=st.sampled_from(list(catalogue())), **fields | sizes)


SPECS = specs_of(FORMATS[1]) | specs_of(FORMATS[2])
"""Format 3's are in test_format_3_codes.py."""


def shape_of(sheet):
    maze = sheet.puzzle.maze
    return maze.board.anchors, maze.passages, maze.solution


@given(SPECS)
def test_a_code_holds_its_spec(spec):
    code = encode(spec)
    assert decode(code) == spec
    assert len(code.removeprefix(spec.picture).replace("-", "")) == 16
    assert looks_like_code(code)


def test_a_code_forgives_how_it_is_typed():
    spec = replace(CAT, picture="ice-cream")
    code = encode(spec)
    assert "0" in code
    for typed in (
        code.upper(),
        code.lower().replace("-", ""),
        f"  {code.replace('-', ' ')} ",
        code.replace("-", "–"),
        code.replace("0", "O").replace("1", "l"),
        code.replace("1", "I"),
    ):
        assert decode(typed) == spec


@pytest.mark.parametrize("spec", [CAT, Spec(21, "word", fingerprint=99, carve=5)])
def test_one_wrong_character_never_gives_another_maze(spec):
    code = encode(spec)
    slips = {code[:at] + code[at + 1 :] for at in range(len(code))}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    for letter in string.ascii_lowercase + string.digits:
        slips |= {code[:at] + letter + code[at + 1 :] for at in range(len(code))}
    refused = 0
    for slip in slips:
        try:
            assert decode(slip) == spec
        except worksheet.MazeError:
            refused += 1
    assert refused > 0.9 * len(slips)


@pytest.mark.parametrize(
    "body", ["7580-C0Z8-K7EK-00QN", "Z580-C0Z8-K7EK-00QN-0000-11", "0580C0Z8K7EK"]
)
def test_a_code_of_an_unknown_format_says_so_whatever_its_length(body):
    with pytest.raises(worksheet.MazeError, match=r"format that this service does not know.*newer"):
        decode(f"fish-{body}")


def test_a_value_that_a_format_does_not_have_is_never_packed():
    with pytest.raises(ValueError, match="not in"):
        encode(replace(CAT, lattice="octagon"))
    with pytest.raises(ValueError, match="does not fit"):
        pack_bits([BitField("lattice", 2, "abcde")], {"lattice": "e"})


def test_reordering_the_settings_choices_changes_no_code():
    program = """
import typing, worksheet.settings.maze as choices, importlib
for name in ("Lattice", "Detail", "Outline", "Algorithm", "Ends", "Style"):
    values = ("new", *reversed(typing.get_args(getattr(choices, name))))
    setattr(choices, name, typing.Literal[values])
import worksheet.formats.v1, worksheet.formats.registry, worksheet.formats.codes as codes
for module in (worksheet.formats.v1, worksheet.formats.registry, codes):
    importlib.reload(module)
spec = codes.decode("fish-1580-C0Z8-K7EK-00QN")
print(spec.lattice, spec.detail, spec.outline, spec.algorithm, spec.ends, codes.encode(spec))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.strip() == "square medium smooth backtracker farthest fish-1580-C0Z8-K7EK-00QN"


@pytest.mark.parametrize(
    "seed", ["7", "cat", "Class 4B 2026-12-25", "fish and chips on a Friday 2"]
)
def test_ordinary_seeds_do_not_look_like_codes(seed):
    assert not looks_like_code(seed)


def test_the_code_alone_gives_the_maze_in_a_fresh_process_on_other_paper(tmp_path):
    first = worksheet.make(level=3, loops=10).describe()
    command = ["make", "--code", first.code, "--paper", "a3", "--solution", "-o", "again.json"]
    program = [sys.executable, "-c", "from worksheet.cli import main; main()"]
    subprocess.run(program + command, cwd=tmp_path, check=True)
    again = json.loads((tmp_path / "again.json").read_text())
    assert again["passages"] == [list(pair) for pair in first.passages]
    assert (again["start"], again["end"], again["seed"]) == (first.start, first.end, None)


KINDS = [
    {},
    {"level": 2},
    {"age": 4},
    {"level": 3, "format": 3},
    {"word": "Al", "age": 4, "format": 3},
    {"picture": "giraffe", "level": 0},
    {"picture": "mosque", "age": 9, "colour": "full", "markers": "characters"},
    {"picture": "rectangle", "lattice": "winding", "grid": 12, "rows": 8, "ends": "corners"},
    {"picture": "diya", "style": "hidden", "grid": 30, "format": 2},
    {"picture": "fish", "path_mm": 8},
    {"word": "Will", "age": 4},
    {"word": "Christopher", "age": 5},
    {"word": "Sofía", "age": 8},
    {"image": images.logo(), "age": 4},
    {"picture": "rectangle", "grid": 9, "rows": 7, "ends": "corners", "algorithm": "eller"},
    {"picture": "whale", "lattice": "hexagon", "outline": "stepped", "loops": 20},
    {"style": "hidden", "grid": 30},
    {"word": "Zoë", "level": 1},
    {"word": "Al", "style": "hidden"},
    {"image": images.logo(), "grid": 14},
    {"image": images.logo(), "style": "hidden", "grid": 24},
    {"image": images.logo(), "style": "tone", "grid": 12},
]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: "-".join(kind))
def test_every_way_back_gives_the_same_maze(kind):
    first = worksheet.make(seed="ways", title="Monday", paper="a5", **kind)
    described = first.describe()
    own = {name: kind[name] for name in ("word", "image") if name in kind}
    from_code = worksheet.make(code=first.code, **own)
    from_pdf = worksheet.make(pdf=first.pdf())
    for again in (
        from_code,
        from_pdf,
        worksheet.make(recipe=described.recipe),
        worksheet.make(**described.settings),
        worksheet.make(**from_code.describe().settings),
    ):
        assert (again.code, shape_of(again)) == (first.code, shape_of(first))
    assert from_pdf.pdf() == first.pdf()


def test_a_code_needs_its_own_word_or_file():
    word, image = worksheet.make(word="Mia").code, worksheet.make(image=images.logo()).code
    assert worksheet.make(code=word, word="mia").code == word
    for field, values in (
        ("word", {"code": word}),
        ("word", {"code": word, "word": "Max"}),
        ("image", {"code": image}),
        ("image", {"code": image, "image": images.logo(hole=40)}),
        ("word", {"code": encode(CAT), "word": "Mia"}),
    ):
        with pytest.raises(worksheet.MazeError) as refusal:
            worksheet.make(**values)
        assert refusal.value.field == field


def reprints_or_refuses(**values):
    with suppress(worksheet.MazeError):
        assert worksheet.make(**values).pdf().startswith(b"%PDF")


@settings(max_examples=sweeps.size(100, 300))
@given(st.text(max_size=40) | st.text("cat-0123456789ABCZ~ ", min_size=19, max_size=24))
def test_any_text_as_a_code_or_recipe(text):
    reprints_or_refuses(code=f"cat{text}")
    reprints_or_refuses(recipe=f"{encode(CAT)} {text}")


@settings(max_examples=60)
@given(SPECS, st.integers(0, 24), st.sampled_from(["silhouette", "hidden", "tone"]))
def test_any_code_that_passes_its_check(spec, grid, style):
    mark = fingerprint(spec.picture.encode())
    reprints_or_refuses(
        code=encode(replace(spec, grid=grid, rows=spec.rows % 12, style=style, fingerprint=mark))
    )


RINGS = st.lists(st.tuples(st.integers(0, 1000), st.integers(0, 1000)), max_size=6)
PAYLOADS = st.one_of(
    st.tuples(st.sampled_from([Word, Traced, Tones]), st.binary(max_size=30)),
    st.tuples(st.just(Word), st.text(max_size=3).map(str.encode)),
    st.tuples(st.just(Tones), st.binary(min_size=8, max_size=8).map(lambda b: b"\x08\x01" + b)),
    st.tuples(
        st.just(Traced),
        st.lists(st.lists(RINGS, max_size=2), max_size=2).map(lambda p: json.dumps(p).encode()),
    ),
)


@settings(max_examples=sweeps.size(100, 250))
@given(PAYLOADS)
def test_any_payload_whose_fingerprint_matches(made):
    kind, payload = made
    source, style = "word" if kind is Word else "image", "tone" if kind is Tones else "silhouette"
    spec = Spec(8, source, fingerprint=fingerprint(payload), style=style)
    reprints_or_refuses(recipe=f"{encode(spec)}~{pack(kind(payload))}")


def test_a_recipe_that_is_cut_short_or_inflates_is_refused():
    recipe = worksheet.make(image=images.logo()).puzzle.recipe
    bomb = recipe.split("~")[0] + "~" + pack(Traced(b" " * 50_000_000))
    for damaged in (recipe[:-20], recipe.split("~")[0], bomb):
        with pytest.raises(worksheet.MazeError, match="damaged"):
            read_recipe(damaged)
