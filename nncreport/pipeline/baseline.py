"""A job against the released model."""

from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

import numpy as np

from nncreport.analysis.change import count_change
from nncreport.analysis.evidence import Evidence
from nncreport.analysis.pairing import Identities, Pairing, pair
from nncreport.assessment import Baseline
from nncreport.config.model import Config
from nncreport.errors import InputError
from nncreport.job import FileRecord, Ints, Job
from nncreport.nnc.locate import find_source
from nncreport.nnc.read import read_job
from nncreport.pipeline.judging import Case, Scored, reading_for
from nncreport.plan import Cut, Plan
from nncreport.text import fold

_RECORDED = {"results", "model", "log"}


@dataclass(frozen=True, eq=False)
class Released:
    """`aligned` is the baseline on the job's own rows and parts, where the items are the same."""

    case: Case
    pairing: Pairing | None
    aligned: Scored | None

    @property
    def files(self) -> list[FileRecord]:
        return [replace(file, role=f"baseline_{file.role}") for file in self.case.job.files if file.role in _RECORDED]

    def add_to(self, evidence: Evidence, ours: Scored | None) -> Evidence:
        if self.aligned is None or ours is None:
            return replace(evidence, no_baseline="baseline_other_items")
        same_scores = np.array_equal(ours.rows.scores.values, self.aligned.rows.scores.values)
        if (
            same_scores
            and _same_threshold(ours.plan, self.aligned.plan)
            and np.array_equal(ours.judged, self.aligned.judged)
        ):
            return replace(evidence, no_baseline="baseline_same_results")
        return replace(evidence, baseline=self.aligned.count())

    def summarise(self, ours: Scored | None) -> Baseline:
        baseline = Baseline(self.case.job.name, self.case.evidence().whole, self.case.rule)
        if self.aligned is None or self.pairing is None or ours is None:
            return baseline
        judgements = ours.rows.truth, self.aligned.judged, ours.judged
        sides = {side.side or "": count_change(*judgements, side) for side in ours.plan.scheme.sides}
        return replace(baseline, paired_by=self.pairing.by, change=count_change(*judgements), sides=sides or None)

    def got_right(self, rows: Ints, ours: Scored) -> Ints:
        """The positions in `rows` of the items that the baseline judged well: on the right side, if the job did not."""
        assert self.aligned, "only paired items can be compared"
        truth, before, after = ours.rows.truth[rows], self.aligned.judged[rows], ours.judged[rows]
        pair_of_sides = ours.plan.scheme.sides
        side = np.isin(np.arange(len(ours.plan.scheme.labels)), pair_of_sides[0].members if pair_of_sides else ())
        return np.flatnonzero((before == truth) | ((side[before] == side[truth]) & (side[after] != side[truth])))


def open_baseline(path: Path, ours: Case, config: Config, encoding: str | None) -> Released:
    job = read_job(find_source(path), replace(reading_for(config, encoding), columns=()))
    if not same_classes(job, ours.job):
        raise InputError.at(path, "baseline_classes", theirs=_classes(job), ours=_classes(ours.job))
    plan = replace(ours.plan, cut=ours.plan.baseline_cut)
    case = Case(job, plan, Scored(job.rows, plan, {}) if job.rows else None)
    pairing = pair(Identities(ours.scored.rows), Identities(job.rows)) if ours.scored and job.rows else None
    if not (pairing and ours.scored and job.rows):
        return Released(case, None, None)
    scores = replace(job.rows.scores, values=job.rows.scores.values[:, pairing.order])
    return Released(case, pairing, Scored(replace(ours.scored.rows, scores=scores), plan, ours.scored.parts))


def same_classes(one: Job, other: Job) -> bool:
    """A class that only one of them names is taken to be the same."""
    named = (names for names in zip(one.names, other.names, strict=False) if all(names))
    return one.labels == other.labels and all(fold(mine) == fold(theirs) for mine, theirs in named)


def _classes(job: Job) -> list[str]:
    return [f"{label}={name}" if name else str(label) for label, name in zip(job.labels, job.names, strict=True)]


def _same_threshold(one: Plan, other: Plan) -> bool:
    """With two classes, NNC's rule is a threshold of one half, and either class can carry the same threshold."""

    def position(cut: Cut | None) -> object:
        if len(one.scheme.labels) > 2:
            return cut and (cut.group.members, cut.at_least)
        return Fraction(1, 2) if cut is None else cut.at_least if cut.group.members == (1,) else 1 - cut.at_least

    return position(one.cut) == position(other.cut)
