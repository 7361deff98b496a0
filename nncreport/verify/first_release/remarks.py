"""The advice and the notes of a result of release 1.0.0, against today's."""

from collections.abc import Iterator

from nncreport.base.json_data import Json
from nncreport.base.messages import Message
from nncreport.judge.notes import PAGE_ONE
from nncreport.records.findings import Findings, differs
from nncreport.records.mismatches import walk

# The warnings that release 1.0.0 gave by the same rule as today, from the same figures.
_UNCHANGED_NOTES = {
    "training_data",
    "training_data_likely",
    "training_diverged",
    "training_stopped",
    "counts_only",
    "threshold_needs_scores",
    "matrix_threshold",
    "rows_unlike_job",
    "completeness_unchecked",
    "completeness_batches",
    "no_better_than_commonest",
    "slices_skipped",
    "never_predicted",
    "no_items",
    "values_beyond_labels",
    "repeated_pictures",
    "few_items",
}
# The corrections after which one of those may rightly be new.
_NEW_GROUNDS = {f"verify.corrected.{name}" for name in ("dataset", "slices", "cut")}


def check_advice(stored: Json, fresh: Json, findings: Findings) -> Iterator[Message]:
    """Today's advice is compared on the fields that the stored one has."""
    if not any(walk(fresh["advice"], stored["advice"])):
        return
    if not (stored["advice"] and fresh["advice"]):
        yield differs("topics", basis=Message("verify.basis.source"), topics=[Message("verify.topics.advice")])
    elif threshold := fresh["advice"]["threshold"]:
        findings.correct("advice", line=threshold["line"])
    else:
        findings.correct("no_advice")
    findings.skip("old_advice")


def check_notes(stored: Json, fresh: Json, findings: Findings) -> Iterator[Message]:
    then, today = ({note["code"] for note in result["notes"]} for result in (stored, fresh))
    has_new_grounds = any(correction.code in _NEW_GROUNDS for correction in findings.corrections)
    if (removed := (today - then) & _UNCHANGED_NOTES) and not has_new_grounds:
        yield differs("notes_lacking", notes=sorted(removed))
    grave = set(PAGE_ONE) - {"nnc_matrix_stale"}
    for note in fresh["notes"]:
        if note["code"] in grave - then:
            findings.correct("note_added", code=note["code"], note=note["message"])
    if dropped := (then - today) & grave:
        findings.correct("notes_dropped", notes=sorted(dropped))
