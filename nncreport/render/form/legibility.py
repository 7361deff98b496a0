"""Whether a filled cell shows what it holds."""

import math
import unicodedata
from typing import Any

from openpyxl.worksheet.cell_range import CellRange

from nncreport.render.form.repeating import Sheet

_USUAL_FONT_SIZE = 11
_USUAL_COLUMN_WIDTH = 8.43
_USUAL_ROW_HEIGHT = 15
_TALLEST_ROW = 409
_USABLE_WIDTH = 0.9  # Padding and early line breaks take the rest.
_LINE_SPACING = 1.35
_TIGHTEST_SPACING = 1.1


def cut_off(sheet: Sheet, cells: list[Any]) -> list[Any]:
    """The cells whose text is likely not to fit. Rows of automatic height are heightened for their merged cells."""
    merges = {(area.min_row, area.min_col): area for area in sheet.merged_cells}
    fixed = {row: dimension.height for row, dimension in sheet.row_dimensions.items() if dimension.height}
    usual = sheet.sheet_format.defaultRowHeight or _USUAL_ROW_HEIGHT
    needs: dict[int, float] = {}
    cut = []
    for cell in cells:
        area = merges.get((cell.row, cell.column)) or CellRange(cell.coordinate)
        lines, size = _lines(cell, area), cell.font.sz or _USUAL_FONT_SIZE
        if lines == 1:
            continue
        if not cell.alignment.wrap_text:
            if _is_hemmed_in(cell, area):
                cut.append(cell)
            continue
        above = sum(fixed.get(row, usual) for row in range(area.min_row, area.max_row))
        needs[area.max_row] = max(needs.get(area.max_row, usual), (lines + 0.5) * size * _LINE_SPACING - above)
        if lines * size * _TIGHTEST_SPACING > above + fixed.get(area.max_row, _TALLEST_ROW):
            cut.append(cell)
    # Excel fits a row to its other cells by itself.
    for row in ({area.max_row for area in merges.values()} & needs.keys()) - fixed.keys():
        sheet.row_dimensions[row].height = min(needs[row], _TALLEST_ROW)
    return cut


def _lines(cell: Any, area: CellRange) -> int:
    capacity = _capacity(cell, area) * _USABLE_WIDTH
    return sum(math.ceil(_width(line) / capacity) or 1 for line in str(cell.value).split("\n"))


def capacities(sheet: Sheet, cells: list[Any]) -> dict[Any, float]:
    """How many digits fit across each cell."""
    merges = {(area.min_row, area.min_col): area for area in sheet.merged_cells}
    return {cell: _capacity(cell, merges.get((cell.row, cell.column)) or CellRange(cell.coordinate)) for cell in cells}


def _capacity(cell: Any, area: CellRange) -> float:
    width = sum(_column_width(cell.parent, column) for column in range(area.min_col, area.max_col + 1))
    return max(width * _USUAL_FONT_SIZE / float(cell.font.sz or _USUAL_FONT_SIZE), 1)


def _is_hemmed_in(cell: Any, area: CellRange) -> bool:
    """Whether text that is too long can neither shrink nor run on into the next cell."""
    neighbour = cell.parent._cells.get((cell.row, cell.column + 1))
    is_merged = area.coord != cell.coordinate
    return not cell.alignment.shrink_to_fit and (is_merged or (neighbour is not None and neighbour.value is not None))


def _column_width(sheet: Sheet, column: int) -> float:
    for dimension in sheet.column_dimensions.values():
        if dimension.min and dimension.min <= column <= dimension.max:
            return float(dimension.width)
    return float(sheet.sheet_format.defaultColWidth or _USUAL_COLUMN_WIDTH)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)
