"""What users keep gives the same maze for ever. If this fails, mend the code, not the record."""

import pytest

import worksheet
from tests import goldens
from worksheet.pictures.catalogue import catalogue
from worksheet.puzzles.codes import decode
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import schema_of

MAZES = [entry for entry in goldens.recorded() if "recipe" in entry]


def code_of(entry):
    return entry["recipe"].split("~")[0]


@pytest.mark.parametrize("entry", MAZES, ids=code_of)
def test_code_and_seed_give_the_recorded_maze(entry):
    assert goldens.fingerprint(worksheet.make(recipe=entry["recipe"])) == entry["hash"]
    # Another image library may trace a file differently; for an upload it is the recipe that lasts.
    if "image" not in entry["settings"]:
        assert goldens.make(entry["settings"]).code == code_of(entry)


def test_released_drawings_and_the_fonts_never_change():
    recorded = {entry["file"]: entry["hash"] for entry in goldens.recorded() if "file" in entry}
    assert goldens.file_hashes() == recorded


def test_every_choice_is_in_the_record():
    specs = [decode(code_of(entry)) for entry in MAZES]
    for name in ("detail", "lattice", "outline", "algorithm", "style", "ends"):
        assert {getattr(spec, name) for spec in specs} == set(schema_of(MazeSettings)[name]["enum"])
    assert {spec.picture for spec in specs} >= set(catalogue())
    assert {spec.variation for spec in specs} == {0, 1, 2, 3}
    assert {entry["settings"].get("level") for entry in MAZES} == {None, 1, 2, 3, 4, 5, 6}
