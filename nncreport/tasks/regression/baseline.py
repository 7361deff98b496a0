"""One model against another on the same items."""

from dataclasses import replace

import numpy as np

from nncreport.judge.change import SIGNIFICANCE, Change
from nncreport.judge.pairing import Identities, pair
from nncreport.nnc.evaluation import Rows
from nncreport.tasks.regression.measuring import Series
from nncreport.tasks.regression.model import Model
from nncreport.tasks.regression.summary import chance_of_mean


def align(ours: Model, our_rows: Rows, theirs: Model, their_rows: Rows) -> tuple[Model, str] | None:
    """Their predictions in our order, and what the items were known by. The true values must be the same."""
    pairing = pair(Identities(our_rows), Identities(their_rows)) if len(ours.truth) == len(theirs.truth) else None
    if pairing is None or not np.array_equal(ours.truth, theirs.truth[:, pairing.order]):
        return None
    return replace(ours, output=theirs.output[:, pairing.order]), pairing.by


def count_change(before: Model, after: Model) -> Change:
    """The items that came within tolerance or left it. With none, those that are nearer or further on every target."""
    if after.plan.has_tolerance:
        fixed, broken = after.is_within & ~before.is_within, before.is_within & ~after.is_within
    else:
        pairs = list(zip(before.series, after.series, strict=True))
        fixed = np.all([new.sizes < old.sizes - new.noise for old, new in pairs], axis=0)
        broken = np.all([new.sizes > old.sizes + new.noise for old, new in pairs], axis=0)
    return Change(int(np.count_nonzero(fixed)), int(np.count_nonzero(broken)))


def typical_change(before: Series, after: Series, targets: int) -> str:
    """How the typical error moved, by a paired test that allows for the number of targets."""
    rises = after.sizes - before.sizes
    rise, deviation = float(rises.mean()), float(rises.std(ddof=1)) if len(rises) > 1 else None
    if abs(rise) <= after.noise:
        return "same"
    if chance_of_mean(rise, deviation, len(rises)) * targets >= SIGNIFICANCE:
        return "chance"
    return "worse" if rise > 0 else "better"
