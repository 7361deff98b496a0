"""Which of the classes to catch have a limit on their misses."""

from dataclasses import replace
from fractions import Fraction

from nncreport.base.numerals import HALF
from nncreport.judge.check import Check, Group
from nncreport.judge.strictness import cannot_fail
from nncreport.judge.verdict import Judgement
from nncreport.tasks.classification.metrics import metric_of
from nncreport.tasks.classification.plan import TRUE_CLASS, Scheme


def guarded_classes(scheme: Scheme, catch: Group, judgement: Judgement) -> set[int]:
    """The classes to catch whose misses some criterion limits, in every part of the test."""
    can_fail = {outcome.check for outcome in judgement.outcomes if not cannot_fail([outcome])}
    if scheme.kinds and scheme.kinds.catch:
        limited = {
            check.where for check in can_fail if _guarded_by(replace(check, where=()), scheme, set(catch.members))
        }
        if all(((TRUE_CLASS, scheme.kinds.names[member]),) in limited for member in scheme.kinds.catch.members):
            return set(catch.members)
    return {member for check in can_fail for member in _guarded_by(check, scheme, set(catch.members))}


def _guarded_by(check: Check, scheme: Scheme, to_catch: set[int]) -> set[int]:
    """`max_drop` guards nothing against the baseline, which may miss any number."""
    if check.where or check.needs_baseline:
        return set()
    if check.kind == "max_drop":
        is_on_the_side = check.group and set(check.group.members) == to_catch and not check.true_class
        return to_catch if is_on_the_side and metric_of(check).limits_misses else set()
    if check.spread == "average":
        return to_catch if _least_recall(check, len(scheme.classes)) >= HALF else set()
    members = set(check.group.members) if check.group else set()
    if not members <= to_catch:
        return set()
    if metric_of(check).limits_misses or _least_recall(check, 1) >= HALF:
        return members & set(check.true_class.members) if check.true_class else members
    return set()


def _least_recall(check: Check, averaged: int) -> Fraction:
    """The lowest recall that a class can have while the metric, averaged over this many classes, meets its limit."""
    least_recall = metric_of(check).least_recall
    return least_recall(max(1 - (1 - check.limit) * averaged, Fraction(0))) if least_recall else Fraction(0)
