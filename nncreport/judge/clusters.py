"""Whether mistakes gather in one slice more than chance would have them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

import numpy as np
from scipy.special import gammaln

from nncreport.base.arrays import Floats
from nncreport.judge.change import SIGNIFICANCE

_WORTH_TELLING = Fraction(3, 2)


class Tally(Protocol):
    """Of `actual` items, the model got `missed` wrong."""

    @property
    def actual(self) -> int: ...

    @property
    def missed(self) -> int: ...


@dataclass(frozen=True)
class Cluster:
    """A slice with too many mistakes. `chance` is not yet corrected for the number of slices."""

    column: str
    value: str
    wrong: int
    total: int
    rate_elsewhere: Fraction
    chance: float


def chance_of_so_many(wrong: int, total: int, other_wrong: int, other_total: int) -> float:
    """Fisher's exact test, one-sided: how often chance alone puts this many of the mistakes in a slice."""
    all_wrong, everything = wrong + other_wrong, total + other_total
    inside = np.arange(wrong, min(total, all_wrong) + 1, dtype=float)
    ways = _log_choose(total, inside) + _log_choose(other_total, all_wrong - inside)
    return min(float(np.exp(ways - _log_choose(everything, all_wrong)).sum()), 1.0)


def find_clusters(whole: Tally, columns: Mapping[str, Mapping[str, Tally]]) -> list[Cluster]:
    """The clearest slice of each column that has one, clearest first.

    Bonferroni's correction counts every slice of every column, so a job whose slices are all alike gets a cluster
    at most 5 times in 100.
    """
    tests = sum(0 < tally.actual < whole.actual for slices in columns.values() for tally in slices.values())
    clearest: dict[str, Cluster] = {}
    for cluster in sorted(_candidates(whole, columns), key=lambda cluster: cluster.chance):
        if cluster.chance * tests < SIGNIFICANCE:
            clearest.setdefault(cluster.column, cluster)
    return list(clearest.values())


def _candidates(whole: Tally, columns: Mapping[str, Mapping[str, Tally]]) -> Iterator[Cluster]:
    """In a huge test even a trifling difference is not chance, so a rate must also be well above the rest's."""
    for column, slices in columns.items():
        for value, tally in slices.items():
            other_wrong, other_total = whole.missed - tally.missed, whole.actual - tally.actual
            if tally.missed < 2 or not other_total:
                continue
            elsewhere = Fraction(other_wrong, other_total)
            if Fraction(tally.missed, tally.actual) >= elsewhere * _WORTH_TELLING:
                chance = chance_of_so_many(tally.missed, tally.actual, other_wrong, other_total)
                yield Cluster(column, value, tally.missed, tally.actual, elsewhere, chance)


def _log_choose(total: int, chosen: Floats | int) -> Floats:
    ways: Floats = gammaln(total + 1) - gammaln(chosen + 1) - gammaln(total - chosen + 1)
    return ways
