"""Generates a client from the OpenAPI file, and compares its answers with plain requests'.

uv run --group dev --with openapi-python-client python -m tests.support.generated_client
"""

import json
import subprocess
import sys
import tempfile
from enum import EnumType
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import get_args, get_type_hints

import httpx

from tests.support import images
from tests.web.servers.processes import free_port, running

MAZES = [
    {"age": 4},
    {"age": 8, "picture": "cat"},
    {"level": 5, "picture": "fish", "lang": "de"},
    {"word": "Mia", "age": 5},
    {"topic": "sums", "age": 7},
    {"pictures": ["cat", "dog"], "grid": 16, "bridges": True, "ways": True, "solution": "true"},
]
EASY = {"age": 4, "picture": "cat", "lang": "fr"}
NEEDS = {
    "/api/v1/class-set": {"pupils": [{"name": "Mia", "level": 2}, {"name": "Omar"}]},
    "/class-set.pdf": {"names": "Mia\nOmar"},
    "/api/v1/booklet": {"count": 2},
    "/booklet.pdf": {"count": 2},
}
INSTEAD = {"/api/v1/pictures": {"theme": "sea"}, "/api/v1/trace": {"level": 3, "seed": "7"}}
INSTEAD["/api/v1/evolve"] = {"grid": 6, "population": 100, "genome_length": 40, "seed": "7"}
SEED = {"seed": "7", "format": 3}


def generate(spec, folder):
    (folder / "openapi.json").write_text(json.dumps(spec))
    (folder / "config.json").write_text('{"post_hooks": []}')
    options = "--path openapi.json --config config.json --meta none --fail-on-warning"
    command = [sys.executable, "-m", "openapi_python_client", "generate", *options.split()]
    subprocess.run(command, cwd=folder, check=True)
    sys.path.insert(0, str(folder))
    return import_module("picture_maze_client")


def typed(hint, value):
    """Return the value as a member of the hint's enumeration, if it has one."""
    enums = [each for each in get_args(hint) if isinstance(each, EnumType)]
    return enums[0](value) if enums else value


def call(client, operation, values, body="JsonBody"):
    """Return what the generated function returns."""
    name = operation["operationId"]
    snake = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name)
    function = import_module(f"picture_maze_client.api.default.{snake}").sync
    if name.startswith("get"):
        named = {key.replace("format", "format_"): value for key, value in values.items()}
        hints = get_type_hints(function)
        return function(client=client, **{key: typed(hints[key], named[key]) for key in named})
    model = getattr(import_module("picture_maze_client.models"), f"P{name[1:]}{body}")
    made = model.from_dict(values) if body == "JsonBody" else model(**values)
    return function(client=client, body=made)


def check_same(got, plain):
    assert plain.status_code == 200, plain.text
    if plain.headers["Content-Type"] == "application/json":
        assert got.to_dict() == plain.json(), plain.url
    else:
        data = got.encode() if isinstance(got, str) else got.payload.read()
        assert data == plain.content, plain.url


def compare(root, folder):
    plain = httpx.Client(base_url=root, trust_env=False, timeout=120)
    spec = plain.get("/api/v1/openapi.json").json()
    package = generate(spec, folder)
    client = package.Client(root, httpx_args={"trust_env": False})
    compared = 0
    for path, methods in spec["paths"].items():
        usual = INSTEAD.get(path) or EASY | SEED | NEEDS.get(path, {})
        cases = [each | SEED for each in MAZES] if path == "/api/v1/maze" else [usual]
        for method, operation in methods.items():
            for values in cases:
                sent = {"params" if method == "get" else "json": values}
                check_same(call(client, operation, values), plain.request(method, path, **sent))
                compared += 1

    logo = images.logo()
    file = import_module("picture_maze_client.types").File(BytesIO(logo), "logo.png")
    values = {"age": 4, "seed": "7", "format_": 3, "image": file}
    check_same(
        call(client, spec["paths"]["/sheet.pdf"]["post"], values, "FilesBody"),
        plain.post("/sheet.pdf", data={"age": 4} | SEED, files={"image": logo}),
    )
    refusal = call(client, spec["paths"]["/sheet.pdf"]["get"], {"grid": 1})
    assert refusal.errors[0].field == "grid"
    print(f"The generated client got the same as {compared + 1} plain requests.")


if __name__ == "__main__":
    port = free_port()
    serve = [sys.executable, "-c", "from worksheet.cli import main; main()", "serve"]
    with (
        tempfile.TemporaryDirectory() as folder,
        running([*serve, "--no-browser", "--port", port], port, Path(folder, "log")),
    ):
        compare(f"http://127.0.0.1:{port}", Path(folder))
