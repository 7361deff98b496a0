"""The misjudged rows: misses first, and the most confident first."""

from dataclasses import dataclass

import numpy as np

from nncreport.base.arrays import Floats, Ints
from nncreport.judge.check import Group
from nncreport.tasks.classification.counting.decision import Decider
from nncreport.tasks.classification.counting.ranking import belongs

KINDS = ("miss", "false_alarm", "mistake")


@dataclass(frozen=True, eq=False)
class Misjudged:
    """One entry per row. `score` is the raw one where there is only one, else the judged class's probability."""

    rows: Ints
    truth: Ints
    judged: Ints
    kind: Ints
    score: Floats

    def pick(self, positions: Ints | slice) -> "Misjudged":
        return Misjudged(*(column[positions] for column in vars(self).values()))


def find_misjudged(truth: Ints, judged: Ints, decider: Decider, catch: Group | None) -> Misjudged:
    rows = np.flatnonzero(truth != judged)
    truth, judged, raw = truth[rows], judged[rows], decider.scores.values[0, rows]
    kind = np.full(len(rows), KINDS.index("mistake"), dtype=np.int8)
    if catch:
        is_member, flagged = belongs(truth, catch.members), belongs(judged, catch.members)
        kind[is_member & ~flagged], kind[flagged & ~is_member] = KINDS.index("miss"), KINDS.index("false_alarm")
    if decider.takes_a_cut:
        confidence = decider.strengths.certainty(judged, rows)
    else:
        confidence = np.abs(raw - np.array(decider.labels)[truth])
    found = Misjudged(rows, truth, judged, kind, raw if decider.scores.single else confidence)
    return found.pick(np.lexsort((-confidence, kind)))
