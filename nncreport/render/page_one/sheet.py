"""The content of page one, and its height on paper.

The height is worked out here, not by a layout engine, so that the HTML, WeasyPrint and a browser all get the same
page. Every size below is in points and stands again in templates/report.css.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from nncreport.render.blocks import Cell, Image, Table
from nncreport.render.charts import FULL_WIDTH, IconArray
from nncreport.render.fonts import count_lines, text_width

PAGE_HEIGHT = 756
_SPARE = 6
_BOX_WIDTH = FULL_WIDTH - 31
_HEADING = 28
_MOST_AIR = 16
_BOLD_EXTRA = 0.07
_LOGO_WIDTH, _LOGO_HEIGHT = 122, 40


@dataclass(frozen=True)
class Pointer:
    """A sentence that sends the reader to the section with this key."""

    text: str
    section: str


@dataclass(frozen=True)
class Remark:
    """A paragraph: a bold lead, the rest, a pointer, and small print for the engineer beneath. Any may be empty."""

    lead: str = ""
    text: str = ""
    pointer: Pointer | None = None
    exact: str = ""

    def height(self, size: float, line_height: float, width: float = FULL_WIDTH) -> float:
        text = " ".join(filter(None, (self.lead, self.text, self.pointer.text if self.pointer else "")))
        bold_share = len(self.lead) / max(len(text), 1)
        return _text(text, size * (1 + _BOLD_EXTRA * bold_share), line_height, width) + _text(
            self.exact, 7.5, 11, width
        )


@dataclass(frozen=True)
class VerdictBox:
    """`caveat` stands beside the headline of a pass that has a condition or doubts."""

    verdict: str
    headline: str
    caveat: str
    reason: str
    worst_case: str
    condition: Remark | None
    doubts: Sequence[Remark]

    @property
    def height(self) -> float:
        text = sum(_text(each, 10, 15, _BOX_WIDTH) for each in (self.reason, self.worst_case))
        condition = 3 + self.condition.height(10, 15, _BOX_WIDTH) if self.condition else 0
        doubts = sum(3 + doubt.height(9.5, 14, _BOX_WIDTH - 16) for doubt in self.doubts)
        is_too_wide = text_width(f"{self.headline} ", 19, 700) + text_width(self.caveat, 13, 700) > _BOX_WIDTH * 0.97
        return 8 + 16 + (52 if is_too_wide else 26) + text + condition + doubts


@dataclass(frozen=True)
class SignOff:
    """`condition` is written beside the choice to release on conditions."""

    meaning: str
    condition: str
    boxes: Sequence[str]

    @property
    def height(self) -> float:
        choices = 10 + 13 * max(count_lines(self.condition, 9, 200, 700), 1)
        names = max(_text(name, 8, 11, FULL_WIDTH / len(self.boxes) - 9) for name in self.boxes)
        return _HEADING + _text(self.meaning, 9, 13) + choices + names + 46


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
    """`shortened` points to where any text that was cut stands whole."""

    title: str
    logo: Image | None
    facts: Sequence[str]
    shortened: Pointer | None
    box: VerdictBox
    next_step: Remark
    baseline: Remark | None
    criteria_title: str
    criteria: Table | None
    criteria_rest: Pointer | None
    shows_every_outcome: bool
    panels_title: str
    panels: Sequence[Panel]
    groups_title: str
    groups: Table | None
    notes: Sequence[Remark]
    notes_rest: Pointer | None
    sign_off: SignOff | None

    @property
    def fits(self) -> bool:
        return self.height <= PAGE_HEIGHT - _SPARE

    @property
    def has_cuts(self) -> bool:
        """Whether any text on the sheet was shortened."""
        return "…" in repr(self)

    @property
    def air(self) -> float:
        """The room that is left over, shared among the headings."""
        headings = sum(map(bool, (self.criteria, self.panels, self.groups, self.notes, self.sign_off)))
        return float(min(max(PAGE_HEIGHT - _SPARE - self.height, 0) // max(headings, 1), _MOST_AIR))

    @property
    def height(self) -> float:
        parts = (
            self._header,
            self.box.height,
            18 + self.next_step.height(9.5, 14, _BOX_WIDTH),
            6 + self.baseline.height(9, 13) if self.baseline else 0,
            _HEADING + _table(self.criteria) + 13 * self.criteria.has_gauges if self.criteria else 0,
            _HEADING + max(panel.height for panel in self.panels) if self.panels else 0,
            _HEADING + _table(self.groups) if self.groups else 0,
            _HEADING + sum(note.height(9, 13, FULL_WIDTH - 11) + 2 for note in self.notes) if self.notes else 0,
            self.sign_off.height if self.sign_off else 0,
        )
        return sum(parts) + sum(_text(rest.text, 8, 13) for rest in (self.criteria_rest, self.notes_rest) if rest)

    @property
    def _header(self) -> float:
        width = FULL_WIDTH - (_LOGO_WIDTH if self.logo else 0)
        facts = [*self.facts, self.shortened.text if self.shortened else ""]
        text = 12 + _text(self.title, 17, 23, width, 700) + sum(_text(fact, 8, 12, width) for fact in facts)
        return max(text, _LOGO_HEIGHT)


def _text(text: str, size: float, line_height: float, width: float = FULL_WIDTH, weight: int = 400) -> float:
    return line_height * sum(count_lines(line, size, width, weight) for line in text.split("\n"))


def _table(table: Table) -> float:
    widths = [FULL_WIDTH * share / 100 - 8 for share in table.widths]
    head = max(_text(cell.text, 8, 11, width) for cell, width in zip(table.head, widths, strict=True)) + 5.5
    return head + sum(
        max(_cell(cell, width) for cell, width in zip(row, widths, strict=True)) + 5.5 for row in table.rows
    )


def _cell(cell: Cell, width: float) -> float:
    weight = 700 if "strong" in cell.style else 400
    if cell.beside and text_width(f"{cell.text} ", 9, weight) + text_width(cell.beside, 7.5) < width * 0.97:
        return 13 + _text(cell.under, 7.5, 10.5, width)
    return _text(f"{cell.text} {cell.beside}".strip(), 9, 13, width, weight) + _text(cell.under, 7.5, 10.5, width)
