"""An uploaded file as a table: text in its encoding, or the likeliest worksheet of a workbook."""

import re
from itertools import islice

import charset_normalizer

from worksheet.errors import MazeError, TooLargeError, UnreadableError
from worksheet.language import Phrase, counted
from worksheet.rosters.framing import is_title, name_text
from worksheet.rosters.headings import names_a_pupil
from worksheet.rosters.tables import HEADER_WITHIN, Row, Table, text_table, tidy, tidy_rows
from worksheet.settings.encodings import ENCODINGS, USUAL_ENCODING
from worksheet.settings.parsing import quoted
from worksheet.uploads.workbooks import Tab, workbook_tabs

MAX_FILE_BYTES = 2 * 1024 * 1024
UNICODE = ["utf_8", "utf_16", "utf_32"]
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
NOT_PLAIN_TEXT = re.compile(r"\A\s*+(?:%PDF|\{\\rtf|<[?!a-zA-Z]|\[?\s*\{\s*\")|\x00")
NO_LETTER = re.compile("[\ufffd\x80-\x9f\ue000-\uf8ff]")
FEWEST_NAMES = 4  # for a worksheet without a header to be more like a class than a cover


def file_table(data: bytes, encoding: str | None = None, tab: str | None = None) -> Table:
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError(
            "roster", Phrase("The file is over 2 MB. Save only this class's names, or paste them.")
        )
    if data.startswith(WORKBOOK_SIGNATURES):
        return workbook_table(workbook_tabs(data), tab)
    name = encoding or USUAL_ENCODING
    text, is_unicode = decoded(data, name)
    if NOT_PLAIN_TEXT.search(data.decode("latin-1") if text is None else text):
        raise UnreadableError(
            "roster",
            Phrase(
                'This file is not a list that we can read. Save it as xlsx or "CSV UTF-8", '
                "or paste the names."
            ),
        )
    if text is None:
        message = Phrase(
            'This file is neither Unicode nor {encoding}. Choose its encoding, or save it as "CSV '
            'UTF-8".'
        )
        raise MazeError("roster", message.given(encoding=name))
    assumed = Phrase(
        "This file is not Unicode, so the encoding {encoding} was assumed. If names are garbled, "
        'choose another encoding, or save the file as "CSV UTF-8".'
    ).given(encoding=name)
    return text_table(text, "roster")._replace(
        warnings=() if is_unicode or encoding else (assumed,)
    )


def decoded(data: bytes, encoding: str) -> tuple[str | None, bool]:
    """The text, and whether it was Unicode. A list is too short to tell code pages apart."""
    tried = [*UNICODE, ENCODINGS[encoding].codec]
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=tried, threshold=10, preemptive_behaviour=False, enable_fallback=False
    )
    best = min(matches, key=lambda match: match.encoding not in UNICODE, default=None)
    return (None, False) if best is None else (str(best), best.encoding in UNICODE)


def spellings(data: bytes) -> dict[str, list[str]]:
    """For a file that is not Unicode, a few of its words in each encoding that is on offer."""
    if len(data) > MAX_FILE_BYTES or data.startswith(WORKBOOK_SIGNATURES):
        return {}
    if decoded(data, USUAL_ENCODING)[1] or NOT_PLAIN_TEXT.search(data.decode("latin-1")):
        return {}
    lines = list(islice((line for line in data.splitlines() if not line.isascii()), 6))
    # The first may be a title or the header.
    sample = b"\n".join(line for line in lines[1:] or lines if len(line) < 5000)
    found = {}
    for name, (codec, languages) in ENCODINGS.items():
        if languages and not NO_LETTER.search(text := sample.decode(codec, "replace")):
            cells = (cell for cell in re.split('[\n\t;|,"]', text) if not cell.isascii())
            found[name] = [tidy(cell)[:30] for cell in islice(cells, 4)]
    return found


def workbook_table(tabs: list[Tab], choice: str | None) -> Table:
    if not tabs:
        return Table("roster", [], "")
    tab = chosen_tab(tabs, choice) if choice else max(tabs, key=likelihood)
    if tab.refusal:
        raise TooLargeError("roster", tab.refusal)
    others = [each.name for each in tabs if each is not tab]
    warnings = []
    if others and not choice:
        which = Phrase("The worksheet {name} was read, and not {others}.")
        warnings.append(which.given(name=quoted(tab.name), others=list(map(quoted, others))))
    if tab.hidden is None:
        warnings.append(
            Phrase("Hidden rows of this workbook are read too. If it has any, save it as xlsx.")
        )
    elif tab.hidden:
        hidden = counted("{count} hidden row was left out.", "{count} hidden rows were left out.")
        warnings.append(hidden.given(count=tab.hidden))
    return Table("roster", tidy_rows(tab.rows, "roster"), "", tuple(warnings), (tab.name, *others))


def likelihood(tab: Tab) -> tuple[bool, bool, bool]:
    """Of those that look like a list, the one that was open when the workbook was saved."""
    top = [Row(number, list(map(tidy, cells[:30]))) for number, cells in tab.rows[:HEADER_WITHIN]]
    texts = [name_text(row, []) for row in top]
    is_headed = any(names_a_pupil(row.cells) and any(texts[at:]) for at, row in enumerate(top, 1))
    names = sum(bool(text) and text.count(" ") < 4 and not is_title(text) for text in texts)
    is_list = is_headed or names >= max(FEWEST_NAMES, len(top) * 3 / 4) or bool(tab.refusal)
    return is_list, tab.is_active, is_headed


def chosen_tab(tabs: list[Tab], choice: str) -> Tab:
    for tab in tabs:
        if tab.name.strip().casefold() == choice.strip().casefold():
            return tab
    message = Phrase("Choose one of these worksheets: {names}.")
    raise MazeError("tab", message.given(names=[quoted(tab.name) for tab in tabs]))
