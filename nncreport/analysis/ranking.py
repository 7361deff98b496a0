"""Area under the ROC curve and average precision, as scikit-learn defines them, ties included."""

import numpy as np

from nncreport.analysis.counts import Members, Ranking
from nncreport.job import Flags, Floats, Ints


def belongs(classes: Ints, members: Members) -> Flags:
    found: Flags = classes == members[0] if len(members) == 1 else np.isin(classes, members)
    return found


def rank(strength: Floats, is_member: Flags) -> Ranking:
    values, repeats = np.unique(strength[is_member], return_counts=True)
    others = np.sort(strength[~is_member])
    members = int(repeats.sum())
    if not members:
        return Ranking(None, None)
    below, not_above = np.searchsorted(others, values, side="left"), np.searchsorted(others, values, side="right")
    caught = np.cumsum(repeats[::-1])[::-1]
    # Rounded, so that a sum of floats that is 0.9 on paper meets a limit of 0.9.
    precision = round(float(np.sum(repeats * (caught / (caught + len(others) - below)))) / members, 14)
    twice_the_wins = int(np.sum(repeats * (below + not_above)))
    return Ranking(twice_the_wins / (2 * members * len(others)) if len(others) else None, precision)
