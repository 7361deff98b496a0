"""The JSON result. docs/json.md describes it, and schemas/result.schema.json holds its shape."""

import copy
import json
import math
from collections.abc import Iterable
from dataclasses import asdict
from fractions import Fraction

from nncreport.judge.assessment import Assessment, Baseline, Provenance
from nncreport.judge.change import Change
from nncreport.render.phrases import words_for
from nncreport.tasks.classification.advice.adviser import Advice, Range, Setting
from nncreport.tasks.classification.counting.decision import Rule
from nncreport.tasks.classification.plan import CUT_KEYS
from nncreport.tasks.classification.records.figures import (
    Json,
    baseline_parts,
    judged_figures,
    number,
    whole_figures,
    word_for,
)
from nncreport.version import FORMAT, VERSION


def result(assessment: Assessment, language: str) -> Json:
    words = words_for(assessment.plan, language)
    return {
        "format": FORMAT,
        "job": assessment.provenance.job,
        "title": assessment.presentation.title,
        "language": language,
        **judged_figures(assessment.plan, assessment.evidence, assessment.judgement, assessment.outlook),
        "rule": decision_rule(assessment.rule),
        "notes": [{"code": note.code, "message": words.sentences(*words.note(note))} for note in assessment.notes],
        "advice": assessment.advice and _advice(assessment.advice, assessment.threshold_line),
        "baseline": assessment.baseline and _baseline(assessment.baseline, assessment),
        "provenance": _provenance(assessment.provenance),
    }


def as_text(document: Json, *, ascii_only: bool = False) -> str:
    """One line for each field, and for each entry of a list of objects."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=ascii_only, allow_nan=False)

    def field(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict | list):
            return "[\n" + ",\n".join(f"    {line(entry)}" for entry in value) + "\n  ]"
        if isinstance(value, dict) and any(isinstance(inner, dict) for inner in value.values()):
            return "{\n" + ",\n".join(f"    {line(key)}: {line(inner)}" for key, inner in value.items()) + "\n  }"
        return line(value)

    return "{\n" + ",\n".join(f"  {line(key)}: {field(value)}" for key, value in document.items()) + "\n}\n"


def as_bytes(document: Json) -> bytes:
    # A file name that the system could not decode holds lone surrogates, which JSON can carry as escapes.
    return as_text(document).encode(errors="backslashreplace")


def change(found: Change | None) -> Json:
    return {**asdict(found), "p_value": found.p_value} if found else dict.fromkeys(("fixed", "broken", "p_value"))


def decision_rule(rule: Rule) -> Json:
    return {"kind": rule.kind, "of": rule.group and word_for(rule.group), "comparison": rule.comparison}


def _setting(setting: Setting) -> Json:
    """A threshold that no float holds exactly is left out, since its neighbour may give another result."""
    level = number(setting.at_least)
    exact = level if level is not None and Fraction(repr(level)) == setting.at_least else None
    fields = {name: value for name, value in asdict(setting).items() if name != "scale"}
    return {**fields, "at_least": None, "logit_at_least": None, CUT_KEYS[setting.scale]: exact}


def _ranges(ranges: Iterable[Range]) -> list[Json]:
    """Rounded inwards."""
    rounded = ((-_float_below(-low) + 0.0, _float_below(high)) for low, high in ranges)
    return [{"above": low, "up_to": high} for low, high in rounded if low <= high]


def _float_below(value: Fraction) -> float:
    nearest = float(value)
    return nearest if Fraction(repr(nearest)) <= value else math.nextafter(nearest, -math.inf)


def _advice(advice: Advice, line: str | None) -> Json:
    of = word_for(advice.group)
    return {
        "threshold": advice.recommended and {"of": of, **_setting(advice.recommended), "line": line},
        "of": of,
        "ranges": _ranges(advice.ranges) if advice.scale == "probability" else [],
        "logit_ranges": _ranges(advice.ranges) if advice.scale == "logit" else [],
        "remedy": advice.remedy,
        "settings": {name: _setting(setting) for name, setting in advice.settings.items()},
    }


def _baseline(baseline: Baseline, assessment: Assessment) -> Json:
    evidence = assessment.evidence
    return {
        "job": baseline.name,
        "paired": baseline.change is not None,
        "paired_by": baseline.paired_by,
        **change(baseline.change),
        "sides": baseline.sides and {side: change(found) for side, found in baseline.sides.items()},
        "rule": decision_rule(baseline.rule),
        "figures": whole_figures(assessment.plan.scheme, baseline.counts),
        "parts": evidence.baseline and baseline_parts(evidence.baseline, assessment.plan),
        "parts_at_threshold": evidence.baseline_at_cut and baseline_parts(evidence.baseline_at_cut, assessment.plan),
        "unusable": None if evidence.baseline else evidence.no_baseline,
    }


def _provenance(provenance: Provenance) -> Json:
    facts, training = provenance.facts, provenance.facts.training
    return {
        "report_id": provenance.report_id,
        "version": VERSION,
        "created": provenance.created.isoformat(),
        "files": [asdict(file) for file in provenance.files],
        "config": copy.deepcopy(provenance.config),
        "columns": dict(provenance.columns),
        "output": provenance.output,
        "scores": provenance.scores,
        "encoding": facts.encoding,
        "evaluated": facts.evaluated and facts.evaluated.isoformat(timespec="seconds"),
        "dataset": facts.dataset,
        "completeness": facts.completeness,
        "nnc_matrix": provenance.second_opinion,
        **{
            name: getattr(training, name)
            for name in ("best_epoch", "epochs", "max_epoch", "parameters", "multiply_adds")
        },
    }
