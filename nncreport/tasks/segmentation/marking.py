"""How a model's output becomes marks: a cut on each pixel, and the smallest region that is kept."""

import math
from dataclasses import dataclass
from fractions import Fraction

LEVELS = 256
BRIGHTEST = LEVELS - 1


@dataclass(frozen=True, order=True)
class Marking:
    """NNC stores floor(255 * value), and a pixel is marked where that is at least `level`."""

    level: int = 128
    min_area: int = 1

    @classmethod
    def at(cls, at_least: Fraction | None, min_area: int = 1) -> "Marking":
        return cls(cls.level if at_least is None else math.ceil(at_least * BRIGHTEST), min_area)

    @property
    def at_least(self) -> Fraction:
        """The shortest decimal that gives this level."""
        scales = (10**places for places in range(4))
        cuts = (Fraction(self.level * scale // BRIGHTEST, scale) for scale in scales)
        return next(cut for cut in cuts if Marking.at(cut).level == self.level)

    def comparison(self, column: str, *, is_cut: bool = True) -> str:
        stored = f"floor(255 * {column})"
        pixel = f"{stored} >= {self.level}" if is_cut else f"argmax({stored})"
        return f"{pixel}, area >= {self.min_area}" if self.min_area > 1 else pixel
