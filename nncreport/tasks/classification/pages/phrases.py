"""A classifier's counts in words."""

from dataclasses import dataclass
from fractions import Fraction

from nncreport.base.messages import Message
from nncreport.base.text import shorten
from nncreport.judge.check import Check, Group, Rule
from nncreport.judge.notes import LONGEST_COLUMN, describe_score
from nncreport.judge.verdict import Outcome
from nncreport.render.phrases import LONGEST_JOB, Phrases
from nncreport.tasks.classification.counting.counts import Confusion, Counts
from nncreport.tasks.classification.details import Baseline
from nncreport.tasks.classification.metrics import metric_of
from nncreport.tasks.classification.pages.contest import ClassContest
from nncreport.tasks.classification.plan import ClassPlan, Scheme
from nncreport.tasks.classification.sentences import describe_errors, describe_escapes


@dataclass(frozen=True)
class ClassPhrases(Phrases):
    plan: ClassPlan

    @property
    def scheme(self) -> Scheme:
        return self.plan.scheme

    @property
    def contest(self) -> ClassContest:
        return ClassContest(self.words, self.scheme, has_zone=self.plan.review is not None)

    def errors(self, counts: Counts, group: Group | None) -> str:
        tally = counts.tally(group.members if group else None)
        return self.words.show(describe_errors(self.scheme, group, tally.missed, tally.actual))

    def escapes(self, counts: Counts, catch: Group) -> str:
        tally = counts.tally(catch.members)
        return self.words.show(describe_escapes(catch, tally.escaped, tally.actual))

    def deployment(self, rule: Rule, *, plain: bool = False) -> str:
        text, review = super().deployment(rule, plain=plain), self.plan.review
        if review:
            is_same_score = plain and rule.group == review.group
            edge = describe_score(review.at_least, review.scale)
            key = "zone.rule" if is_same_score else "zone.rule_named"
            text = self.words(key, rule=text, edge=edge, name=review.group.name)
        return text if plain else self.for_items(text)

    def for_items(self, rule: str) -> str:
        """The rule, and how it judges an item of several rows."""
        if self.plan.item is None:
            return rule
        key = "item.rule_any" if self.scheme.catch else "item.rule_mean"
        return self.words(key, rule=rule, column=shorten(self.plan.item, LONGEST_COLUMN))

    def condition(self, rule: Rule, verdict: str, *, plain: bool = False) -> str:
        if self.plan.review is None:
            return super().condition(rule, verdict, plain=plain)
        key = "zone.condition_pass" if verdict == "pass" else "zone.condition"
        return self.words(key, rule=self.deployment(rule, plain=plain))

    def confusion(self, confusion: Confusion) -> str:
        true, judged = (self.scheme.classes[index].name for index in (confusion.true, confusion.judged))
        return self.words("finding.confusion", n=confusion.count, name=true, other=judged)

    def summary(self, counts: Counts) -> str:
        """The mistakes that matter most."""
        if self.scheme.catch and counts.reviewed:
            return self.escapes(counts, self.scheme.catch)
        if self.scheme.catch:
            return self.errors(counts, self.scheme.catch)
        return self.words.sentences(*(self.errors(counts, group) for group in self.scheme.pair or [None]))

    def changes(self, baseline: Baseline, counts: Counts) -> list[str]:
        """The change from the baseline in a few sentences, some perhaps empty, led by the side to catch.

        With the baseline at a guessed cut, a difference is no gain or loss.
        """
        cut_known = self.plan.baseline_cut_known
        words, catch, job = self.words, self.scheme.catch, shorten(baseline.name, LONGEST_JOB)
        caveat = "" if cut_known else words("baseline.cut_assumed")
        if baseline.change is None:
            metric = "miss_rate" if catch else "accuracy"
            old, new = (words.percent(each.figure(metric, catch).value) for each in (baseline.counts, counts))
            return [words(f"baseline.unpaired_{metric}", job=job, before=old, after=new), caveat]
        before, after = (each.tally(catch.members if catch else None) for each in (baseline.counts, counts))
        values = {"job": job, "before": before.missed, "n": after.missed}
        change, lead, alarms = baseline.change, words("baseline.all", **values), ""
        if catch and baseline.sides:
            change, lead = baseline.sides[catch.side or ""], words("baseline.catch", name=catch.name, **values)
            alarms = words("baseline.alarms", before=before.wrongly_called, n=after.wrongly_called)
        if self.plan.review:
            lead = words("zone.before_review", finding=lead)
        if not cut_known:
            return [lead, caveat, alarms]
        is_mixed = change.fixed and change.broken
        newly = words("baseline.newly_missed" if catch else "baseline.newly", n=change.broken) if is_mixed else ""
        is_told = change.fixed != change.broken
        return [lead, words(f"baseline.{change.direction}") if is_told else "", newly, alarms]

    def counted_group(self, check: Check) -> Group | None:
        """The group whose items a rate or a count is taken over; None for all items, and for precision."""
        if check.true_class or check.group is None or metric_of(check).among in {"called", "all"}:
            return check.true_class
        return self.scheme.rest(check.group) if metric_of(check).among == "others" else check.group

    def finding(self, outcome: Outcome) -> Message:
        check, wrong, total = outcome.check, outcome.mistakes, outcome.figure.total or 0
        group = check.group
        if group and (stream := metric_of(check).stream):
            return Message(f"finding.{stream}", name=group.name, n=wrong, total=total, share=Fraction(wrong, total))
        if group and metric_of(check).among == "called":
            return Message("finding.called", name=group.name, n=wrong, total=total, share=Fraction(wrong, total))
        group = self.scheme.rest(group) if group and metric_of(check).among == "others" else group
        return describe_errors(self.scheme, group, wrong, total)
