"""What a sheet says."""

from typing import NamedTuple

from worksheet.base.i18n import Phrase, sentences
from worksheet.documents.figures import END, START, kind_of, own_story, story_for
from worksheet.engine.text.bidi import isolated
from worksheet.engine.text.typed import one_line
from worksheet.engine.trails.language_tags import tagged, untagged
from worksheet.engine.trails.trail import Trail
from worksheet.formats.foot import A_NAME, A_WORD
from worksheet.formats.foot_words import foot_word
from worksheet.formats.puzzle import Puzzle
from worksheet.formats.registry import FORMATS
from worksheet.settings.look import TYPED_AGAIN, Look

LABELS = {"name_label": Phrase("Name"), "date_label": Phrase("Date")}
ANSWER = Phrase("Answer")
BETWEEN_PICTURES = Phrase("Find the way from one picture to the other.")
WITH_OWN_WORDS = Phrase("Reprint with this code and the same words or questions.")
FROM_THE_PDF = Phrase("Keep the PDF to reprint this sheet.")
REPRINT_NOTES = {
    ("picture", False): Phrase("Reprint with this code."),
    ("word", False): Phrase("Reprint with this code and the word."),
    ("image", False): Phrase("Reprint with this code and the same picture file."),
    ("picture", True): Phrase("Reprint with this code and the trail’s text."),
    ("word", True): Phrase("Reprint with this code, the word and the trail’s text."),
    ("image", True): Phrase("Reprint with this code, the same picture file and the trail’s text."),
}
SPELT_NOTES = {
    A_WORD: REPRINT_NOTES["word", False],
    A_NAME: Phrase("Reprint with this code and the name."),
}


class Site(NamedTuple):
    """Where the service can be reached."""

    url: str = ""
    printed: bool = False
    """Only a configured address goes in the footer; a guessed one may be a private name."""

    @property
    def reprint_address(self) -> str:
        return isolated(self.url.partition("://")[2] + "reprint") if self.printed else ""


def title(puzzle: Puzzle, look: Look) -> str:
    """Return the sheet's title.

    It goes into file names and metadata too, so it never repeats a word or names a hidden picture.
    """
    return look.title or kind_of(puzzle).title(puzzle.spec, puzzle.subject).said_in(look.lang)


def heading(puzzle: Puzzle, look: Look) -> str:
    return look.title or kind_of(puzzle).heading(puzzle.subject) or title(puzzle, look)


def label(field: str, look: Look) -> str:
    own: str = getattr(look, field)
    return LABELS[field].said_in(look.lang) if own == LABELS[field].english else own


def instruction(puzzle: Puzzle, look: Look, trail: Trail | None = None) -> str:
    if look.instruction:
        return look.instruction
    if own := kind_of(puzzle).instruction(puzzle.spec, puzzle.subject, puzzle.maze):
        return own.said_in(look.lang)
    task = kind_of(puzzle).task(puzzle.maze)
    phrase = task.symbols if look.markers == "symbols" else task.letters.given(start=START, end=END)
    if story := story_for(puzzle, look):
        # A sentence made of two names would need their cases and genders in other languages.
        is_written = story == own_story(puzzle, look) or look.lang == "en"
        phrase = task.characters.given(
            story=Phrase(story.sentence) if is_written else BETWEEN_PICTURES
        )
    phrase = trail.instruction if trail else phrase
    return (sentences(task.rule, phrase) if task.rule else phrase).said_in(look.lang)


def foot(puzzle: Puzzle, look: Look, trail: Trail | None, name: str = "") -> str:
    """Return the code and the trail, to be typed whole. A word or a quiz would give it all away."""
    if not look.trail:
        return puzzle.code
    start = f"{puzzle.code} · {foot_word(look.trail, look.lang)}"
    if trail and look.trail == "spell":
        spelt = _spelt(look, name)
        if spelt in (A_WORD, A_NAME):
            spelt = f"({foot_word(spelt.strip('()'), look.lang)})"
        return f"{start} {spelt}"
    text = "" if look.trail in TYPED_AGAIN else untagged(one_line(look.trail_text or ""))[0]
    text = tagged(text and isolated(text), trail.language if trail else "")
    return f"{start} {text}".strip()


def _spelt(look: Look, name: str) -> str:
    """Return what kind of word is spelt. A language alone means the name of the maze's picture."""
    text, language = untagged(look.trail_text or "")
    if text.strip():
        return A_WORD
    return A_NAME if name else tagged("", language or look.lang)


def reprint_note(puzzle: Puzzle, look: Look, site: Site, trail: Trail | None, name: str) -> str:
    """Return what the answer page tells the teacher to keep besides the code, or else ""."""
    spelt = _spelt(look, name) if trail and look.trail == "spell" else ""
    needs_text = spelt in SPELT_NOTES if spelt else look.trail in TYPED_AGAIN
    phrase = REPRINT_NOTES[puzzle.spec.source, needs_text]
    if puzzle.code_is_enough:
        phrase = SPELT_NOTES.get(spelt, phrase)
    elif puzzle.spec.topic and puzzle.spec.source != "image":
        phrase = WITH_OWN_WORDS
    elif puzzle.spec.source == "image" and "crop" in FORMATS[puzzle.spec.format].other_settings:
        # The code does not say whether the picture was cropped, so its file may not be enough.
        phrase = FROM_THE_PDF
    note = phrase.said_in(look.lang)
    if site.printed:
        return f"{note} {site.reprint_address}"
    return note if needs_text or not puzzle.code_is_enough else ""
