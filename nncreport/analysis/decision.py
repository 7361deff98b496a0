"""From scores to a class: by NNC's own rule, or by a threshold on a group's probability."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from scipy.special import expit

from nncreport.analysis.counts import Members
from nncreport.job import Floats, Ints, Scores
from nncreport.numerals import exact
from nncreport.plan import Cut, Group

_SPARE_BITS = 12


@dataclass(frozen=True)
class Rule:
    """How items were assigned. `kind` is cut, highest, nearest or counts; a cut has the comparison to deploy."""

    kind: str
    comparison: str | None = None
    group: Group | None = None
    cut: Cut | None = None


@dataclass(frozen=True, eq=False)
class Decider:
    """A group's `strength` orders items as its probability does. With one score it is that score or its negative."""

    scores: Scores
    labels: tuple[int, ...]

    @property
    def has_probabilities(self) -> bool:
        return self.scores.kind != "values"

    def judge(self, cut: Cut | None) -> Ints:
        if cut is None:
            return self.by_nnc
        inside, outside = self.alternatives(cut.group.members)
        assigned = self.strength(cut.group.members) >= self.strength_at(cut.group.members, cut.at_least)
        return np.where(assigned, inside, outside)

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

    def strength(self, members: Members) -> Floats:
        if self.scores.single:
            raw: Floats = self.scores.values[0]
            return raw if members == (1,) else -raw
        weight = self._weight(members[0]).copy()
        for member in members[1:]:
            weight += self._weight(member)
        weight /= self._total
        return weight if self.scores.kind == "logits" else _without_noise(weight)

    def probability(self, members: Members) -> Floats:
        strength = self.strength(members)
        if not self.scores.single:
            return strength
        probability: Floats = expit(strength) if self.scores.kind == "logits" else strength + (members != (1,))
        return probability

    def probability_of_own(self, classes: Ints, rows: Ints) -> Floats:
        """For each of `rows`, the probability of its own entry in `classes`."""
        if self.scores.single:
            return np.where(classes == 1, self.probability((1,))[rows], self.probability((0,))[rows])
        raw = self.scores.values[classes, rows]
        own: Floats = (np.exp(raw - self._peak[rows]) if self.scores.kind == "logits" else raw) / self._total[rows]
        return own

    def strength_at(self, members: Members, probability: Fraction) -> float:
        if not self.scores.single:
            value = np.array([float(probability)])
            return float((value if self.scores.kind == "logits" else _without_noise(value))[0])
        if self.scores.kind != "logits":
            return float(probability if members == (1,) else probability - 1)
        if probability in {0, 1}:
            return math.inf if probability else -math.inf
        # Rounded as it is printed, so that the comparison in the report is the one that was made.
        return float(f"{math.log(probability / (1 - probability)):.9g}")

    def probability_at(self, members: Members, strength: float) -> Fraction:
        if not self.scores.single:
            value = Fraction(f"{strength:.11g}")
        elif self.scores.kind != "logits":
            value = Fraction(repr(strength)) + (members != (1,))
        else:
            smaller = Fraction(repr(float(expit(-min(abs(strength), 100)))))
            value = 1 - smaller if strength > 0 else smaller
        return min(max(value, Fraction(0)), Fraction(1))

    def rule(self, cut: Cut | None, label_one: Group) -> Rule:
        if cut is None and not (self.scores.single and self.has_probabilities):
            return Rule("nearest" if self.scores.single else "highest")
        cut = cut or Cut(label_one, Fraction(1, 2))
        return Rule("cut", self.comparison(cut), cut.group, cut)

    def comparison(self, cut: Cut) -> str:
        """The cut on NNC's raw columns."""
        columns, members, logits = self.scores.columns, cut.group.members, self.scores.kind == "logits"
        if self.scores.single:
            upwards = members == (1,)
            logit = self.strength_at(members, cut.at_least) * (1 if upwards else -1) + 0.0
            value = f"{logit:.9g}" if logits else exact(cut.at_least if upwards else 1 - cut.at_least)
            return f"{columns[0]} {'>=' if upwards else '<='} {value}"
        terms = [f"exp({column})" if logits else column for column in columns]
        variable = columns[0].rpartition("__")[0]
        total = _sum(terms) if len(terms) <= 3 else f"sum(exp({variable}))" if logits else f"sum({variable})"
        return f"{_sum([terms[member] for member in members])} / {total} >= {exact(cut.at_least)}"

    def _highest(self, members: Members) -> Ints:
        """The first highest. A loop over classes, since argmax down the columns would copy all scores."""
        best = np.full(self.scores.values.shape[1], members[0], dtype=np.int16)
        if len(members) > 1:
            top = self.scores.values[members[0]].copy()
            for member in members[1:]:
                np.copyto(best, member, where=self.scores.values[member] > top)
                np.maximum(top, self.scores.values[member], out=top)
        return best

    def _weight(self, member: int) -> Floats:
        raw: Floats = self.scores.values[member]
        with np.errstate(over="ignore"):
            return np.exp(raw - self._peak) if self.scores.kind == "logits" else raw

    @cached_property
    def _peak(self) -> Floats:
        peak: Floats = self.scores.values.max(axis=0)
        return peak

    @cached_property
    def _total(self) -> Floats:
        """A row of zeros gives every class a probability of 0."""
        total = np.zeros(self.scores.values.shape[1])
        for member in range(len(self.labels)):
            total += self._weight(member)
        return np.where(total > 0, total, 1.0)


def _without_noise(values: Floats) -> Floats:
    """Rounded in place to about 12 digits, so that 0.1 + 0.2 ties with 0.3 as it does on paper."""
    bits = values.view(np.int64)
    bits += 1 << (_SPARE_BITS - 1)
    bits &= -1 << _SPARE_BITS
    return values


def _sum(terms: list[str]) -> str:
    return terms[0] if len(terms) == 1 else f"({' + '.join(terms)})"
