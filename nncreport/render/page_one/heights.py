"""How tall a text or a table is on paper at most, in points."""

from collections.abc import Sequence

from nncreport.render import sizes
from nncreport.render.blocks import Cell, Table
from nncreport.render.fonts import SAFE_SHARE, count_lines, text_width
from nncreport.render.sizes import TextStyle

AROUND_ROW = 2 * sizes.CELL_PADDING_Y + sizes.RULE


def text_height(text: str, style: TextStyle, width: float = sizes.FULL_WIDTH) -> float:
    return style.line * sum(count_lines(line, style.size, width, style.weight) for line in text.split("\n"))


def table_height(table: Table) -> float:
    """With the key to its gauges, if it has any."""
    widths = [sizes.FULL_WIDTH * share / 100 - 2 * sizes.CELL_PADDING_X for share in table.widths]
    head = max(text_height(cell.text, sizes.TABLE_HEAD, width) for cell, width in zip(table.head, widths, strict=True))
    rows = sum(_row_height(row, widths) for row in table.rows)
    key = sizes.ABOVE_GAUGE_KEY + sizes.GAUGE_KEY.line if table.has_gauges else 0
    return head + AROUND_ROW + rows + key


def _row_height(row: Sequence[Cell], widths: Sequence[float]) -> float:
    return max(_cell_height(cell, width) for cell, width in zip(row, widths, strict=True)) + AROUND_ROW


def _cell_height(cell: Cell, width: float) -> float:
    style = sizes.STRONG if "strong" in cell.style else sizes.BODY
    under = text_height(cell.under, sizes.UNDER, width)
    side_by_side = text_width(f"{cell.text} ", style.size, style.weight) + text_width(cell.beside, sizes.SMALL_SIZE)
    if cell.beside and side_by_side < width * SAFE_SHARE:
        return style.line + under
    return text_height(f"{cell.text} {cell.beside}".strip(), style, width) + under
