"""One target's errors. Floats settle whatever is not a near case, and the rest is worked out on the decimals."""

import math
from dataclasses import dataclass
from decimal import MAX_PREC, Decimal, localcontext
from fractions import Fraction
from functools import cached_property

import numpy as np

from nncreport.base.arrays import Flags, Floats, Ints
from nncreport.tasks.regression.plan import Target
from nncreport.tasks.regression.summary import Errors

Selection = Ints | slice
# Well above what reading, subtracting, scaling and pairwise summing can lose, as a share of the values' size.
_ROUNDING = 1e-14
_SMALLEST = 1e-140
# Floats must give a figure at least this many times their noise, or it is worked out exactly.
_CLEARANCE = 1e6


def as_written(value: float) -> Fraction:
    """The shortest decimal that gives this float. It is the cell itself if that has at most 15 digits."""
    return Fraction(repr(float(value)))


@dataclass(frozen=True, eq=False)
class Series:
    """A target's truth and output, as the file has them."""

    target: Target
    truth: Floats
    output: Floats

    @cached_property
    def times(self) -> float:
        return float(self.target.scale.times)

    @cached_property
    def errors(self) -> Floats:
        return (self.output - self.truth) * self.times

    @cached_property
    def sizes(self) -> Floats:
        return np.abs(self.errors)

    @cached_property
    def true_values(self) -> Floats:
        return self.truth * self.times + float(self.target.scale.plus)

    @cached_property
    def noise(self) -> float:
        """More than floats can be off by in any one error, or in a mean of them."""
        largest = max(self.truth.max(), -self.truth.min(), self.output.max(), -self.output.min())
        return max(float(largest) * self.times * _ROUNDING, _SMALLEST)

    @cached_property
    def allowed(self) -> Floats | float:
        tolerance = self.target.tolerance
        assert tolerance, "only a target with a tolerance allows anything"
        return np.abs(self.true_values) * float(tolerance.size) if tolerance.is_share else float(tolerance.size)

    @cached_property
    def is_within(self) -> Flags:
        spare = self.allowed - self.sizes
        within: Flags = spare >= 0
        near = np.flatnonzero(np.abs(spare) <= self.noise + abs(float(self.target.scale.plus)) * _ROUNDING)
        near = near[self.truth[near] != self.output[near]]
        pairs, which = self._distinct(near)
        within[near] = np.array([self._is_within(*pair) for pair in pairs], dtype=bool)[which]
        return within

    def in_unit(self, value: float) -> Fraction:
        return as_written(value) * self.target.scale.times + self.target.scale.plus

    def error(self, truth: float, output: float) -> Fraction:
        return (as_written(output) - as_written(truth)) * self.target.scale.times

    def summarise(self, rows: Selection, *, exactly: bool = False) -> Errors:
        within = int(np.count_nonzero(self.is_within[rows])) if self.target.tolerance else None
        truth, errors, sizes = self.truth[rows], self.errors[rows], self.sizes[rows]
        if not len(truth):
            return Errors(within)
        worst, is_constant = self._worst(rows), truth.min() == truth.max()
        mae, deviation = float(sizes.mean()), float(truth.std()) * self.times
        is_blurred = (worst and mae < self.noise * _CLEARANCE) or (
            not is_constant and deviation < self.noise * _CLEARANCE
        )
        if exactly or is_blurred:
            return self._exactly(rows, within, worst)
        rmse = self._settled(math.sqrt(np.square(errors).mean()))
        variance = Fraction(0) if is_constant else self._settled(deviation) ** 2
        return Errors(within, self._settled(mae), rmse**2, self._settled(float(errors.mean())), worst, variance)

    def _settled(self, amount: float) -> Fraction:
        """Without the digits that are only noise."""
        return round(Fraction(amount), -math.floor(math.log10(self.noise)))

    def _worst(self, rows: Selection) -> Fraction:
        sizes = self.sizes[rows]
        near = np.flatnonzero(sizes >= max(sizes.max() - self.noise, math.ulp(0)))
        pairs, _ = self._distinct(near if isinstance(rows, slice) else rows[near])
        return max((abs(self.error(*pair)) for pair in pairs), default=Fraction(0))

    def _exactly(self, rows: Selection, within: int | None, worst: Fraction) -> Errors:
        """In decimals, which add up many times faster than fractions do."""
        with localcontext(prec=MAX_PREC):
            sizes = squares = errors = truths = true_squares = Decimal(0)
            for true_value, output in zip(self.truth[rows].tolist(), self.output[rows].tolist(), strict=True):
                truth = Decimal(repr(true_value))
                error = Decimal(repr(output)) - truth
                sizes, squares, errors = sizes + abs(error), squares + error * error, errors + error
                truths, true_squares = truths + truth, true_squares + truth * truth
        count, times = len(self.truth[rows]), self.target.scale.times
        mae, mse, bias, mean, mean_square = (
            Fraction(total) / count for total in (sizes, squares, errors, truths, true_squares)
        )
        return Errors(within, mae * times, mse * times**2, bias * times, worst, (mean_square - mean**2) * times**2)

    def _distinct(self, rows: Ints) -> tuple[list[tuple[float, float]], Ints]:
        """The pairs of truth and output, and which of them each row has. Coarse values repeat a few pairs often."""
        pairs, which = np.unique(self.truth[rows] + 1j * self.output[rows], return_inverse=True)
        return [(pair.real, pair.imag) for pair in pairs.tolist()], which

    def _is_within(self, truth: float, output: float) -> bool:
        tolerance = self.target.tolerance
        assert tolerance, "only a target with a tolerance allows anything"
        allowed = tolerance.size * abs(self.in_unit(truth)) if tolerance.is_share else tolerance.size
        return abs(self.error(truth, output)) <= allowed
