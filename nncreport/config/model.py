"""A config as written, valid in itself but not yet applied to any job."""

from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from nncreport.base.messages import Message, Problem
from nncreport.nnc.evaluation import FileRecord
from nncreport.tasks.classification.metrics import Metric
from nncreport.tasks.classification.plan import Conditions, LimitKind, Scale


@dataclass(frozen=True)
class Place:
    file: Path | None
    line: int | None
    key: str

    def problem(self, code: str, /, **values: object) -> Problem:
        return Problem(Message(code, **values), self.file, self.line, self.key or None)


@dataclass(frozen=True)
class Word:
    """A word that only the job can give a meaning.

    `reading` is label, class or side where the user spelled it out. `whole_line` is the word together with a comment
    that follows it, since the `#` may be part of a name.
    """

    text: str
    place: Place
    reading: str | None = None
    whole_line: str | None = None


@dataclass(frozen=True)
class Threshold:
    of: Word
    at_least: Fraction
    chosen_on: str | None = None
    scale: Scale = "probability"


@dataclass(frozen=True)
class Criterion:
    place: Place
    metric: Metric
    limits: tuple[tuple[LimitKind, Fraction], ...]
    of: Word | None = None
    confidence: Fraction | None = None
    per: Word | None = None
    where: tuple[tuple[Word, Word], ...] = ()
    true_class: Word | None = None


@dataclass(frozen=True)
class Config:
    """`problems` are kept, not raised, so that those which need the job can be told in the same breath.

    `commented_out` are comments that would be a column's name, had they been quoted.
    """

    path: Path | None = None
    record: FileRecord | None = None
    problems: tuple[Problem, ...] = ()
    notes: tuple[Message, ...] = ()
    written_keys: frozenset[str] = frozenset()
    commented_out: tuple[Word, ...] = ()
    title: str | None = None
    language: str | None = None
    classes: dict[int, Word] = field(default_factory=dict)
    positive: tuple[Word, ...] = ()
    negative: tuple[Word, ...] = ()
    side_names: dict[str, Word] = field(default_factory=dict)
    must_catch: Word | None = None
    output: str | None = None
    scores: str | None = None
    threshold: Threshold | None = None
    criteria: tuple[Criterion, ...] = ()
    slices: tuple[Word, ...] = ()
    empty_slices: str | None = None
    baseline: Path | None = None
    baseline_threshold: Threshold | str | None = None
    baseline_scores: str | None = None
    field: Conditions | None = None
    gallery: bool = True
    sign_off: tuple[str, ...] | None = None
    details: tuple[tuple[str, str], ...] = ()
    logo: Word | None = None

    @property
    def columns(self) -> tuple[Word, ...]:
        """Every word that names a column."""
        per = (criterion.per for criterion in self.criteria if criterion.per)
        return (*self.slices, *per, *(column for criterion in self.criteria for column, _ in criterion.where))
