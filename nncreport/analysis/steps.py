"""Every distinct threshold on one group, as steps. Step j assigns the items with the j highest distinct strengths."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from nncreport.analysis.decision import Decider
from nncreport.analysis.ranking import belongs
from nncreport.job import Floats, Ints
from nncreport.plan import Group


@dataclass(frozen=True, eq=False)
class Steps:
    """`order` lists the rows, strongest first, and `step_of` the step that assigns each of them.

    `caught` and `raised` count, for each step, the assigned items that are of the group and that are not.
    """

    decider: Decider
    group: Group
    order: Ints
    step_of: Ints
    weakness: Floats
    caught: Ints
    raised: Ints

    def __len__(self) -> int:
        return len(self.caught)

    def at(self, threshold: Fraction) -> int:
        strength = self.decider.strength_at(self.group.members, threshold)
        return int(np.searchsorted(self.weakness, -strength, side="right"))

    def thresholds(self, first: int, last: int) -> tuple[Fraction, Fraction]:
        """The steps from `first` to `last` are those of the thresholds above the one and up to the other."""
        low = self._probability(last) if last < len(self.weakness) else Fraction(0)
        return low, self._probability(first - 1) if first else Fraction(1)

    def _probability(self, index: int) -> Fraction:
        return self.decider.probability_at(self.group.members, -float(self.weakness[index]))


def find_steps(truth: Ints, decider: Decider, group: Group) -> Steps:
    weakness = -decider.strength(group.members)
    order = np.argsort(weakness).astype(np.int32)
    weakness = weakness[order]
    is_last_of_tie = np.append(weakness[1:] != weakness[:-1], True)
    step_of = np.cumsum(np.append(True, is_last_of_tie[:-1]), dtype=np.int32)
    is_member = belongs(truth, group.members)[order]
    caught, raised = (
        np.insert(np.cumsum(flags, dtype=np.int32)[is_last_of_tie], 0, 0) for flags in (is_member, ~is_member)
    )
    return Steps(decider, group, order, step_of, weakness[is_last_of_tie], caught, raised)
