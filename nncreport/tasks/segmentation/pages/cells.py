"""What the sections about a segmentation are given, and the tables that several of them use."""

from abc import ABC
from collections.abc import Sequence
from dataclasses import dataclass

from nncreport.judge.check import Group
from nncreport.judge.metric import Figure
from nncreport.render.blocks import Cell, Table
from nncreport.render.view import View
from nncreport.tasks.segmentation.details import Details, MaskAssessment
from nncreport.tasks.segmentation.pages.phrases import MaskPhrases
from nncreport.tasks.segmentation.plan import MaskPlan
from nncreport.tasks.segmentation.summary import MaskSummary


@dataclass(frozen=True)
class MaskParts(View, ABC):
    """A segmentation's view as its sections see it. `MaskView` completes it with those sections."""

    assessment: MaskAssessment
    phrases: MaskPhrases

    @property
    def details(self) -> Details:
        return self.assessment.details

    @property
    def plan(self) -> MaskPlan:
        return self.assessment.plan

    @property
    def whole(self) -> MaskSummary:
        return self.assessment.evidence.whole

    def weakest(self, groups: Sequence[Group], most: int) -> list[Group]:
        """Those that were measured, in their own order, or if there are too many, from the lowest IoU up."""
        pixels = self.whole.pixels
        measured = [group for group in groups if group.members in pixels]
        if len(measured) <= most:
            return measured
        return sorted(measured, key=lambda each: (not pixels[each.members].union, pixels[each.members].iou or 0))[:most]

    def figure_cell(self, name: str, figure: Figure) -> Cell:
        phrases = self.phrases.of_regions if name == "regions_found" else self.phrases
        counts = phrases.counts(figure) if figure.total else ""
        return Cell(self.words.percent(figure.value), style="strong", beside=counts, number=figure.value)

    def count_cell(self, count: int | None) -> Cell:
        return Cell("–" if count is None else self.words.show(count), number=count)

    def pixel_table(self, groups: Sequence[Group], style: str = "") -> Table:
        """NNC's own counts do not tell missed pixels from extra ones."""
        counted = ("shared", "missed", "extra") if self.whole.finds else ("shared", "union")
        rows = [
            [
                Cell(self.words.bare(group.name), style="strong"),
                *(self.count_cell(getattr(self.whole.pixels[group.members], name)) for name in counted),
                *(self.figure_cell(name, self.whole.pooled(name, group.members)) for name in ("iou", "dice")),
            ]
            for group in groups
        ]
        widths = (22, *[48 / len(counted)] * len(counted), 15, 15)
        return Table(self.head("masks.head", "", *counted, "iou", "dice"), rows, widths, style)
