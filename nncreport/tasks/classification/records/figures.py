"""The part of the JSON result that follows from the counts and the criteria alone."""

from collections.abc import Mapping
from dataclasses import asdict

from nncreport.base.json_data import Json
from nncreport.judge.check import Group
from nncreport.judge.evidence import Evidence
from nncreport.judge.slices import WHOLE, Part
from nncreport.judge.verdict import Judgement
from nncreport.records.fields import criterion, figure, rate
from nncreport.tasks.classification.counting.counts import Counts
from nncreport.tasks.classification.counting.field import Outlook
from nncreport.tasks.classification.counting.parts import worst_slices
from nncreport.tasks.classification.plan import ClassPlan, Scheme


def judged_figures(plan: ClassPlan, evidence: Evidence[Counts], judgement: Judgement, outlook: Outlook | None) -> Json:
    scheme, whole = plan.scheme, evidence.whole
    sliced = [
        {**part_counts(Part((), column, value), counts), **headline_figures(scheme, counts)}
        for column in plan.slices
        for value, counts in worst_slices(evidence, column, scheme.catch).items()
    ]
    selections = [part_counts(part, counts) for part, counts in evidence.parts.items() if part.where]
    return {
        "verdict": judgement.verdict,
        **whole_figures(scheme, whole),
        "criteria": [criterion(outcome, plan) for outcome in judgement.outcomes],
        "skipped_slices": [criterion(outcome, plan) for outcome in judgement.skipped],
        "field": outlook and _field(outlook),
        "slices": sliced or None,
        "selections": selections or None,
    }


def whole_figures(scheme: Scheme, counts: Counts) -> Json:
    classes = zip(scheme.labels, scheme.names, scheme.classes, strict=True)
    scored = ("roc_auc", "average_precision")
    return {
        "rows": counts.rows,
        "matrix": counts.matrix.tolist(),
        "mcc": figure(counts.figure("mcc")),
        "classes": [{"label": label, "name": name, **_group(counts, group)} for label, name, group in classes],
        "average": {name: figure(counts.average(name)) for name in ("precision", "recall", "f_measure")}
        | {name: figure(counts.average(name)) if counts.rankings else None for name in scored},
        **headline_figures(scheme, counts),
    }


def headline_figures(scheme: Scheme, counts: Counts) -> Json:
    catch = scheme.catch
    return {
        "accuracy": rate(counts.figure("accuracy")),
        "sides": _sides(scheme, counts),
        "must_catch": catch and catch.side,
        **{name: catch and counts.figure(name, catch).count for name in ("misses", "false_alarms")},
        **{name: catch and rate(counts.figure(name, catch)) for name in ("miss_rate", "false_alarm_rate")},
    }


def part_counts(part: Part, counts: Counts) -> Json:
    rankings = [{"classes": list(members), **asdict(ranking)} for members, ranking in (counts.rankings or {}).items()]
    return {
        "where": [list(pair) for pair in part.where] or None,
        "column": part.column,
        "value": part.value,
        "rows": counts.rows,
        "matrix": counts.matrix.tolist(),
        "rankings": rankings or None,
    }


def baseline_parts(parts: Mapping[Part, Counts], plan: ClassPlan) -> list[Json]:
    """Only those that a `max_drop` looks at."""
    wanted = {(check.where, check.per) for check in plan.checks if check.kind == "max_drop"}
    return [
        part_counts(part, counts)
        for part, counts in parts.items()
        if part == WHOLE or (part.where, part.column) in wanted
    ]


def _group(counts: Counts, group: Group) -> Json:
    is_ranked = group.members in (counts.rankings or {})
    return {
        "support": counts.figure("support", group).count,
        "precision": rate(counts.figure("precision", group)),
        "recall": rate(counts.figure("recall", group)),
        "f_measure": figure(counts.figure("f_measure", group)),
        **{
            name: figure(counts.figure(name, group)) if is_ranked else None for name in ("roc_auc", "average_precision")
        },
    }


def _sides(scheme: Scheme, counts: Counts) -> Json | None:
    if not (scheme.positive and scheme.negative):
        return None
    positive, negative = counts.tally(scheme.positive.members), counts.tally(scheme.negative.members)
    each = {
        side.side or "": {"labels": [scheme.labels[member] for member in side.members], **_group(counts, side)}
        for side in scheme.sides
    }
    return {"tp": positive.hit, "fn": positive.missed, "fp": negative.missed, "tn": negative.hit, **each}


def _field(outlook: Outlook) -> Json:
    conditions = outlook.conditions
    return {
        "share": float(conditions.share),
        "volume": conditions.volume,
        "currency": conditions.currency or None,
        **{name: asdict(getattr(outlook, name)) for name in ("misses", "false_alarms", "precision")},
        "cost": outlook.cost and asdict(outlook.cost),
        "cost_of_flagging_nothing": outlook.cost_of_flagging_nothing,
        "cost_of_flagging_everything": outlook.cost_of_flagging_everything,
    }
