"""Second looks at a result file, for the cells that the first pass did not keep."""

import hashlib
from dataclasses import dataclass

import numpy as np

from nncreport.base.text import path_parts
from nncreport.nnc.evaluation import Ints, Item
from nncreport.nnc.header import Heading
from nncreport.nnc.table import Table


@dataclass(frozen=True)
class FileItems:
    table: Table
    block_starts: Ints
    picture_columns: tuple[Heading, ...]
    picture_folder: tuple[str, ...] | None

    @property
    def comment_columns(self) -> tuple[str, ...]:
        return tuple(heading.text for heading in self.table.header.comments)

    def fetch(self, rows: Ints) -> list[Item]:
        if not len(rows):
            return []
        picture = self.picture_columns[:1]
        block_of_row = np.searchsorted(self.block_starts, rows, side="right") - 1
        blocks = np.unique(block_of_row).tolist()
        scan = self.table.scan(texts=[*picture, *self.table.header.comments], only=blocks)
        found = {}
        for cells, block in zip(scan, blocks, strict=True):
            start = int(self.block_starts[block])
            for row in rows[block_of_row == block].tolist():
                texts = [column[row - start] for column in cells.texts]
                found[row] = Item(cells.lines[row - start], texts[0] if picture else None, tuple(texts[len(picture) :]))
        return [found[row] for row in rows.tolist()]

    def pictures(self) -> list[str]:
        shared = len(self.picture_folder or ())
        return [
            "\n".join("/".join(path_parts(path)[shared:]) for path in paths)
            for cells in self.table.scan(texts=self.picture_columns)
            for paths in zip(*cells.texts, strict=True)
        ]

    def comments(self, column: str) -> list[str]:
        heading = self.table.header.comments[self.comment_columns.index(column)]
        return [cell for cells in self.table.scan(texts=[heading]) for cell in cells.texts[0]]

    def inputs(self) -> list[bytes] | None:
        columns = sorted(self.table.header.inputs, key=lambda heading: heading.name)
        if not columns:
            return None
        rows = (row for cells in self.table.scan(texts=columns) for row in zip(*cells.texts, strict=True))
        return [hashlib.blake2b(_spelled_alike(row).encode(), digest_size=12).digest() for row in rows]


def _spelled_alike(row: tuple[str, ...]) -> str:
    """A spreadsheet saves 1.0 as 1, and it is still the same input."""
    try:
        return np.array([float(cell.replace(",", ".")) + 0.0 for cell in row]).tobytes().hex()
    except ValueError:
        return repr(row)
