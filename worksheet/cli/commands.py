"""What the command line does with its values: makes, saves and reports."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import click
from pydantic import ValidationError

from worksheet.api import make_booklet, make_set, make_sheet
from worksheet.base.errors import MazeError
from worksheet.base.work import doing
from worksheet.cli.progress import WorkWithBar
from worksheet.config import Config
from worksheet.documents.worksheet import Worksheet, ending_of
from worksheet.formats.registry import NEWEST
from worksheet.settings.parsing import Values

MOST_NAMESAKES = 10_000
OLDER_FORMAT = (
    "Note: a seed of your own gives the maze that it always gave, so this is format {used}. "
    "For today's mazes, add --format {newest} or leave --seed out."
)


def save_sheet(output: Path | None, values: Values) -> None:
    with explained():
        sheet = _save(output, values, lambda: make_sheet(values, Config.from_environment().site()))
    if sheet.is_single:
        click.echo(sheet.code)


def save_class_set(output: Path | None, values: Values) -> None:
    _save_many(output, make_set, values, "sheets")


def save_booklet(output: Path | None, values: Values) -> None:
    _save_many(output, make_booklet, values, "mazes")


def _save_many(
    output: Path | None, produce: Callable[..., Worksheet], values: Values, what: str
) -> None:
    with explained():
        made = _save(output, values, lambda: produce(values, Config.from_environment().site()))
    click.echo(f"{len(made.sheets)} {what} from seed {made.seed}")


def _save(output: Path | None, values: Values, produce: Callable[[], Worksheet]) -> Worksheet:
    ending = ending_of(output) if output else "pdf"
    with doing(work := WorkWithBar()):
        sheet = produce()
        data = sheet.write(ending)
        work.advance(1)
    if output:
        output.write_bytes(data)
    else:
        _save_as_new(Path(sheet.file_name(ending)), data)
    for warning in sheet.warnings_for(ending):
        click.echo(f"Warning: {warning}", err=True)
    used = sheet.sheets[0].puzzle.spec.format
    if values.get("seed") and not values.get("format") and used < NEWEST.number:
        click.echo(OLDER_FORMAT.format(used=used, newest=NEWEST.number), err=True)
    return sheet


def _save_as_new(usual: Path, data: bytes) -> None:
    """Write the data under the usual name or, if that is taken, under the first free number."""
    numbered = (usual.with_stem(f"{usual.stem}-{n}") for n in range(2, MOST_NAMESAKES + 1))
    for path in chain([usual], numbered):
        try:
            # Mode x fails if the file exists, even if another process has only just made it.
            with path.open("xb") as file:
                file.write(data)
        except FileExistsError:
            continue
        if path != usual:
            click.echo(f"{usual} is already there, so this is saved as {path}", err=True)
        return
    raise click.ClickException(f"Too many files are named like {usual}. Give a name with -o.")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except MazeError as error:
        lines = [f"--{field.replace('_', '-')}: {message}" for field, message in error.problems]
        raise click.UsageError("\n".join(lines)) from None
    except (OSError, ValidationError) as error:
        raise click.ClickException(str(error)) from None
