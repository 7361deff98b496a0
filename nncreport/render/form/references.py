"""Where rows and references end up once a block of rows is repeated."""

import re
from dataclasses import dataclass

from openpyxl.worksheet.cell_range import CellRange

LAST_ROW = 1_048_576
_CELL = r"\$?[A-Z]{1,3}\$?\d+"
_QUOTED_SHEET = r"'(?:[^']|'')+'"
# Strings and bracketed names are matched only so that nothing inside them is taken for a reference.
_REFERENCE = re.compile(
    rf"""
    "(?:[^"]|"")*"
    | (?<![\w.$])(?:(?P<sheet>{_QUOTED_SHEET}|[^\s!"'(),;:+\-*/^&=<>{{}}%@]+)!)?
      (?P<area>{_CELL}(?::{_CELL})?|\$?\d+:\$?\d+)(?![\w(!.\[])
    | {_QUOTED_SHEET}
    | \[[^\]]*\]
    """,
    re.VERBOSE,
)
_CORNER = re.compile(r"(?P<column>\$?[A-Z]+|)(?P<fixed>\$?)(?P<row>\d+)")


@dataclass(frozen=True)
class Block:
    """The rows `first` to `last` of a sheet, which are to stand `copies` times."""

    sheet: str
    first: int
    last: int
    copies: int

    @property
    def height(self) -> int:
        return self.last - self.first + 1

    @property
    def offsets(self) -> range:
        """How far each copy is from the block itself."""
        return range(0, self.copies * self.height, self.height)

    def holds(self, row: int) -> bool:
        return self.first <= row <= self.last

    def top(self, row: int) -> int:
        return self.bottom(row) if row > self.last else row

    def bottom(self, row: int) -> int:
        """A range that ends in the block takes in all the copies."""
        return min(row + self.offsets[-1], LAST_ROW) if row >= self.first else row

    def places(self, row: int) -> list[int]:
        return [row + offset for offset in self.offsets] if self.holds(row) else [self.top(row)]

    def grown(self, area: CellRange) -> CellRange:
        return _with_rows(area, self.top(area.min_row), self.bottom(area.max_row))

    def repeated(self, area: CellRange) -> list[CellRange]:
        """An area within the block once for each copy; any other moved or grown."""
        if self.holds(area.min_row) and self.holds(area.max_row):
            return [_with_rows(area, area.min_row + offset, area.max_row + offset) for offset in self.offsets]
        return [self.grown(area)]

    def formula(self, text: str, home: str | None, offset: int | None = None) -> str:
        """`home` is the formula's own sheet, and `offset` that of its copy if it stands in the block."""

        def moved(found: re.Match[str]) -> str:
            sheet = found["sheet"].strip("'").replace("''", "'") if found["sheet"] else home
            if not found["area"] or (sheet or "").casefold() != self.sheet.casefold():
                return found[0]
            return found[0].removesuffix(found["area"]) + self._area(found["area"], offset)

        return _REFERENCE.sub(moved, text)

    def _area(self, area: str, offset: int | None) -> str:
        corners = list(_CORNER.finditer(area))
        moved = []
        for corner, move in zip(corners, (self.top, self.bottom), strict=False):
            row = int(corner["row"])
            # A single cell of the row above is the copy before, as in a running number.
            follows = self.holds(row) or (row == self.first - 1 and len(corners) == 1)
            row = row + offset if offset is not None and follows and not corner["fixed"] else move(row)
            moved.append(f"{corner['column']}{corner['fixed']}{row}")
        return ":".join(moved)


def _with_rows(area: CellRange, top: int, bottom: int) -> CellRange:
    return CellRange(min_col=area.min_col, min_row=top, max_col=area.max_col, max_row=bottom)
