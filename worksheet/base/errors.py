"""What we say when a request cannot be met."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from worksheet.base.i18n import Phrase, said


class Problem(NamedTuple):
    """A sentence for a person, and the setting that it is about."""

    field: str
    message: Phrase


class MazeError(ValueError):
    """The request was understood, but is not possible."""

    def __init__(self, field: str, message: Phrase, *others: Problem) -> None:
        super().__init__(field, message, *others)
        self.field = field
        self.message = message
        self.problems = (Problem(field, message), *others)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle it without its constructor, whose arguments differ in each subclass."""
        return ValueError.__new__, (type(self), *self.args), vars(self)

    def __str__(self) -> str:
        return " ".join(problem.message for problem in self.problems)

    def say_in(self, language: str) -> None:
        self.problems = tuple(Problem(field, said(text, language)) for field, text in self.problems)
        self.message = self.problems[0].message


class UnreadableError(MazeError):
    """A file or a request body is not what it should be."""


class TooLargeError(MazeError):
    """The request is past a stated limit."""


class BusyError(MazeError):
    """Nothing is wrong with the request, but the machine has too much else to do."""


@contextmanager
def refusals_in(language: str) -> Iterator[None]:
    try:
        yield
    except MazeError as error:
        error.say_in(language)
        raise
