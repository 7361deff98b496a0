"""The misjudged rows: misses first, and the most confident first."""

from dataclasses import dataclass

import numpy as np

from nncreport.base.arrays import Floats, Ints
from nncreport.judge.check import Group
from nncreport.tasks.classification.counting.decision import Decider
from nncreport.tasks.classification.counting.ranking import belongs

KINDS = ("miss", "false_alarm", "mistake", "low_score", "high_score")
_HARDEST_OF_A_SIDE = 4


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


def find_hardest(truth: Ints, decider: Decider, catch: Group) -> Misjudged:
    """With no threshold nothing is misjudged. These are the items of each side that score most like the other."""
    scores, is_member = decider.scores.values[0], belongs(truth, catch.members)
    rising = np.argsort(scores, kind="stable")
    low, high = rising[is_member[rising]], rising[~is_member[rising]][::-1]
    rows = np.concatenate([low[:_HARDEST_OF_A_SIDE], high[:_HARDEST_OF_A_SIDE]])
    kind = np.where(is_member[rows], KINDS.index("low_score"), KINDS.index("high_score"))
    return Misjudged(rows, truth[rows], truth[rows], kind, scores[rows])
