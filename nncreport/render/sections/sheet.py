"""The content of page one, and its height on paper.

The height is worked out here, not by a layout engine, so that the HTML, WeasyPrint and a browser all get the same
page. Every size below is in points and stands again in templates/report.css.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from nncreport.render.blocks import Cell, Image, Table
from nncreport.render.charts import FULL, IconArray
from nncreport.render.fonts import count_lines

PAGE_HEIGHT = 756
_SPARE = 6
_HEADING = 28
_MOST_AIR = 18
_LOGO_WIDTH, _LOGO_HEIGHT = 122, 40


@dataclass(frozen=True)
class Panel:
    """One kind of mistake."""

    lead: str
    rest: str
    caption: str
    colour: str
    width: float
    icons: IconArray | None

    @property
    def height(self) -> float:
        lines = count_lines(f"{self.lead * 2} {self.rest}", 9, self.width)
        return (
            20
            + 14 * (lines - 1)
            + (self.icons.height + 4 if self.icons else 0)
            + _text(self.caption, 8, 11, self.width)
        )


@dataclass(frozen=True)
class Sheet:
    title: str
    logo: Image | None
    facts: Sequence[str]
    verdict: str
    headline: str
    condition: str
    reason: str
    baseline: str
    criteria_title: str
    criteria: Table | None
    criteria_rest: str
    shows_every_outcome: bool
    groups_title: str
    groups: Table
    panels_title: str
    panels: Sequence[Panel]
    notes: Sequence[tuple[str, str]]
    notes_rest: str
    boxes: Sequence[str]

    @property
    def fits(self) -> bool:
        return self.height <= PAGE_HEIGHT - _SPARE

    @property
    def air(self) -> float:
        """The room that is left over, shared among the headings."""
        headings = 1 + sum(map(bool, (self.criteria, self.panels, self.notes, self.boxes)))
        return float(min(max(PAGE_HEIGHT - _SPARE - self.height, 0) // headings, _MOST_AIR))

    @property
    def height(self) -> float:
        criteria = _HEADING + _table(self.criteria) + _text(self.criteria_rest, 8, 13) if self.criteria else 0
        panels = _HEADING + max(panel.height for panel in self.panels) if self.panels else 0
        notes = sum(_text(f"{lead} {text}", 9.15, 13, FULL - 11) + 2 for lead, text in self.notes)
        boxes = max((_text(name, 8, 11, FULL / len(self.boxes) - 9) for name in self.boxes), default=0)
        return (
            self._header
            + self._verdict
            + criteria
            + (_HEADING + _table(self.groups))
            + panels
            + (_HEADING + notes + _text(self.notes_rest, 8, 13) if self.notes else 0)
            + (_HEADING + boxes + 56 if self.boxes else 0)
        )

    @property
    def _header(self) -> float:
        width = FULL - (_LOGO_WIDTH if self.logo else 0)
        text = 12 + _text(self.title, 17, 23, width, 700) + sum(_text(fact, 8, 12, width) for fact in self.facts)
        return max(text, _LOGO_HEIGHT)

    @property
    def _verdict(self) -> float:
        width = FULL - 31
        box = 8 + 16 + 26 + _text(self.condition, 10, 15, width, 700) + _text(self.reason, 10, 15, width)
        return box + (5 + _text(self.baseline, 9, 13) if self.baseline else 0)


def _text(text: str, size: float, line_height: float, width: float = FULL, weight: int = 400) -> float:
    return line_height * sum(count_lines(line, size, width, weight) for line in text.split("\n"))


def _table(table: Table) -> float:
    widths = [FULL * share / 100 - 8 for share in table.widths]
    head = max(_text(cell.text, 8, 11, width) for cell, width in zip(table.head, widths, strict=True)) + 5.5
    return head + sum(
        max(_cell(cell, width) for cell, width in zip(row, widths, strict=True)) + 5.5 for row in table.rows
    )


def _cell(cell: Cell, width: float) -> float:
    return _text(f"{cell.text} {cell.beside}".strip(), 9, 13, width, 700 if "strong" in cell.style else 400) + _text(
        cell.under, 7.5, 10.5, width
    )
