"""Several jobs set against each other, frozen, for the formats to show."""

from dataclasses import dataclass
from datetime import datetime

from nncreport.analysis.change import Change
from nncreport.analysis.counts import Counts
from nncreport.analysis.decision import Rule
from nncreport.assessment import Presentation
from nncreport.messages import Problem
from nncreport.plan import Plan
from nncreport.verdict import Judgement


@dataclass(frozen=True)
class Entrant:
    """One job of a comparison. `standing` is best, tied, behind, ahead, other_items or unknown_items."""

    name: str
    plan: Plan
    counts: Counts
    judgement: Judgement
    rule: Rule
    parameters: int | None
    sha256: str
    config: str | None
    standing: str = "best"
    change: Change | None = None


@dataclass(frozen=True)
class Comparison:
    """`entrants` are ranked, best first. `skipped` are the jobs that could not be judged."""

    name: str
    entrants: tuple[Entrant, ...]
    skipped: tuple[tuple[str, Problem], ...]
    presentation: Presentation
    created: datetime
