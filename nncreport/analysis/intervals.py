"""Exact binomial inference: Clopper and Pearson (1934) intervals, and McNemar's (1947) exact test."""

from bisect import bisect_left
from fractions import Fraction
from typing import Any

import numpy as np
from scipy.special import betainc, betaincinv

from nncreport.job import Flags

_MOST_ITEMS = 10**15
# Limits are inclusive, so a tail that equals the allowed risk must not lose to a rounding error.
_ROUNDING = 1 + 1e-12


def lower_bound(count: int, total: int, confidence: float) -> float:
    return float(betaincinv(count, total - count + 1, 1 - confidence)) if count else 0.0


def upper_bound(count: int, total: int, confidence: float) -> float:
    return float(betaincinv(count + 1, total - count, confidence)) if count < total else 1.0


def interval(count: int, total: int) -> tuple[float, float]:
    """Two-sided, 95%."""
    return lower_bound(count, total, 0.975), upper_bound(count, total, 0.975)


def proves(mistakes: Any, total: Any, allowed: Fraction, confidence: Fraction) -> Flags:
    """Whether the one-sided upper bound of a rate of mistakes is within `allowed`. Takes numbers or arrays."""
    mistakes, total = np.asarray(mistakes, dtype=float), np.asarray(total, dtype=float)
    with np.errstate(invalid="ignore"):
        chance_of_so_few = betainc(total - mistakes, mistakes + 1, float(1 - allowed))
    proven: Flags = (chance_of_so_few <= float(1 - confidence) * _ROUNDING) & (mistakes < total)
    return proven | (allowed == 1)


def items_needed(mistakes: int, allowed: Fraction, confidence: Fraction) -> int | None:
    """The smallest total that proves the rate with this many mistakes. No total proves a rate of 0."""
    totals = range(mistakes + 1, _MOST_ITEMS)
    position = bisect_left(totals, True, key=lambda total: bool(proves(mistakes, total, allowed, confidence)))
    return totals[position] if position < len(totals) else None


def mistakes_provable(most: int, total: int, allowed: Fraction, confidence: Fraction) -> int | None:
    """The most mistakes, up to `most`, with which this total proves the rate."""
    too_many = bisect_left(range(most + 1), True, key=lambda mistakes: not proves(mistakes, total, allowed, confidence))
    return too_many - 1 if too_many else None


def mcnemar(fixed: int, broken: int) -> float:
    """The two-sided chance of a split at least this uneven between two equally good models."""
    fewer, more = sorted((fixed, broken))
    return min(1.0, 2 * float(betainc(more, fewer + 1, 0.5))) if more else 1.0
