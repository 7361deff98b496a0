"""A release's limits in a form that can be set beside another release's."""

from dataclasses import dataclass, replace
from fractions import Fraction

from nncreport.base.text import fold
from nncreport.history.release import Release
from nncreport.judge.check import Check, Group, Plan
from nncreport.judge.slices import Part
from nncreport.judge.verdict import Outcome, worst

Subject = str | tuple[int | None, ...] | None


@dataclass(frozen=True)
class Measure:
    """The figure that a limit is put on, whatever it is called. A `subject` is labels, or each or average."""

    metric: str
    kind: str
    against: str
    subject: Subject
    per: str | None
    where: frozenset[tuple[str, object]]


@dataclass(frozen=True)
class Limit:
    """One criterion of one release, with its outcome for every class and slice."""

    release: Release
    measure: Measure
    outcomes: tuple[Outcome, ...]

    @property
    def worst(self) -> Outcome:
        return worst(self.outcomes)

    @property
    def check(self) -> Check:
        return self.outcomes[0].check

    @property
    def whole(self) -> Outcome:
        """An outcome that stands for all its slices."""
        return replace(self.worst, part=Part(self.check.where, self.check.per))

    @property
    def range(self) -> tuple[float, float] | None:
        return None if self.check.metric.unit == "count" else self.worst.figure.range

    @property
    def strictness(self) -> Fraction:
        return self.check.limit if self.check.kind == "min" else -self.check.limit

    @property
    def confidence(self) -> Fraction:
        return self.check.confidence or Fraction(0)

    def implies(self, other: "Limit") -> bool:
        is_as_strict = self.strictness >= other.strictness and self.confidence >= other.confidence
        return self.measure == other.measure and is_as_strict

    def falls_short_of(self, earlier: "Limit") -> Outcome | None:
        """The figure that is furthest on the wrong side of an earlier limit on the same measure, if one is."""
        if self.measure != earlier.measure:
            return None
        then = [replace(each, check=replace(each.check, limit=earlier.check.limit)) for each in self.outcomes]
        short = [each for each in then if each.margin is not None and each.margin < 0]
        return min(short, key=lambda each: each.margin or 0, default=None)


def limits_of(release: Release) -> list[Limit]:
    return [
        Limit(release, _measure(outcomes[0].check, release.plan), outcomes)
        for outcomes in release.judgement.by_criterion
    ]


def _measure(check: Check, plan: Plan) -> Measure:
    where: set[tuple[str, object]] = {(_column(column), fold(value)) for column, value in check.where}
    if check.true_class:
        where.add(("", _labels(check.true_class, plan)))
    subject = check.spread or (_labels(check.group, plan) if check.group else None)
    per = _column(check.per) if check.per else None
    return Measure(check.metric.name, check.kind, check.against, subject, per, frozenset(where))


def _labels(group: Group, plan: Plan) -> tuple[int | None, ...]:
    return tuple(plan.label_of(Group((member,), group.name)) for member in group.members)


def _column(name: str) -> str:
    return fold(name).partition(":")[0].lstrip("#")
