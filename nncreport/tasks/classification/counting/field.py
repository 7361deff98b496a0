"""What the test's two rates of mistake would mean in real use, where only the share of the classes differs."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from nncreport.base.arrays import Floats
from nncreport.judge.check import Group
from nncreport.judge.intervals import interval
from nncreport.tasks.classification.config.conditions import Conditions
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.line.streams import Streams, streams_of
from nncreport.tasks.classification.plan import ClassPlan


@dataclass(frozen=True)
class Estimate:
    """The range comes from the ends of the rates' 95% intervals."""

    value: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class LineOutlook:
    """What comes out of a line with a grey zone: items that escape, good items thrown out, and work for people."""

    escapes: Estimate
    thrown_out: Estimate
    reviews: Estimate
    cost: Estimate | None


@dataclass(frozen=True)
class Outlook:
    """Per `volume` items. The costs are None unless the config gives them. With a `line`, `cost` is its cost."""

    conditions: Conditions
    to_catch: float
    misses: Estimate
    false_alarms: Estimate
    precision: Estimate
    precision_of_others: Estimate
    cost: Estimate | None
    cost_of_flagging_nothing: float | None
    cost_of_flagging_everything: float | None
    line: LineOutlook | None = None


def cost_at(conditions: Conditions, miss_rate: Any, false_alarm_rate: Any) -> Any:
    """Takes numbers or arrays."""
    assert conditions.costs, "only mistakes with a price have a cost"
    per_miss = float(conditions.volume * conditions.share * conditions.costs.miss)
    per_false_alarm = float(conditions.volume * (1 - conditions.share) * conditions.costs.false_alarm)
    return per_miss * miss_rate + per_false_alarm * false_alarm_rate


def project(counts: Counts, catch: Group, conditions: Conditions) -> Outlook | None:
    """None when the test set lacks one of the sides."""
    miss, alarm = counts.figure("miss_rate", catch), counts.figure("false_alarm_rate", catch)
    if miss.value is None or alarm.value is None or not (miss.range and alarm.range):
        return None
    to_catch, others = float(conditions.volume * conditions.share), float(conditions.volume * (1 - conditions.share))
    seen, best, worst = zip((float(miss.value), *miss.range), (float(alarm.value), *alarm.range), strict=True)

    def precision(miss_rate: float, false_alarm_rate: float) -> float | None:
        flagged = to_catch * (1 - miss_rate) + others * false_alarm_rate
        return to_catch * (1 - miss_rate) / flagged if flagged else None

    def precision_of_others(miss_rate: float, false_alarm_rate: float) -> float | None:
        passed = others * (1 - false_alarm_rate) + to_catch * miss_rate
        return others * (1 - false_alarm_rate) / passed if passed else None

    priced = conditions.costs is not None
    return Outlook(
        conditions=conditions,
        to_catch=to_catch,
        misses=Estimate(*(to_catch * rates[0] for rates in (seen, best, worst))),
        false_alarms=Estimate(*(others * rates[1] for rates in (seen, best, worst))),
        precision=Estimate(*(precision(*rates) for rates in (seen, worst, best))),
        precision_of_others=Estimate(*(precision_of_others(*rates) for rates in (seen, worst, best))),
        cost=Estimate(*(cost_at(conditions, *rates) for rates in (seen, best, worst))) if priced else None,
        cost_of_flagging_nothing=cost_at(conditions, 1, 0) if priced else None,
        cost_of_flagging_everything=cost_at(conditions, 0, 1) if priced else None,
    )


def outlook_of(plan: ClassPlan, counts: Counts) -> Outlook | None:
    outlook = project(counts, plan.catch, plan.field) if plan.field and plan.catch else None
    if outlook is None or counts.reviewed is None:
        return outlook
    line = project_line(*streams_of(counts, plan.scheme), outlook.conditions)
    return replace(outlook, line=line, cost=line.cost)


def project_line(catch: Streams, other: Streams, conditions: Conditions) -> LineOutlook:
    to_catch, others = float(conditions.volume * conditions.share), float(conditions.volume * (1 - conditions.share))

    def among(items: float, count: int, total: int) -> Floats:
        return np.array([count / total, *interval(count, total)], dtype=np.float64) * np.float64(items)

    escapes = among(to_catch, catch.passed + catch.misjudged, catch.total)
    thrown_out = among(others, other.flagged + other.misjudged, other.total)
    reviews = among(to_catch, catch.reviewed, catch.total) + among(others, other.reviewed, other.total)
    cost = None
    if costs := conditions.costs:
        amounts = float(costs.miss) * escapes + float(costs.false_alarm) * thrown_out + float(costs.review) * reviews
        cost = Estimate(*amounts.tolist())
    return LineOutlook(Estimate(*escapes.tolist()), Estimate(*thrown_out.tolist()), Estimate(*reviews.tolist()), cost)
