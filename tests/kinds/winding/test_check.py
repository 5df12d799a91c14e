"""From format 3, a winding maze is checked as it is made."""

from dataclasses import replace

import pytest

import worksheet
from worksheet.engine.board.board import Door
from worksheet.engine.geometry import Ornament
from worksheet.formats.choose.one_maze import MOST_UNSOUND
from worksheet.kinds.winding.build import check

DISC = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4"/></svg>'  # noqa: E501
SUBJECTS = [{"picture": "whale"}, {"word": "Jo"}, {"image": DISC}]


@pytest.fixture(scope="module")
def whale():
    return worksheet.make(picture="whale", level=1, format=3, seed=1).puzzle.maze


def changed(maze, **board):
    return replace(maze, board=replace(maze.board, **board))


def test_an_exit_through_a_link_is_a_fault_but_its_old_code_still_prints():
    maze = worksheet.make(code="word-22TG-0046-CHPJ-3RNR-Y0Z6", word="Jo").puzzle.maze
    assert "an opening cuts into another path" in check.faults(maze)
    assert "the way from an opening to its character is barred" in check.faults(maze)
    assert not check.is_sound(maze)


def test_paths_that_run_together_are_a_fault(whale):
    assert check.faults(whale) == []
    first, far = tuple(sorted(whale.solution[1:3])), whale.board.anchors[whale.solution[-3]]
    start, *_, end = whale.board.doors[first].line
    doors = whale.board.doors | {first: Door((start, far, end), far)}
    assert "two paths run together" in check.faults(changed(whale, doors=doors))


def test_an_eye_or_a_dot_on_a_path_is_a_fault(whale):
    x, y = whale.board.anchors[whale.solution[3]]
    ring = ((x + 99, y), (x + 150, y), (x + 99, y + 50), (x + 99, y))
    fault = ["a path is narrowed by the outline or by a detail"]
    assert check.faults(changed(whale, keep_off=(ring,))) == fault
    assert check.faults(changed(whale, ribbons=(ring[:2],), decoration=(Ornament(ring),))) == fault


@pytest.mark.parametrize("subject", SUBJECTS, ids=["picture", "word", "upload"])
def test_a_maze_with_a_fault_is_carved_again_and_its_code_names_the_new_one(subject, monkeypatch):
    seen = []
    monkeypatch.setattr(check, "faults", lambda maze: seen.append(maze) or ["bad"][len(seen) - 1 :])
    made = worksheet.make(level=1, format=3, seed=1, **subject)
    assert made.puzzle.maze is seen[-1]
    assert made.puzzle.maze.board.anchors != seen[0].board.anchors
    again = worksheet.make(recipe=made.puzzle.recipe)
    assert again.puzzle.maze.route() == made.puzzle.maze.route()


def test_the_retries_are_bounded(monkeypatch):
    seen = []
    monkeypatch.setattr(check, "faults", lambda maze: seen.append(maze) or ["bad"])
    with pytest.raises(worksheet.MazeError, match="no room for winding paths"):
        worksheet.make(picture="whale", lattice="winding", format=3)
    assert len(seen) == MOST_UNSOUND
