"""The CSV in which a user relabels items or leaves them out, as a spreadsheet saves it."""

import csv
import io
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from nncreport.base import limits
from nncreport.base.errors import InputError
from nncreport.base.text import detect_encoding, fold, shorten
from nncreport.nnc.entry import Entry
from nncreport.nnc.evaluation import FileRecord
from nncreport.nnc.header import DELIMITERS, TITLE_LINES, split

COLUMNS = ("item", "action", "class", "reason")
_HEADINGS = {"対象": "item", "処置": "action", "クラス": "class", "理由": "reason"}
_ACTIONS = {"exclude": "exclude", "除外": "exclude", "relabel": "relabel", "修正": "relabel"}


@dataclass(frozen=True)
class Correction:
    """One row as it was written. `action` is exclude or relabel."""

    line: int
    item: str
    action: str
    label: str
    reason: str


def read_corrections(path: Path) -> tuple[tuple[Correction, ...], FileRecord]:
    """A row with no action, class or reason is passed over, so the list of mistakes can be filled in where needed."""
    if not os.path.isfile(path):  # noqa: PTH113
        raise InputError.at(path, "not_found")
    entry = Entry(path)
    data = entry.read()
    if data.startswith(b"PK\x03\x04"):
        raise InputError.at(path, "excel_workbook")
    encoding = detect_encoding(data)
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        raise InputError.at(path, "config_encoding") from error
    corrections = tuple(_correction(path, line, cells) for line, cells in _rows(path, text) if any(cells[1:]))
    if len(corrections) > limits.CORRECTIONS:
        raise InputError.at(path, "too_many_corrections", limit=limits.CORRECTIONS)
    return corrections, entry.record("corrections", data)


def _rows(path: Path, text: str) -> Iterator[tuple[int, list[str]]]:
    """The four cells of each row below the header."""
    lines = io.StringIO(text, newline=None).readlines()
    above, delimiter, names = _header(path, lines)
    reader = csv.reader(lines[above:], delimiter=delimiter, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for row in reader:
            if any(map(str.strip, row[len(names) :])):
                raise InputError.at(path, "long_row", line=line, n=len(row), expected=len(names))
            cells = dict(zip(names, map(str.strip, row), strict=False))
            yield line, [cells.get(name, "") for name in COLUMNS]
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise InputError.at(path, "open_quote", line=line) from error


def _header(path: Path, lines: Sequence[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:TITLE_LINES], 1):
        for delimiter in DELIMITERS:
            names = [_HEADINGS.get(fold(cell), fold(cell)) for cell in split(line, delimiter)]
            if all(names.count(name) == 1 for name in ("item", "action", "reason")) and names.count("class") <= 1:
                return number, delimiter, names
    raise InputError.at(path, "corrections_header", columns=list(COLUMNS))


def _correction(path: Path, line: int, cells: Sequence[str]) -> Correction:
    item, action, label, reason = cells
    if fold(action) not in _ACTIONS:
        raise InputError.at(path, "correction_action", line, value=shorten(action, 60))
    needed = {"item": item, "reason": reason, **({"class": label} if _ACTIONS[fold(action)] == "relabel" else {})}
    for name, cell in needed.items():
        if not cell:
            raise InputError.at(path, "correction_blank", line, column=name)
    return Correction(line, item, _ACTIONS[fold(action)], label, reason)
