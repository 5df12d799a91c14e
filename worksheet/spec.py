"""The outcome of choosing: all that a code holds."""

from dataclasses import dataclass

from worksheet.dice import digest

FINGERPRINT_BITS = 24


@dataclass(frozen=True)
class Spec:
    grid: int
    source: str = "picture"
    picture: str = ""
    fingerprint: int = 0
    """Of a word or a traced image, which do not fit in a code; or of a concealed picture's name."""
    style: str = "silhouette"
    rows: int = 0
    detail: str = "medium"
    outline: str = "smooth"
    lattice: str = "square"
    algorithm: str = "backtracker"
    loops: int = 0
    ends: str = "farthest"
    variation: int = 0
    carve: int = 0
    format: int = 1


def fingerprint(data: bytes) -> int:
    return digest(data, FINGERPRINT_BITS)
