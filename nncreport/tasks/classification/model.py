"""One model's answers under a plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from nncreport.base import limits
from nncreport.base.arrays import Ints
from nncreport.base.errors import InputError
from nncreport.config.load import raise_problems
from nncreport.config.selections import selection_problems
from nncreport.judge.check import Cut, Rule
from nncreport.judge.pairing import Identities
from nncreport.judge.slices import WHOLE, Part, partition
from nncreport.nnc.evaluation import Evaluation, Rows
from nncreport.nnc.locate import Source
from nncreport.tasks.classification.config.bind import Vocabulary, bind
from nncreport.tasks.classification.config.keys import ClassConfig
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.decision import Decider
from nncreport.tasks.classification.counting.parts import count_parts
from nncreport.tasks.classification.plan import ClassPlan
from nncreport.tasks.classification.reading.answers import Answers, Scores
from nncreport.tasks.classification.reading.reader import read_job
from nncreport.tasks.classification.reading.results import Reading


@dataclass(frozen=True, eq=False)
class Model:
    """`parts` are the rows of each slice and selection. Of a bare matrix there are only `rule` and `count`."""

    job: Evaluation[Answers]
    plan: ClassPlan
    parts: Mapping[Part, Ints]

    @property
    def has_rows(self) -> bool:
        return self.job.rows is not None

    @property
    def rows(self) -> Rows:
        assert self.job.rows, "a bare matrix has no rows"
        return self.job.rows

    @property
    def scores(self) -> Scores:
        assert self.job.answers.scores, "a bare matrix has no scores"
        return self.job.answers.scores

    @cached_property
    def decider(self) -> Decider:
        return Decider(self.scores, self.plan.scheme.labels)

    @cached_property
    def judged(self) -> Ints:
        return self.decider.judge(self.plan.cut)

    @cached_property
    def identities(self) -> Identities:
        return Identities(self.rows)

    @property
    def rule(self) -> Rule:
        return self.decider.rule(self.plan.cut, self.plan.scheme.classes[1]) if self.has_rows else Rule("counts")

    def count(self, *, rank_all: bool = False) -> dict[Part, Counts]:
        if self.has_rows:
            return count_parts(self.rows.truth, self.judged, self.decider, self.plan, self.parts, rank_all=rank_all)
        assert self.job.answers.nnc_matrix is not None, "a job has rows or a matrix"
        return {WHOLE: Counts(self.job.answers.nnc_matrix)}

    def at(self, cut: Cut | None) -> "Model":
        return self if cut == self.plan.cut else replace(self, plan=replace(self.plan, cut=cut))


def reading_for(config: ClassConfig, encoding: str | None) -> Reading:
    columns = tuple(word.text for word in config.columns)
    return Reading(config.output, config.scores, tuple(config.classes), columns, encoding)


def open_model(source: Source, config: ClassConfig, encoding: str | None = None, *, brief: bool = False) -> Model:
    try:
        job = read_job(source, reading_for(config, encoding), brief=brief)
    except InputError:
        # A mistyped `scores` or `output` may be the very reason that the job cannot be read.
        raise_problems(list(config.problems))
        raise
    labels, names = job.answers.labels, job.answers.names
    if job.rows is None:
        return Model(job, bind(config, Vocabulary(labels, names)), {})
    plan = bind(config, Vocabulary(labels, names, job.rows.headings, job.rows.column_names))
    raise_problems(list(selection_problems(config, job.rows.columns)))
    parts = partition(job.rows, plan)
    if len(parts) * len(labels) ** 2 > limits.SLICE_CELLS:
        raise InputError.at(source.file or source.folder, "too_many_slice_cells", n=len(parts), classes=len(labels))
    return Model(job, plan, parts)
