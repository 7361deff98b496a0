"""Another model's answers, laid on this model's items."""

from dataclasses import dataclass, replace

import numpy as np

from nncreport.base.arrays import Ints
from nncreport.judge.pairing import Identities, pair, pair_despite_truth
from nncreport.tasks.classification.line.views import Views
from nncreport.tasks.classification.model import Model
from nncreport.tasks.classification.reading.answers import Scores


@dataclass(frozen=True, eq=False)
class Alignment:
    """`model` has our items in our order. `by` is what they were known by."""

    model: Model
    by: str


def align(ours: Model, theirs: Model) -> Alignment | None:
    """None unless both judged the same items, with the same true classes."""
    if not (ours.has_rows and theirs.has_rows):
        return None
    their_rows = theirs.views.rows if theirs.views else theirs.rows
    pairing = pair(ours.identities, Identities(their_rows))
    if pairing is None:
        return _by_item(ours, theirs)
    scores = theirs.views.scores if theirs.views else theirs.scores
    scores = replace(scores, values=scores.values[:, pairing.order])
    if ours.views:
        return Alignment(_with_views(ours, theirs, replace(ours.views, scores=scores)), pairing.by)
    return Alignment(_with_scores(ours, theirs, scores), pairing.by)


def differently_labelled(ours: Model, theirs: Model) -> Ints:
    """For two jobs that could not be aligned: our rows whose label is all that differs."""
    mine, other = ours.identities.rows, theirs.identities.rows
    if pairing := pair_despite_truth(Identities(mine), Identities(other)):
        return np.flatnonzero(mine.truth != other.truth[pairing.order])
    ours_of_theirs = _same_ids(ours, theirs)
    if ours.views is None or ours_of_theirs is None:
        return np.empty(0, dtype=int)
    differing = np.sort(ours_of_theirs[ours.rows.truth[ours_of_theirs] != theirs.rows.truth])
    return np.asarray(ours.views.leading[differing])


def _by_item(ours: Model, theirs: Model) -> Alignment | None:
    mine, other, ours_of_theirs = ours.views, theirs.views, _same_ids(ours, theirs)
    if not (mine and other and ours.plan.item) or ours_of_theirs is None:
        return None
    if not np.array_equal(ours.rows.truth[ours_of_theirs], theirs.rows.truth):
        return None
    views = replace(other, item_of_row=ours_of_theirs[other.item_of_row], ids=mine.ids)
    return Alignment(_with_views(ours, theirs, views), ours.plan.item)


def _same_ids(ours: Model, theirs: Model) -> Ints | None:
    """Our item for each of theirs. The ids serve only where no pictures or inputs could show that the rows differ."""
    mine, other = ours.views, theirs.views
    if not (mine and other) or set(mine.ids) != set(other.ids) or _can_be_told_apart(ours, theirs):
        return None
    number = {name: at for at, name in enumerate(mine.ids)}
    return np.array([number[name] for name in other.ids])


def _can_be_told_apart(ours: Model, theirs: Model) -> bool:
    return all(model.identities.inputs is not None for model in (ours, theirs))


def _with_views(ours: Model, theirs: Model, views: Views) -> Model:
    return replace(_with_scores(ours, theirs, views.item_scores), views=views)


def _with_scores(ours: Model, theirs: Model, scores: Scores) -> Model:
    job = replace(theirs.job, rows=ours.rows, answers=replace(theirs.job.answers, scores=scores))
    return Model(job, replace(ours.plan, cut=theirs.plan.cut, review=None), ours.parts)
