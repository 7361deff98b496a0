"""Criteria, verdicts and rules in words, for every format that speaks."""

from dataclasses import dataclass
from fractions import Fraction

from nncreport import numerals
from nncreport.analysis.counts import Confusion, Counts, Figure
from nncreport.analysis.decision import Rule
from nncreport.analysis.slices import Part
from nncreport.assessment import Baseline
from nncreport.messages import Message
from nncreport.metrics import Metric
from nncreport.notes import describe_errors, describe_slice
from nncreport.numerals import exact_percent
from nncreport.plan import Check, Group, Plan, Scheme
from nncreport.text import shorten
from nncreport.verdict import Judgement, Outcome, worst
from nncreport.words import Words

MARKS = {"pass": "✓", "fail": "×", "inconclusive": "△", "not_judged": "–"}
LONGEST_COMPARISON = 90


def words_for(plan: Plan, language: str, *, private: bool = True) -> Words:
    """A rate and its complement are both shown, so neither may be rounded across a limit."""
    limits = {check.limit for check in plan.checks if check.metric.unit != "count" and check.kind != "max_drop"}
    return Words(language, limits | {1 - limit for limit in limits}, private=private)


@dataclass(frozen=True)
class Phrases:
    words: Words
    scheme: Scheme

    def headline(self, verdict: str) -> str:
        return f"{MARKS[verdict]} {self.words(f'verdict.{verdict}')}"

    def status(self, status: str) -> str:
        return f"{MARKS[status]} {self.words(f'status.{status}')}"

    def what(self, check: Check) -> str:
        """The plain phrase for what a check looks at."""
        key, group = f"metrics.{check.metric.name}", check.group
        if check.spread == "average":
            return self.words(f"{key}.average")
        if group is None:
            return self.words(f"{key}.plain")
        name, other = (check.true_class or group).name, (check.true_class or self.scheme.rest(group)).name
        is_catch = check.metric.name == "recall" and self.scheme.catch and group.members == self.scheme.catch.members
        return self.words(f"{key}.caught" if is_catch else f"{key}.plain", name=name, other=other)

    def term(self, check: Check) -> str:
        """The technical term."""
        side = check.group.side if check.group and check.metric.subject == "group" else None
        term = self.words(
            f"metrics.{check.metric.name}.{'side' if side else 'term'}", side=Message(f"sides.{side or 'none'}")
        )
        term = self.words("criterion.average", term=term) if check.spread == "average" else term
        return self.words("criterion.against", term=term) if check.kind == "max_drop" else term

    def scope(self, outcome: Outcome) -> str:
        """The slice or the selection that an outcome is about; empty for the whole."""
        check, part = outcome.check, outcome.part
        scopes = [describe_slice(*pair) for pair in check.where]
        if part.column:
            every = Message("criterion.every_slice", column=shorten(part.column.lstrip("#"), 30))
            scopes.append(every if part.value is None else describe_slice(part.column, part.value))
        if check.true_class:
            scopes.append(Message("criterion.true_class", name=check.true_class.name))
        return self.words.show(scopes)

    def title(self, outcome: Outcome) -> str:
        scope = self.scope(outcome)
        return (
            self.words("criterion.scoped", what=self.what(outcome.check), scope=scope)
            if scope
            else self.what(outcome.check)
        )

    def criterion(self, check: Check) -> str:
        """A whole criterion, for all of its classes and slices."""
        if check.spread == "each":
            return self.words("criterion.each", term=self.term(check))
        return self.title(Outcome(check, Part(check.where, check.per), "pass", None))

    def required(self, check: Check) -> str:
        if check.kind == "max_drop":
            limit = numerals.exact(check.limit * (1 if check.metric.unit == "index" else 100))
            return self.words(
                "criterion.max_drop_index" if check.metric.unit == "index" else "criterion.max_drop",
                limit=limit,
                n=check.limit * 100,
            )
        if check.metric.unit == "count":
            return self.words(f"criterion.{check.kind}_count", limit=int(check.limit))
        limit = numerals.exact(check.limit) if check.metric.unit == "index" else exact_percent(check.limit)
        return self.words(f"criterion.{check.kind}", limit=limit)

    def confidence(self, check: Check) -> str:
        return (
            self.words("criterion.confidence", confidence=exact_percent(check.confidence)) if check.confidence else ""
        )

    def value(self, metric: Metric, value: Fraction | None, *beside: Fraction | None) -> str:
        """`beside` are further limits that the shown figure must not cross."""
        if value is None or metric.unit == "count":
            return "–" if value is None else self.words.show(int(value))
        words = self.words.minding([limit for limit in beside if limit is not None])
        return words.decimal(value) if metric.unit == "index" else words.percent(value)

    def result(self, outcome: Outcome) -> str:
        return self.value(outcome.check.metric, outcome.figure.value, outcome.limit)

    def basis(self, outcome: Outcome) -> str:
        """The counts behind a result, or the baseline's figure."""
        if outcome.before is not None:
            sign = 1 if outcome.check.metric.higher_is_better else -1
            tipping = None if outcome.figure.value is None else outcome.figure.value + sign * outcome.check.limit
            return self.words("criterion.before", value=self.value(outcome.check.metric, outcome.before, tipping))
        if outcome.check.metric.unit == "count":
            return self.words("count.among", total=outcome.figure.total) if outcome.figure.total else ""
        return self.counts(outcome.figure)

    def counts(self, figure: Figure) -> str:
        return "" if figure.total is None else self.words("count.of", count=figure.count, total=figure.total)

    def range(self, figure: Figure) -> str:
        low, high = figure.range or (None, None)
        return (
            "" if low is None else self.words("count.range", low=self.words.percent(low), high=self.words.percent(high))
        )

    def bound(self, outcome: Outcome) -> str:
        if outcome.bound is None:
            return ""
        return self.words(f"criterion.bound_{outcome.check.kind}", bound=self.words.percent(outcome.bound))

    def why_open(self, outcome: Outcome) -> str:
        """Why an outcome is inconclusive, and what would settle it."""
        if outcome.status != "inconclusive":
            return ""
        return self.words(f"reasons.{outcome.reason}", needed=outcome.items_needed or 0, count=outcome.figure.count)

    def errors(self, counts: Counts, group: Group | None) -> str:
        tally = counts.tally(group.members if group else None)
        return self.words.show(describe_errors(self.scheme, group, tally.missed, tally.actual))

    def confusion(self, confusion: Confusion) -> str:
        true, judged = (self.scheme.classes[index].name for index in (confusion.true, confusion.judged))
        return self.words("finding.confusion", n=confusion.count, name=true, other=judged)

    def summary(self, counts: Counts) -> str:
        """The mistakes that matter most."""
        if self.scheme.catch:
            return self.errors(counts, self.scheme.catch)
        return self.words.sentences(*(self.errors(counts, group) for group in self.scheme.pair or [None]))

    def reason(self, judgement: Judgement, counts: Counts) -> str:
        """The verdict's reason, in counts."""
        criteria = [worst(outcomes) for outcomes in judgement.by_criterion]
        if judgement.verdict in {"pass", "not_judged"}:
            return self.words.sentences(
                self.words(f"reason.{judgement.verdict}", n=len(criteria)), self.summary(counts)
            )
        first, *others = (outcome for outcome in criteria if outcome.status == judgement.verdict)
        more = self.words(f"reason.more_{judgement.verdict}", n=len(others)) if others else ""
        lead = self.words("reason.inconclusive") if judgement.verdict == "inconclusive" else ""
        return self.words.sentences(lead, self.explain(first), more)

    def explain(self, outcome: Outcome) -> str:
        """Why one outcome is not a pass."""
        check = outcome.check
        if outcome.status == "inconclusive":
            basis = self.counts(outcome.figure) if outcome.reason in {"too_few_items", "unprovable"} else ""
            seen = self.words("reason.seen" if basis else "reason.unseen", what=self.title(outcome), counts=basis)
            return self.words.sentences(seen, self.why_open(outcome))
        if check.kind == "max_drop" or outcome.figure.total is None:
            values = {"what": self.title(outcome), "value": self.result(outcome), "required": self.required(check)}
            return self.words(
                "reason.dropped" if check.kind == "max_drop" else "reason.figure", before=self.basis(outcome), **values
            )
        finding = self._mistakes_of(outcome)
        scoped = (
            self.words("reason.scoped", scope=scope, finding=finding) if (scope := self.scope(outcome)) else finding
        )
        allowed = outcome.mistakes_allowed
        key = "none_provable" if allowed is None else "allowed" if allowed else "none_allowed"
        return self.words.sentences(scoped, self.words(f"reason.{key}", n=allowed))

    def rule(self, rule: Rule, longest: int = LONGEST_COMPARISON) -> str:
        return self.words(
            f"rule.{rule.kind}",
            name=rule.group.name if rule.group else "",
            comparison=shorten(rule.comparison or "", longest),
        )

    def condition(self, plan: Plan, rule: Rule, verdict: str) -> str:
        """The config's threshold, without which the verdict does not hold; empty under NNC's own rule."""
        key = "page.condition_pass" if verdict == "pass" else "page.condition"
        return self.words(key, rule=self.rule(rule)) if plan.cut and rule.group else ""

    def against(self, baseline: Baseline, counts: Counts) -> str:
        """The change in a sentence or two, led by the side to catch."""
        words, catch, job = self.words, self.scheme.catch, shorten(baseline.name, 50)
        if baseline.change is None:
            metric = "miss_rate" if catch else "accuracy"
            before, after = (words.percent(each.figure(metric, catch).value) for each in (baseline.counts, counts))
            return words(f"baseline.unpaired_{metric}", job=job, before=before, after=after)
        if not (catch and baseline.sides):
            change = baseline.change
            return words.sentences(
                words("baseline.all", job=job, fixed=change.fixed, broken=change.broken),
                words(f"baseline.{change.direction}"),
            )
        own, other = (baseline.sides[side.side or ""] for side in (catch, self.scheme.rest(catch)))
        return words.sentences(
            words("baseline.catch", job=job, name=catch.name, fixed=own.fixed, broken=own.broken),
            words(f"baseline.{own.direction}") if own.direction != "same" else "",
            words("baseline.alarms", fixed=other.fixed, broken=other.broken),
        )

    def _mistakes_of(self, outcome: Outcome) -> str:
        check, wrong, total = outcome.check, outcome.mistakes, outcome.figure.total or 0
        group = check.group
        if group and check.metric.name == "precision":
            return self.words("finding.called", name=group.name, n=wrong, total=total, share=Fraction(wrong, total))
        if group and check.metric.name.startswith("false_alarm"):
            group = self.scheme.rest(group)
        return self.words.show(describe_errors(self.scheme, group, wrong, total))
