"""The pupils in a list without a header, where only the cells can say what they are."""

import re
from collections.abc import Iterator

from worksheet.errors import MazeError
from worksheet.rosters.columns import SUMMARY, has_letters
from worksheet.rosters.name_column import ask, chosen_column
from worksheet.rosters.pupils import (
    LEVEL,
    LIST_MARK,
    SUFFIX,
    YEAR_OR_CLASS,
    Pupil,
    group_name,
    name_and_surname,
)
from worksheet.rosters.tables import Row, Table

# Narrow on purpose: a title read as a pupil is seen at once, and a missing pupil is not.
TITLE = re.compile(
    r"(?i)(?:class\b|(?:year|grade|room|klasse|classe|clase) ?\d).*"
    r"|.*\b(?:class|class list|roster|register|school)"
)
NUMBERED_GROUP = re.compile(r"(?i)(?:group|set|table|team|gruppe|groupe|grupo) \w+|[A-E]")
# No colour or tree that is also a first name, such as Amber or Willow.
GROUP_WORD = re.compile(
    r"(?i)(?:red|blue|green|yellow|orange|purple|pink|gold|silver|bronze)s?|foxes|butterflies"
    r"|easy|medium|hard|low|lower|middle|high|higher|top|support|core|\w+ (?:group|table|team)"
    r"|(?:owl|badger|hedgehog|rabbit|squirrel|otter|robin|bear|lion|tiger|panda|penguin|dolphin"
    r"|eagle|bee|cat|dog|frog|monkey|zebra|giraffe|elephant|circle|square|triangle|star)s"
)
ADDRESS_OR_CODE = re.compile(r"(?![^\W\d]{3,}\d\d?$)(?=\S*[\d@])\S+")
GENDER = re.compile(r"(?i)[mfw]|male|female|boy|girl")
AND = re.compile(r"(?:^| )(?:and|&|und|et) ")


def pupils_in_list(table: Table, choice: str, *, headed: bool) -> Iterator[Pupil]:
    """`headed` says that the list stood under a lone heading, such as "Name"."""
    sections = dict(by_section(table.rows))
    rows = [
        Row(row.number, [LIST_MARK.sub("", cell) for cell in row.cells])
        for row in table.rows
        if row.number in sections and not SUMMARY.fullmatch(" ".join(row.filled))
    ]
    table = table._replace(rows=[row for row in rows if any(map(str.isalnum, "".join(row.cells)))])
    if len(table.rows) == 1 and not choice:
        table = table._replace(rows=one_line(table, headed=headed))
    pupils = by_choice(table, choice) if choice else by_contents(table)
    for pupil in pupils:
        yield pupil._replace(group=pupil.group or sections[pupil.row])


def by_section(rows: list[Row]) -> Iterator[tuple[int, str]]:
    """Each pupil's row with the group that a line such as "Foxes:" puts it in."""
    headings = {
        row.number: row.filled[0].removesuffix(":").strip()
        for row in rows
        if len(row.filled) == 1
        and (row.filled[0].endswith(":") or re.fullmatch(r"(?i)(level|group) \d", row.filled[0]))
    }
    group = ""
    for row in rows:
        if row.number in headings:
            group = group_name(headings[row.number]) if len(headings) > 1 else ""
        elif not (row is rows[0] and len(row.filled) == 1 and TITLE.fullmatch(row.filled[0])):
            yield row.number, group


def one_line(table: Table, *, headed: bool) -> list[Row]:
    """A row for each name of "Mia, Ben and Ada"."""
    (row,) = table.rows
    all_alike = words(row) in ([], row.filled)
    if table.separator in ("", "\t") or len(row.filled) < 2 or not all_alike:
        return [row]
    *names, last = row.filled
    names += filter(None, AND.split(last.removesuffix(".") if len(last) > 4 else last))
    if len(names) == 2 and table.separator.startswith(","):
        if headed or GROUP_WORD.fullmatch(last):
            return [row]
        raise MazeError(
            table.field,
            f"Row {row.number} could be two pupils, or a surname and a first name. "
            "Put each pupil on a line of their own, without a comma.",
        )
    return [Row(row.number, [name]) for name in names]


def by_choice(table: Table, choice: str) -> Iterator[Pupil]:
    column = chosen_column(table, [], choice)
    beside = [
        words(Row(row.number, row.cells[:column] + row.cells[column + 1 :])) for row in table.rows
    ]
    grouped = are_groups([cells[-1] for cells in beside if cells])
    for row, cells, level in zip(table.rows, beside, levels(table), strict=True):
        name, surname = name_and_surname(row.cell(column))
        group = cells.pop() if grouped and cells else level
        yield Pupil(row.number, name, surname or (cells[0] if len(cells) == 1 else ""), group)


def by_contents(table: Table) -> Iterator[Pupil]:
    lines = [words(row) for row in table.rows]
    width = max(map(len, lines), default=0)
    last_words = [cells[-1] for cells in lines if len(cells) == width > 1]
    known = set(last_words) if are_groups(last_words) else set()
    groups = [
        cells.pop()
        if len(cells) > 1 and (cells[-1] in known or GROUP_WORD.fullmatch(cells[-1]))
        else ""
        for cells in lines
    ]
    split_names = [cells for cells in lines if len(cells) > 1]
    if split_names and not (table.separator == ", " and are_surname_first(split_names)):
        raise ask(table, [], "There is no header, and more than one column could hold the names.")
    for row, cells, group, level in zip(table.rows, lines, groups, levels(table), strict=True):
        cells = cells or list(filter(has_letters, row.filled))[:1] or row.filled[:1]
        name, surname = name_and_surname(", ".join(cells))
        yield Pupil(row.number, name, surname, group or level)


def words(row: Row) -> list[str]:
    """The cells that could be a name or a group's name."""
    others = (ADDRESS_OR_CODE, GENDER, SUFFIX, LEVEL, NUMBERED_GROUP, YEAR_OR_CLASS)
    return [
        cell
        for cell in row.cells
        if has_letters(cell) and not any(other.fullmatch(cell) for other in others)
    ]


def levels(table: Table) -> Iterator[str]:
    """Each row's one cell such as "2" or "Group A". First cells that never repeat only count."""
    counting = len({row.filled[0] for row in table.rows}) == len(table.rows)
    for row in table.rows:
        cells = row.filled[1:] if counting else row.filled
        found = [cell for cell in cells if LEVEL.fullmatch(cell) or NUMBERED_GROUP.fullmatch(cell)]
        yield group_name(found[0]) if len(found) == 1 else ""


def are_groups(cells: list[str]) -> bool:
    """Whether they are the words that teachers use, or repeat as first names never do."""
    different = {cell.casefold() for cell in cells}
    familiar = sum(bool(GROUP_WORD.fullmatch(cell)) for cell in different)
    return 2 * familiar >= len(different) or len(cells) >= max(5, 2 * len(different))


def are_surname_first(lines: list[list[str]]) -> bool:
    """Not so if they could as well be two pupils a line, or pupils with groups such as "Wrens"."""
    return (
        all(len(cells) == 2 and ":" not in cells[0] for cells in lines)
        and not all(" " in surname and " " in name for surname, name in lines)
        and not (len(lines) > 1 and all(name.endswith("s") for _, name in lines))
    )
