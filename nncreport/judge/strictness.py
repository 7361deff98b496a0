"""How much the criteria really demand: limits that any model meets, and misses that no limit reaches."""

from collections.abc import Sequence
from fractions import Fraction

from nncreport.base.numerals import HALF
from nncreport.judge.verdict import Judgement, Outcome
from nncreport.tasks.classification.plan import Check, Group, Scheme

_OF_MISSES = ("recall", "miss_rate", "misses")


def cannot_fail(outcomes: Sequence[Outcome]) -> bool:
    """Whether every model meets a criterion on these items."""
    return all(map(_cannot_fail, outcomes))


def is_lax(outcomes: Sequence[Outcome]) -> bool:
    """Whether a criterion allows more mistakes than right answers."""
    check = outcomes[0].check
    if check.metric.unit == "count" and check.kind == "max":
        return all(0 < (outcome.figure.total or 0) < 2 * check.limit for outcome in outcomes)
    return check.metric.unit == "rate" and check.allowed_rate > HALF


def guarded_classes(scheme: Scheme, catch: Group, judgement: Judgement) -> set[int]:
    """The classes to catch whose misses some criterion limits, in every part of the test."""
    can_fail = {outcome.check for outcome in judgement.outcomes if not _cannot_fail(outcome)}
    return {member for check in can_fail for member in _guarded_by(check, scheme, set(catch.members))}


def _guarded_by(check: Check, scheme: Scheme, to_catch: set[int]) -> set[int]:
    """`max_drop` guards nothing, since the baseline may miss any number."""
    if check.where or check.kind == "max_drop":
        return set()
    if check.spread == "average":
        return to_catch if _least_recall(check, len(scheme.classes)) >= HALF else set()
    members = set(check.group.members) if check.group else set()
    if not members <= to_catch:
        return set()
    if check.metric.name in _OF_MISSES or _least_recall(check, 1) >= HALF:
        return members & set(check.true_class.members) if check.true_class else members
    return set()


def _least_recall(check: Check, averaged: int) -> Fraction:
    """The lowest recall that a class can have while recall or F, averaged over this many classes, meets its limit."""
    least = max(1 - (1 - check.limit) * averaged, Fraction(0))
    if check.metric.name == "f_measure":
        return least / (2 - least)
    return least if check.metric.name == "recall" else Fraction(0)


def _cannot_fail(outcome: Outcome) -> bool:
    check = outcome.check
    if check.kind == "min":
        return check.limit == (-1 if check.metric.name == "mcc" else 0)
    return 0 < (outcome.figure.total or 0) <= check.limit if check.metric.unit == "count" else check.limit == 1
