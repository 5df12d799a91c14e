#!/usr/bin/env bash
# Installs these files from a git URL, without the lock file or any tool of the tests, and makes
# every kind of sheet outside the checkout. A wheel must install the very same files.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

# A repository of its own has the files as they are now, even if the checkout has no history.
git init -q --bare -b main "$outside/repository"
copy=(git --git-dir "$outside/repository" --work-tree . -c user.name=CI -c user.email=ci@example.invalid)
"${copy[@]}" add -A
"${copy[@]}" commit -q -m "The files under test"

cd "$outside"
uv venv -q venv
uv pip install -q --python venv "git+file://$outside/repository"
uv build -q --wheel --out-dir wheels "$checkout"
uv pip install -q --python venv --no-deps --target from-wheel wheels/*.whl
diff -r from-wheel/worksheet venv/lib/*/site-packages/worksheet

venv/bin/picture-maze make --picture cow --age 4 -o cow.pdf
venv/bin/python -I -X warn_default_encoding "$checkout/.ci/every_kind.py" venv
