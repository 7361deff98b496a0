"""A `Book` as the bytes of an .xlsx file that is ready to print on A4."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import count, takewhile
from typing import Any

from openpyxl import Workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins

from nncreport.base.text import printable, shorten
from nncreport.base.words import Words
from nncreport.render.workbook.cells import BODY_SIZE, CellMaker, clean, font_size
from nncreport.render.workbook.measuring import column_widths, line_count, wrapped
from nncreport.render.workbook.model import Book, Entry, Fact, Grid, Line, Part, Sheet, Styled
from nncreport.render.workbook.packing import dated

MOST_ROWS = 1_048_576
MOST_COLUMNS = 16_384
_ROWS_FOR_TEXT = 1_000
_LONGEST_SHEET_NAME = 31
_LONGEST_MARGIN_TEXT = 100
_A4 = 9
_PORTRAIT, _LANDSCAPE, _STILL_LEGIBLE = 126, 140, 230
_NARROWEST_TEXT = 80
_SCALE_ACROSS_PAGES = 70
_LINE_HEIGHT, _ROW_PADDING, _HIGHEST_ROW, _GAP = 1.45, 4, 409, 8
_LINES_IN_A_ROW = 16
_MOST_FROZEN_ROWS = 8


def as_xlsx(book: Book) -> bytes:
    workbook = Workbook(write_only=True)
    properties = workbook.properties
    properties.title, properties.creator = shorten(printable(book.title), 255), "nncreport"
    properties.identifier, properties.language = book.identifier or None, book.words.language
    for sheet in book.sheets:
        target = workbook.create_sheet(_sheet_name(sheet.name, workbook.sheetnames))
        _write_sheet(target, replace(sheet, parts=_within_limits(sheet.parts, book.words)), book)
    stream = BytesIO()
    workbook.save(stream)
    return dated(stream.getvalue(), book.created)


def _sheet_name(wanted: str, taken: Sequence[str]) -> str:
    name = re.sub(r"[\\/?*:\[\]']", " ", printable(wanted)).strip() or "Sheet"
    suffixes = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: _LONGEST_SHEET_NAME - len(suffix)] + suffix for suffix in suffixes)
    return next(name for name in names if name.casefold() not in map(str.casefold, taken))


def _within_limits(parts: Sequence[Part], words: Words) -> list[Part]:
    """A table that Excel cannot hold is cut, and the line above it says so."""
    room = MOST_ROWS - _ROWS_FOR_TEXT
    kept: list[Part] = []
    for part in parts:
        if isinstance(part, Grid):
            if len(part.rows) > room:
                kept.append(Line(words("workbook.rows_cut", shown=room, total=len(part.rows)), "inconclusive"))
                part = replace(part, rows=part.rows[:room])
            if len(part.head) > MOST_COLUMNS:
                kept.append(Line(words("workbook.columns_cut", shown=MOST_COLUMNS), "inconclusive"))
                part = Grid(part.head[:MOST_COLUMNS], [row[:MOST_COLUMNS] for row in part.rows])
            room -= len(part.rows)
        kept.append(part)
    return kept


def _write_sheet(target: Any, sheet: Sheet, book: Book) -> None:
    """openpyxl streams the rows, so all that stands before them in the file has to be set first."""
    widths = column_widths(sheet)
    if sum(widths) < _NARROWEST_TEXT or len(widths) < 2:
        widths.append(max(_NARROWEST_TEXT - sum(widths), 1))
    for column, width in enumerate(widths, 1):
        target.column_dimensions[get_column_letter(column)].width = width
    _set_up_page(target, widths, book)
    rows = _Rows(target, CellMaker(target, book.words("workbook.font")), widths)
    tables = [part for part in sheet.parts if not isinstance(part, Line)]
    if sheet.repeats_headings and len(tables) == 1 and isinstance(tables[0], Grid) and tables[0].head:
        lines = takewhile(lambda part: part is not tables[0], sheet.parts)
        above = sum(len(rows.pieces(line)) for line in lines if isinstance(line, Line))
        _repeat_headings(target, above + 1, sheet.key_columns if sum(widths) > _STILL_LEGIBLE else 0)
    for part in sheet.parts:
        rows.add(part)


def _repeat_headings(target: Any, row: int, key_columns: int) -> None:
    target.print_title_rows = f"{row}:{row}"
    if key_columns:
        target.print_title_cols = f"A:{get_column_letter(key_columns)}"
    if row <= _MOST_FROZEN_ROWS:
        target.freeze_panes = f"{get_column_letter(key_columns + 1)}{row + 1}"


def _set_up_page(target: Any, widths: Sequence[float], book: Book) -> None:
    target.sheet_view.showGridLines = False
    target.page_margins = PageMargins(left=0.6, right=0.6, top=0.8, bottom=0.8, header=0.4, footer=0.4)
    target.page_setup.paperSize = _A4
    target.page_setup.orientation = "portrait" if sum(widths) <= _PORTRAIT else "landscape"
    if sum(widths) <= _STILL_LEGIBLE:
        target.sheet_properties.pageSetUpPr.fitToPage = True
        target.page_setup.fitToWidth, target.page_setup.fitToHeight = 1, 0
    else:
        target.page_setup.scale = _SCALE_ACROSS_PAGES
    font = f'&8&"{book.words("workbook.font")},Regular"'
    target.oddHeader.left.text = font + _margin_text(book.header)
    target.oddFooter.left.text = font + _margin_text(book.footer)
    target.oddFooter.right.text = font + "&A  &P / &N"


def _margin_text(text: str) -> str:
    """A single & would start one of Excel's codes."""
    return shorten(printable(text), _LONGEST_MARGIN_TEXT).replace("&", "&&")


@dataclass
class _Rows:
    target: Any
    make: CellMaker
    widths: Sequence[float]
    written: int = 0

    def add(self, part: Part) -> None:
        if isinstance(part, Grid):
            if part.head:
                self._ruled([Styled(text, "head") for text in part.head], "center")
            for row in part.rows:
                self._ruled(row)
        else:
            for index, piece in enumerate(self.pieces(part)):
                self._across(piece, None if isinstance(part, Line) else "" if index else part.label)

    def pieces(self, part: Line | Fact) -> list[Styled]:
        """A row can be no higher than 409 points, so a long text takes several."""
        whole = Styled(part.text, part.style, part.large) if isinstance(part, Line) else _styled(part.value)
        if not isinstance(whole.value, str):
            return [whole]
        lines = wrapped(clean(whole.value), _room(sum(self._span(isinstance(part, Fact))), whole))
        starts = range(0, len(lines), _LINES_IN_A_ROW)
        return [replace(whole, value="".join(lines[start : start + _LINES_IN_A_ROW])) for start in starts]

    def _span(self, labelled: bool) -> Sequence[float]:
        """The columns that a text runs across: all of them, or those of the first printed page."""
        last = len(self.widths)
        if sum(self.widths) > _STILL_LEGIBLE:
            last = next(number for number in count(2) if sum(self.widths[: number + 1]) > _LANDSCAPE)
        return self.widths[labelled:last]

    def _across(self, entry: Styled, label: str | None) -> None:
        labelled = label is not None
        span, row = self._span(labelled), self.written + 1
        cells = [self.make(entry, ruled=labelled, align="left")]
        cells += [self.make(replace(entry, value=None), ruled=labelled) for _ in span[1:]]
        height = _height(entry, sum(span)) if labelled or entry.value else _GAP
        if labelled:
            cells.insert(0, self.make(Styled(label, "head"), ruled=True))
            height = max(height, _height(Styled(label, "head"), self.widths[0]))
        if len(span) > 1:
            self.target.merged_cells.add(f"{'B' if labelled else 'A'}{row}:{get_column_letter(len(cells))}{row}")
        self._append(cells, height)

    def _ruled(self, row: Sequence[Entry], align: str | None = None) -> None:
        entries = list(map(_styled, row))
        heights = (_height(each, width) for each, width in zip(entries, self.widths, strict=False))
        cells = [self.make(each, ruled=True, align=align) for each in entries]
        self._append(cells, max(heights, default=_GAP))

    def _append(self, cells: list[Any], height: float) -> None:
        self.written += 1
        self.target.row_dimensions[self.written].height = min(height, _HIGHEST_ROW)
        self.target.append(cells)
        del self.target.row_dimensions[self.written]


def _styled(entry: Entry) -> Styled:
    return entry if isinstance(entry, Styled) else Styled(entry, "plain")


def _room(width: float, entry: Styled) -> float:
    return width * BODY_SIZE / font_size(entry)


def _height(entry: Styled, width: float) -> float:
    lines = line_count(entry.value, _room(width, entry)) if isinstance(entry.value, str) else 1
    return lines * font_size(entry) * _LINE_HEIGHT + _ROW_PADDING
