"""The fields on what people did: the inspectors' answers, and corrections to the test."""

from nncreport.base.json_data import Json
from nncreport.config.corrections_file import Correction
from nncreport.judge.change import Change
from nncreport.judge.evidence import Evidence
from nncreport.records.fields import change, number
from nncreport.tasks.classification.counting.counts import Counts, kappa
from nncreport.tasks.classification.line.corrections import Applied, Corrections
from nncreport.tasks.classification.line.inspectors import Inspection
from nncreport.tasks.classification.plan import ClassPlan, Scheme
from nncreport.tasks.classification.records.figures import baseline_parts
from nncreport.tasks.classification.records.shape import CorrectionFields, CorrectionsFields, InspectorFields


def inspector_fields(inspection: Inspection, evidence: Evidence[Counts], plan: ClassPlan) -> InspectorFields:
    return {
        "matrix": inspection.counts.matrix.tolist(),
        "kappa": {"value": number(kappa(inspection.counts))},
        **change(inspection.change),
        "sides": {side: change(found) for side, found in inspection.sides.items()} if inspection.sides else None,
        "parts": baseline_parts(evidence.inspector or {}, plan, "inspector"),
    }


def stored_inspection(fields: Json, counts: Counts) -> Inspection:
    sides = {side: Change(found["fixed"], found["broken"]) for side, found in (fields["sides"] or {}).items()}
    overall = None if fields["fixed"] is None else Change(fields["fixed"], fields["broken"])
    return Inspection(counts, overall, sides or None)


def corrections_fields(corrections: Corrections, scheme: Scheme) -> CorrectionsFields:
    def entry(applied: Applied) -> CorrectionFields:
        written = applied.written
        return {
            "line": written.line,
            "item": written.item,
            "action": written.action,
            "class": written.label or None,
            "was": scheme.names[applied.was],
            "now": None if applied.now is None else scheme.names[applied.now],
            "reason": written.reason,
        }

    return {
        "excluded": corrections.excluded,
        "relabelled": corrections.relabelled,
        "verdict_without": corrections.verdict_without,
        "entries": [entry(applied) for applied in corrections.entries],
    }


def stored_corrections(result: Json) -> tuple[Correction, ...]:
    entries = _entries(result)
    return tuple(
        Correction(each["line"], each["item"], each["action"], each["class"] or "", each["reason"]) for each in entries
    )


def recount_corrections(result: Json) -> Json:
    """The two counts, from the entries."""
    entries = _entries(result)
    return {
        "excluded": sum(each["action"] == "exclude" for each in entries),
        "relabelled": sum(each["action"] == "relabel" and each["now"] != each["was"] for each in entries),
    }


def _entries(result: Json) -> list[Json]:
    return list(result["corrections"]["entries"]) if result.get("corrections") else []
