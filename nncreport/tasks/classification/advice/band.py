"""For every threshold, the narrowest grey zone beneath it that meets the criteria on the line, in O(n log n).

With the threshold at step t and the zone reaching down to step r, a limit on escapes asks for r to be at least some
step, and a limit on reviews asks for it to be at most some step. Each bound moves one way with t, and only at the
steps of its own part's items.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from nncreport.base.arrays import Flags, Ints
from nncreport.judge.slices import WHOLE, Part
from nncreport.judge.verdict import Outcome
from nncreport.tasks.classification.advice.steps import Steps
from nncreport.tasks.classification.counting.ranking import belongs
from nncreport.tasks.classification.metrics import metric_of


@dataclass(frozen=True, eq=False)
class Bands:
    """For each step of the threshold: the step of the zone's lower edge, and whether that meets every limit.

    `could_meet` is whether it would, if no limit asked for confidence. `work` is the number of items in the zone.
    """

    edge: Ints
    meets: Flags
    could_meet: Flags
    work: Ints


@dataclass(frozen=True, eq=False)
class BandFinder:
    """The items of a job as a line sees them. Where `person_errs`, a look by a person does not catch an item."""

    steps: Steps
    truth: Ints
    person_errs: Flags
    parts: Mapping[Part, Ints]

    def narrowest(self, outcomes: Sequence[Outcome]) -> Bands:
        edge, meets = self._solve([(outcome, _allowed(outcome)) for outcome in outcomes])
        could_meet = meets
        if any(outcome.check.confidence for outcome in outcomes):
            unproven = [replace(outcome, check=replace(outcome.check, confidence=None)) for outcome in outcomes]
            _, could_meet = self._solve([(outcome, _allowed(outcome)) for outcome in unproven])
        assigned = self.steps.caught + self.steps.raised
        return Bands(edge, meets, could_meet, assigned[edge] - assigned)

    def streams(self, threshold: int, edge: int) -> tuple[int, int]:
        """The escapes and the reviews, with the threshold and the zone's edge at these steps."""
        step, is_member = self._step_of_row, belongs(self.truth, self.steps.group.members)
        is_sent = (step > threshold) & (step <= edge)
        escapes = is_member & (step > threshold) & (~is_sent | self.person_errs)
        return int(np.count_nonzero(escapes)), int(np.count_nonzero(is_sent))

    @cached_property
    def _step_of_row(self) -> Ints:
        step = np.empty_like(self.steps.step_of)
        step[self.steps.order] = self.steps.step_of
        return step

    def _solve(self, limits: Sequence[tuple[Outcome, int]]) -> tuple[Ints, Flags]:
        last = len(self.steps) - 1
        least, most = np.zeros(last + 1, dtype=np.int32), np.full(last + 1, last, dtype=np.int32)
        for outcome, allowed in limits:
            rows = self._rows(outcome)
            if metric_of(outcome.check).stream == "escapes":
                np.maximum.at(least, *self._least_edges(rows, allowed))
            else:
                np.minimum.at(most, *self._most_edges(rows, allowed))
        # A bound that was set at one step holds for every higher threshold too.
        edge = np.maximum(np.maximum.accumulate(least[::-1])[::-1], np.arange(last + 1, dtype=np.int32))
        return np.minimum(edge, last), edge <= np.minimum.accumulate(most[::-1])[::-1]

    def _rows(self, outcome: Outcome) -> Ints:
        rows = np.arange(len(self.truth)) if outcome.part == WHOLE else self.parts[outcome.part]
        true_class = outcome.check.true_class
        return rows[belongs(self.truth[rows], true_class.members)] if true_class else rows

    def _least_edges(self, rows: Ints, allowed: int) -> tuple[Ints, Ints]:
        """Only the threshold can catch an item that the person would miss. The zone must reach enough of the others."""
        own, beyond = rows[belongs(self.truth[rows], self.steps.group.members)], len(self.steps)
        errs, step = self.person_errs[own], self._step_of_row[own]
        missed_by_person, found_by_person = np.sort(step[errs]), np.sort(step[~errs])
        needed = len(own) - allowed - np.arange(len(missed_by_person) + 1)
        edges = np.concatenate([[0], found_by_person, [beyond]]).astype(np.int32)
        return np.append(missed_by_person, beyond) - 1, edges[np.clip(needed, 0, len(edges) - 1)]

    def _most_edges(self, rows: Ints, allowed: int) -> tuple[Ints, Ints]:
        step = np.append(np.sort(self._step_of_row[rows]), len(self.steps)).astype(np.int32)
        if allowed < 0:
            return step[-1:] - 1, np.full(1, -1, dtype=np.int32)
        return step - 1, step[np.minimum(np.arange(len(step)) + min(allowed, len(step)), len(step) - 1)] - 1


def _allowed(outcome: Outcome) -> int:
    """How many items the limit lets through; -1 if not even none would do."""
    if outcome.check.kind == "max_drop":
        return -1 if outcome.limit is None else math.floor(outcome.limit * (outcome.figure.total or 0))
    allowed = outcome.mistakes_allowed
    return -1 if allowed is None else allowed
