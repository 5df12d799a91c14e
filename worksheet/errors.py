"""What we say when a request cannot be met."""

from typing import NamedTuple, Self

from worksheet.language import Phrase


class Problem(NamedTuple):
    """A sentence for a person, and the setting that it is about."""

    field: str
    message: str


class MazeError(ValueError):
    """The request was understood, but is not possible."""

    def __init__(self, field: str, message: str, *others: Problem) -> None:
        super().__init__(field, message, *others)
        self.field = field
        self.message = message
        self.problems = (Problem(field, message), *others)

    def __str__(self) -> str:
        return " ".join(problem.message for problem in self.problems)

    def said_in(self, language: str) -> Self:
        first, *others = (
            Problem(field, message.said_in(language) if isinstance(message, Phrase) else message)
            for field, message in self.problems
        )
        return type(self)(*first, *others)


class UnreadableError(MazeError):
    """A file or a request body is not what it should be."""


class TooLargeError(MazeError):
    """The request is past a stated limit."""
