"""The figures of a regression. docs/regression.md defines them."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from nncreport.judge.check import Check
from nncreport.judge.metric import Figure, Metric
from nncreport.tasks.regression.summary import Errors, Fit


@dataclass(frozen=True, kw_only=True)
class Within(Metric):
    """With no target named, an item counts only if every one of its predictions is within tolerance."""

    def measure(self, summary: Fit, check: Check) -> Figure:
        return summary.share_within(check.group.members[0] if check.group else None)


@dataclass(frozen=True, kw_only=True)
class OfErrors(Metric):
    """A figure of one target. Only a job with a single target has checks that name none."""

    value: Callable[[Errors], Fraction | None]

    def measure(self, summary: Fit, check: Check) -> Figure:
        if not summary.rows:
            return Figure(None)
        return Figure(self.value(summary.targets[target_of(check)]), why_undefined="undefined")


def target_of(check: Check) -> int:
    return check.group.members[0] if check.group else 0


def _amount(name: str, value: Callable[[Errors], Fraction]) -> Metric:
    return OfErrors(
        name=name,
        unit="amount",
        subject="group",
        higher_is_better=False,
        needs_of=False,
        fits_one_true_class=False,
        value=value,
    )


WITHIN = Within(name="within_tolerance", unit="rate", subject="group", needs_of=False, fits_one_true_class=False)
METRICS: dict[str, Metric] = {
    metric.name: metric
    for metric in (
        WITHIN,
        _amount("mae", lambda errors: errors.mae),
        _amount("rmse", lambda errors: errors.rmse),
        _amount("max_error", lambda errors: errors.max_error),
        _amount("bias", lambda errors: abs(errors.bias)),
        OfErrors(
            name="r2",
            unit="index",
            subject="group",
            lowest=-1,
            needs_of=False,
            fits_one_true_class=False,
            value=lambda errors: errors.r2,
        ),
    )
}
