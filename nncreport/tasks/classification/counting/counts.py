"""A confusion matrix, and the figures that follow from it. 0/0 is None, never 0."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

import numpy as np

from nncreport.judge.intervals import interval
from nncreport.nnc.evaluation import Ints, Matrix
from nncreport.tasks.classification.metrics import METRICS, Metric, Tally
from nncreport.tasks.classification.plan import Group

Members = tuple[int, ...]


@dataclass(frozen=True)
class Figure:
    """`count` and `total` are set where the figure counts items."""

    value: Fraction | None
    count: int | None = None
    total: int | None = None

    @property
    def range(self) -> tuple[float, float] | None:
        return interval(self.count, self.total) if self.count is not None and self.total else None


@dataclass(frozen=True)
class Ranking:
    """How well the scores set a group apart, at any threshold."""

    roc_auc: float | None
    average_precision: float | None


@dataclass(frozen=True)
class Confusion:
    true: int
    judged: int
    count: int


@dataclass(frozen=True, eq=False)
class Counts:
    """Rows of `matrix` are true classes. `rankings` is None without scores."""

    matrix: Matrix
    rankings: Mapping[Members, Ranking] | None = field(default=None)

    @cached_property
    def actual(self) -> list[int]:
        return [int(count) for count in self.matrix.sum(axis=1)]

    @cached_property
    def called(self) -> list[int]:
        return [int(count) for count in self.matrix.sum(axis=0)]

    @cached_property
    def rows(self) -> int:
        return sum(self.actual)

    def tally(self, members: Members | None) -> Tally:
        """For a group, a class judged as another of the group is a hit. For None, only the right class is."""
        if members is None:
            return Tally(int(self.matrix.trace()), self.rows, self.rows, self.rows)
        hit = self.matrix[np.ix_(members, members)].sum() if len(members) > 1 else self.matrix[members[0], members[0]]
        actual, called = (sum(sums[member] for member in members) for sums in (self.actual, self.called))
        return Tally(int(hit), actual, called, self.rows)

    def figure(self, name: str, group: Group | None = None) -> Figure:
        return self._figure(METRICS[name], group.members if group else None)

    def average(self, name: str) -> Figure:
        """Unweighted. A ratio of counts takes 0/0 as 0, as on NNC's screen; any other figure leaves it out."""
        values = self._of_each_class(name)
        counted = len(values) if METRICS[name].ratio else sum(value is not None for value in values)
        return Figure(sum(filter(None, values), Fraction(0)) / counted if self.rows and counted else None)

    def average_bounds(self, name: str) -> tuple[Fraction, Fraction]:
        """The average with every class that has no items at 0, and at 1."""
        tested = (value for value, actual in zip(self._of_each_class(name), self.actual, strict=True) if actual)
        total, classes = sum(filter(None, tested), Fraction(0)), len(self.matrix)
        return total / classes, (total + self.actual.count(0)) / classes

    def only_true_class(self, group: Group) -> "Counts":
        return Counts(self.matrix * np.isin(np.arange(len(self.matrix)), group.members)[:, None])

    def confusions(self, most: int) -> list[Confusion]:
        """The commonest first."""
        wrong = self.matrix - np.diag(self.matrix.diagonal())
        true, judged = wrong.nonzero()
        order = np.argsort(-wrong[true, judged], kind="stable")[:most]
        return [Confusion(int(true[at]), int(judged[at]), int(wrong[true[at], judged[at]])) for at in order]

    def weakest(self) -> list[int]:
        """The classes by recall, lowest first; those with no items last."""
        hits, actual = self.matrix.diagonal().tolist(), self.actual
        return sorted(range(len(hits)), key=lambda at: (hits[at] / actual[at] if actual[at] else 2, -actual[at]))

    def _of_each_class(self, name: str) -> list[Fraction | None]:
        return [self._figure(METRICS[name], (index,)).value for index in range(len(self.matrix))]

    def _figure(self, metric: Metric, members: Members | None) -> Figure:
        if metric.needs_scores:
            value = getattr((self.rankings or {}).get(members or ()), metric.name, None)
            return Figure(None if value is None else Fraction(str(value)))
        if metric.ratio is None:
            return Figure(self._mcc())
        count, total = metric.ratio(self.tally(members))
        if metric.unit == "count":
            return Figure(Fraction(count) if total or metric.higher_is_better else None, count, total)
        value = Fraction(count, total) if total else None
        return Figure(value, count, total) if metric.unit == "rate" else Figure(value)

    def _mcc(self) -> Fraction | None:
        """Gorodkin's (2004) form for any number of classes; exact wherever it can equal a limit."""
        agreement = sum(actual * called for actual, called in zip(self.actual, self.called, strict=True))
        spread = math.prod(self.rows**2 - sum(count**2 for count in sums) for sums in (self.actual, self.called))
        scale = 10**30
        covariance = int(self.matrix.trace()) * self.rows - agreement
        return Fraction(covariance * scale, math.isqrt(spread * scale**2)) if spread else None


def confusion_matrix(truth: Ints, judged: Ints, classes: int) -> Matrix:
    cells = np.bincount(truth.astype(np.int64) * classes + judged, minlength=classes**2)
    return cells.reshape(classes, classes).astype(np.int64, copy=False)
