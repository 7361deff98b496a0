"""Two classifiers on the same items, item by item."""

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.judge.change import Change
from nncreport.judge.check import Group
from nncreport.judge.difference import Difference, Gap
from nncreport.tasks.classification.counting.ranking import belongs
from nncreport.tasks.classification.plan import Scheme


def count_change(truth: Ints, before: Ints, after: Ints, side: Group | None = None) -> Change:
    """For a side, only its own items count, and any class of that side is right."""
    if side is None:
        was_right, is_right = before == truth, after == truth
    else:
        own = belongs(truth, side.members)
        was_right, is_right = (own & belongs(judged, side.members) for judged in (before, after))
    return Change(int(np.count_nonzero(is_right & ~was_right)), int(np.count_nonzero(was_right & ~is_right)))


def find_difference(truth: Ints, first: Ints, judged: Ints, scheme: Scheme) -> Difference:
    """`first` and `judged` are the two jobs' answers, row for row."""

    def gap(side: Group | None) -> Gap:
        change = count_change(truth, first, judged, side)
        wrong = belongs(truth, side.members) & ~belongs(judged, side.members) if side else judged != truth
        count = int(wrong.sum())
        return Gap(count, count + change.fixed - change.broken, change)

    return Difference(gap(None), tuple(map(gap, scheme.pair or ())), has_catch=scheme.catch is not None)
