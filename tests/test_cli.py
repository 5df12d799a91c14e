import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

import worksheet
from tests.support import images
from tests.support.printed import texts
from worksheet.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda command: CliRunner().invoke(main, command)


@pytest.mark.parametrize("ending", ["pdf", "svg", "png", "json"])
def test_make_writes_what_the_python_api_does(run, tmp_path, ending):
    result = run(f"make --picture fish --seed 7 --large-print --solution -o fish.{ending}")
    sheet = worksheet.make(picture="fish", seed=7, large_print=True, solution=True)
    assert result.stdout == f"{sheet.code}\n"
    assert (tmp_path / f"fish.{ending}").read_bytes() == sheet.write(ending)


@pytest.mark.parametrize("style", ["silhouette", "tone", "hidden"])
def test_an_image_and_then_its_pdf(run, tmp_path, style):
    (tmp_path / "logo.png").write_bytes(images.logo())
    code = run(f"make --image logo.png --style {style} --grid 24").stdout.strip()
    assert run(f"make --pdf {code}.pdf -o again.json").exit_code == 0
    assert json.loads((tmp_path / "again.json").read_text())["code"] == code


def test_a_class_set_from_a_roster(run, tmp_path):
    (tmp_path / "class.csv").write_text("First name;Level\nMia;1\nOmar;2\n")
    result = run("class-set class.csv --seed 3 --per-page 2 -o class.pdf")
    assert result.stdout == "2 sheets from seed 3\n"
    (page,) = texts((tmp_path / "class.pdf").read_bytes())
    assert "Mia" in page
    assert "Omar" in page


def test_pictures_lists_them_all(run):
    assert [
        line.split()[0] for line in run("pictures").stdout.splitlines()
    ] == worksheet.picture_names()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("make --grid 3", "--grid: Squares across must be"),
        ("make -o maze.docx", "must end in"),
        ("make -o nowhere/maze.pdf", "No such file"),
        ("class-set --count 2 -o class.svg", "class set"),
    ],
)
def test_mistakes_get_a_sentence_and_no_file(run, tmp_path, command, message):
    result = run(command)
    assert result.exit_code in (1, 2)
    assert message in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("command", "listed", "unloaded"),
    [("--help", "class-set", "pydantic"), ("booklet --help", "--last-level", "numpy")],
)
def test_help_loads_only_what_it_prints(command, listed, unloaded):
    script = "from worksheet.cli import main; main()"
    arguments = [sys.executable, "-X", "importtime", "-c", script, *command.split()]
    result = subprocess.run(arguments, capture_output=True, text=True, check=True)
    assert listed in result.stdout
    assert "click" in result.stderr
    assert unloaded not in result.stderr


def test_every_public_name_is_there_and_no_other():
    names = {}
    exec("from worksheet import *", names)
    public = {"MazeError", "Worksheet", "booklet", "class_set", "make", "picture_names"}
    assert names.keys() - {"__builtins__"} == public <= set(dir(worksheet))
    assert isinstance(names["make"](seed=1), names["Worksheet"])
    assert not hasattr(worksheet, "make_sheet")


def test_a_default_name_never_overwrites(run, tmp_path):
    (tmp_path / "class-set.pdf").write_text("Last week's")
    (tmp_path / "class-set-2.pdf").write_text("Yesterday's")
    result = run("class-set --count 1 --level 1 --seed 3")
    assert result.stdout == "1 sheets from seed 3\n"
    assert "saved as class-set-3.pdf" in result.stderr
    assert [file.read_bytes()[:4] for file in sorted(tmp_path.iterdir())] == [
        b"Yest",
        b"%PDF",
        b"Last",
    ]


def test_a_terminal_shows_a_bar_that_fills_and_a_pipe_shows_none(tmp_path, monkeypatch, capsys):
    asked = ["booklet", "--count=4", "--picture=rectangle", "--grid=8", f"-o{tmp_path}/book.pdf"]
    main(asked, standalone_mode=False)
    assert "%" not in capsys.readouterr().err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(asked, standalone_mode=False)
    shares = [int(each) for each in re.findall(r"(\d+)%", capsys.readouterr().err)]
    assert shares == sorted(shares) and {0, 35, 70, 100} <= set(shares)
