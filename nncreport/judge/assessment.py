"""Everything that was found out about one job, frozen, for the formats to show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from nncreport.base.messages import Message
from nncreport.judge.change import Change
from nncreport.judge.evidence import Evidence
from nncreport.judge.verdict import Judgement, Verdict
from nncreport.nnc.evaluation import Facts, FileRecord, Item
from nncreport.tasks.classification.advice.adviser import Advice
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.curves import Curves
from nncreport.tasks.classification.counting.decision import Rule
from nncreport.tasks.classification.counting.field import Outlook
from nncreport.tasks.classification.plan import Plan


@dataclass(frozen=True)
class Picture:
    """A small image, ready to embed."""

    data: bytes
    media_type: str
    width: int
    height: int


@dataclass(frozen=True)
class Mistake:
    """`truth` and `judged` are positions in the labels; `kind` is miss, false_alarm or mistake."""

    item: Item
    truth: int
    judged: int
    kind: str
    score: float
    picture: Picture | None = None


@dataclass(frozen=True)
class Mistakes:
    """`every` reads the source again, since there may be millions."""

    shown: tuple[Mistake, ...]
    comment_columns: tuple[str, ...]
    score_column: str | None
    every: Callable[[], list[Mistake]]


@dataclass(frozen=True)
class Baseline:
    """`change` is None unless the items could be paired. `sides` has the change within each side."""

    name: str
    counts: Counts
    rule: Rule
    paired_by: str | None = None
    change: Change | None = None
    sides: Mapping[str, Change] | None = None
    newly_wrong: tuple[Mistake, ...] = ()


@dataclass(frozen=True)
class Presentation:
    """The config's keys that shape the page and no figure."""

    title: str | None
    language: str
    details: tuple[tuple[str, str], ...]
    sign_off: tuple[str, ...] | None
    logo: Picture | None


@dataclass(frozen=True)
class Provenance:
    """`config` is the config in effect as plain data, and `columns` the headings that its words stand for."""

    report_id: str
    created: datetime
    job: str
    output: str
    scores: str | None
    facts: Facts
    files: tuple[FileRecord, ...]
    second_opinion: str | None
    config: Mapping[str, Any]
    columns: Mapping[str, str]

    def file(self, role: str) -> FileRecord | None:
        return next((file for file in self.files if file.role == role), None)


@dataclass(frozen=True, repr=False)
class Assessment:
    """`threshold_line` is the config line that the advice recommends."""

    plan: Plan
    evidence: Evidence
    judgement: Judgement
    rule: Rule
    notes: tuple[Message, ...]
    advice: Advice | None
    threshold_line: str | None
    outlook: Outlook | None
    curves: Curves | None
    mistakes: Mistakes | None
    baseline: Baseline | None
    presentation: Presentation
    provenance: Provenance

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.provenance.job!r}: {self.verdict}>"
