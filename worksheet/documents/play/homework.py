"""A sheet's or a booklet's mazes as one page that plays with no server and no network."""

import base64
import html
import string
from collections.abc import Sequence
from functools import cache, partial
from hashlib import sha256
from typing import NamedTuple

import uharfbuzz
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from worksheet.base.i18n import Phrase, runs_right_to_left
from worksheet.base.resources import folder
from worksheet.base.work import each_of
from worksheet.documents.layout.sheet import Sheet
from worksheet.documents.play.bundle import script_from, styles_from
from worksheet.documents.play.games import scene_of
from worksheet.documents.play.packing import packed
from worksheet.documents.play.scene import Scene
from worksheet.documents.play.strings import homework_words_in, words_in
from worksheet.documents.spelling import spells_names
from worksheet.engine.text.fonts import font_path
from worksheet.settings.look import Look

STYLES = ("base.css", "play/play.css", "play/topics.css", "play/homework.css")
NO_NAME_TRAIL = Phrase(
    "The homework has the maze without its letters, because the file never holds a pupil’s name."
)


class Homework(NamedTuple):
    title: str
    key: str
    """The name under which a browser or a gradebook keeps the work."""
    page: bytes


def make_homework(sheets: Sequence[Sheet], look: Look, title: str) -> Homework:
    """Return the homework of these sheets, which have their trails already."""
    keys, games, mazes = zip(*each_of(partial(_staged, look), sheets), strict=True)
    key = sha256(" ".join(keys).encode()).hexdigest()[:16]
    words = homework_words_in(look.lang)
    script, styles = _code()
    spoken = [text for game in set(games) for text in words_in(look.lang, game).values()]
    shown = "".join([title, *words.values(), *spoken, *mazes])
    styles += _font_face(html.unescape(shown))
    template = _templates().get_template("homework/page.html")
    page = template.render(
        title=title,
        key=key,
        lang=look.lang,
        direction="rtl" if runs_right_to_left(look.lang) else "ltr",
        words=words,
        mazes=[_base64(packed(maze)) for maze in mazes],
        script=script,
        styles=styles,
        script_digest=_base64(sha256(script.encode()).digest()),
        styles_digest=_base64(sha256(styles.encode()).digest()),
    )
    return Homework(title, key, page.encode())


def homework_warnings(sheets: Sequence[Sheet], look: Look) -> list[Phrase]:
    """Return the warnings about what is on the paper but not in the file."""
    return [NO_NAME_TRAIL] if spells_names(sheets, look) else []


def _staged(look: Look, sheet: Sheet) -> tuple[str, str, str]:
    """Return a sheet's key, its game and its markup."""
    scene = _scene(sheet.opened(), look)
    return scene.key, scene.game, _maze(scene, look)


def _scene(sheet: Sheet, look: Look) -> Scene:
    own = sheet.own(look).model_copy(update={"name": None, "solution": "false"})
    if spells_names([sheet], look):
        return scene_of(sheet.puzzle, own.without_trail(), None)
    return scene_of(sheet.puzzle, own, sheet.trail)


def _maze(scene: Scene, look: Look) -> str:
    """Return what the play page has inside its `main`."""
    template = _templates().select_template(scene.templates)
    return template.render(
        frame="homework/maze.html",
        is_homework=True,
        scene=scene,
        words=words_in(look.lang, scene.game),
        hints=look.hints,
        address="",
    )


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(folder("templates"))
    return Environment(
        loader=loader,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )


@cache
def _code() -> tuple[str, str]:
    static = folder("templates") / "static"
    styles = "".join(styles_from(static / name) for name in STYLES)
    return script_from(static, "play/homework.js"), styles


def _font_face(text: str) -> str:
    """Return the page's font, cut down to the characters of this text and of ASCII."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(uharfbuzz.Set(map(ord, set(text + string.printable))))
    # Kerning, ligatures and the weights that the page does not use are two thirds of the font.
    for table in (b"GPOS", b"GSUB", b"GDEF"):
        wanted.drop_table_tag_set.add(int.from_bytes(table))
    face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(font_path(0)))
    wanted.set_axis_range(face, "wght", 400, 700, 400)
    font = _base64(uharfbuzz.subset(face, wanted).blob.data)
    source = f'url("data:font/ttf;base64,{font}")'
    return f"@font-face {{ font-family: Lexend; font-weight: 400 700; src: {source}; }}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
