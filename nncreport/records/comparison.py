"""A comparison of jobs as JSON."""

from collections.abc import Callable
from typing import Any

from nncreport.base.json_data import Json
from nncreport.base.words import Words
from nncreport.judge.contest import Comparison, Entrant
from nncreport.judge.difference import Difference, Gap
from nncreport.records.fields import change, criterion, decision_rule
from nncreport.version import FORMAT, VERSION


def comparison_result(comparison: Comparison, words: Words, headline: Callable[[Any, Any], Json]) -> Json:
    """`headline` gives the task's figures for one job."""
    return {
        "format": FORMAT,
        "jobs": [_job(rank, entrant, headline) for rank, entrant in enumerate(comparison.entrants, 1)],
        "skipped": [
            {"name": name, "reason": words.problem(why), "code": why.message.code} for name, why in comparison.skipped
        ],
        "provenance": {
            "version": VERSION,
            "created": comparison.created.isoformat(),
            "config": comparison.entrants[0].config,
        },
    }


def _job(rank: int, entrant: Entrant, headline: Callable[[Any, Any], Json]) -> Json:
    return {
        "name": entrant.name,
        "rank": rank,
        "verdict": entrant.judgement.verdict,
        "rows": entrant.summary.rows,
        **headline(entrant.plan, entrant.summary),
        "criteria": [criterion(outcome, entrant.plan) for outcome in entrant.judgement.outcomes],
        "rule": decision_rule(entrant.rule),
        "parameters": entrant.parameters,
        "against_best": _against_best(entrant),
        "sha256": entrant.sha256,
    }


def _against_best(entrant: Entrant) -> Json:
    difference = entrant.difference
    return {
        "standing": entrant.standing,
        **change(difference.leading.change if difference else None),
        "finding": entrant.finding,
        **_gaps(difference),
    }


def _gaps(difference: Difference | None) -> Json:
    def gap(found: Gap) -> Json:
        return {"count": found.count, "best": found.first_count, **change(found.change)}

    gaps: Json = dict.fromkeys(("mistakes", "misses", "false_alarms"))
    if difference:
        gaps["mistakes"] = gap(difference.mistakes)
        if difference.has_catch:
            gaps["misses"], gaps["false_alarms"] = map(gap, difference.sides)
    return gaps
