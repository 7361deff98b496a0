"""What changed, item by item, between two models on the same items."""

from dataclasses import dataclass

from nncreport.judge.intervals import mcnemar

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
