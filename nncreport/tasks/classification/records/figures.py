"""The part of the JSON result that follows from the counts and the criteria alone."""

from collections.abc import Mapping
from dataclasses import asdict
from fractions import Fraction
from typing import Any

from nncreport.judge.evidence import Evidence
from nncreport.judge.slices import WHOLE, Part
from nncreport.judge.verdict import Judgement, Outcome
from nncreport.tasks.classification.counting.counts import Counts, Figure
from nncreport.tasks.classification.counting.field import Outlook
from nncreport.tasks.classification.plan import Check, Group, Plan, Scheme

Json = dict[str, Any]


def judged_figures(plan: Plan, evidence: Evidence, judgement: Judgement, outlook: Outlook | None) -> Json:
    scheme, whole = plan.scheme, evidence.whole
    sliced = [
        {**part_counts(Part((), column, value), counts), **headline_figures(scheme, counts)}
        for column in plan.slices
        for value, counts in evidence.slices(column, scheme.catch).items()
    ]
    selections = [part_counts(part, counts) for part, counts in evidence.parts.items() if part.where]
    return {
        "verdict": judgement.verdict,
        **whole_figures(scheme, whole),
        "criteria": [criterion(outcome, scheme) for outcome in judgement.outcomes],
        "skipped_slices": [criterion(outcome, scheme) for outcome in judgement.skipped],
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


def baseline_parts(parts: Mapping[Part, Counts], plan: Plan) -> list[Json]:
    """Only those that a `max_drop` looks at."""
    wanted = {(check.where, check.per) for check in plan.checks if check.kind == "max_drop"}
    return [
        part_counts(part, counts)
        for part, counts in parts.items()
        if part == WHOLE or (part.where, part.column) in wanted
    ]


def number(value: Fraction | float | None) -> float | None:
    return None if value is None else float(value)


def figure(found: Figure) -> Json:
    return {"value": number(found.value)}


def rate(found: Figure) -> Json:
    low, high = found.range or (None, None)
    return {"value": number(found.value), "count": found.count, "total": found.total, "low": low, "high": high}


def word_for(group: Group) -> str:
    return group.side or group.name.parts[0]


def criterion(outcome: Outcome, scheme: Scheme) -> Json:
    check, found = outcome.check, outcome.figure
    group = check.group if check.metric.subject == "group" else None
    whole_numbers = check.metric.unit == "count"
    return {
        "number": check.number,
        "metric": check.metric.name,
        "of": check.spread or (group and word_for(group)),
        "label": scheme.labels[group.members[0]] if group and not group.side else None,
        "per": check.per,
        "where": _where(check) or None,
        "slice": outcome.part.value if check.per else ", ".join(_where(check).values()) or None,
        **dict.fromkeys(("min", "max", "max_drop")),
        check.kind: int(check.limit) if whole_numbers else float(check.limit),
        "confidence": number(check.confidence),
        "status": outcome.status,
        "reason": outcome.reason,
        "value": found.count if whole_numbers and found.value is not None else number(found.value),
        "count": found.count,
        "total": found.total,
        "bound": outcome.bound,
        "items_needed": outcome.items_needed,
        "items_likely": outcome.items_likely,
        "baseline_value": number(outcome.before),
    }


def _where(check: Check) -> dict[str, str]:
    return dict(check.where) | ({"class": word_for(check.true_class)} if check.true_class else {})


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
