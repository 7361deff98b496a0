"""The cells that name files, and which of them NNC wrote."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os.path import commonprefix

from nncreport.base.errors import InputError
from nncreport.base.text import path_parts
from nncreport.nnc.header import Header, Heading
from nncreport.nnc.items import picture_columns
from nncreport.nnc.table import CsvTable

OUTPUT_PATH = re.compile(r"(?:^|[\\/])((?:outputs[\\/])?\d+_\d{4,}[\\/](?:\d+_)?\d+\.(?:png|csv))$", re.IGNORECASE)


@dataclass(frozen=True)
class NamedFiles:
    """`shared` is the number of leading folders that all of the dataset's paths have in common."""

    cells: dict[Heading, list[str]]
    lines: list[int]
    shared: int


def is_output(header: Header, heading: Heading) -> bool:
    """An output need not end in an apostrophe. But the first column and a label are the dataset's, wherever it lies."""
    if heading.is_output:
        return True
    is_label = any(heading.variable in header.labels_of(output) for output in header.outputs)
    cell = header.first_row[heading.position] if heading.position < len(header.first_row) else ""
    return heading.position > 0 and not is_label and not heading.label and bool(OUTPUT_PATH.search(cell))


def named_files(table: CsvTable, columns: Sequence[Heading]) -> NamedFiles:
    """The dataset's other paths count towards `shared`, or the photos' folder could stand for the masks'."""
    every = list(dict.fromkeys([*columns, *picture_columns(table.header)]))
    cells: dict[Heading, list[str]] = {heading: [] for heading in columns}
    lines: list[int] = []
    shared: list[list[str]] = []
    for block in table.scan(texts=every):
        lines += block.lines
        for heading, texts in zip(every, block.texts, strict=True):
            cells.get(heading, []).extend(texts)
            if any(texts) and not is_output(table.header, heading):
                shared.append(_shared_folders(filter(None, texts)))
    if not lines:
        raise InputError.at(table.file.entry.shown, "no_rows")
    return NamedFiles(cells, lines, len(commonprefix(shared)))  # noqa: RUF071 (of lists, so part by part)


def _shared_folders(paths: Iterable[str]) -> list[str]:
    return list(commonprefix([path_parts(path)[:-1] for path in paths]))  # noqa: RUF071
