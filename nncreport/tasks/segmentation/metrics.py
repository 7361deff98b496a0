"""The table of a segmentation's metrics: of regions, of pixels, and the classifier's own, which count pictures."""

from dataclasses import dataclass, fields

from nncreport.judge.check import Check
from nncreport.judge.metric import Figure, Metric
from nncreport.tasks.classification import metrics as of_classes
from nncreport.tasks.segmentation.summary import NO_PICTURES, MaskSummary


@dataclass(frozen=True, kw_only=True)
class RegionsFound(Metric):
    def measure(self, summary: MaskSummary, check: Check) -> Figure:
        return summary.regions_found


@dataclass(frozen=True, kw_only=True)
class Pooled(Metric):
    """A share and no rate, since pixels are not independent items and so allow no `confidence`."""

    def measure(self, summary: MaskSummary, check: Check) -> Figure:
        return summary.pooled(self.name, check.group.members) if check.group else summary.average(self.name)


@dataclass(frozen=True, kw_only=True)
class OfPictures(Metric):
    def measure(self, summary: MaskSummary, check: Check) -> Figure:
        return of_classes.metric_of(check).measure(summary.pictures, check) if summary.pictures else NO_PICTURES


def _of_pictures(metric: Metric) -> OfPictures:
    traits = {each.name: getattr(metric, each.name) for each in fields(Metric)}
    traits["compared_with"] = ("baseline",)
    return OfPictures(**traits)


_TABLE = (
    RegionsFound(name="regions_found", unit="rate", subject="all", fits_one_true_class=False),
    Pooled(name="iou", unit="share", subject="group", fits_one_true_class=False),
    Pooled(name="dice", unit="share", subject="group", fits_one_true_class=False),
    *(_of_pictures(each) for each in of_classes.METRICS.values() if not (each.stream or each.needs_scores)),
)
METRICS: dict[str, Metric] = {metric.name: metric for metric in _TABLE}
