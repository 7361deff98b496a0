"""A plan for one score in its own units, which tells the two sides apart and no classes within them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.base.messages import Problem
from nncreport.config.criteria import numbered
from nncreport.judge.check import Check, Cut, Group
from nncreport.tasks.classification.config.keys import ClassConfig
from nncreport.tasks.classification.plan import TRUE_CLASS, ClassPlan, Scheme

_OF_ONE_TRUE_CLASS = {"recall", "support"}


def own_units_problems(config: ClassConfig, plan: ClassPlan) -> Iterator[Problem]:
    scheme = plan.scheme
    for name, cut in (("threshold", plan.cut), ("baseline_threshold", plan.own_baseline_cut)):
        if cut and scheme.catch and cut.group.members != scheme.catch.members:
            yield config.places[name].problem("cut_not_on_catch", name=scheme.catch.name)
    places = {number: criterion.place for number, criterion, _ in numbered(config.criteria)}
    for check in plan.checks if scheme.sides else ():
        is_selection = check.metric.name in _OF_ONE_TRUE_CLASS and not check.true_class
        if check.group and not (check.spread or is_selection) and _is_part_of_side(check.group, scheme):
            yield places[check.number].problem("side_needed", metric=check.metric.name, name=check.group.name)


def fold_plan(plan: ClassPlan) -> ClassPlan:
    """Each side becomes one class, and the true classes become the values of a column."""
    scheme = _fold_scheme(plan.scheme)

    def fold_cut(cut: Cut | None) -> Cut | None:
        return cut and replace(cut, group=_side_of(cut.group, scheme))

    return replace(
        plan,
        scheme=scheme,
        checks=tuple(dict.fromkeys(_fold_check(check, scheme) for check in plan.checks)),
        slices=tuple(dict.fromkeys((TRUE_CLASS, *plan.slices))),
        cut=fold_cut(plan.cut),
        own_baseline_cut=fold_cut(plan.own_baseline_cut),
        review=fold_cut(plan.review),
    )


def sides_of_kinds(scheme: Scheme) -> Ints:
    """For each of the file's classes, the position of its side."""
    return np.array([_side_of(group, scheme).members[0] for group in scheme.labelled.classes], dtype=np.int16)


def _fold_scheme(kinds: Scheme) -> Scheme:
    """A side takes the lowest of its labels."""
    ordered = sorted(kinds.sides, key=lambda side: side.members)
    folded = {side: replace(side, members=(position,)) for position, side in enumerate(ordered)}
    positive, negative = (folded[side] for side in kinds.sides)
    labels = tuple(kinds.labels[side.members[0]] for side in ordered)
    names = tuple(" / ".join(side.name.parts) for side in ordered)
    return Scheme(labels, names, positive, negative, kinds.catch and folded[kinds.catch], kinds)


def _fold_check(check: Check, scheme: Scheme) -> Check:
    group, own = check.group, check.true_class
    if group and check.metric.name in _OF_ONE_TRUE_CLASS and _is_part_of_side(group, scheme.labelled):
        own = group
    selected = ((TRUE_CLASS, scheme.labelled.names[own.members[0]]),) if own else ()
    return replace(check, group=group and _side_of(group, scheme), true_class=None, where=(*check.where, *selected))


def _side_of(group: Group, scheme: Scheme) -> Group:
    sides = zip(scheme.labelled.sides, scheme.sides, strict=True)
    return next(folded for side, folded in sides if group.members[0] in side.members)


def _is_part_of_side(group: Group, scheme: Scheme) -> bool:
    return all(group.members != side.members for side in scheme.sides)
