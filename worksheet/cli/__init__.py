"""The picture-maze command. Each part imports what it needs when it runs, so --help is quick."""

import io
import sys
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

import click

OUTPUT = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write: .pdf, .svg, .png or .json; for homework, .html or .zip (SCORM). "
    "A PDF named after the maze if absent.",
)

TRAIL_FILE = click.option(
    "--trail-file",
    "--trail_file",
    type=click.File("rb"),
    help="The trail's or topic's quiz or word list, as Unicode text, CSV or a spreadsheet.",
)
FILE_ENDINGS = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".xls", ".ods", ".docx")


class WithSettings(click.Command):
    """Has a flag for each setting. Values stay text here: the models validate them."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        own = super().get_params(ctx)
        return [*self.params, *self._flags, *own[len(self.params) :]]

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command, with the text of --trail-file as its trail's or topic's text."""
        field = "topic_text" if ctx.params["topic"] else "trail_text"
        flag = f"--{field.replace('_', '-')}"
        file, typed = ctx.params.pop("trail_file"), ctx.params[field] or ""
        if file and typed:
            raise click.UsageError(f"Give {flag} or --trail-file, but not both.", ctx)
        if typed.lower().endswith(FILE_ENDINGS) and not set(typed) & set("|\t\n"):
            advice = f"This looks like a file's name. To read the file, use --trail-file {typed}"
            raise click.UsageError(f"{flag}: {advice}", ctx)
        if not file:
            return super().invoke(ctx)
        ctx.params[field] = _trail_text(file)
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            message = error.message.replace(f"{flag}:", "--trail-file:")
            raise click.UsageError(message, ctx) from None

    @cached_property
    def _flags(self) -> list[click.Option]:
        from worksheet.settings.booklet import BookletSettings
        from worksheet.settings.class_set import ClassSettings
        from worksheet.settings.look import Look
        from worksheet.settings.maze import MazeSettings
        from worksheet.settings.parsing import schema_of

        added = {"make": (), "class-set": (ClassSettings,), "booklet": (BookletSettings,)}
        models = (*added[str(self.name)], MazeSettings, Look)
        return [_flag(*field) for model in models for field in schema_of(model).items()]


def _flag(name: str, schema: dict[str, Any]) -> click.Option:
    extras: dict[str, Any] = {"metavar": "|".join(map(str, schema.get("enum", []))) or None}
    if schema.get("format") == "binary":
        extras = {"type": click.File("rb"), "callback": _read}
    elif schema.get("type") == "boolean" or name == "solution":
        extras |= {"is_flag": False, "flag_value": "true"}
    spellings = dict.fromkeys([f"--{name.replace('_', '-')}", f"--{name}"])
    return click.Option([*spellings, name], help=schema["description"], **extras)


def _read(context: click.Context, flag: click.Parameter, file: BinaryIO | None) -> bytes | None:
    from worksheet.uploads.sandbox import MAX_UPLOAD_BYTES

    return file.read(MAX_UPLOAD_BYTES + 1) if file else None


def _trail_text(file: BinaryIO) -> str:
    from worksheet.cli.commands import explained
    from worksheet.cli.trail_file import text_of_file
    from worksheet.uploads.sandbox import MAX_UPLOAD_BYTES

    with explained():
        text, warnings = text_of_file(file.read(MAX_UPLOAD_BYTES + 1))
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    return text


class OnAnyConsole(click.Group):
    """Escapes what the console's code page lacks, as Python does for standard error."""

    def main(self, *args: Any, **settings: Any) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*args, **settings)


@click.group(cls=OnAnyConsole)
@click.version_option(package_name="picture-maze")
def main() -> None:
    """Printable picture mazes."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option(
    "--no-browser",
    is_flag=True,
    envvar="PICTURE_MAZE_NO_BROWSER",
    show_envvar=True,
    help="Do not open the first page in a browser.",
)
def serve(host: str, port: int, no_browser: bool) -> None:
    """Run the web service, and open it in a browser. Ctrl+C stops it."""
    from worksheet.cli.browser import open_in_browser
    from worksheet.cli.commands import explained
    from worksheet.web.network import in_link
    from worksheet.web.server import OWN_ADDRESSES, create_server, where_it_is

    with explained():
        server = create_server(host, port)
    # For port 0 the system has chosen a free one.
    port = port or int(getattr(server, "effective_port", 0))
    click.echo(where_it_is(host, port))
    if not no_browser:
        open_in_browser(f"http://{OWN_ADDRESSES.get(in_link(host), in_link(host))}:{port}/")
    server.run()


@main.command(cls=WithSettings)
@OUTPUT
@TRAIL_FILE
def make(output: Path | None, **values: object) -> None:
    """Make one sheet and print its code."""
    from worksheet.cli.commands import save_sheet

    save_sheet(output, values)


@main.command("class-set", cls=WithSettings)
@click.argument(
    "roster_file", metavar="[ROSTER]", required=False, type=click.File("rb"), callback=_read
)
@OUTPUT
@TRAIL_FILE
def class_set(roster_file: bytes | None, output: Path | None, **values: object) -> None:
    """Make a different maze for every pupil and print the set's seed."""
    from worksheet.cli.commands import save_class_set

    if roster_file is not None:
        values["roster"] = roster_file
    save_class_set(output, values)


@main.command(cls=WithSettings)
@OUTPUT
@TRAIL_FILE
def booklet(output: Path | None, **values: object) -> None:
    """Make a booklet of mazes and print its seed."""
    from worksheet.cli.commands import save_booklet

    save_booklet(output, values)


@main.command()
def pictures() -> None:
    """List the pictures, with the smallest grid for plain, medium and fine detail."""
    from worksheet.engine.shapes.catalogue import DETAILS, catalogue

    for picture in catalogue().values():
        grids = " ".join(f"{picture.min_grid[detail]:>2}" for detail in DETAILS)
        click.echo(f"{picture.name:<18}{picture.theme:<11}{grids}  {picture.title}")
