"""A metric, and the figure that it gives."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from nncreport.base.words import catalog, languages
from nncreport.judge.intervals import interval

if TYPE_CHECKING:
    from nncreport.judge.check import Check


@dataclass(frozen=True)
class Figure:
    """One measured value. It is None where it is 0/0, for the reason `why_undefined`.

    `count` and `total` are set where it counts items. `bounds` are set where it rests in part on what was not tested.
    """

    value: Fraction | None
    count: int | None = None
    total: int | None = None
    why_undefined: str = "no_items"
    bounds: tuple[Fraction, Fraction] | None = None

    @property
    def range(self) -> tuple[float, float] | None:
        return interval(self.count, self.total) if self.count is not None and self.total else None


@dataclass(frozen=True, kw_only=True)
class Metric(ABC):
    """Something that a criterion can put a limit on. A task lists its own in a table named METRICS.

    unit: a `rate` is a count over a count, a `count` is a number of items, a `share` is any other figure shown as a
        percentage, an `index` is shown as a decimal, and an `amount` is in the user's own unit, with 0 the best.
    subject: the `group` that `of` names, the side to `catch`, or `all` items.
    needs_of: a criterion must name its `group`. If not, the task says what one with no `of` is about.
    is_sample_size: it measures the test and not the model, so falling short is a lack of evidence.
    is_about_mistakes: what it holds against a model are wrong answers, and not just work.
    compared_with: what a `max_drop` on it may be measured against.
    """

    name: str
    unit: Literal["rate", "count", "share", "index", "amount"]
    subject: Literal["group", "catch", "all"]
    higher_is_better: bool = True
    lowest: int = 0
    aliases: tuple[str, ...] = ()
    needs_of: bool = True
    is_sample_size: bool = False
    is_about_mistakes: bool = True
    needs_scores: bool = False
    fits_one_true_class: bool = True
    compared_with: tuple[str, ...] = ("baseline",)

    def __post_init__(self) -> None:
        for language in languages():
            if lacking := self.phrases - catalog(language)["metrics"].get(self.name, {}).keys():
                raise LookupError(f"the metric {self.name} lacks these words in {language}: {sorted(lacking)}")

    @abstractmethod
    def measure(self, summary: Any, check: "Check") -> Figure:
        """The figure for a check, from the task's summary of some rows."""

    @property
    def phrases(self) -> set[str]:
        """The entries that it needs under `metrics` in the word files."""
        return {"plain", "term"}

    def __reduce__(self) -> tuple[Any, ...]:
        # Its computation is code, so a stored copy only names it.
        return _look_up, (type(self).__module__, self.name)


def _look_up(module: str, name: str) -> Metric:
    metric: Metric = import_module(module).METRICS[name]
    return metric
