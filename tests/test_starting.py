"""The README's commands, the browser that `serve` opens, and a Windows console."""

import os
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from worksheet.cli import browser, main
from worksheet.web import server

README = (Path(__file__).parents[1] / "README.md").read_text("utf-8")


def test_windows_gets_the_commands_that_ci_tries_in_words_that_powershell_5_parses():
    unix, windows = (re.findall(rf"^{name} (.*)", README, re.M) for name in ("python3", "py"))
    assert len(unix) == 2
    assert windows == unix
    assert all(re.fullmatch(r"[\w ./;-]+", each) for each in unix)


@pytest.mark.parametrize(
    ("options", "variable", "expected"),
    [
        ("", None, ["http://127.0.0.1:8000/"]),
        ("--host 0.0.0.0 --port 81", None, ["http://127.0.0.1:81/"]),
        ("--host ::1 --port 0", None, ["http://[::1]:4321/"]),
        ("--no-browser", None, []),
        ("", "1", []),
    ],
)
def test_serve_opens_the_browser_unless_told_not_to(monkeypatch, options, variable, expected):
    opened, not_listening = [], SimpleNamespace(run=lambda: None, effective_port="4321")
    monkeypatch.setattr(browser, "open_in_browser", opened.append)
    monkeypatch.setattr(server, "create_server", lambda *_: not_listening)
    result = CliRunner(env={"PICTURE_MAZE_NO_BROWSER": variable}).invoke(main, f"serve {options}")
    assert (result.exit_code, opened) == (0, expected)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere this would open a real browser")
@pytest.mark.parametrize(
    ("installed", "display", "opens"),
    [("firefox", ":9", True), ("firefox", "", False), ("lynx", ":9", False), ("w3m", "", False)],
)
def test_only_a_browser_with_a_window_opens(tmp_path, monkeypatch, installed, display, opens):
    stand_in = tmp_path / installed
    stand_in.write_text(f'#!/bin/sh\necho "$@" >{tmp_path}/opened\n')
    stand_in.chmod(0o755)
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path), "TERM": "xterm", "DISPLAY": display})
    browser._open("http://127.0.0.1:8000/")
    assert (tmp_path / "opened").exists() == opens


@pytest.mark.parametrize("code_page", ["cp1252", "cp437"])
@pytest.mark.parametrize(
    ("command", "status", "printed"),
    [
        ("--help", 0, "class-set"),
        ("class-set --help", 0, "--group-texts"),
        ("pictures", 0, "cow"),
        ("make --picture żółw", 2, "\\u017c"),
        ("make --level 1 -o 没有/a.pdf", 1, "\\u6ca1"),
        ("make --level 1 --seed 1 --title ᏣᎳᎩ -o ليلى.pdf", 0, "Warning"),
        ("class-set --names Łucja --level 1 --seed 明 -o a.pdf", 0, "from seed \\u660e"),
    ],
)
def test_a_narrow_console(tmp_path, monkeypatch, code_page, command, status, printed):
    monkeypatch.chdir(tmp_path)
    result = CliRunner(charset=code_page).invoke(main, command, catch_exceptions=False)
    assert (result.exit_code, printed in result.output) == (status, True), result.output


def test_a_file_keeps_a_name_that_the_console_cannot_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        result = CliRunner(charset="cp1252").invoke(main, "make --level 1 --seed 1 --title Żółw")
    assert "saved as \\u017bó\\u0142w-" in result.stderr
    assert len(list(tmp_path.glob("Żółw-*.pdf"))) == 2
