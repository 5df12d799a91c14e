"""The two classroom pages. Each carries all that it will play, so a lesson needs one request."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, render_template, request

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.shapes.catalogue import THEMES, catalogue
from worksheet.formats.registry import FIRST
from worksheet.settings.fields import Settings
from worksheet.settings.look import Look
from worksheet.settings.maze import NEED_ROWS
from worksheet.settings.parsing import Values, is_blank, parse
from worksheet.web.http.language import page_language, said
from worksheet.web.http.request import only, page_values, site
from worksheet.web.lab import lessons
from worksheet.web.lab import strings as words
from worksheet.web.lab.evolution import make_evolution
from worksheet.web.lab.lesson_maze import lesson_sheet, or_rectangle
from worksheet.web.lab.printed import code_carved_by, playable_spec, refuse_unless_a_picture
from worksheet.web.lab.settings import MOST_ACROSS, Breeding, EvolvePlayback, RacePlayback
from worksheet.web.lab.trace import Trace, make_trace
from worksheet.web.lab.verdicts import verdict
from worksheet.web.teacher.form_values import as_shown, messages

routes = Blueprint("lab_page", __name__, url_prefix="/lab")

RACE_SIZE = (20, 12)
RACE_BOARD = ("picture", "grid", "rows", "lattice", "seed")
EVOLVE_BOARD = ("picture", "grid", "rows", "algorithm", "seed")


@routes.get("/race")
def race() -> str:
    values = _seeded(page_values())
    board = or_rectangle(_board(values, RACE_BOARD), *RACE_SIZE)
    if "code" in board and is_blank(values.get("left")):
        values["left"] = playable_spec(board["code"]).algorithm
    playback = parse(RacePlayback, values)
    traces = {side: _trace(board, side, getattr(playback, side)) for side in ("left", "right")}
    preset = lessons.preset_for(playback.left, playback.right)
    return _race_page(values, traces=traces, preset=preset)


@routes.get("/evolve")
def evolve() -> str:
    values = _seeded(page_values())
    parse(EvolvePlayback, values)
    asked = _board(values, EVOLVE_BOARD) | only(values, Breeding)
    run = make_evolution(lessons.usual_run(asked) | {"lang": page_language()}, site())
    experiment = lessons.experiment_for(asked)
    return _evolve_page(values, run=run, verdict=verdict(run), experiment=experiment)


def refused(values: Values, error: MazeError) -> str:
    page = _race_page if request.endpoint == "lab_page.race" else _evolve_page
    return page(values, error)


def _seeded(values: dict[str, Any]) -> dict[str, Any]:
    has_maze = not (is_blank(values.get("seed")) and is_blank(values.get("code")))
    return values if has_maze else values | {"seed": FIRST.new_seed()}


def _board(values: Values, names: tuple[str, ...]) -> dict[str, Any]:
    """Return the board's settings, or the code of a printed sheet, which takes their place.

    The form always sends `rows`, but only the rectangle takes it.
    """
    if not is_blank(code := values.get("code")):
        refuse_unless_a_picture(str(code))
        return {"code": code}
    board = {name: values[name] for name in names if not is_blank(values.get(name))}
    if board.get("picture", "rectangle").strip().lower() != "rectangle":
        board.pop("rows", None)
    return board


def _trace(board: Values, side: str, algorithm: str) -> Trace:
    try:
        if "code" in board:
            asked = {"code": code_carved_by(algorithm, lesson_sheet(board, site()).puzzle)}
        else:
            asked = {**board, "algorithm": algorithm}
        return make_trace(asked | {"lang": page_language()}, site())
    except MazeError as error:
        if error.field == "algorithm":
            raise MazeError(side, error.message) from None
        raise


def _race_page(values: Values, error: MazeError | None = None, **results: object) -> str:
    shown = _shown(values, RacePlayback)
    names = ("code",) if "code" in shown and not error else RACE_BOARD
    board = {name: shown[name] for name in names if shown.get(name)}
    presets = [
        (each, board | ({"lattice": None} if {each.left, each.right} & set(NEED_ROWS) else {}))
        for each in lessons.PRESETS
    ]
    return _render("lab/race.html", words.RACE, shown, error, presets=presets, **results)


def _evolve_page(values: Values, error: MazeError | None = None, **results: object) -> str:
    shown = _shown(lessons.USUAL_RUN | _given(values), Breeding, EvolvePlayback)
    return _render("lab/evolve.html", words.EVOLVE, shown, error, **results)


def _given(values: Values) -> dict[str, Any]:
    return {name: value for name, value in values.items() if not is_blank(value)}


def _shown(values: Values, *models: type[Settings]) -> dict[str, str]:
    """Return the values with defaults filled in, so that a class can see every number in play."""
    shown = {"picture": "rectangle"} | as_shown(_given(values))
    for model in models:
        for name in model.model_fields:
            with suppress(MazeError):
                shown[name] = str(getattr(parse(model, {name: values.get(name)}), name))
    return shown


def _render(
    template: str,
    phrases: dict[str, Phrase],
    shown: Values,
    error: MazeError | None,
    **context: object,
) -> str:
    return render_template(
        template,
        values=shown,
        code=None if error and error.field == "code" else shown.get("code"),
        errors=messages(error),
        words={name: said(phrase) for name, phrase in phrases.items()},
        seeded_query=None if error or "code" in shown else _seeded_query(shown["seed"]),
        look=_look(shown),
        lessons=lessons,
        pictures=catalogue().values(),
        themes=THEMES,
        most_across=MOST_ACROSS,
        **context,
    )


def _seeded_query(seed: str) -> str | None:
    """Return a query that gives this maze again, or None if the address already has a seed."""
    asked = dict(request.args.items(multi=True))
    return urlencode(asked | {"seed": seed}) if is_blank(asked.get("seed")) else None


def _look(values: Values) -> dict[str, str]:
    """Return the look for the link to the sheet, without what is usual or unknown."""
    look = {"lang": page_language()}
    with suppress(MazeError):
        return parse(Look, look | {"paper": values.get("paper")}).shareable()
    return parse(Look, look).shareable()
