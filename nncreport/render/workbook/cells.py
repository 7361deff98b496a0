"""One entry as one of openpyxl's cells."""

import math
import re
from copy import copy
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side

from nncreport.base.text import printable
from nncreport.render.workbook.model import Number, Style, Styled, Value

LONGEST_CELL = 32_767
BODY_SIZE = 10
# After the figure, the only digit may be the power of a unit, as in mm2.
_FIGURE = re.compile(r'([^\d"]*?)([-−+]?)(\d[\d,]*(?:\.(\d+))?)(%?)((?:[^\d"]|(?<=[ms^])[23])*)')
_EXCEL_DIGITS, _EXCEL_PLACES = 15, 30
_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_RULE = Side(style="thin", color="B8BEC6")


@dataclass(frozen=True)
class Look:
    size: int = BODY_SIZE
    bold: bool = False
    colour: str = "1B1F24"
    fill: str = ""


LOOKS: dict[Style, Look] = {
    "plain": Look(),
    "strong": Look(bold=True),
    "title": Look(16, bold=True),
    "heading": Look(12, bold=True),
    "aside": Look(colour="555C66"),
    "head": Look(bold=True, fill="E6E9ED"),
    "shaded": Look(fill="E9F0F8"),
    "pass": Look(bold=True, colour="14622F", fill="E3F3E7"),
    "fail": Look(bold=True, colour="A31515", fill="FBE5E3"),
    "inconclusive": Look(bold=True, colour="7A4E00", fill="FDF1D6"),
}


def font_size(entry: Styled) -> int:
    return LOOKS["title" if entry.large else entry.style].size


def clean(text: str) -> str:
    """Line breaks stay. What XML cannot hold is replaced."""
    return "\n".join(map(printable, text.splitlines()))


def _storable(text: str) -> str:
    """Excel reads _x0041_ as A, and counts its limit in UTF-16."""
    text = _LOOKS_ESCAPED.sub("_x005F_", clean(text))
    if len(units := text.encode("utf-16-le")) <= 2 * LONGEST_CELL:
        return text
    return units[: 2 * LONGEST_CELL - 2].decode("utf-16-le", "ignore") + "…"


def _formatted(value: Value) -> tuple[str | float | date | None, str]:
    match value:
        case Number():
            return _as_shown(value)
        case int():
            return value, "#,##0"
        case float() if not math.isfinite(value):
            return str(value), "General"
        case datetime():
            return value.replace(tzinfo=None, microsecond=0), "yyyy-mm-dd hh:mm"
        case date():
            return value, "yyyy-mm-dd"
    return value, "General"


def _as_shown(number: Number) -> tuple[str | float, str]:
    """A figure that Excel could not show digit for digit stays text."""
    figure = _FIGURE.fullmatch(number.shown)
    if not figure:
        return number.shown, "General"
    before, sign, digits, places, unit, after = figure.groups("")
    if sum(map(str.isdigit, digits.lstrip("0."))) > _EXCEL_DIGITS or len(places) > _EXCEL_PLACES:
        return number.shown, "General"
    before, after = (text and f'"{text}"' for text in (before, after))
    pattern = f"#,##0{'.' if places else ''}{'0' * len(places)}{unit}{after}"
    if sign == "+" or (sign and before):
        return number.value, f"{before}+{pattern};{before}-{pattern}"
    return number.value, before + pattern


@dataclass
class CellMaker:
    """Keeps each combination of styles, since openpyxl is slow to look them up."""

    sheet: Any
    font: str
    _styles: dict[tuple[object, ...], Any] = field(default_factory=dict)

    def __call__(self, entry: Styled, *, ruled: bool, align: str | None = None) -> Any:
        content, pattern = _formatted(entry.value)
        align = align or ("left" if isinstance(entry.value, str) and entry.value != "–" else "right")
        cell: Any = WriteOnlyCell(self.sheet)
        if isinstance(content, str):
            # The type is set by hand, since openpyxl would take =A1 for a formula and #N/A for an error.
            cell._value, cell.data_type = _storable(content) or None, "s"
        else:
            cell.value = content
        # Marked as typed with an apostrophe, it stays text when someone edits the cell.
        quoted = isinstance(content, str) and content.startswith(("=", "+", "-", "@"))
        key = (entry.style, font_size(entry), pattern, ruled, align, quoted)
        if key not in self._styles:
            self._styles[key] = self._style(*key)
        cell._style = copy(self._styles[key])
        return cell

    def _style(self, style: Style, size: int, pattern: str, ruled: bool, align: str, quoted: bool) -> Any:
        look, indent = LOOKS[style], int(ruled and align == "left")
        cell: Any = WriteOnlyCell(self.sheet)
        cell.font = Font(name=self.font, size=size, bold=look.bold, color=look.colour)
        cell.alignment = Alignment(horizontal=align, vertical="center", wrap_text=True, indent=indent)
        cell.number_format, cell.quotePrefix = pattern, quoted
        if look.fill:
            cell.fill = PatternFill("solid", fgColor=look.fill)
        if ruled:
            cell.border = Border(_RULE, _RULE, _RULE, _RULE)
        return cell._style
