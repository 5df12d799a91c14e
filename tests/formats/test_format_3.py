"""What users keep gives the same maze for ever. If this fails, mend the code, not the record."""

import pytest

import worksheet
from tests.formats import cases_3, goldens_3
from tests.formats.goldens_3 import FORMAT, INGREDIENTS, recorded
from tests.support.printed import texts
from worksheet.formats.code_layouts import kind_key
from worksheet.formats.codes import decode
from worksheet.formats.trails import TRAILS
from worksheet.settings.topic_text import STYLES

MAZES = recorded("recipe")


def code_of(entry):
    return entry["recipe"].partition("~")[0]


@pytest.mark.parametrize("entry", MAZES, ids=code_of)
def test_code_and_seed_give_the_recorded_maze(entry):
    trail = {name: entry["settings"].get(name) for name in ("trail", "trail_text", "lang")}
    found = goldens_3.fingerprint(worksheet.make(recipe=entry["recipe"], **trail))
    assert (found["hash"], found["more"]) == (entry["hash"], entry["more"])
    assert found["places"] == pytest.approx(entry["places"], abs=0.02)
    assert goldens_3.make(entry["settings"]).code == code_of(entry)


@pytest.mark.parametrize("entry", recorded("document"), ids=lambda entry: entry["document"][0])
def test_a_seed_gives_the_recorded_document(entry):
    kind, settings = entry["document"]
    assert goldens_3.document_hash(goldens_3.make(settings, kind)) == entry["hash"]


@pytest.mark.parametrize("entry", recorded("pdf"), ids=lambda entry: entry["pdf"])
def test_a_kept_pdf_gives_its_mazes_trails_and_labels(entry):
    kept = (goldens_3.RELEASED / f"format-3-{entry['pdf']}.pdf").read_bytes()
    again, pages = worksheet.make(pdf=kept), texts(kept)
    assert goldens_3.document_hash(again) == entry["hash"]
    assert len(again.printout.document.pages) == len(pages)
    assert all(sheet.puzzle.code in " ".join(pages) for sheet in again.sheets)


@pytest.mark.parametrize("kind", INGREDIENTS)
def test_what_mazes_and_topics_are_made_of_never_changes(kind):
    hash_of, names = INGREDIENTS[kind]
    hashes = {entry[kind]: entry["hash"] for entry in recorded(kind)}
    assert {name: hash_of(name) for name in names} == hashes


def test_every_kind_topic_and_choice_is_in_the_record():
    specs = [decode(code_of(entry)) for entry in MAZES]
    assert set(map(kind_key, specs)) == set(FORMAT.builders)
    assert {spec.topic.name for spec in specs if spec.topic} == set(STYLES)
    assert {spec.topic.language for spec in specs if spec.topic} == set(cases_3.LANGUAGES)
    for name in ("level", "lattice", "algorithm", "outline", "detail", "ends"):
        tables = [
            values for fields in FORMAT.code.every() for own, _, values in fields if own == name
        ]
        assert {getattr(spec, name) for spec in specs} == set().union(*tables), name
    assert {entry["settings"].get("trail") for entry in MAZES} == {None, *TRAILS}
    assert [entry["pdf"] for entry in recorded("pdf")] == list(cases_3.KEPT_PDFS)
    assert all(each in [entry["settings"] for entry in MAZES] for each in cases_3.sheets())
