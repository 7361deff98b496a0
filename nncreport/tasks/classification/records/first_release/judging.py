"""How release 1.0.0 judged a set of counts, where that differs from today."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from nncreport.base.json_data import Json
from nncreport.judge.evidence import Evidence
from nncreport.judge.metric import Figure
from nncreport.judge.slices import Part
from nncreport.judge.verdict import Judgement, Outcome, judge
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.field import Outlook
from nncreport.tasks.classification.metrics import METRICS
from nncreport.tasks.classification.plan import ClassPlan
from nncreport.tasks.classification.records.figures import judged_figures


class CountsThen(Counts):
    """Every average took an undefined class as 0."""

    def average(self, name: str) -> Figure:
        # Only a figure with no ratio of counts is averaged otherwise today.
        if not METRICS[name].needs_scores:
            return super().average(name)
        rankings = [(self.rankings or {}).get((index,)) for index in range(len(self.matrix))]
        values = [Fraction(str(getattr(ranking, name, None) or 0)) for ranking in rankings]
        return Figure(sum(values, Fraction(0)) / len(values) if self.rows else None)


def figures_then(plan: ClassPlan, evidence: Evidence[Counts], outlook: Outlook | None) -> Json:
    evidence = Evidence(
        _then(evidence.parts), evidence.has_rows, _then(evidence.baseline or {}) or None, evidence.no_baseline
    )
    today = judge(plan, evidence)
    outcomes, skipped = (tuple(map(_outcome_then, found)) for found in (today.outcomes, today.skipped))
    return dict(judged_figures(plan, evidence, Judgement(outcomes, skipped), outlook))


def _then(parts: Mapping[Part, Counts]) -> dict[Part, Counts]:
    return {part: CountsThen(counts.matrix, counts.rankings) for part, counts in parts.items()}


def _outcome_then(outcome: Outcome) -> Outcome:
    """An average was held against its limit as it stood, and an undefined figure showed no baseline."""
    if outcome.figure.value is None:
        return replace(outcome, before=None)
    if outcome.check.spread != "average" or outcome.margin is None:
        return outcome
    if outcome.margin < 0:
        return replace(outcome, status="fail", reason="limit_missed")
    return replace(outcome, status="pass", reason=None)
