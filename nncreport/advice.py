"""Whether another threshold would meet the criteria. Advice never changes a verdict."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from nncreport.analysis.field import cost_at
from nncreport.analysis.slices import Part
from nncreport.analysis.steps import Steps
from nncreport.analysis.sweep import Standing, Target, sweep
from nncreport.job import Flags, Floats, Ints
from nncreport.plan import Cut, Group, Plan, Scale
from nncreport.verdict import Judgement, Outcome

CHART_POINTS = 200
_MOST_RANGES = 50
_MOST_DIGITS = 55
Range = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class Setting:
    """A threshold and what it gives. `at_least` is None for a rule that is no threshold on this group."""

    at_least: Fraction | None
    misses: int
    false_alarms: int
    comparison: str | None = None
    cost: float | None = None
    scale: Scale = "probability"


@dataclass(frozen=True)
class Advice:
    """`settings` may hold today, recommended, nearest, best_f, no_misses and lowest_cost.

    `ranges` meet every criterion, above the first number and up to the second; the recommended one comes first.
    `remedy` is what is needed when there is none: items, evidence or model.
    """

    group: Group
    settings: Mapping[str, Setting]
    ranges: tuple[Range, ...]
    remedy: str | None
    chart: tuple[tuple[float, int, int], ...]

    @property
    def recommended(self) -> Setting | None:
        return self.settings.get("recommended")


@dataclass(frozen=True, eq=False)
class Adviser:
    """`passes` judges the job afresh at a cut, just as a run with that config line would."""

    steps: Steps
    truth: Ints
    plan: Plan
    parts: Mapping[Part, Ints]
    passes: Callable[[Cut], bool]

    def advise(self, judgement: Judgement, misses: int, false_alarms: int) -> Advice:
        settings = {"today": self._today(misses, false_alarms)}
        ranges: list[Range] = []
        remedy = None
        if judgement.outcomes:
            standing, stuck = self._standing(judgement)
            ranges = [] if stuck else self._ranges((standing.failed == 0) & (standing.open == 0))
            choice = next(
                (found for found in map(round_number, ranges[:3]) if self.passes(Cut(self.steps.group, found))), None
            )
            if choice is None:
                ranges, remedy = [], _remedy(standing, stuck, self._reachable)
                settings["nearest"] = self._best(
                    np.where(standing.failed > 0, 1e6 * (1 + standing.shortfall), standing.open)
                )
            else:
                ranges.sort(key=lambda found: not found[0] <= choice <= found[1])
                settings["recommended"] = self._setting(choice)
        return Advice(self.steps.group, settings | self._landmarks(), tuple(ranges), remedy, self._chart())

    def _today(self, misses: int, false_alarms: int) -> Setting:
        cut, group, scheme = self.plan.cut, self.steps.group, self.plan.scheme
        if cut is None:
            at_least = Fraction(1, 2) if len(scheme.labels) == 2 else None
        elif cut.group.members == group.members:
            at_least = cut.at_least
        else:
            at_least = 1 - cut.at_least if cut.group.members == scheme.rest(group).members else None
        return Setting(at_least, misses, false_alarms, cost=self._cost(misses, false_alarms))

    def _standing(self, judgement: Judgement) -> tuple[Standing, list[Outcome]]:
        """The sweep, and the outcomes that no threshold can put right."""
        targets, stuck = [], []
        for outcome in (*judgement.outcomes, *judgement.skipped):
            check = outcome.check
            may_be_empty = bool(check.per and self.plan.skip_empty_slices and outcome.part.value is not None)
            if check.metric.needs_scores or check.metric.name == "support" or outcome.limit is None:
                stuck += [outcome] if outcome.status != "pass" and outcome not in judgement.skipped else []
            elif outcome.part in self.parts or not (check.per or check.where):
                targets.append(Target(check, self.parts.get(outcome.part), outcome.limit, may_be_empty))
            else:
                stuck.append(outcome)
        return sweep(self.steps, self.truth, targets), stuck

    @property
    def _reachable(self) -> Flags:
        """No threshold leaves out an item whose probability is 1."""
        reachable = np.ones(len(self.steps), dtype=bool)
        reachable[: self.steps.at(Fraction(1))] = False
        return reachable

    def _ranges(self, good: Flags) -> list[Range]:
        """The widest first."""
        runs = list(_runs(good & self._reachable))
        longest = sorted(runs, key=lambda run: run[0] - run[1])[:_MOST_RANGES]
        return sorted((self.steps.thresholds(*run) for run in longest), key=lambda found: found[0] - found[1])

    def _landmarks(self) -> dict[str, Setting]:
        caught, raised = self.steps.caught, self.steps.raised
        members, others = int(caught[-1]), int(raised[-1])
        found = {
            "best_f": self._best(-2.0 * caught / (members + caught + raised)),
            "no_misses": self._best(np.where(caught == members, raised, others + 1)),
        }
        if self.plan.field and self.plan.field.miss_cost is not None:
            found["lowest_cost"] = self._best(cost_at(self.plan.field, 1 - caught / members, raised / others))
        return found

    def _best(self, penalty: Floats | Ints) -> Setting:
        """A round threshold within the first run of steps with the lowest penalty."""
        reachable = self._reachable
        first, last = next(_runs(reachable & (penalty <= penalty[reachable].min())))
        return self._setting(round_number(self.steps.thresholds(first, last)))

    def _setting(self, at_least: Fraction) -> Setting:
        misses, false_alarms = self._mistakes(at_least)
        comparison = self.steps.decider.comparison(Cut(self.steps.group, at_least))
        return Setting(at_least, misses, false_alarms, comparison, self._cost(misses, false_alarms))

    def _mistakes(self, at_least: Fraction) -> tuple[int, int]:
        step = self.steps.at(at_least)
        return int(self.steps.caught[-1] - self.steps.caught[step]), int(self.steps.raised[step])

    def _cost(self, misses: int, false_alarms: int) -> float | None:
        if self.plan.field is None or self.plan.field.miss_cost is None:
            return None
        return float(cost_at(self.plan.field, misses / self.steps.caught[-1], false_alarms / self.steps.raised[-1]))

    def _chart(self) -> tuple[tuple[float, int, int], ...]:
        thresholds = (Fraction(point, CHART_POINTS) for point in range(CHART_POINTS + 1))
        return tuple((float(threshold), *self._mistakes(threshold)) for threshold in thresholds)


def round_number(bounds: Range) -> Fraction:
    """The number with the fewest digits in the middle half of a range, and the nearest to its centre."""
    low, high = bounds
    centre, reach = (low + high) / 2, (high - low) / 4
    for digits in range(_MOST_DIGITS):
        candidate = Fraction(math.floor(centre * 10**digits + Fraction(1, 2)), 10**digits)
        if abs(candidate - centre) <= reach:
            break
    return candidate


def _runs(flags: Flags) -> Iterator[tuple[int, int]]:
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return ((int(start), int(end) - 1) for start, end in edges.reshape(-1, 2))


def _remedy(standing: Standing, stuck: list[Outcome], reachable: Flags) -> str:
    if any(outcome.status == "fail" for outcome in stuck) or standing.failed[reachable].all():
        return "model"
    return "evidence" if any("baseline" in (outcome.reason or "") for outcome in stuck) else "items"
