"""A pupil as a roster gives them, and the name that their sheet prints."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import regex

LIST_MARK = re.compile(r"^(?:\(?\d{1,3}(?:[.):](?!\d)| [-–])|[-–—*•·◦▪●○■☐✓➢\uf0a7\uf0b7]+) ?")
SUFFIX = re.compile(r"(?i:[js]n?r)\.?|II|III|IV")
LEVEL = re.compile(r"(?i)(?:(?:level|lvl|lv|l|niveau|nivel|stufe)\W*)?0?(\d)(?:[.,]0+)?")
YEAR_OR_CLASS = re.compile(r"(?i)(?:year|yr|grade|class|room|klasse|classe|clase) ?\d+\w?")


class Pupil(NamedTuple):
    row: int
    name: str
    surname: str
    group: str


def name_and_surname(cell: str) -> tuple[str, str]:
    """Only a comma says which part is the surname: word order differs between languages."""
    whole = LIST_MARK.sub("", cell).strip(", ")
    parts = [part.strip() for part in whole.split(",")]
    parts = [part for part in parts if part and not SUFFIX.fullmatch(part)]
    return (parts[1], parts[0]) if len(parts) == 2 else (whole, "")


def group_name(cell: str) -> str:
    if level := LEVEL.fullmatch(cell):
        return str(int(level[1]))
    return "" if YEAR_OR_CLASS.fullmatch(cell) else " ".join(cell.split())


def sheet_names(pupils: Sequence[Pupil]) -> list[str]:
    """First names, with as much of the surname as tells namesakes apart."""
    surnames: dict[str, list[str]] = {}
    for pupil in pupils:
        surnames.setdefault(pupil.name.casefold(), []).append(pupil.surname.casefold())
    return [
        f"{pupil.name} {shortened(pupil.surname, surnames[pupil.name.casefold()])}".strip()
        for pupil in pupils
    ]


def shortened(surname: str, namesakes: list[str]) -> str:
    """The shortest start of a surname that only it has among the namesakes, itself included."""
    if len(namesakes) == 1:
        return ""
    # Whole letters with their marks, so that no Devanagari or Thai syllable is cut in two.
    letters = regex.findall(r"\X", surname)
    for length in range(1, len(letters)):
        start = "".join(letters[:length])
        folded = start.casefold()
        if start[-1] not in " -'’." and sum(other.startswith(folded) for other in namesakes) == 1:
            return f"{start}."
    return surname
