"""A user's word as a subject."""

from functools import cached_property

from worksheet.errors import MazeError
from worksheet.language import Phrase
from worksheet.pictures.silhouette import Silhouette
from worksheet.pictures.spelling import Speller
from worksheet.pictures.words import Lettering
from worksheet.settings.maze import MazeSettings
from worksheet.settings.parsing import parse
from worksheet.spec import Spec
from worksheet.subjects.subject import Shaped, UserSubject
from worksheet.text.shaping import is_covered

NO_LETTER = Phrase("The word needs a letter or a digit.")
NO_FONT = Phrase("We have no font for some of these letters. Try another word.")
TOO_FINE = Phrase("This word is too long or too fine for this maze. Shorten it.")
THINNEST_STROKE, SLIM_STROKE, FULL_STROKE = 1.4, 1.7, 2.4
"""The mean width of a word's strokes, in cells."""


class Word(UserSubject, Shaped):
    source = "word"
    called = Phrase("This word")
    title = Phrase("Word maze")

    @classmethod
    def of(cls, text: str) -> "Word":
        return cls(text.encode())

    @property
    def text(self) -> str:
        return self.payload.decode()

    def spelt(self, language: str) -> str:
        return self.text

    def validate(self) -> str:
        settings = parse(MazeSettings, {"word": self.text})
        settings.check()
        if settings.word != self.text:
            raise MazeError("word", NO_LETTER)
        return self.text

    @cached_property
    def lettering(self) -> Lettering:
        """Heavy letters joined into one shape."""
        if (lettering := Lettering(self._in_our_fonts())).letters.is_empty:
            raise MazeError("word", NO_LETTER)
        return lettering

    @cached_property
    def speller(self) -> Speller:
        """Tall letters that stand apart."""
        if (speller := Speller(self._in_our_fonts())).is_blank:
            raise MazeError("word", NO_LETTER)
        return speller

    def _in_our_fonts(self) -> str:
        if not is_covered(self.validate()):
            raise MazeError("word", NO_FONT)
        return self.text

    def too_thin(self) -> MazeError:
        return MazeError("word", TOO_FINE)

    def smallest_grid(self, spec: Spec) -> int:
        return self.lettering.grid_for(THINNEST_STROKE)

    def silhouette(self, spec: Spec) -> Silhouette:
        return self.lettering.silhouette(spec.grid)
