"""The outcome of choosing: all that a code holds."""

from dataclasses import dataclass
from typing import Literal

Source = Literal["picture", "word", "image"]
CARVE_BITS = 30
FINGERPRINT_BITS = 24


@dataclass(frozen=True)
class Spec:
    grid: int
    source: str = "picture"
    picture: str = ""
    fingerprint: int = 0
    """Of a word or a traced image, which do not fit in a code; or of a hidden picture's name."""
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

    @property
    def prefix(self) -> str:
        """What stands before the code, and in file names. It gives nothing away."""
        return "hidden" if self.style == "hidden" else self.picture or self.source

    def settings(self) -> dict[str, str | int]:
        """The public settings that it fixes."""
        names = ["picture"] * bool(self.picture) + ["style", "grid"] + ["rows"] * bool(self.rows)
        names += ["detail", "algorithm", "ends", "format"]
        if self.style == "silhouette":
            names += ["outline", "lattice", "loops"]
        return {name: getattr(self, name) for name in names}
