"""Just past each limit in docs/server.md, the status is the one in its table."""

from pathlib import Path

import pytest
from PIL import Image

from tests.support import images
from tests.web.helpers import file_field

MANUAL = (Path(__file__).parents[2] / "docs/server.md").read_text("utf-8")
ROWS = [line.strip("| ").split(" | ") for line in MANUAL.splitlines() if line.startswith("| ")]
STATUSES = {row[0]: row[-1] for row in ROWS}
SHEET, SET, EVOLVE = "/sheet.png", "/class-set.pdf", "/api/v1/evolve"
NESTED = b'<svg xmlns="http://www.w3.org/2000/svg">' + b"<g>" * 101 + b"</g>" * 101 + b"</svg>"
TALL = {"picture": "rectangle", "grid": 6, "rows": 120, "page": False, "width": 5000}
LARGE_RUN = {"population": 5000, "genome_length": 500, "generations": 49}
SLOW_WALK = "picture=rectangle&grid=50&algorithm=aldous-broder&seed=1"


@pytest.mark.parametrize(
    ("limit", "path", "values", "says"),
    [
        ("Request body", SHEET, {"title": lambda: "x" * 4 * 1024**2}, "4 MB"),
        ("Request body", SHEET, {"image": lambda: bytes(26 * 1024**2)}, "25 MB"),
        ("Picture or PDF", SHEET, {"image": lambda: bytes(25 * 1024**2 + 1)}, "25 MB"),
        ("Picture or PDF", SHEET, {"pdf": lambda: bytes(25 * 1024**2 + 1)}, "25 MB"),
        (
            "Picture or PDF",
            SHEET,
            {"image": lambda: images.as_file(Image.new("1", (8001, 8000)))},
            "64 megapixels",
        ),
        ("Picture or PDF", SHEET, {"image": NESTED}, "groups inside groups"),
        ("Roster file", SET, {"roster": lambda: b"x" * (2 * 1024**2 + 1)}, "2 MB"),
        ("Pasted names", SET, {"names": "x" * 200_001}, "200,000"),
        ("Word", SHEET, {"word": "x" * 17}, "16 letters"),
        ("Title, name", SHEET, {"title": "x" * 81}, "80"),
        ("Title, name", SHEET, {"name": "x" * 81}, "80"),
        ("Instruction, seed", SHEET, {"instruction": "x" * 201}, "200"),
        ("Instruction, seed", SHEET, {"seed": "x" * 201}, "200"),
        ("Name and date labels", SHEET, {"date_label": "x" * 31}, "30"),
        ("Code", SHEET, {"code": "x" * 101}, "100"),
        ("Recipe", SHEET, {"recipe": "x" * 200_001}, "200,000"),
        ("Grid, rows", SHEET, {"grid": 121}, "120"),
        ("Grid, rows", SHEET, {"grid": 61, "lattice": "contour"}, "60"),
        ("Grid, rows", SHEET, {"grid": 31, "lattice": "winding"}, "30"),
        ("A PNG's width", SHEET, {"width": 5001}, "5000"),
        ("A PNG's area", SHEET, TALL, "at most"),
        ("Sheets", SET, {"count": 301}, "300"),
        ("Sheets", SET, {"pupils": [{}] * 301}, "300"),
        ("Sheets", SET, {"names": "Mia\n" * 301}, "300"),
        ("Booklet", "/booklet.pdf", {"count": 121}, "120"),
        ("A trail's or a topic's text", SHEET, {"trail_text": "x" * 8001}, "8000"),
        ("A trail's or a topic's text", SHEET, {"topic_text": "x" * 8001}, "8000"),
        ("Cells in one request", SET, {"count": 300, "grid": 120, "picture": "cat"}, "720,000"),
        (
            "Cells in one request's different pictures or words",
            SET,
            {"count": 40, "grid": 120, "seed": 1, "format": 3},
            "130,000",
        ),
        ("Classroom boards", EVOLVE, {"grid": 51}, "50"),
        ("A trace", f"/api/v1/trace?{SLOW_WALK}", None, "moves"),
        ("Evolution", EVOLVE, {"population": 5001}, "5000"),
        ("Evolution", EVOLVE, {"genome_length": 501}, "500"),
        ("Evolution", EVOLVE, {"generations": 1001}, "1000"),
        ("The product of those three", EVOLVE, LARGE_RUN, "120,000,000"),
    ],
)
def test_the_status_past_a_limit(client, limit, path, values, says):
    made = {name: each() if callable(each) else each for name, each in (values or {}).items()}
    files = {name: file_field(each) for name, each in made.items() if isinstance(each, bytes)}
    sent = {"data": files} if files else {"json": made}
    answer = client.post(path, **sent) if values else client.get(path)
    assert str(answer.status_code) == STATUSES[limit]
    assert says in answer.json["detail"]
