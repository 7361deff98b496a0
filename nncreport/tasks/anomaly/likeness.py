"""Whether an output looks like its input drawn again. This only proposes and warns: the config says what it is."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nncreport.base.arrays import Flags, Floats
from nncreport.base.messages import Message
from nncreport.tasks.anomaly.drawn import Drawn
from nncreport.tasks.anomaly.keys import ScoreRule

_CLEARLY_ALIKE = 0.5
_MIDDLE_TONES = (0.02, 0.9)


@dataclass(frozen=True)
class Likeness:
    """`explained` is the share of the inputs' variance that the outputs give back, and None if their sizes differ."""

    explained: float | None
    is_saturated: bool

    @property
    def is_redrawing(self) -> bool:
        return self.explained is not None and (self.explained > 0 or self.is_saturated)

    def doubts(self, rule: ScoreRule, column: str) -> Iterator[Message]:
        if self.is_saturated:
            yield Message("output_saturated", column=column)
        elif rule.error and not self.is_redrawing:
            yield Message("unlike_redrawing", column=column)
        elif rule.map and (self.explained or 0) >= _CLEARLY_ALIKE:
            yield Message("like_redrawing", column=column)


def likeness_of(drawn: Drawn) -> Likeness:
    """From a sample of the items. A picture is saturated where most of what should be grey is pure white."""
    sums, white, grey = np.zeros(4), 0, 0
    for pair in drawn.sample():
        given, redrawing = pair.input, None if drawn.is_table_about_picture else pair.redrawing
        if given is not None and redrawing is not None:
            with np.errstate(over="ignore", invalid="ignore"):
                sums += given.size, given.sum(), np.square(given).sum(), np.square(given - redrawing).sum()
        tones = pair.output if given is None or redrawing is None else redrawing[_is_middling(given)]
        white, grey = white + int((tones == 1).sum()), grey + tones.size
    size, total, squares, errors = sums.tolist()
    variance = squares - total * total / size if size else 0
    explained = (1 - errors / variance if variance > 0 else 0.0) if size else None
    return Likeness(explained, drawn.output_is_picture and 2 * white > grey)


def _is_middling(picture: Floats) -> Flags:
    return (picture > _MIDDLE_TONES[0]) & (picture < _MIDDLE_TONES[1])
