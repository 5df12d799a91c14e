"""The two classroom pages. Each carries all that it will play, so a lesson needs one request."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, render_template, request

from worksheet.errors import MazeError
from worksheet.formats.registry import FIRST
from worksheet.lab import lessons
from worksheet.lab.evolution import USUAL_ALGORITHM, make_evolution
from worksheet.lab.lesson_maze import or_rectangle
from worksheet.lab.settings import MOST_ACROSS, Breeding, EvolvePlayback, RacePlayback
from worksheet.lab.trace import Trace, make_trace
from worksheet.pictures.catalogue import THEMES, catalogue
from worksheet.settings.fields import Settings
from worksheet.settings.look import Look
from worksheet.settings.maze import NEED_ROWS
from worksheet.settings.parsing import Values, is_blank, parse
from worksheet.web.form_values import as_shown, messages
from worksheet.web.incoming import only, page_values, site

routes = Blueprint("lab_page", __name__, url_prefix="/lab")

RACE_SIZE = (20, 12)
RACE_BOARD = ("picture", "grid", "rows", "lattice", "seed")
EVOLVE_BOARD = ("picture", "grid", "rows", "algorithm", "seed")


@routes.get("/race")
def race() -> str:
    values = _seeded(page_values())
    playback = parse(RacePlayback, values)
    board = or_rectangle(_board(values, RACE_BOARD), *RACE_SIZE)
    traces = {side: _trace(board, side, getattr(playback, side)) for side in ("left", "right")}
    preset = lessons.preset_for(playback.left, playback.right)
    return _race_page(values, traces=traces, preset=preset)


@routes.get("/evolve")
def evolve() -> str:
    values = _seeded(page_values())
    parse(EvolvePlayback, values)
    asked = _board(values, EVOLVE_BOARD) | only(values, Breeding)
    run = make_evolution(asked, site())
    return _evolve_page(values, run=run, experiment=lessons.experiment_for(asked))


def refused(values: Values, error: MazeError) -> str:
    page = _race_page if request.endpoint == "lab_page.race" else _evolve_page
    return page(values, error)


def _seeded(values: dict[str, Any]) -> dict[str, Any]:
    return values | {"seed": FIRST.new_seed()} if is_blank(values.get("seed")) else values


def _board(values: Values, names: tuple[str, ...]) -> dict[str, Any]:
    """The form sends its rows whatever the picture, but only the rectangle takes them."""
    board = {name: values[name] for name in names if not is_blank(values.get(name))}
    if board.get("picture", "rectangle").strip().lower() != "rectangle":
        board.pop("rows", None)
    return board


def _trace(board: Values, side: str, algorithm: str) -> Trace:
    try:
        return make_trace({**board, "algorithm": algorithm}, site())
    except MazeError as error:
        if error.field == "algorithm":
            raise MazeError(side, error.message) from None
        raise


def _race_page(values: Values, error: MazeError | None = None, **results: object) -> str:
    shown = _shown(values, RacePlayback)
    board = {name: shown[name] for name in RACE_BOARD if shown.get(name)}
    presets = [
        (each, board | ({"lattice": None} if {each.left, each.right} & set(NEED_ROWS) else {}))
        for each in lessons.PRESETS
    ]
    return _render("lab/race.html", shown, error, presets=presets, **results)


def _evolve_page(values: Values, error: MazeError | None = None, **results: object) -> str:
    shown = {"algorithm": USUAL_ALGORITHM} | _shown(values, Breeding, EvolvePlayback)
    return _render("lab/evolve.html", shown, error, **results)


def _shown(values: Values, *models: type[Settings]) -> dict[str, str]:
    """With the defaults filled in, so that a class can see every number in play."""
    given = {name: value for name, value in values.items() if not is_blank(value)}
    shown = {"picture": "rectangle"} | as_shown(given)
    for model in models:
        for name in model.model_fields:
            with suppress(MazeError):
                shown[name] = str(getattr(parse(model, {name: values.get(name)}), name))
    return shown


def _render(template: str, shown: Values, error: MazeError | None, **context: object) -> str:
    return render_template(
        template,
        values=shown,
        errors=messages(error),
        paper=_paper(shown),
        lessons=lessons,
        pictures=catalogue().values(),
        themes=THEMES,
        most_across=MOST_ACROSS,
        **context,
    )


def _paper(values: Values) -> str | None:
    """For the link to the sheet, unless it is the usual paper or none that we know."""
    with suppress(MazeError):
        return parse(Look, {"paper": values.get("paper")}).shareable().get("paper")
    return None
