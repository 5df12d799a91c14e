"""A pupil as a roster gives them, and the name that their sheet prints."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import regex

from worksheet.language import Phrase
from worksheet.rosters.labels import (
    LEVEL,
    NUMBERED_GROUP,
    SUFFIX,
    group_name,
    is_label,
    take_labels,
)
from worksheet.settings.maze import MOST_SHEETS

ENOUGH_TO_REFUSE = MOST_SHEETS + 1  # pupils: the rest need not be read
# A number, a letter or a bullet before a name. The last two bullets are Word's.
LIST_MARK = re.compile(
    r"^(?:\(?\d{1,3}(?:[.):．、-](?!\d)| [-–]| (?=\D{3,}$))|\(?[a-z]\)"
    r"|[-–—*•·◦■-◿①-⑳㉑-㉟㊱-㊿☐-☒✓✔➢\uf0a7\uf0b7]+) ?"
)
# "Isla (SEN)", "Isla - SEN" or "Isla: 2".
WITH_REMARK = re.compile(r"(.+?)(?: ?[(（]| [-–—] |[:：] ?)([^()（）]+)[)）]?")
# An email address, or the mark of a footnote.
AFTER_A_NAME = re.compile(r"(?<=\S)(?: <\S+@\S+>| ?[*†‡✓✔]{1,3})$")


class Pupil(NamedTuple):
    row: int
    name: str
    surname: str
    group: str


class Found(NamedTuple):
    """The pupils of a list, and how far their reading can be trusted."""

    pupils: list[Pupil]
    numbers_are_levels: bool
    groups_are_meant: bool
    """The teacher has sorted the class herself, so each group needs its level."""
    doubts: list[Phrase]


class Name(NamedTuple):
    name: str
    surname: str = ""
    label: str = ""


SURNAME_FIRST = Phrase(
    'The word after a comma was taken as the first name, as in "Okafor, Ada". Check the names.'
)


def names_in(cells: Sequence[str]) -> list[Name]:
    """A column of names, taken apart.

    Only a comma says which part is the surname, since word order differs between languages, and
    only where most names have one. Any other name stays whole.
    """
    split = [without_remark(LIST_MARK.sub("", cell)) for cell in cells]
    lines = [parts_of(whole) for whole, _ in split]
    labels = take_labels(lines)
    surname_first = 2 * sum(len(parts) == 2 for parts in lines) > sum(map(bool, lines))
    return [
        Name(parts[1], parts[0], label or remark)
        if surname_first and len(parts) == 2
        else Name(", ".join(parts) if label else whole.strip(", "), "", label or remark)
        for parts, label, (whole, remark) in zip(lines, labels, split, strict=True)
    ]


def parts_of(name: str) -> list[str]:
    parts = map(str.strip, re.split("[,，،]", name))
    return [part for part in parts if part and not SUFFIX.fullmatch(part)]


def without_remark(cell: str) -> tuple[str, str]:
    """Brackets must hold a known word, since "Mia (2)" and "Thomas (TJ)" are to be printed."""
    cell = AFTER_A_NAME.sub("", cell)
    if found := WITH_REMARK.fullmatch(cell):
        name, remark = found.groups()
        in_brackets = cell.endswith((")", "）"))
        is_coded = LEVEL.fullmatch(remark) or NUMBERED_GROUP.fullmatch(remark)
        is_remark = is_coded or is_label(remark, "" if in_brackets else name)
        if is_remark and not (in_brackets and len(remark) < 3):
            return name, group_name(remark)
    return cell, ""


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
