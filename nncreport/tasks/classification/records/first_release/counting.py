"""How release 1.0.0 counted a job's rows, where that differs from today."""

from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from nncreport.base.arrays import Floats, Ints
from nncreport.base.text import fold, without_private_folders
from nncreport.judge.slices import WHOLE, Part
from nncreport.tasks.classification.counting.counts import Counts, Members, confusion_matrix
from nncreport.tasks.classification.counting.ranking import belongs, rank
from nncreport.tasks.classification.model import Model
from nncreport.tasks.classification.reading.answers import Scores

_SPARE_BITS = 12


def parts_then(model: Model) -> dict[Part, Ints]:
    """Paths that were shortened alike were one value, and a `where` took every spelling of its value."""
    plan, everything = model.plan, np.arange(len(model.rows.truth))
    columns = {
        column.name: ([without_private_folders(value) for value in column.values], column.codes)
        for column in model.rows.columns.values()
    }
    wanted = [((), name) for name in plan.slices] + [(check.where, check.per) for check in plan.checks if check.where]
    parts: dict[Part, Ints] = {}
    for where, name in dict.fromkeys(wanted):
        rows = everything
        for column, value in where:
            cells, codes = columns[column]
            rows = rows[np.array([_is_alike(value, cell) for cell in cells])[codes[rows]]]
        if name is None:
            parts[Part(where)] = rows
            continue
        cells, codes = columns[name]
        values, merged = np.unique(np.array(cells, dtype=object), return_inverse=True)
        slice_of_row = merged[codes[rows]]
        parts |= {Part(where, name, value): rows[slice_of_row == code] for code, value in enumerate(values)}
    return parts


def counts_then(model: Model, parts: Mapping[Part, Ints], today: Mapping[Part, Counts]) -> dict[Part, Counts]:
    """The whole and the parts, with rankings for the groups that have them `today`."""
    truth, judged, classes = model.rows.truth, _judged(model), len(model.plan.scheme.labels)
    ranked = {(part.where, part.column): counts.rankings for part, counts in today.items()}
    groups = {members for rankings in ranked.values() for members in rankings or ()}
    strengths = {members: _strength(model.scores, members) for members in groups}

    def count(part: Part, rows: Ints) -> Counts:
        wanted = ranked[part.where, part.column]
        rankings = wanted and {each: rank(strengths[each][rows], belongs(truth[rows], each), 0) for each in wanted}
        return Counts(confusion_matrix(truth[rows], judged[rows], classes), rankings)

    return {part: count(part, rows) for part, rows in {WHOLE: np.arange(len(truth)), **parts}.items()}


def _is_alike(wanted: str, cell: str) -> bool:
    with suppress(ValueError):
        has_point = "." in cell or "." in wanted
        return fold(wanted) == fold(cell) or (has_point and float(wanted) == float(cell) and float(cell).is_integer())
    return False


def _judged(model: Model) -> Ints:
    cut, scores = model.plan.cut, model.scores
    if cut is None or scores.single:
        return model.judged
    limit = np.array([float(cut.at_least)])
    is_assigned = _strength(scores, cut.group.members) >= (limit if scores.kind == "logits" else _rounded(limit))
    return np.where(is_assigned, *model.decider.alternatives(cut.group.members))


def _strength(scores: Scores, members: Members) -> Floats:
    """A group's share of the scores, in floating point, where extreme scores tie and equal ones may not."""
    if scores.single:
        raw: Floats = scores.values[0]
        return raw if members == (1,) else -raw
    weights = np.exp(scores.values - scores.values.max(axis=0)) if scores.kind == "logits" else scores.values
    total = sum(weights)
    share: Floats = sum(weights[member] for member in members) / np.where(total > 0, total, 1.0)
    return share if scores.kind == "logits" else _rounded(share)


def _rounded(values: Floats) -> Floats:
    """Rounded in place to about 12 digits, so that 0.1 + 0.2 ties with 0.3 as it does on paper."""
    bits = values.view(np.int64)
    bits += 1 << (_SPARE_BITS - 1)
    bits &= -1 << _SPARE_BITS
    return values
