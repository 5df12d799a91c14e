"""Format 2 gives the same maze on every supported Python and shapely."""

import pytest

import worksheet
from tests import goldens_2


@pytest.mark.parametrize("entry", goldens_2.recorded(), ids=lambda each: each["recipe"][:32])
def test_code_and_seed_give_the_recorded_maze(entry):
    trail = {name: entry["settings"].get(name) for name in ("trail", "trail_text")}
    found = goldens_2.fingerprint(worksheet.make(recipe=entry["recipe"], **trail))
    assert found["hash"] == entry["hash"]
    assert found["places"] == pytest.approx(entry["places"], abs=0.02)
    # An upload's colours are look, and may differ between versions of Pillow. Its code may not.
    assert goldens_2.make(entry["settings"]).code == entry["recipe"].partition("~")[0]
