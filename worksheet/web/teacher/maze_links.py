"""How the teacher's pages name one sheet, and link to its own page."""

from typing import Any

from flask import url_for

from worksheet.documents.layout import wording
from worksheet.documents.worksheet import Worksheet
from worksheet.engine.trails.language_tags import untagged
from worksheet.settings.look import TYPED_AGAIN, Look
from worksheet.web.teacher.url_state import LONGEST_ADDRESS


def foot_of(sheet: Worksheet) -> str:
    """Return the code as the sheet's foot has it, but without the marks that set its direction."""
    printed = sheet.printout.sheets[0]
    foot = wording.foot(printed.puzzle, printed.own(sheet.look), printed.trail, printed.name)
    return "".join(filter(str.isprintable, foot))


def link_to(sheet: Worksheet) -> str | None:
    """Return the address of this sheet with a blank name line.

    There is none if it would need a word, a file, a quiz or a name, since addresses get logged.
    Nor is there one that would be too long for a proxy.
    """
    look = sheet.look
    if not (sheet.is_single and sheet.puzzle.code_is_enough):
        return None
    if look.trail in TYPED_AGAIN and (look.name or untagged(look.trail_text or "")[0]):
        return None
    query: dict[str, Any] = whole_look(look)
    if look.solution == "true":
        query["solution"] = "true"
    link = url_for("reprint_page.maze", code=sheet.code, **query)
    return link if len(link) <= LONGEST_ADDRESS else None


def whole_look(look: Look) -> dict[str, str]:
    """Return the look with its paper and language, which a page would else take from a browser."""
    return look.shareable() | {"lang": look.lang, "paper": look.paper}
