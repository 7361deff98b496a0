"""The criteria at every threshold, in O(n log n).

As the threshold falls, each item flips once, from its highest class outside the group to its highest inside. A figure
therefore changes only at the steps of its own part's rows, and is a running sum over them.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from nncreport.analysis.counts import Members
from nncreport.analysis.intervals import proves
from nncreport.analysis.ranking import belongs
from nncreport.analysis.steps import Steps
from nncreport.job import Flags, Floats, Ints
from nncreport.metrics import Metric, Tally
from nncreport.plan import Check

# Averages and MCC are sums of floats here. Whatever is recommended is judged again, exactly.
_SLACK = 1e-12


@dataclass(frozen=True, eq=False)
class Target:
    """A check on `rows` (None for all). For `max_drop`, `limit` is the worst value that the baseline allows."""

    check: Check
    rows: Ints | None
    limit: Fraction
    may_be_empty: bool


@dataclass(frozen=True, eq=False)
class Standing:
    """For each step: how many targets fail, how many are left open, and by how much the failures miss in all."""

    failed: Ints
    open: Ints
    shortfall: Floats


@dataclass(frozen=True, eq=False)
class _Flips:
    """Some rows in the order in which they flip. Results have one entry before any flip, then one per step."""

    truth: Ints
    inside: Ints
    outside: Ints
    step_of: Ints

    def pick(self, positions: Ints | Flags) -> "_Flips":
        return _Flips(self.truth[positions], self.inside[positions], self.outside[positions], self.step_of[positions])

    @cached_property
    def _is_last_of_step(self) -> Flags:
        return np.append(self.step_of[1:] != self.step_of[:-1], True)[: len(self.step_of)]

    @cached_property
    def steps(self) -> Ints:
        return np.insert(self.step_of[self._is_last_of_step], 0, 0)

    def running(self, before: Flags, after: Flags) -> Ints:
        changes = np.cumsum(after.view(np.int8) - before.view(np.int8), dtype=np.int32)[self._is_last_of_step]
        return np.insert(changes, 0, 0) + np.int32(np.count_nonzero(before))

    def tally(self, members: Members | None, rows: int) -> Tally:
        if members is None:
            return Tally(self.running(self.truth == self.outside, self.truth == self.inside), rows, rows, rows)
        true, before, after = (belongs(classes, members) for classes in (self.truth, self.outside, self.inside))
        return Tally(
            self.running(true & before, true & after), np.count_nonzero(true), self.running(before, after), rows
        )

    def touching(self, member: int) -> "_Flips":
        return self.pick((self.truth == member) | (self.inside == member) | (self.outside == member))

    def add(self, total: Any, values: Any, at: Ints | None = None) -> None:
        """Add a running figure to `total`, which holds changes from step to step."""
        total[self.steps if at is None else at] += np.diff(values, prepend=values.dtype.type(0))


def sweep(steps: Steps, truth: Ints, targets: Iterable[Target]) -> Standing:
    inside, outside = steps.decider.alternatives(steps.group.members)
    everything = _Flips(truth[steps.order], inside[steps.order], outside[steps.order], steps.step_of)
    position = np.empty_like(steps.order)
    position[steps.order] = np.arange(len(position), dtype=np.int32)
    failed, left_open, shortfall = np.zeros(len(steps), np.int32), np.zeros(len(steps), np.int32), np.zeros(len(steps))
    for target in targets:
        flips = everything if target.rows is None else everything.pick(np.sort(position[target.rows]))
        if target.check.true_class:
            flips = flips.pick(belongs(flips.truth, target.check.true_class.members))
        flips, gap, undecided = _stand(target, flips, len(steps.decider.labels))
        flips.add(failed, (gap > 0).view(np.int8))
        flips.add(left_open, undecided.view(np.int8))
        flips.add(shortfall, gap)
    return Standing(failed.cumsum(out=failed), left_open.cumsum(out=left_open), shortfall.cumsum(out=shortfall))


def _stand(target: Target, flips: _Flips, classes: int) -> tuple[_Flips, Floats, Flags]:
    """How far the figure misses its limit at each step, as a share, and where it is left open."""
    check, metric, rows = target.check, target.check.metric, len(flips.truth)
    if check.spread == "average" or metric.ratio is None:
        value = _average(flips, metric, classes) if check.spread else _mcc(flips, classes)
        gap = float(target.limit) - _SLACK - value
        return flips, np.fmax(gap, 0), np.isnan(value) & (not target.may_be_empty or bool(rows))
    if check.spread == "each" and check.group:
        flips = flips.touching(check.group.members[0])
    tally = flips.tally(check.group.members if check.group else None, rows)
    count, total = np.broadcast_arrays(*metric.ratio(tally))
    with np.errstate(invalid="ignore", divide="ignore"):
        gap = (count - float(target.limit)) / total if metric.unit == "count" else count / total - float(target.limit)
    gap = np.where(total > 0, np.maximum(-gap if metric.higher_is_better else gap, 0), 0)
    undecided = (total == 0) & (not target.may_be_empty or (metric.name == "precision" and bool(tally.actual)))
    if check.confidence:
        undecided |= (total > 0) & (gap == 0) & ~_proven(count, total, check, check.confidence)
    return flips, gap, undecided


def _proven(count: Ints, total: Ints, check: Check, confidence: Fraction) -> Flags:
    mistakes, allowed = total - count if check.metric.higher_is_better else count, check.allowed_rate
    with np.errstate(invalid="ignore", divide="ignore"):
        margin = float(allowed) - mistakes / total
        # Hoeffding's inequality settles all but a narrow band, which spares millions of exact tails.
        proven: Flags = margin > np.sqrt(-math.log(1 - confidence) / 2 / total)
    band = np.flatnonzero((margin >= 0) & ~proven)
    pairs, again = np.unique(mistakes[band].astype(np.int64) << 32 | total[band], return_inverse=True)
    proven[band] = proves(pairs >> 32, pairs & 0xFFFFFFFF, allowed, confidence)[again]
    return proven


def _sum_over_classes(flips: _Flips, classes: int, term: Any) -> Floats:
    changes = np.zeros(len(flips.steps))
    for member in range(classes):
        own = flips.touching(member)
        values = term(own.tally((member,), len(flips.truth)))
        own.add(changes, np.asarray(values, dtype=float), np.searchsorted(flips.steps, own.steps))
    return np.cumsum(changes)


def _average(flips: _Flips, metric: Metric, classes: int) -> Floats:
    def share(tally: Tally) -> Any:
        assert metric.ratio, "averages that need scores do not move with the threshold"
        count, total = metric.ratio(tally)
        return count / np.maximum(total, 1)

    return _sum_over_classes(flips, classes, share) / classes if len(flips.truth) else np.full(1, np.nan)


def _mcc(flips: _Flips, classes: int) -> Floats:
    rows = float(len(flips.truth))
    agreement = _sum_over_classes(flips, classes, lambda tally: tally.called * float(tally.actual))
    called_spread = rows**2 - _sum_over_classes(flips, classes, lambda tally: tally.called.astype(float) ** 2)
    actual_spread = rows**2 - float(np.sum(np.bincount(flips.truth).astype(float) ** 2))
    with np.errstate(invalid="ignore", divide="ignore"):
        value: Floats = (flips.tally(None, 0).hit * rows - agreement) / np.sqrt(called_spread * actual_spread)
    return np.where(called_spread * actual_spread > 0, value, np.nan)
