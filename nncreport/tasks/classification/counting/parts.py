"""The counts of the whole test and of each part of it."""

from collections.abc import Mapping

from nncreport.base.arrays import Ints
from nncreport.judge.check import Group
from nncreport.judge.evidence import Evidence
from nncreport.judge.slices import WHOLE, Part
from nncreport.tasks.classification.counting.counts import Counts, Members, Ranking, confusion_matrix
from nncreport.tasks.classification.counting.decision import Decider
from nncreport.tasks.classification.counting.ranking import belongs, rank
from nncreport.tasks.classification.plan import ClassPlan


def count_parts(
    truth: Ints, judged: Ints, decider: Decider, plan: ClassPlan, parts: Mapping[Part, Ints], *, rank_all: bool
) -> dict[Part, Counts]:
    """With `rank_all`, the whole gets the ranking of every class and side, and not only those that criteria name."""
    scheme = plan.scheme
    selections: dict[Part, Ints | slice] = {WHOLE: slice(None), **parts}
    wanted = {part: _ranked_by_criteria(plan, part) for part in selections}
    if rank_all:
        wanted[WHOLE] |= {group.members for group in (*scheme.classes, *scheme.sides)}
    rankings: dict[Part, dict[Members, Ranking]] = {part: {} for part in selections}
    for members in sorted(set().union(*wanted.values())) if decider.takes_a_cut else ():
        strength, is_member = decider.strengths.of(members), belongs(truth, members)
        for part, rows in selections.items():
            if members in wanted[part]:
                rankings[part][members] = rank(strength[rows], is_member[rows], decider.strengths.noise)
    return {
        part: Counts(
            confusion_matrix(truth[rows], judged[rows], len(scheme.labels)),
            rankings[part] if decider.takes_a_cut else None,
            is_cut=plan.cut is not None or not decider.scores.in_own_units,
        )
        for part, rows in selections.items()
    }


def _ranked_by_criteria(plan: ClassPlan, part: Part) -> set[Members]:
    checks = (check for check in (*plan.checks, *plan.tie_breakers) if check.metric.needs_scores)
    return {
        group.members
        for check in checks
        if (check.where, check.per) == (part.where, part.column)
        for group in ([check.group] if check.group else plan.scheme.classes)
    }


def worst_slices(evidence: Evidence[Counts], column: str, catch: Group | None) -> dict[str, Counts]:
    """Worst first: by the share of misses where a side is to be caught, then by the share of all mistakes."""

    def badness(counts: Counts) -> list[tuple[float, int]]:
        if not counts.is_cut:
            return []
        tallies = (counts.tally(members) for members in (catch.members if catch else None, None))
        return [(-tally.missed / max(tally.actual, 1), -tally.missed) for tally in tallies]

    found = (
        (part.value or "", counts)
        for part, counts in evidence.parts.items()
        if part.column == column and not part.where
    )
    return dict(sorted(found, key=lambda entry: badness(entry[1])))
