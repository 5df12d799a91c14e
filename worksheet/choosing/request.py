"""Settings as one format reads them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from worksheet.choosing.seeds import dice_for
from worksheet.formats.format import Format, Level
from worksheet.kinds.registry import kind_of
from worksheet.pictures.silhouette import VARIATIONS
from worksheet.puzzles.work import Effort
from worksheet.settings.maze import MazeSettings
from worksheet.spec import Spec
from worksheet.subjects.drawn import Drawn
from worksheet.subjects.subject import Subject
from worksheet.subjects.uploaded import Upload
from worksheet.subjects.word import Word

AS_GIVEN = {"style", "outline", "lattice", "algorithm", "loops", "ends"}


@dataclass(frozen=True)
class Request:
    settings: MazeSettings
    rules: Format
    seed: str

    @property
    def level(self) -> Level | None:
        return None if self.settings.level is None else self.rules.levels[self.settings.level]

    def subjects(self, upload: Upload | None) -> Sequence[Subject]:
        """The one that was asked for; or, for a surprise, all of them in the seed's order."""
        settings = self.settings
        if upload is None and settings.image is not None:
            upload = Upload.read(settings.image)
        if uploaded := kind_of(self._unsized()).from_upload(upload, settings.grid):
            return [uploaded]
        if settings.word is not None:
            return [Word.of(settings.word)]
        if settings.picture != "random":
            return [Drawn.named(settings.picture)]
        return list(map(Drawn.named, dice_for(self.seed, "picture").shuffled(self.rules.surprises)))

    def spec(self, subject: Subject, grid: int) -> Spec:
        """All but its carve number."""
        return subject.named_in(replace(self._unsized(), grid=grid))

    def wanted_grid(self, subject: Subject) -> int:
        if grid := self.settings.grid or (self.level and self.level.grid):
            return grid
        spec = self.spec(subject, 0)
        return kind_of(spec).usual_grid(spec, subject)

    def smallest_grid(self, subject: Subject) -> int:
        spec = self.spec(subject, 0)
        return kind_of(spec).smallest_grid(spec, subject)

    def effort(self, subject: Subject) -> Effort:
        # Finding a word's own grid is itself work, so the estimate takes a picture's.
        stand_in = Drawn.named("circle") if isinstance(subject, Word) else subject
        # About one carve in three is thrown away for ending too near its start.
        carves = 1.5 * (self.level.candidates if self.level else 1)
        return Effort.of(self.spec(subject, self.wanted_grid(stand_in)), subject, carves)

    def _unsized(self) -> Spec:
        settings, level = self.settings, self.level
        # A stretch changes the board enough to shift its difficulty, so a level only mirrors.
        ways = 2 if level else len(VARIATIONS)
        return Spec(
            grid=0,
            rows=settings.rows or 0,
            detail=level.detail if level and not settings.given("detail") else settings.detail,
            variation=dice_for(self.seed, "variation").below(len(VARIATIONS)) % ways,
            format=self.rules.number,
            **settings.model_dump(include=AS_GIVEN),
        )
