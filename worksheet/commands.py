"""What the command line does with its values: makes, saves and reports."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click
from pydantic import ValidationError

from worksheet.config import Config
from worksheet.errors import MazeError
from worksheet.service import make_booklet, make_set, make_sheet
from worksheet.settings.parsing import Values
from worksheet.worksheets import Worksheet, ending_of


def save_sheet(output: Path | None, values: Values) -> None:
    with explained():
        sheet = _save(output, lambda: make_sheet(values, Config.from_environment().site()))
    if sheet.is_single:
        click.echo(sheet.code)


def save_class_set(output: Path | None, values: Values) -> None:
    _save_many(output, make_set, values, "sheets")


def save_booklet(output: Path | None, values: Values) -> None:
    _save_many(output, make_booklet, values, "mazes")


def _save_many(
    output: Path | None, produce: Callable[..., Worksheet], values: Values, what: str
) -> None:
    with explained(), ExitStack() as stack:
        bars: list[Any] = []

        def advance(total: int) -> None:
            if not bars:
                bar = click.progressbar(
                    length=total, file=sys.stderr, hidden=not sys.stderr.isatty()
                )
                bars.append(stack.enter_context(bar))
            bars[0].update(1)

        site = Config.from_environment().site()
        made = _save(output, lambda: produce(values, site, progress=advance))
    click.echo(f"{len(made.sheets)} {what} from seed {made.seed}")


def _save(output: Path | None, produce: Callable[[], Worksheet]) -> Worksheet:
    ending = ending_of(output) if output else "pdf"
    sheet = produce()
    sheet.save(output or sheet.file_name(ending))
    for warning in sheet.warnings:
        click.echo(f"Warning: {warning}", err=True)
    return sheet


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except MazeError as error:
        lines = [f"--{field.replace('_', '-')}: {message}" for field, message in error.problems]
        raise click.UsageError("\n".join(lines)) from None
    except (OSError, ValidationError) as error:
        raise click.ClickException(str(error)) from None
