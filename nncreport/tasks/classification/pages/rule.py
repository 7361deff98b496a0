"""The rule as an engineer must deploy it, with the grey zone's edge and how rows make an item."""

import numpy as np

from nncreport.base.text import shorten
from nncreport.judge.check import Cut
from nncreport.judge.notes import LONGEST_COLUMN
from nncreport.render.phrases import WHOLE_COMPARISON
from nncreport.render.view import LONGEST_EXACT
from nncreport.tasks.classification.counting.strength import strengths_of
from nncreport.tasks.classification.pages.cells import ClassParts
from nncreport.tasks.classification.reading.answers import Scores


def rows_as_items(view: ClassParts) -> str:
    column = view.assessment.plan.item
    if column is None:
        return ""
    key = "item.any" if view.scheme.catch else "item.mean"
    return view.words(key, rows=view.details.source_rows, n=view.counts.rows, column=shorten(column, LONGEST_COLUMN))


def exact(view: ClassParts) -> str:
    rule, review = view.assessment.rule, view.assessment.plan.review
    text = shorten(rule.comparison or "", LONGEST_EXACT)
    if review:
        text = with_edge(view, view.phrases.rule(rule, LONGEST_EXACT), _comparison(view, review))
    return view.words("page.exact", comparison=view.phrases.for_items(text)) if text else ""


def whole(view: ClassParts) -> str:
    text, review = view.phrases.rule(view.assessment.rule, WHOLE_COMPARISON), view.assessment.plan.review
    if review:
        text = with_edge(view, text, _comparison(view, review), WHOLE_COMPARISON)
    return view.phrases.for_items(text)


def with_edge(view: ClassParts, rule: str, edge: str, longest: int = LONGEST_EXACT) -> str:
    return view.words("zone.exact", rule=rule, comparison=shorten(edge, longest))


def _comparison(view: ClassParts, cut: Cut) -> str:
    """A cut on NNC's raw columns, which depends only on their names and their kind."""
    provenance, mistakes = view.assessment.provenance, view.details.mistakes
    assert mistakes and provenance.facts.scores, "a grey zone needs scores"
    one_for_each_class = tuple(f"{provenance.output}'__{index}" for index in range(len(view.scheme.labels)))
    columns = (mistakes.score_column,) if mistakes.score_column else one_for_each_class
    return strengths_of(Scores(np.empty((len(columns), 0)), provenance.facts.scores, columns)).comparison(cut)
