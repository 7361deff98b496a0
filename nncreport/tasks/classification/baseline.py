"""A job against the released model."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from nncreport.base.errors import InputError
from nncreport.base.text import fold
from nncreport.config.model import Config
from nncreport.judge.assessment import Baseline
from nncreport.judge.change import count_change
from nncreport.judge.evidence import Evidence
from nncreport.judge.pairing import Identities, Pairing, pair
from nncreport.nnc.evaluation import FileRecord, Ints, Job
from nncreport.nnc.locate import find_source
from nncreport.nnc.read import read_job
from nncreport.tasks.classification.case import Case, Scored, reading_for
from nncreport.tasks.classification.plan import Plan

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
        plan, theirs = ours.plan, self.aligned.at(ours.plan.baseline_cut)
        is_same_cut = plan.scheme.same_cut(plan.cut, plan.baseline_cut)
        if is_same_cut and self.has_scores_of(ours) and np.array_equal(ours.judged, theirs.judged):
            return replace(evidence, no_baseline="baseline_same_results")
        in_doubt = plan.cut and plan.baseline_setting == "unstated" and self.may_share_cut(plan)
        return replace(
            evidence, baseline=theirs.count(), baseline_at_cut=theirs.at(plan.cut).count() if in_doubt else None
        )

    def has_scores_of(self, ours: Scored) -> bool:
        return self.aligned is not None and np.array_equal(ours.rows.scores.values, self.aligned.rows.scores.values)

    def may_share_cut(self, plan: Plan) -> bool:
        """Whether a criterion depends on how the released model does at this model's threshold."""
        has_max_drop = any(check.kind == "max_drop" for check in plan.checks)
        takes_a_cut = self.aligned is not None and self.aligned.decider.has_probabilities
        return has_max_drop and takes_a_cut and plan.baseline_setting != "own"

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
    scores = config.baseline_scores or config.scores
    reading = replace(reading_for(config, encoding), columns=(), scores=scores, scores_key="baseline_scores")
    job = read_job(find_source(path), reading)
    if not config.baseline_scores and not _fits_reading(job, ours.job):
        raise InputError.at(path, "baseline_scores_needed", scores=scores)
    if not same_classes(job, ours.job):
        raise InputError.at(path, "baseline_classes", theirs=_classes(job), ours=_classes(ours.job))
    plan = replace(ours.plan, cut=ours.plan.baseline_cut)
    case = Case(job, plan, Scored(job.rows, plan, {}) if job.rows else None)
    pairing = pair(Identities(ours.scored.rows), Identities(job.rows)) if ours.scored and job.rows else None
    if not (pairing and ours.scored and job.rows):
        return Released(case, None, None)
    in_our_order = replace(job.rows.scores, values=job.rows.scores.values[:, pairing.order])
    return Released(case, pairing, Scored(replace(ours.scored.rows, scores=in_our_order), plan, ours.scored.parts))


def same_classes(one: Job, other: Job) -> bool:
    """A class that only one of them names is taken to be the same."""
    named = [names for names in zip(one.names, other.names, strict=False) if all(names)]
    is_moved = any(mine != theirs and mine in other.names for mine, theirs in named)
    return one.labels == other.labels and not is_moved and all(fold(mine) == fold(theirs) for mine, theirs in named)


def _fits_reading(baseline: Job, ours: Job) -> bool:
    """Whether the baseline's own values bear out the way in which its scores were read."""
    if baseline.rows is None:
        return True
    if baseline.rows.scores.kind == "values":
        return not baseline.beyond_labels or bool(ours.beyond_labels)
    return all(note.code != "doubtful_logits" for note in baseline.notes)


def _classes(job: Job) -> list[str]:
    return [f"{label}={name}" if name else str(label) for label, name in zip(job.labels, job.names, strict=True)]
