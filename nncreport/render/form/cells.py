"""Putting values in the place of placeholders, in a cell or in a header."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from openpyxl.cell.rich_text import CellRichText, TextBlock

from nncreport.render.form.names import PlaceholderError
from nncreport.render.form.placeholders import Placeholder, Value, as_text

LONGEST_CELL = 32_767
_GENERAL, _TEXT = 0, 49
_FORMULA_STARTS = ("=", "+", "-", "@")

Filled = Sequence[tuple[Placeholder, Value]]


def put(cell: Any, filled: Filled) -> None:
    """The type is set by hand, since openpyxl would take text that starts with = for a formula."""
    text, (first, value) = str(cell.value), filled[0]
    if not isinstance(value, str) and not (text[: first.start] + text[first.end :]).strip():
        _put_figure(cell, value)
        return
    content = _rich(cell.value, filled) if isinstance(cell.value, CellRichText) else substituted(text, filled)
    if len(str(content)) > LONGEST_CELL:
        raise PlaceholderError("form_text_too_long", limit=LONGEST_CELL)
    cell._value, cell.data_type = content, "s"
    if str(content).startswith(_FORMULA_STARTS):
        cell.quotePrefix = True  # So it stays text when someone edits the cell.


def _put_figure(cell: Any, value: Value) -> None:
    # By its number, because openpyxl takes Japanese Excel's built-in date formats for General and would replace them.
    if isinstance(value, date) and cell.has_style and cell._style.numFmtId not in {_GENERAL, _TEXT}:
        cell._value, cell.data_type = value, "d"
    else:
        cell.value = value


def substituted(text: str, filled: Filled, start: int = 0, end: int | None = None) -> str:
    """The text from `start` to `end`. A value belongs to the stretch in which its placeholder begins."""
    end = len(text) if end is None else end
    pieces, position = [], start
    for placeholder, value in filled:
        if placeholder.end > start and placeholder.start < end:
            if placeholder.start >= start:
                pieces += [text[position : placeholder.start], as_text(value)]
            position = placeholder.end
    return "".join([*pieces, text[position:end]])


def _rich(runs: CellRichText, filled: Filled) -> CellRichText:
    """Excel splits a placeholder into runs wherever the font changes, as it does between Japanese and Latin."""
    whole, start = str(runs), 0
    rich = CellRichText()
    for run in runs:
        end = start + len(str(run))
        if text := substituted(whole, filled, start, end):
            rich.append(TextBlock(run.font, text) if isinstance(run, TextBlock) else text)
        start = end
    return rich
