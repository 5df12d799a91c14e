"""What a sheet says."""

from typing import NamedTuple

from worksheet.drawing.pen import story_for
from worksheet.pictures.catalogue import newest
from worksheet.puzzles.puzzle import Puzzle
from worksheet.settings.look import TYPED_AGAIN, Look
from worksheet.trails.trail import Trail


class Site(NamedTuple):
    """Where the service can be reached."""

    url: str = ""
    printed: bool = False
    """Only a configured address goes in the footer; a guessed one may be a private name."""


def title(puzzle: Puzzle, look: Look) -> str:
    """It goes into file names and metadata too, so it never repeats a word or a hidden picture."""
    return look.title or puzzle.kind.title(puzzle.subject)


def heading(puzzle: Puzzle, look: Look) -> str:
    return look.title or puzzle.kind.heading(puzzle.subject)


def instruction(puzzle: Puzzle, look: Look, trail: Trail | None = None) -> str:
    if look.instruction:
        return look.instruction
    if trail:
        return trail.instruction
    ends = "from the dot to the star" if look.markers == "symbols" else "from S to E"
    if story := story_for(puzzle, look):
        ends = f"from the {newest(story.start).noun} to the {newest(story.goal).noun}"
    return puzzle.kind.instruction(puzzle.maze, ends, story.sentence if story else "")


def foot(puzzle: Puzzle, look: Look) -> str:
    """Typed whole as a code, it gives the trail too."""
    return f"{puzzle.code} · {look.printed_trail}" if look.trail else puzzle.code


def reprint_note(puzzle: Puzzle, look: Look, site: Site) -> str:
    where = f" at {site.url.partition('://')[2]}reprint" if site.printed else ""
    needs = {"picture": "", "word": " and the word", "image": " and the same picture file"}
    text = " and the trail’s text" * (look.trail in TYPED_AGAIN)
    if where or text or not puzzle.code_is_enough:
        return f"Reprint{where} with this code{needs[puzzle.spec.source]}{text}."
    return ""


def qr_link(puzzle: Puzzle, site: Site) -> str | None:
    return f"{site.url}play/{puzzle.code}" if site.url and puzzle.code_is_enough else None
