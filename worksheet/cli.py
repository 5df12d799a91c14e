"""The picture-maze command."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import click
from pydantic import ValidationError

from worksheet.config import Config
from worksheet.errors import MazeError
from worksheet.pictures.catalogue import DETAILS, catalogue
from worksheet.service import make_booklet, make_set, make_sheet
from worksheet.settings.booklet import BookletSettings
from worksheet.settings.class_set import ClassSettings
from worksheet.settings.fields import Settings
from worksheet.settings.look import Look
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import schema_of
from worksheet.uploads.isolation import MAX_UPLOAD_BYTES
from worksheet.worksheets import Worksheet, ending_of

Command = Callable[..., None]
OUTPUT = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write: .pdf, .svg, .png or .json. A PDF named after the maze if absent.",
)


def flags(*models: type[Settings]) -> Callable[[Command], Command]:
    """A flag for each setting. Values stay text here: the models validate them."""

    def add(command: Command) -> Command:
        fields = [field for model in models for field in schema_of(model).items()]
        for name, schema in reversed(fields):
            extras: dict[str, Any] = {"metavar": "|".join(map(str, schema.get("enum", []))) or None}
            if schema.get("format") == "binary":
                extras = {"type": click.File("rb"), "callback": _read}
            elif schema.get("type") == "boolean" or name == "solution":
                extras |= {"is_flag": False, "flag_value": "true"}
            spellings = dict.fromkeys([f"--{name.replace('_', '-')}", f"--{name}"])
            command = click.option(*spellings, name, help=schema["description"], **extras)(command)
        return command

    return add


def _read(context: click.Context, flag: click.Parameter, file: BinaryIO | None) -> bytes | None:
    return file.read(MAX_UPLOAD_BYTES + 1) if file else None


@click.group()
@click.version_option(package_name="picture-maze")
def main() -> None:
    """Printable picture mazes."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Run the web service."""
    # Imported here so that the other commands start without Flask.
    from worksheet.web.server import create_server

    with _explained():
        server = create_server(host, port)
    click.echo(f"Picture Maze is at http://{host}:{port}/")
    server.run()


@main.command()
@OUTPUT
@flags(MazeSettings, Look)
def make(output: Path | None, **values: object) -> None:
    """Make one sheet and print its code."""
    with _explained():
        sheet = _save(output, lambda: make_sheet(values, Config.from_environment().site()))
    if sheet.is_single:
        click.echo(sheet.code)


@main.command("class-set")
@click.argument(
    "roster_file", metavar="[ROSTER]", required=False, type=click.File("rb"), callback=_read
)
@OUTPUT
@flags(ClassSettings, MazeSettings, Look)
def class_set(roster_file: bytes | None, output: Path | None, **values: Any) -> None:
    """Make a different maze for every pupil and print the set's seed."""
    if roster_file is not None:
        values["roster"] = roster_file
    _save_many(output, make_set, values, "sheets")


@main.command()
@OUTPUT
@flags(BookletSettings, MazeSettings, Look)
def booklet(output: Path | None, **values: Any) -> None:
    """Make a booklet of mazes and print its seed."""
    _save_many(output, make_booklet, values, "mazes")


@main.command()
def pictures() -> None:
    """List the pictures, with the smallest grid for plain, medium and fine detail."""
    for picture in catalogue().values():
        grids = " ".join(f"{picture.min_grid[detail]:>2}" for detail in DETAILS)
        click.echo(f"{picture.name:<16}{picture.theme:<11}{grids}  {picture.title}")


def _save_many(
    output: Path | None, produce: Callable[..., Worksheet], values: dict[str, Any], what: str
) -> None:
    with _explained(), ExitStack() as stack:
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
def _explained() -> Iterator[None]:
    try:
        yield
    except MazeError as error:
        lines = [f"--{field.replace('_', '-')}: {message}" for field, message in error.problems]
        raise click.UsageError("\n".join(lines)) from None
    except (OSError, ValidationError) as error:
        raise click.ClickException(str(error)) from None
