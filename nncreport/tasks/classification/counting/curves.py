"""The points of the charts for engineers. Thinning them changes no figure."""

from dataclasses import dataclass

import numpy as np

from nncreport.base.arrays import Floats, Ints
from nncreport.judge.check import Group
from nncreport.tasks.classification.advice.steps import Steps
from nncreport.tasks.classification.counting.ranking import belongs

POINTS = 120
HISTOGRAM_BINS = 20
CALIBRATION_BINS = 10
Points = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Curves:
    """`roc` is (false alarm rate, recall), `precision_recall` (recall, precision), `calibration` (score, share).

    Scores in their own units have no calibration. Their histograms cover `span`, and the last bin takes all above it.
    """

    group: Group
    roc: Points
    precision_recall: Points
    members_histogram: tuple[int, ...]
    others_histogram: tuple[int, ...]
    calibration: Points
    span: tuple[float, float] | None = None


def trace(steps: Steps, truth: Ints) -> Curves | None:
    """None unless there are items both of the group and not of it."""
    members, others = int(steps.caught[-1]), int(steps.raised[-1])
    if not (members and others):
        return None
    kept = _thin(steps)
    caught, raised = steps.caught[kept].astype(float), steps.raised[kept].astype(float)
    span, position = _positions(steps)
    bins = np.minimum(position * HISTOGRAM_BINS, HISTOGRAM_BINS - 1).astype(np.int8)
    of_all = np.bincount(bins, minlength=HISTOGRAM_BINS)
    of_members = np.bincount(bins[belongs(truth, steps.group.members)], minlength=HISTOGRAM_BINS)
    sizes, hits, scores = (
        sums.reshape(CALIBRATION_BINS, -1).sum(axis=1)
        for sums in (of_all, of_members, np.bincount(bins, position, HISTOGRAM_BINS))
    )
    used = sizes > 0
    return Curves(
        group=steps.group,
        roc=_points(raised / others, caught / members),
        precision_recall=_points(caught[1:] / members, caught[1:] / (caught[1:] + raised[1:])),
        members_histogram=tuple(of_members.tolist()),
        others_histogram=tuple((of_all - of_members).tolist()),
        calibration=() if span else _points(scores[used] / sizes[used], hits[used] / sizes[used]),
        span=span,
    )


def _positions(steps: Steps) -> tuple[tuple[float, float] | None, Floats]:
    """Where each item lies along the histogram, from 0 to 1."""
    strengths, members = steps.decider.strengths, steps.group.members
    if steps.scale == "probability":
        return None, np.clip(strengths.probability(members), 0, 1)
    low, high = map(float, steps.overlap())
    return (low, high), np.clip((strengths.of(members) - low) / (high - low), 0, 1)


def _thin(steps: Steps) -> Ints:
    """Steps spread evenly along both axes, with both ends."""
    evenly = np.linspace(0, 1, POINTS)
    along = [
        np.searchsorted(counts, (evenly * counts[-1]).astype(counts.dtype)) for counts in (steps.caught, steps.raised)
    ]
    return np.unique(np.concatenate([[0, 1, len(steps) - 1], *along]))


def _points(xs: Floats, ys: Floats) -> Points:
    return tuple(zip(xs.tolist(), ys.tolist(), strict=True))
