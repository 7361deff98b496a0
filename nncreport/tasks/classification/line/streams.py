"""The three streams of a line: items that pass, items that a person looks at, and items that are flagged."""

from dataclasses import dataclass

import numpy as np

from nncreport.base.arrays import Flags, Ints
from nncreport.judge.check import Group
from nncreport.tasks.classification.counting.counts import Counts, Reviewed
from nncreport.tasks.classification.plan import Scheme


@dataclass(frozen=True)
class Streams:
    """Where the items of one side went. Of those `reviewed`, the person `misjudged` some."""

    passed: int
    reviewed: int
    flagged: int
    misjudged: int

    @property
    def total(self) -> int:
        return self.passed + self.reviewed + self.flagged


def streams_of(counts: Counts, scheme: Scheme) -> tuple[Streams, Streams]:
    """For the side to catch, and for the other side."""
    assert scheme.catch and counts.reviewed, "a grey zone needs a side to catch"
    tally, reviewed = counts.tally(scheme.catch.members), counts.reviewed

    def of(side: Group, total: int, flagged: int) -> Streams:
        sent, misjudged = (int(each[list(side.members)].sum()) for each in (reviewed.sent, reviewed.misjudged))
        return Streams(total - flagged - sent, sent, flagged, misjudged)

    return of(scheme.catch, tally.actual, tally.hit), of(scheme.rest(scheme.catch), tally.others, tally.wrongly_called)


def count_reviewed(truth: Ints, is_sent: Flags, is_misjudged: Flags, classes: int) -> Reviewed:
    sent, misjudged = (np.bincount(truth[flags], minlength=classes) for flags in (is_sent, is_sent & is_misjudged))
    return Reviewed(sent, misjudged)
