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
_LINE_SPACING = 1.4
_TIGHTEST_SPACING = 1.3


def make_room(sheet: Sheet, cells: list[Any]) -> list[Any]:
    """Heightens rows for their wrapped text, and returns the cells whose text is likely to be cut off even so.

    A fixed height gives way too: LibreOffice fixes every row with merged cells, and a hidden condition misleads.
    """
    merges = {(area.min_row, area.min_col): area for area in sheet.merged_cells}
    cut = []
    for cell in cells:
        area = merges.get((cell.row, cell.column)) or CellRange(cell.coordinate)
        if _lines(cell, area) == 1:
            continue
        fits = _heighten(cell, area) if cell.alignment.wrap_text else not _is_hemmed_in(cell, area)
        if not fits:
            cut.append(cell)
    return cut


def _heighten(cell: Any, area: CellRange) -> bool:
    """Whether the text now fits."""
    sheet, lines, size = cell.parent, _lines(cell, area), cell.font.sz or _USUAL_FONT_SIZE
    usual = sheet.sheet_format.defaultRowHeight or _USUAL_ROW_HEIGHT
    *above, last = (sheet.row_dimensions[row].height or usual for row in range(area.min_row, area.max_row + 1))
    least = lines * size * _TIGHTEST_SPACING - sum(above)
    if least > last:
        ample = (lines + 0.5) * size * _LINE_SPACING - sum(above)
        sheet.row_dimensions[area.max_row].height = min(ample, _TALLEST_ROW)
    return bool(least <= _TALLEST_ROW)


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
