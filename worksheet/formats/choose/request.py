"""Settings as one format reads them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase
from worksheet.engine.shapes.silhouette import VARIATIONS
from worksheet.engine.spec import Level, Spec, Topic
from worksheet.engine.subjects.builtin_picture import Drawn
from worksheet.engine.subjects.subject import Subject
from worksheet.engine.subjects.upload import Upload
from worksheet.engine.subjects.word import Word
from worksheet.formats.choose.seeds import dice_for
from worksheet.formats.code_layouts import kind_key
from worksheet.formats.format import Format
from worksheet.formats.limits import Demand
from worksheet.formats.registry import builder_for, topic_builder_for
from worksheet.formats.topics import tidy_topic, topic_age
from worksheet.settings.early_finishers import check_word
from worksheet.settings.maze import NEED_ROWS, MazeSettings
from worksheet.settings.topic_text import STYLES

ONLY_PICTURES = Phrase("Only pictures have contours. Choose squares for this one.")
ONLY_STONES = Phrase(
    "Only stepping stones can fill a picture of your own. "
    "Choose one of our pictures, or another topic."
)
AS_GIVEN = {"style", "outline", "loops", "ends", "bridges"}


@dataclass(frozen=True)
class Request:
    settings: MazeSettings
    rules: Format
    seed: str
    has_trail: bool = False
    language: str = "en"
    """Only a topic depends on it."""
    enlarged: int = 100
    """As in `Topic`."""

    @property
    def level(self) -> Level | None:
        number = None if self.settings.topic else self.settings.level_number
        return None if number is None else self.rules.levels[number]

    @property
    def lattice(self) -> str:
        settings = self.settings
        needs_squares = settings.outline == "stepped" or settings.algorithm in NEED_ROWS
        if settings.given("lattice") or needs_squares or not self.level:
            return settings.lattice
        if settings.bridges or (settings.ends == "centre" and self.level.lattice == "winding"):
            return "square"
        is_sized = settings.grid or settings.path_mm or settings.rows or settings.ends == "corners"
        if self.level.lattice == "contour" and (is_sized or self.has_trail):
            return "square"
        return self.level.lattice

    def check(self) -> None:
        self.settings.check()
        if self.lattice == "winding":
            self.settings.check_winding()

    def at_grid(self, grid: int) -> "Request":
        return replace(self, settings=self.settings.model_copy(update={"grid": grid}))

    def on_lattice(self, lattice: str) -> "Request":
        return replace(self, settings=self.settings.model_copy(update={"lattice": lattice}))

    def subjects(self, upload: Upload | None) -> Sequence[Subject]:
        """The one that was asked for; or, for a surprise, all of them in the seed's order."""
        settings = self.settings
        if upload or settings.style == "tone":
            builder = builder_for(self._spec_for("image"))
            return [builder.from_upload(upload, settings.grid)]
        if settings.word is not None:
            return [Word.of(settings.word)]
        if settings.picture != "random":
            return [self.drawn(settings.picture)]
        spec = self._unsized
        is_open = not (settings.theme or settings.pictures)
        if spec.topic and is_open and (own := topic_builder_for(spec).picture_for(spec.topic)):
            return [self.drawn(own)]
        pool = dice_for(self.seed, "picture").shuffled(self.pool())
        return [self.drawn(name, "pictures") for name in pool]

    def pool(self) -> Sequence[str]:
        theme, themes = self.settings.theme, self.rules.themes
        if theme and theme not in themes:
            raise MazeError(
                "theme", Phrase("The theme must be one of: {themes}.").given(themes=list(themes))
            )
        if self.settings.pictures:
            return sorted(set(self.settings.pictures))
        return themes[theme] if theme else self.rules.surprises

    def drawn(self, name: str, field: str = "picture") -> Drawn:
        return Drawn.named(name, self.rules.revisions.get(name, 1), field)

    def spec(self, subject: Subject, grid: int = 0) -> Spec:
        """Return the spec for this subject and grid, with no carve number yet."""
        if isinstance(subject, Word):
            check_word(self.settings.bridges, self.settings.ends)
        spec = subject.named_in(self._spec_for(subject.source, grid))
        if not (self.settings.given("lattice") or builder_for(spec).suits(spec, subject)):
            spec = replace(spec, lattice="square")
        return self.rules.code.held(spec)

    def wanted_grid(self, subject: Subject) -> int:
        if self.settings.grid:
            return self.settings.grid
        spec = self.spec(subject)
        return builder_for(spec).usual_grid(spec, subject)

    def smallest_grid(self, subject: Subject) -> int:
        spec = self.spec(subject)
        return builder_for(spec).smallest_grid(spec, subject)

    def offers(self, subject: Subject) -> bool:
        if self.settings.grid:
            return True
        spec = self.spec(subject)
        return builder_for(spec).offers(spec, subject)

    def demand(self, subject: Subject) -> Demand:
        # Finding a word's own grid is itself work, so the estimate takes a picture's.
        if isinstance(subject, Word):
            spec = self.spec(subject)
            as_picture = replace(spec, source="picture")
            grid = builder_for(as_picture).usual_grid(as_picture, Drawn.named("circle"))
            return Demand.of(
                replace(spec, grid=self.settings.grid or grid), subject, is_chosen=True
            )
        return Demand.of(self.spec(subject, self.wanted_grid(subject)), subject, is_chosen=True)

    def _spec_for(self, source: str, grid: int = 0) -> Spec:
        """Only pictures have contours, so a level gives any other subject squares."""
        spec = replace(self._unsized, source=source, grid=grid)
        if spec.topic and kind_key(spec) not in self.rules.builders:
            raise MazeError(source, ONLY_STONES)
        if kind_key(spec) in self.rules.builders or spec.lattice != "contour":
            return spec
        if self.settings.given("lattice"):
            raise MazeError("lattice", ONLY_PICTURES)
        return replace(spec, lattice="square")

    @cached_property
    def _unsized(self) -> Spec:
        settings, level = self.settings, self.level
        if settings.topic:
            return self._practice(settings.topic)
        winding = self.lattice == "winding"
        # A stretch changes the board enough to shift its difficulty, so a level only mirrors.
        ways = 2 if level or self.lattice == "contour" else len(VARIATIONS)
        return Spec(
            grid=0,
            rows=settings.rows or 0,
            detail=level.detail if level and not settings.given("detail") else settings.detail,
            variation=dice_for(self.seed, "variation").below(len(VARIATIONS)) % ways,
            format=self.rules.number,
            level=level,
            lattice=self.lattice,
            algorithm="backtracker" if winding else settings.algorithm,
            **settings.model_dump(include=AS_GIVEN),
        )

    def _practice(self, name: str) -> Spec:
        settings = self.settings
        mirrored = dice_for(self.seed, "variation").below(2)
        spec = Spec(0, style=STYLES[name], variation=mirrored, format=self.rules.number)
        builder = topic_builder_for(spec)
        age = topic_age(settings, builder.usual_age(name))
        asked = Topic(name, settings.topic_text or "", age, self.language, self.enlarged)
        return replace(spec, topic=tidy_topic(builder, asked))
