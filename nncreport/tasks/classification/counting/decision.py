"""From scores to a class: by NNC's own rule, or by a threshold on a group's probability."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.judge.check import Cut, Group, Rule
from nncreport.tasks.classification.counting.counts import Members
from nncreport.tasks.classification.counting.strength import Strengths, strengths_of
from nncreport.tasks.classification.reading.answers import Scores


@dataclass(frozen=True, eq=False)
class Decider:
    """Gives each item its class."""

    scores: Scores
    labels: tuple[int, ...]

    @property
    def takes_a_cut(self) -> bool:
        return self.scores.kind != "values"

    def judge(self, cut: Cut | None) -> Ints:
        """With no cut on a score in its own units, nothing is flagged."""
        if cut is None:
            return self.alternatives(self.scores.high)[1] if self.scores.in_own_units else self.by_nnc
        inside, outside = self.alternatives(cut.group.members)
        return np.where(self.strengths.assigned(cut), inside, outside)

    @cached_property
    def strengths(self) -> Strengths:
        return strengths_of(self.scores)

    @cached_property
    def by_nnc(self) -> Ints:
        if not self.scores.single:
            return self._highest(tuple(range(len(self.labels))))
        labels = np.array(self.labels)
        cuts = {"values": (labels[1:] + labels[:-1]) / 2, "logits": np.zeros(1)}.get(self.scores.kind, np.full(1, 0.5))
        judged: Ints = np.searchsorted(cuts, self.scores.values[0], side="right").astype(np.int16)
        return judged

    def alternatives(self, members: Members) -> tuple[Ints, Ints]:
        """Each item's highest class inside the group, and outside it."""
        others = tuple(sorted(set(range(len(self.labels))) - set(members)))
        return self._highest(members), self._highest(others)

    def rule(self, cut: Cut | None, label_one: Group) -> Rule:
        if cut is None and self.scores.in_own_units:
            return Rule("none")
        if cut is None and not (self.scores.single and self.takes_a_cut):
            return Rule("nearest" if self.scores.single else "highest")
        cut = cut or Cut(label_one, Fraction(1, 2))
        return Rule("cut", self.strengths.comparison(cut), cut.group, cut)

    def _highest(self, members: Members) -> Ints:
        """The first highest. A loop over classes, since argmax down the columns would copy all scores."""
        best = np.full(self.scores.values.shape[1], members[0], dtype=np.int16)
        if len(members) > 1:
            top = self.scores.values[members[0]].copy()
            for member in members[1:]:
                np.copyto(best, member, where=self.scores.values[member] > top)
                np.maximum(top, self.scores.values[member], out=top)
        return best
