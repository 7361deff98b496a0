"""Segmentations side by side."""

from dataclasses import dataclass

from nncreport.base.messages import Message
from nncreport.base.words import Words
from nncreport.render.blocks import Cell
from nncreport.render.contest import Plane
from nncreport.tasks.segmentation.plan import MaskPlan
from nncreport.tasks.segmentation.summary import MaskSummary

HEADLINE = ("regions_found", "clean_marked", "iou")


@dataclass(frozen=True)
class MaskContest:
    words: Words
    has_pictures: bool

    def heads(self) -> list[Cell]:
        return [Cell(self.words(f"masks.head.{name}")) for name in HEADLINE]

    def figures(self, plan: MaskPlan, summary: MaskSummary) -> list[Cell]:
        return [Cell(self.words.percent(each.value), number=each.value) for each in plan.headline(summary)]

    def mistakes(self, job: str, summary: MaskSummary, *, in_all: bool) -> Message:
        if summary.finds:
            return Message("masks.compared", job=job, missed=summary.finds.missed, marked=summary.finds.clean_marked)
        wrong = sum(each.union - each.shared for members, each in summary.pixels.items() if members != (0,))
        return Message("masks.compared_pixels", job=job, n=wrong)

    def plane(self) -> Plane | None:
        def point(summary: MaskSummary) -> tuple[float, float]:
            assert summary.finds, "only jobs with pictures are drawn"
            return float(summary.finds.clean_marked), float(summary.finds.missed)

        titles = (self.words(f"masks.plane.{part}") for part in ("title", "x", "y"))
        return Plane(point, *titles) if self.has_pictures else None
