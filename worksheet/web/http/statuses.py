"""The HTTP status of each kind of refusal."""

from worksheet.base.errors import BusyError, MazeError, TooLargeError, UnreadableError
from worksheet.uploads.sandbox import CannotStartError

STATUSES: dict[type[MazeError], int] = {
    UnreadableError: 400,
    TooLargeError: 413,
    CannotStartError: 500,
    BusyError: 503,
}


def status_of(error: MazeError | None) -> int:
    if error is None:
        return 200
    return next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 422)
