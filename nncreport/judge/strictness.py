"""How much the criteria really demand: limits that any model meets, or that allow mostly mistakes."""

from collections.abc import Sequence

from nncreport.base.numerals import HALF
from nncreport.judge.verdict import Outcome


def cannot_fail(outcomes: Sequence[Outcome]) -> bool:
    """Whether every model meets a criterion on these items."""
    return all(map(_cannot_fail, outcomes))


def is_lax(outcomes: Sequence[Outcome]) -> bool:
    """Whether a criterion allows more mistakes than right answers."""
    check = outcomes[0].check
    if not check.metric.is_about_mistakes:
        return False
    if check.metric.unit == "count" and check.kind == "max":
        return all(0 < (outcome.figure.total or 0) < 2 * check.limit for outcome in outcomes)
    return check.metric.unit == "rate" and check.allowed_rate > HALF


def _cannot_fail(outcome: Outcome) -> bool:
    check = outcome.check
    if check.metric.unit == "amount":
        return False
    if check.kind == "min":
        return check.limit == check.metric.lowest
    return 0 < (outcome.figure.total or 0) <= check.limit if check.metric.unit == "count" else check.limit == 1
