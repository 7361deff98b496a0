"""The steps that every command shares: read a job, apply a config to it, and count."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from nncreport.base import limits
from nncreport.base.errors import InputError
from nncreport.config.model import Config
from nncreport.config.selections import selection_problems
from nncreport.judge.evidence import Evidence, count_parts
from nncreport.judge.slices import WHOLE, Part, partition
from nncreport.nnc.evaluation import Ints, Job, Rows
from nncreport.nnc.locate import Source
from nncreport.nnc.read import read_job
from nncreport.tasks.classification.config.bind import Vocabulary, bind, raise_problems
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.decision import Decider, Rule
from nncreport.tasks.classification.plan import Cut, Plan
from nncreport.tasks.classification.reading.results import Reading


@dataclass(frozen=True, eq=False)
class Scored:
    """A job's rows under a plan."""

    rows: Rows
    plan: Plan
    parts: Mapping[Part, Ints]

    @cached_property
    def decider(self) -> Decider:
        return Decider(self.rows.scores, self.plan.scheme.labels)

    @cached_property
    def judged(self) -> Ints:
        return self.decider.judge(self.plan.cut)

    @property
    def rule(self) -> Rule:
        return self.decider.rule(self.plan.cut, self.plan.scheme.classes[1])

    def count(self, *, rank_all: bool = False) -> dict[Part, Counts]:
        return count_parts(self.rows.truth, self.judged, self.decider, self.plan, self.parts, rank_all=rank_all)

    def at(self, cut: Cut | None) -> "Scored":
        return self if cut == self.plan.cut else replace(self, plan=replace(self.plan, cut=cut))


@dataclass(frozen=True, eq=False)
class Case:
    """A job under a config. `scored` is None for a bare matrix."""

    job: Job
    plan: Plan
    scored: Scored | None

    @property
    def rule(self) -> Rule:
        return self.scored.rule if self.scored else Rule("counts")

    def evidence(self, *, rank_all: bool = False) -> Evidence:
        if self.scored:
            return Evidence(self.scored.count(rank_all=rank_all), has_rows=True)
        assert self.job.nnc_matrix is not None, "a job has rows or a matrix"
        return Evidence({WHOLE: Counts(self.job.nnc_matrix)}, has_rows=False)


def reading_for(config: Config, encoding: str | None) -> Reading:
    columns = tuple(word.text for word in config.columns)
    return Reading(config.output, config.scores, tuple(config.classes), columns, encoding)


def open_case(source: Source, config: Config, encoding: str | None = None, *, brief: bool = False) -> Case:
    try:
        job = read_job(source, reading_for(config, encoding), brief=brief)
    except InputError:
        # A mistyped `scores` or `output` may be the very reason that the job cannot be read.
        raise_problems(list(config.problems))
        raise
    plan = bind(config, Vocabulary(job.labels, job.names, columns_of(job), job.rows.column_names if job.rows else ()))
    if job.rows is None:
        return Case(job, plan, None)
    raise_problems(list(selection_problems(config, job.rows.columns)))
    parts = partition(job.rows, plan)
    if len(parts) * len(job.labels) ** 2 > limits.SLICE_CELLS:
        raise InputError.at(source.file or source.folder, "too_many_slice_cells", n=len(parts), classes=len(job.labels))
    return Case(job, plan, Scored(job.rows, plan, parts))


def columns_of(job: Job) -> dict[str, str] | None:
    return {word: column.name for word, column in job.rows.columns.items()} if job.rows else None
