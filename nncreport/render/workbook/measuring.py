"""How wide a column and how high a row must be. Excel works out neither for a file that it did not write."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import zip_longest

from nncreport.render.workbook.model import Entry, Grid, Number, Sheet, value_of

NARROWEST, WIDEST = 6, 46
_PADDING, _MARGINS = 3, 2
_WIDEST_HEAD = 14
_FACT_WIDTHS = (24, 68)
# Letters are not all as wide as a digit, by which columns are measured, and bold ones are wider.
_SLACK = 1.08
_UNBROKEN = re.compile(r"[!-~]{1,40} ?|.", re.DOTALL)


def text_width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(character) in "WFA") for character in text)


def column_widths(sheet: Sheet) -> list[float]:
    if sheet.widths:
        return _wide_enough_for_numbers(sheet)
    wanted: list[Iterable[float]] = [_grid_widths(part) for part in sheet.parts if isinstance(part, Grid)]
    if not wanted:
        return list(_FACT_WIDTHS)
    return [max(column) for column in zip_longest(*wanted, fillvalue=0)]


def _wide_enough_for_numbers(sheet: Sheet) -> list[float]:
    """Text wraps, but Excel shows a number that does not fit as ###."""
    widths = list(sheet.widths)
    for row in (row for part in sheet.parts if isinstance(part, Grid) for row in part.rows):
        for column, entry in enumerate(row[: len(widths)]):
            if not isinstance(value_of(entry), str):
                widths[column] = max(widths[column], _padded(_entry_width(entry)))
    return widths


def _padded(width: int) -> int:
    return round(width * _SLACK) + _PADDING


def _grid_widths(grid: Grid) -> Iterator[float]:
    for heading, *entries in zip_longest(grid.head, *grid.rows):
        head = str(heading or "")
        longest_word = max(map(text_width, _UNBROKEN.findall(head)), default=0)
        widest = max([min(text_width(head), _WIDEST_HEAD), longest_word, *map(_entry_width, entries)])
        yield min(max(_padded(widest), NARROWEST), WIDEST)


def _entry_width(entry: Entry) -> int:
    match value := value_of(entry):
        case None:
            return 0
        case str():
            return max(map(text_width, value.split("\n")))
        case Number():
            return text_width(value.shown)
        case int():
            return len(f"{value:,}")
        case date():
            return len(value.isoformat()[:16])
    return len(f"{value:.9g}")


def wrapped(text: str, width: float) -> list[str]:
    """The lines that the text takes in a cell of this width. Joined, they are the text again."""
    room = (width - _MARGINS) / _SLACK
    lines: list[str] = []
    line, used = "", 0
    for piece in _UNBROKEN.findall(text):
        size = text_width(piece.rstrip())
        if line and piece != "\n" and used + size > room:
            lines.append(line)
            line, used = "", 0
        line, used = line + piece, used + text_width(piece)
        if piece == "\n":
            lines.append(line)
            line, used = "", 0
    return [*lines, line] if line or not lines else lines


def line_count(text: str, width: float) -> int:
    if "\n" not in text and text_width(text) * _SLACK <= width - _MARGINS:
        return 1
    return sum(int(text_width(line.rstrip()) // width) + 1 for line in wrapped(text, width))
