"""Everything that criteria are judged on. It fits in the JSON result, so a verdict can be checked from that alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from nncreport.judge.slices import WHOLE, Part


class Summary(Protocol):
    """All that a task keeps of some rows, such as their confusion matrix. Its metrics get their figures from it."""

    @property
    def rows(self) -> int: ...

    @property
    def has_scores(self) -> bool: ...

    @property
    def make_up(self) -> Sequence[int]:
        """What two tests must share for their counts to stand side by side."""


SummaryType = TypeVar("SummaryType", bound=Summary, covariant=True)


@dataclass(frozen=True)
class Evidence(Generic[SummaryType]):
    """A summary of the whole test and of each part.

    `baseline` holds the same parts as the released model judged them, or `no_baseline` says why it cannot.

    `baseline_at_cut` holds them again at this model's threshold, where nobody has said how the released model runs.
    `inspector` holds them as people judged them.
    """

    parts: Mapping[Part, SummaryType]
    has_rows: bool
    baseline: Mapping[Part, SummaryType] | None = None
    no_baseline: str = "no_baseline"
    baseline_at_cut: Mapping[Part, SummaryType] | None = None
    inspector: Mapping[Part, SummaryType] | None = None

    @property
    def whole(self) -> SummaryType:
        return self.parts[WHOLE]
