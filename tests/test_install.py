import os
import subprocess
import sys
import zipfile
from pathlib import Path

import hatchling.builders.wheel

USE = """
import worksheet, worksheet.web
assert "unpacked" in worksheet.__file__
client = worksheet.web.create_app().test_client()
pages = ["/", "/static/form.js", "/lab/race", "/booklet"]
for path in [*pages, "/sheet.pdf?picture=cat&lang=de"]:
    assert client.get(path).status_code == 200, path
worksheet.make(image=worksheet.make(picture="star", page=False).png()).save("again.pdf")
"""


def test_a_wheel_works_outside_the_checkout(tmp_path):
    builder = hatchling.builders.wheel.WheelBuilder(str(Path(__file__).parents[1]))
    (wheel,) = builder.build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "unpacked")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "unpacked")}
    subprocess.run([sys.executable, "-c", USE], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "again.pdf").read_bytes().startswith(b"%PDF")
