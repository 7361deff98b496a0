"""What changed, item by item, between two models on the same items."""

from dataclasses import dataclass

import numpy as np

from nncreport.judge.intervals import mcnemar
from nncreport.nnc.evaluation import Ints
from nncreport.tasks.classification.counting.ranking import belongs
from nncreport.tasks.classification.plan import Group

SIGNIFICANCE = 0.05


@dataclass(frozen=True)
class Change:
    fixed: int
    broken: int

    @property
    def p_value(self) -> float:
        return mcnemar(self.fixed, self.broken)

    @property
    def direction(self) -> str:
        """same, chance, better or worse."""
        if not (self.fixed or self.broken):
            return "same"
        return "chance" if self.p_value >= SIGNIFICANCE else "better" if self.fixed > self.broken else "worse"


def count_change(truth: Ints, before: Ints, after: Ints, side: Group | None = None) -> Change:
    """For a side, only its own items count, and any class of that side is right."""
    if side is None:
        was_right, is_right = before == truth, after == truth
    else:
        own = belongs(truth, side.members)
        was_right, is_right = (own & belongs(judged, side.members) for judged in (before, after))
    return Change(int(np.count_nonzero(is_right & ~was_right)), int(np.count_nonzero(was_right & ~is_right)))
