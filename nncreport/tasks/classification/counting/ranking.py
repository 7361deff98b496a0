"""Area under the ROC curve and average precision, as scikit-learn defines them, ties included."""

import numpy as np

from nncreport.base.arrays import Flags, Floats, Ints
from nncreport.tasks.classification.counting.counts import Members, Ranking


def belongs(classes: Ints, members: Members) -> Flags:
    found: Flags = classes == members[0] if len(members) == 1 else np.isin(classes, members)
    return found


def rank(strength: Floats, is_member: Flags, noise: float) -> Ranking:
    """Strengths within `noise` of each other tie."""
    values, repeats = np.unique(strength[is_member], return_counts=True)
    members = int(repeats.sum())
    if not members:
        return Ranking(None, None)
    # The others below every member need only be counted, and with many classes they are nearly all.
    others, rivals = len(strength) - members, np.sort(strength[~is_member & (strength >= values[0] - noise)])
    below = others - len(rivals) + np.searchsorted(rivals, values - noise, side="left")
    not_above = others - len(rivals) + np.searchsorted(rivals, values + noise, side="right")
    caught = np.cumsum(repeats[::-1])[::-1]
    if noise:
        caught = caught[np.searchsorted(values, values - noise, side="left")]
    # Rounded, so that a sum of floats that is 0.9 on paper meets a limit of 0.9.
    precision = round(float(np.sum(repeats * (caught / (caught + others - below)))) / members, 14)
    twice_the_wins = int(np.sum(repeats * (below + not_above)))
    return Ranking(twice_the_wins / (2 * members * others) if others else None, precision)
