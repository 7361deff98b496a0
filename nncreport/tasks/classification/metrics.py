"""The table of metrics. docs/metrics.md defines each for users."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Tally:
    """How a group of classes fared. Each field is a number, or an array with one number per threshold."""

    hit: Any
    actual: Any
    called: Any
    rows: Any

    @property
    def missed(self) -> Any:
        return self.actual - self.hit

    @property
    def wrongly_called(self) -> Any:
        return self.called - self.hit

    @property
    def others(self) -> Any:
        return self.rows - self.actual


@dataclass(frozen=True)
class Metric:
    """A figure that a criterion can name.

    unit: a `rate` is a count over a count, a `count` is a number of items, a `share` is any other figure shown as a
        percentage, and an `index` is shown as a decimal.
    subject: the `group` that `of` names, the side to `catch`, or `all` classes.
    ratio: numerator and denominator, where a tally is enough.
    """

    name: str
    unit: Literal["rate", "count", "share", "index"]
    subject: Literal["group", "catch", "all"]
    ratio: Callable[[Tally], tuple[Any, Any]] | None = None
    higher_is_better: bool = True
    needs_scores: bool = False
    fits_one_true_class: bool = True


METRICS = {
    metric.name: metric
    for metric in (
        Metric("recall", "rate", "group", lambda t: (t.hit, t.actual)),
        Metric("precision", "rate", "group", lambda t: (t.hit, t.called), fits_one_true_class=False),
        Metric("f_measure", "share", "group", lambda t: (2 * t.hit, t.actual + t.called), fits_one_true_class=False),
        Metric("support", "count", "group", lambda t: (t.actual, t.rows)),
        Metric("accuracy", "rate", "all", lambda t: (t.hit, t.rows)),
        Metric("mcc", "index", "all", fits_one_true_class=False),
        Metric("miss_rate", "rate", "catch", lambda t: (t.missed, t.actual), higher_is_better=False),
        Metric("misses", "count", "catch", lambda t: (t.missed, t.actual), higher_is_better=False),
        Metric("false_alarm_rate", "rate", "catch", lambda t: (t.wrongly_called, t.others), higher_is_better=False),
        Metric("false_alarms", "count", "catch", lambda t: (t.wrongly_called, t.others), higher_is_better=False),
        Metric("roc_auc", "index", "group", needs_scores=True, fits_one_true_class=False),
        Metric("average_precision", "index", "group", needs_scores=True, fits_one_true_class=False),
    )
}
