"""The threshold on the side to catch, for the app."""

import math
from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from nncreport.base.arrays import Flags, Floats
from nncreport.judge.check import Cut, Group, Scale
from nncreport.tasks.classification.advice.advice import Advice
from nncreport.tasks.classification.case import ClassCase
from nncreport.tasks.classification.config.keys import ClassConfig
from nncreport.tasks.classification.config.spelling import spell
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.ranking import belongs
from nncreport.tasks.classification.details import Details
from nncreport.tasks.classification.model import Model
from nncreport.tasks.classification.plan import ClassPlan
from nncreport.tasks.dial import Count, Dial, Hindrance, Histogram, Setting, Tuning

_STEPS = 50


def _dial(case: ClassCase, config: ClassConfig, details: Details) -> Dial | Hindrance:
    model, plan, catch = case.model, case.plan, case.plan.catch
    if not (model.has_rows and model.decider.takes_a_cut):
        return "no_scores"
    if catch is None:
        return "no_side"
    own = plan.cut if plan.cut and plan.cut.group.members == catch.members else None
    histograms = list(_histograms(model, catch, details.advice))
    is_clipped = config.in_own_units and model.scores.values.max() > histograms[0].high
    return Dial(
        kind="score" if config.in_own_units else "classes",
        sought=catch.name,
        others=plan.scheme.rest(catch).name,
        histograms=histograms,
        saved=Setting(own, plan.review),
        advised=_advised(details.advice, is_cut=model.is_cut) if details.advice else None,
        resting=None if config.in_own_units else plan.cut_on_catch,
        chosen_on=config.threshold.chosen_on if config.threshold else None,
        subject={} if config.in_own_units else {"of": spell(plan.scheme, catch)},
        on_other_classes=plan.cut is not None and own is None,
        remark="clipped" if is_clipped else None,
    )


def _advised(advice: Advice, *, is_cut: bool) -> Setting | None:
    setting = advice.recommended if is_cut else advice.to_start_from[1]
    if setting is None:
        return None
    cut = Cut(advice.group, setting.at_least or Fraction(0), setting.scale)
    return Setting(cut, setting.zone.review if setting.zone else None)


def _histograms(model: Model, catch: Group, advice: Advice | None) -> Iterator[Histogram]:
    strengths, is_sought = model.decider.strengths, belongs(model.rows.truth, catch.members)
    strength = strengths.of(catch.members)
    if model.scores.in_own_units:
        # The advice's chart leaves out the few huge scores that would squeeze the rest into a corner.
        ends = [advice.chart[0][0], advice.chart[-1][0]] if advice else [strength.min(), strength.max()]
        yield _histogram("score", strength, is_sought, *map(float, ends))
        return
    yield _histogram("probability", strengths.probability(catch.members), is_sought, 0, 1)
    logits = strengths.as_logit(catch.members, strength)
    finite = logits[np.isfinite(logits)]
    low, high = math.floor(finite.min(initial=0)) - 1, math.ceil(finite.max(initial=0)) + 1
    yield _histogram("logit", logits, is_sought, low, high)


def _histogram(scale: Scale, scores: Floats, is_sought: Flags, low: float, high: float) -> Histogram:
    high = high if high > low else low + (abs(low) or 1)
    steps = np.clip((scores - low) / (high - low) * _STEPS, 0, _STEPS - 1).astype(int)
    sought, others = (np.bincount(steps[side], minlength=_STEPS).tolist() for side in (is_sought, ~is_sought))
    return Histogram(scale, low, high, sought, others)


def _counts(plan: ClassPlan, whole: Counts) -> list[Count]:
    if plan.catch is None or not whole.is_cut:
        return []
    tally = whole.tally(plan.catch.members)
    alarms = Count("false_alarms", tally.wrongly_called, tally.others)
    if whole.reviewed is None:
        return [Count("misses", tally.missed, tally.actual), alarms]
    escapes = Count("escapes", tally.escaped, tally.actual)
    reviews = Count("reviews", int(whole.reviewed.sent.sum()), whole.rows)
    return [Count("unflagged", tally.missed, tally.actual), alarms, escapes, reviews]


TUNING = Tuning(_dial, _counts)
