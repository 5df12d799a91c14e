"""Prints each dependency pinned to the lowest version that pyproject.toml allows.

uv's `--resolution lowest-direct` would quietly pass over a bound that cannot be met.
"""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
for group in (project["dependencies"], *project["optional-dependencies"].values()):
    for requirement in group:
        print(requirement.replace(">=", "=="))
